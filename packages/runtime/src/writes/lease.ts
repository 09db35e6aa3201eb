import { sleep } from '../base/abort.ts';
import { ConfigError } from '../base/errors.ts';

const RENEWALS_PER_LEASE = 6;
const MAX_POLL_MS = 200;
const MAX_WAIT_MS = 10 * 60_000;

export interface LeaseStore {
  /** Takes the lease if it is free or has lapsed, or renews the holder's own. */
  acquire(key: string, holder: string, leaseMs: number): Promise<boolean>;
  release(key: string, holder: string): Promise<void>;
}

/** The holders that wait for each key in this process, so that they go in the order of asking. */
const queues = new WeakMap<LeaseStore, Map<string, string[]>>();

/** Runs `work` while nobody else holds the key, in any process. A holder that dies is waited out for `leaseMs`. */
export async function withLease<Result>(
  store: LeaseStore,
  { key, leaseMs, signal }: { key: string; leaseMs: number; signal: AbortSignal | undefined },
  work: (holder: string) => Promise<Result>,
): Promise<Result> {
  const holder = crypto.randomUUID();
  const byKey = queues.get(store) ?? new Map<string, string[]>();
  const queue = byKey.get(key) ?? [];
  queues.set(store, byKey.set(key, queue));
  queue.push(holder);
  try {
    await waitFor(async () => queue[0] === holder && store.acquire(key, holder, leaseMs), signal);
    // A renewal that fails shows later, as a save that is refused.
    let renewing: Promise<unknown> | undefined;
    const renewal = setInterval(() => {
      renewing = store.acquire(key, holder, leaseMs).catch(() => {});
    }, leaseMs / RENEWALS_PER_LEASE);
    // An edge runtime's timer is a number.
    renewal.unref?.();
    try {
      return await work(holder);
    } finally {
      clearInterval(renewal);
      await renewing;
      // A lease that cannot be released lapses, and the work's own outcome matters more.
      await store.release(key, holder).catch(() => {});
    }
  } finally {
    queue.splice(queue.indexOf(holder), 1);
    if (queue.length === 0) byKey.delete(key);
  }
}

async function waitFor(acquire: () => Promise<boolean>, signal: AbortSignal | undefined): Promise<void> {
  const deadline = Date.now() + MAX_WAIT_MS;
  for (let pollMs = 2; !(await acquire()); pollMs = Math.min(pollMs * 2, MAX_POLL_MS)) {
    if (Date.now() > deadline) {
      throw new ConfigError('An earlier turn or write of this user is still running after ten minutes.');
    }
    await sleep(pollMs, signal);
  }
}
