import { ConfigError } from './base/errors.ts';
import { fingerprint } from './base/fingerprint.ts';
import type { Variables } from './base/json.ts';
import { memoize } from './base/memoize.ts';
import { maskSecrets } from './base/secrets.ts';
import { changeEntry } from './call/change.ts';
import { notify } from './call/notify.ts';
import type { Catalog, Dialect, ToolTypes } from './catalog/catalog.ts';
import type { EventListener } from './catalog/events.ts';
import { readCatalog } from './catalog/read-catalog.ts';
import { createRun, type RunHost } from './model/create-run.ts';
import type { RunOptions, TypedRun } from './model/run.ts';
import { createToolOffers, type OfferOptions } from './model/search/tool-offers.ts';
import {
  sendApproved,
  startWorker,
  type SendAttempt,
  type SendOptions,
  type Worker,
  type WorkerOptions,
} from './model/worker.ts';
import { checkResultOptions, type ResultOptions } from './results/format-outcome.ts';
import { AuditLog } from './store/audit-log.ts';
import { DEFAULT_BOUNDS } from './store/memory-store.ts';
import type { Store } from './store/store.ts';
import { AllowedTools, indexByName } from './tools/allowed-tools.ts';
import type { FunctionTool } from './tools/function-tool.ts';
import { graphqlTools } from './tools/graphql-tools.ts';
import type { Tool } from './tools/tool.ts';
import type { TransportOptions } from './transport/options.ts';
import { createTransport } from './transport/transport.ts';
import { createInbox, type Approval, type Approvals } from './writes/inbox.ts';
import { Ledger } from './writes/ledger.ts';
import { memoryEntries } from './writes/memory-entries.ts';
import { WriteQueue } from './writes/queue.ts';
import type { SelfApproval } from './writes/self-approval.ts';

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
  /** Keeps the ledger of writes, shared budgets and the audit trail. Closing it is left to its owner. */
  store?: Store;
  /** Also keeps what was said in the store: questions, answers, arguments and results. @defaultValue false */
  transcripts?: boolean;
  /** How long a parked write can wait to be sent. @defaultValue one day */
  approvalTtlMs?: number;
  /** Whether a user may approve a parked write of their own: always, never, or by the write. @defaultValue true */
  selfApproval?: SelfApproval;
  /** Hears the events of every run. */
  onEvent?: EventListener;
}

export interface Executor<Types extends ToolTypes = ToolTypes> {
  /** Every tool, whatever its roles. */
  readonly tools: readonly Tool[];
  readonly roles: readonly string[];
  /** The form in which its tools are shown to models. */
  readonly dialect: Dialect;
  readonly store: Store | undefined;
  readonly approvals: Approvals;
  startRun(options?: RunOptions): TypedRun<Types>;
  /** Sends the parked writes that have been approved, each as its own user. For a scheduled job. */
  sendApproved(options: SendOptions): Promise<SendAttempt[]>;
  /** Keeps sending parked writes as they are approved, until it is stopped or the executor is closed. */
  startWorker(options: WorkerOptions): Worker;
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
  const { endpoint, store, onEvent, dialect, timeoutMs = DEFAULT_TIMEOUT_MS } = options;
  const transport = endpoint === undefined ? undefined : createTransport({ ...options, endpoint, timeoutMs });
  const tools = [...(catalog ? graphqlTools(catalog, transport) : []), ...(options.tools ?? [])];
  const byName = indexByName(tools);
  const roles = [...new Set(tools.flatMap((tool) => tool.roles ?? []))].sort();
  const byRole = new Map<string | undefined, AllowedTools>();
  const audit = store && new AuditLog(store.audit);
  const ledger = new Ledger(store?.approvals ?? memoryEntries(DEFAULT_BOUNDS));
  const withValues = (approval: Approval, variables: Variables): Promise<Approval> => {
    const role = roles.find((known) => known === approval.role);
    return changeEntry(
      createRun(host, { user: approval.user || undefined, role })['~context'],
      approval,
      variables,
    );
  };
  const host: RunHost = {
    dialect,
    timeoutMs,
    results: options,
    endpointId: endpoint === undefined ? undefined : endpointIdOf(endpoint),
    ledger,
    approvals: createInbox(ledger, options.selfApproval, withValues, async (approval, decision) => {
      const { id: approvalId, runId, user, role, tool, decidedBy, askedVariables } = approval;
      const variables = approval.maskedVariables ?? maskSecrets(approval.variables);
      const decided = { tool, variables, decision, approvalId, decidedBy, askedVariables };
      notify(host.listeners, { type: 'approval-decided', runId, user, role, at: Date.now(), ...decided });
      await audit?.flush();
    }),
    writeQueue: new WriteQueue(),
    approvalTtlMs: options.approvalTtlMs ?? DEFAULT_APPROVAL_TTL_MS,
    selfApproval: options.selfApproval,
    store,
    audit,
    transcriptLog: options.transcripts ? audit : undefined,
    listeners: [audit?.record, onEvent].filter((listener) => listener !== undefined),
    checkRole: (role) => (role === undefined ? undefined : checkRole(role, roles)),
    toolsOf(role) {
      let allowed = byRole.get(role);
      if (!allowed) byRole.set(role, (allowed = new AllowedTools(byName, [role])));
      return allowed;
    },
    offersOf: memoize((allowed) => createToolOffers(allowed, options)),
  };
  const workers: Worker[] = [];

  return {
    tools,
    roles,
    dialect: dialect ?? 'default',
    store,
    approvals: host.approvals,
    startRun: (runOptions = {}) => createRun(host, runOptions),
    sendApproved: (sendOptions) => sendApproved(host, sendOptions),
    startWorker(workerOptions) {
      const worker = startWorker(host, workerOptions);
      workers.push(worker);
      return worker;
    },
    async close() {
      await Promise.all(workers.map((worker) => worker.stop()));
      // A write that has been claimed would use up its approval on a closed transport.
      await host.writeQueue.drain();
      await transport?.close();
      host.ledger.close();
      await host.writeQueue.drain();
      await audit?.close();
    },
  };
}

function checkOptions({
  store,
  transcripts,
  dialect,
  timeoutMs,
  approvalTtlMs,
  selfApproval,
}: ExecutorOptions): void {
  if (!['undefined', 'boolean', 'function'].includes(typeof selfApproval)) {
    throw new ConfigError('`selfApproval` must be true, false or a function of the write.');
  }
  if (store !== undefined && !store.approvals) {
    throw new ConfigError(
      '`store` must be an open store: `await openStore(fileOrUrl)`, from @movie-agent/store.',
    );
  }
  if (transcripts && !store) throw new ConfigError('`transcripts` are kept in a store. Give `store` too.');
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
