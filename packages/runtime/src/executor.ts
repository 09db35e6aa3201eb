import { fingerprint } from './writes/fingerprint.ts';
import { createInbox, type Approvals } from './writes/inbox.ts';
import type { Catalog, ToolTypes } from './catalog/catalog.ts';
import { readCatalog } from './catalog/read-catalog.ts';
import { ConfigError } from './base/errors.ts';
import type { FunctionTool } from './tools/function-tool.ts';
import { checkResultOptions, type ResultOptions } from './results/format-outcome.ts';
import type { ExecutorContext } from './call/context.ts';
import { createRun } from './call/create-run.ts';
import type { EventListener } from './call/events.ts';
import type { RunOptions, Tool, TypedRun } from './call/run.ts';
import { indexByName, Toolset, type OfferOptions } from './call/toolset.ts';
import { AuditLog } from './store/audit-log.ts';
import type { Store } from './store/store.ts';
import type { TransportOptions } from './transport/options.ts';
import { createTransport } from './transport/transport.ts';

const DEFAULT_TIMEOUT_MS = 30_000;
const DEFAULT_APPROVAL_TTL_MS = 24 * 60 * 60 * 1000;

export interface ExecutorOptions<
  Types extends ToolTypes = ToolTypes,
  Functions extends FunctionTool = FunctionTool,
>
  extends Partial<TransportOptions>, ResultOptions, OfferOptions {
  catalog?: Catalog<Types>;
  /** Function tools, beside the catalog's. */
  tools?: readonly Functions[];
  /** Keeps parked writes, shared budgets and the audit trail. Closing it is left to its owner. */
  store?: Store;
  /** How long a parked write can wait to be sent. @defaultValue one day */
  approvalTtlMs?: number;
  /** Hears the events of every run. */
  onEvent?: EventListener;
}

export interface Executor<Types extends ToolTypes = ToolTypes> {
  /** Every tool, whatever its roles. */
  readonly tools: readonly Tool[];
  readonly roles: readonly string[];
  readonly store: Store | undefined;
  readonly approvals: Approvals;
  startRun(options?: RunOptions): TypedRun<Types>;
  /** Lets the calls in flight end, saves the audit trail and closes the connections. */
  close(): Promise<void>;
}

type FunctionTypes<Functions extends FunctionTool> = {
  [Each in Functions as Each['name']]: NonNullable<Each['~types']>;
};

/**
 * Makes the one executor that a process needs.
 *
 * @example
 * const executor = createExecutor({ catalog, endpoint });
 * const result = await executor.startRun({ role: 'guest' }).call('book', { id: '7' });
 */
export function createExecutor<
  Types extends ToolTypes = Record<never, never>,
  Functions extends FunctionTool = never,
>(options: ExecutorOptions<Types, Functions>): Executor<Types & FunctionTypes<Functions>>;
export function createExecutor(options: ExecutorOptions): Executor {
  checkOptions(options);
  checkResultOptions(options);
  const catalog = options.catalog === undefined && options.tools ? undefined : readCatalog(options.catalog);
  const { endpoint, store, onEvent, dialect, embedder, maxToolTokens } = options;
  const tools = [...(catalog?.tools ?? []), ...(options.tools ?? [])];
  const roles = [...new Set(tools.flatMap((tool) => tool.roles ?? []))].sort();
  const timeoutMs = options.timeoutMs ?? DEFAULT_TIMEOUT_MS;
  const audit = store && new AuditLog(store.audit);
  const context: ExecutorContext = {
    types: catalog?.types ?? {},
    all: indexByName(tools),
    dialect,
    embedder,
    maxToolTokens,
    checkRole: (role) => checkRole(role, roles),
    transport: endpoint === undefined ? undefined : createTransport({ ...options, endpoint, timeoutMs }),
    endpointId: endpoint === undefined ? undefined : endpointIdOf(endpoint),
    timeoutMs,
    results: options,
    store,
    audit,
    approvalTtlMs: options.approvalTtlMs ?? DEFAULT_APPROVAL_TTL_MS,
    sending: new Set(),
    listeners: [audit?.record, onEvent].filter((listener) => listener !== undefined),
  };
  const toolsets = new Map<string | undefined, Toolset>();

  return {
    tools,
    roles,
    store,
    approvals: createInbox(context),
    startRun(runOptions = {}) {
      const role = runOptions.role === undefined ? undefined : context.checkRole(runOptions.role);
      let toolset = toolsets.get(role);
      if (!toolset) toolsets.set(role, (toolset = new Toolset(context, tools, [role])));
      return createRun(context, toolset, { ...runOptions, role });
    },
    async close() {
      await context.transport?.close();
      await Promise.all(context.sending);
      await audit?.flush();
    },
  };
}

function checkOptions({ store, dialect, timeoutMs, approvalTtlMs }: ExecutorOptions): void {
  if (store !== undefined && !store.approvals) {
    throw new ConfigError(
      '`store` must be an open store: `await openStore(fileOrUrl)`, from @movie-agent/store.',
    );
  }
  if (dialect !== undefined && dialect !== 'default' && dialect !== 'openai-strict') {
    throw new ConfigError(`No dialect named "${String(dialect)}". Use "default" or "openai-strict".`);
  }
  for (const [name, value] of Object.entries({ timeoutMs, approvalTtlMs })) {
    if (value !== undefined && !(Number.isSafeInteger(value) && value > 0)) {
      throw new ConfigError(`\`${name}\` must be a whole number of milliseconds, above 0.`);
    }
  }
}

function checkRole(role: string, roles: readonly string[]): string {
  const known = String(role).trim().toLowerCase();
  if (roles.includes(known)) return known;
  const choices =
    roles.length > 0 ? `The roles are: ${roles.join(', ')}.` : 'No tool names a role, so give none.';
  throw new ConfigError(`No role named ${JSON.stringify(role)}. ${choices}`);
}

function endpointIdOf(endpoint: string): string {
  const { origin, pathname, search } = new URL(endpoint);
  return `${origin}${pathname}${search && `?${fingerprint(search).slice(0, 16)}`}`;
}
