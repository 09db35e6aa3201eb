import { eitherSignal, sleep, untilAborted } from '../base/abort.ts';
import { ConfigError } from '../base/errors.ts';
import type { CallResult } from '../catalog/result.ts';
import type { Approval } from '../writes/inbox.ts';
import { createRun, type RunHost } from './create-run.ts';
import type { RunOptions } from './run.ts';

const DEFAULT_POLL_MS = 1000;
const MAX_RETRY_MS = 5 * 60 * 1000;

/** What the run that sends a write is given. Its user, role and id are the write's own. */
export type WorkerCredentials = Omit<RunOptions, 'id' | 'user' | 'role' | 'signal' | 'shared'>;

export interface SendOptions {
  /** Gives the `headers` and `bind` of the write's user, or nothing to leave the write to another sender. */
  credentials(write: Approval): WorkerCredentials | undefined | Promise<WorkerCredentials | undefined>;
  /** Stops before the next write. One that is on its way is never cut off. */
  signal?: AbortSignal;
}

/** One try at an approved write. While `write.state` is still `approved`, it was not sent. */
export interface SendAttempt {
  write: Approval;
  result: CallResult;
}

export interface WorkerOptions extends SendOptions {
  /** How often it looks for approved writes. @defaultValue 1000 */
  pollMs?: number;
  onAttempt?(attempt: SendAttempt): void | Promise<void>;
  /** Hears of a store that is down, or of an `onAttempt` that threw. The worker goes on. @defaultValue a warning */
  onError?(error: unknown): void;
}

export interface Worker {
  /** Resolves once the write that is on its way has ended. */
  stop(): Promise<void>;
}

/** Tries each approved write once. */
export async function sendApproved(host: RunHost, options: SendOptions): Promise<SendAttempt[]> {
  checkOptions(host, options);
  return Array.fromAsync(tryEach(host, await approvedWrites(host), options));
}

/** Keeps sending approved writes. One that cannot be sent is tried ever less often, until it expires. */
export function startWorker(host: RunHost, options: WorkerOptions): Worker {
  checkOptions(host, options);
  const { pollMs = DEFAULT_POLL_MS } = options;
  const report = (error: unknown): void =>
    options.onError ? options.onError(error) : console.warn('The approvals worker failed:', error);
  const stopper = new AbortController();
  const signal = AbortSignal.any([stopper.signal, ...(options.signal ? [options.signal] : [])]);
  const retries = new Map<string, { at: number; waitMs: number }>();

  async function poll(): Promise<void> {
    const approved = await approvedWrites(host);
    for (const id of retries.keys()) if (!approved.some((write) => write.id === id)) retries.delete(id);
    const due = approved.filter(({ id }) => (retries.get(id)?.at ?? 0) <= Date.now());
    for await (const attempt of tryEach(host, due, { ...options, signal })) {
      const { id } = attempt.write;
      const waitMs = Math.min(2 * (retries.get(id)?.waitMs ?? pollMs), MAX_RETRY_MS);
      retries.set(id, { at: Date.now() + waitMs, waitMs });
      // It is not awaited, so that it can stop the worker, and a slow one holds no write up.
      Promise.resolve(options.onAttempt?.(attempt)).catch(report);
    }
  }

  async function work(): Promise<void> {
    while (!signal.aborted) {
      await poll().catch(report);
      await sleep(pollMs, signal).catch(() => {});
    }
  }

  const working = work();
  return {
    stop() {
      stopper.abort();
      return working;
    },
  };
}

/** Oldest first, since a later write may build on an earlier one. */
async function approvedWrites({ ledger, endpointId }: RunHost): Promise<Approval[]> {
  const listed = await ledger.list({ states: ['approved'], resumable: true });
  return listed.filter(({ state, endpoint }) => state === 'approved' && endpoint === endpointId).reverse();
}

async function* tryEach(
  host: RunHost,
  writes: readonly Approval[],
  options: SendOptions,
): AsyncGenerator<SendAttempt> {
  for (const write of writes) {
    if (options.signal?.aborted) return;
    const attempt = await send(host, write, options).catch((cause: unknown): SendAttempt => {
      const text = 'Not sent: the worker could not start a run with the credentials for this write.';
      return { write, result: { status: 'pending', text, repairs: [], approvalId: write.id, cause } };
    });
    if (attempt) yield attempt;
  }
}

/** Gives nothing when the write is left to another sender, or another was first. */
async function send(host: RunHost, write: Approval, options: SendOptions): Promise<SendAttempt | undefined> {
  const { id, runId, user, role, scope: key, origin } = write;
  const patience = eitherSignal(options.signal, AbortSignal.timeout(host.timeoutMs));
  const credentials = await untilAborted(options.credentials(write), patience);
  if (!credentials) return undefined;
  const run = createRun(host, { ...credentials, id: runId, user: user || undefined, role });
  // The writes that this one leads to, such as those of its rows, belong to the requester's turn too.
  const result = await run.narrow({ scope: { id: runId, key, origin, triesAgain: true } }).resume(id);
  const current = await host.ledger.get(id).catch(() => undefined);
  const wasSentHere = run['~context'].sentIds.includes(id);
  if (!wasSentHere && (current?.state === 'sending' || current?.state === 'done')) return undefined;
  return { write: current ?? { ...write, state: wasSentHere ? 'sending' : write.state }, result };
}

function checkOptions({ store }: RunHost, options: Partial<WorkerOptions> | undefined): void {
  if (!store) throw new ConfigError('Approved writes wait in a store, and this executor has none.');
  if (typeof options?.credentials !== 'function') {
    throw new ConfigError("`credentials` must be a function that gives a write's { headers, bind }.");
  }
  const { pollMs = DEFAULT_POLL_MS } = options;
  if (!(Number.isInteger(pollMs) && pollMs > 0 && pollMs <= MAX_RETRY_MS)) {
    throw new ConfigError(`\`pollMs\` must be a whole number of milliseconds, from 1 to ${MAX_RETRY_MS}.`);
  }
}
