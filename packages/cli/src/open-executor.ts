import { existsSync } from 'node:fs';
import { join } from 'node:path';
import {
  createExecutor,
  loadCatalog,
  type Approver,
  type Catalog,
  type Executor,
  type ExecutorOptions,
  type RunOptions,
} from '@movie-agent/runtime';
import { allowsSelfApproval, DATA_FOLDER } from '@movie-agent/runtime/internal';
import { UsageError } from './errors.ts';
import { headersFor } from './settings/credentials.ts';
import type { Settings } from './settings/settings.ts';
import { askUser } from './terminal/approver.ts';

export const APPROVERS = {
  ask: askUser,
  all: () => true,
  none: () => ({ deny: 'Writes are turned off (--approve none).' }),
  later: () => 'later',
} satisfies Record<string, Approver>;

/** The approvers that come before the mode's own. `none` turns writes off, whatever a rule would say. */
export function rulesOf({
  approve,
  rules = [],
  selfApproval: allowed = true,
}: Settings): readonly Approver[] {
  // The terminal, the page and `--approve all` all speak for the write's own user.
  const selfApproval: Approver = (write) => (allowsSelfApproval(allowed, write) ? 'ask' : 'later');
  if (approve === 'none') return [];
  return allowed === true ? rules : [...rules, selfApproval];
}

/** Where parked writes are kept. */
export function storeLocation(settings: Settings): string {
  return settings.store ?? join(settings.root, DATA_FOLDER, 'store.db');
}

/** The store that the settings name, or the usual one if it has been made. */
export function existingStore(settings: Settings): string | undefined {
  const location = storeLocation(settings);
  return existsSync(location) ? location : settings.store;
}

/** By its name alone, since asking codegen would load graphql on every command. */
export function isCatalogFile(path: string): boolean {
  return !/\.(zod|apollo|persisted)\.\w+$/.test(path);
}

export function catalogPath({ catalog, generate }: Settings): string | undefined {
  return catalog ?? [generate?.out ?? []].flat().find(isCatalogFile);
}

/** Throws unless there is something to call: a catalog, or the config's function tools. */
export function requireTools(settings: Settings): void {
  if (catalogPath(settings) === undefined && !settings.tools) {
    throw new UsageError('No catalog is set. Pass --catalog FILE, or run `movie-agent init` to make one.');
  }
}

/** Throws when there are GraphQL tools and nowhere to send them. */
export function requireEndpoint(settings: Settings): undefined {
  if (catalogPath(settings) !== undefined && settings.endpoint === undefined) {
    throw new UsageError('No endpoint is set. Pass --endpoint URL, or set "endpoint" in the config file.');
  }
}

/** Lends `work` the executor that the settings describe, then closes it and its store. */
export async function withExecutor<Result>(
  settings: Settings,
  work: (executor: Executor, catalog: Catalog | undefined) => Result | Promise<Result>,
  extra?: ExecutorOptions,
): Promise<Result> {
  const path = catalogPath(settings);
  const catalog = path === undefined ? undefined : await loadCatalog(path);
  const { retentionDays } = settings;
  const mayPark = settings.approve === 'later' || (settings.selfApproval ?? true) !== true;
  // A rule must see the writes of earlier commands too.
  const needsStore = settings.store !== undefined || mayPark || rulesOf(settings).length > 0;
  const store = needsStore
    ? await (await import('@movie-agent/store')).openStore(storeLocation(settings), { retentionDays })
    : undefined;
  // Credentials are given to each run, so that no run has another's.
  const options = { ...settings, headers: undefined, tools: settings.tools ?? [], catalog, store };
  let executor: Executor | undefined;
  try {
    executor = createExecutor({ ...options, transcripts: store && settings.transcripts, ...extra });
    return await work(executor, catalog);
  } finally {
    await executor?.close();
    await store?.close();
  }
}

/** The user, role, credentials, bound values, approver and budget that the settings describe. */
export function runOptions(settings: Settings): RunOptions {
  const { user, role, bind, endpoint, approve = 'ask' } = settings;
  const { maxToolCalls: toolCalls, maxModelCalls: modelCalls } = settings;
  if (approve === 'later' && user === undefined) {
    throw new UsageError('A parked write belongs to a user. Pass --user with --approve later.');
  }
  return {
    user,
    role,
    headers: endpoint === undefined ? undefined : headersFor(settings, endpoint),
    bind: typeof bind === 'function' ? bind({ user, role }) : bind,
    approve: [...rulesOf(settings), APPROVERS[approve]],
    // Left out, a parked conversation goes on with the budget that it had.
    budget: (toolCalls ?? modelCalls) === undefined ? undefined : { toolCalls, modelCalls },
  };
}
