import { setTimeout as sleep } from 'node:timers/promises';
import { ConfigError } from '@movie-agent/runtime';
import type { ConversationStore } from '@movie-agent/runtime/internal';

const LEASE_MS = 30_000;
const RENEW_EVERY_MS = 5000;
const MAX_POLL_MS = 200;
const MAX_WAIT_MS = 10 * 60_000;

/** The holders that wait for each conversation in this process, so that its turns go in the order of asking. */
const queues = new WeakMap<ConversationStore, Map<string, string[]>>();

/** Runs `work` while no other turn of the conversation runs, in any process. */
export async function withLease<Result>(
  store: ConversationStore,
  key: string,
  signal: AbortSignal | undefined,
  work: (holder: string) => Promise<Result>,
): Promise<Result> {
  const holder = crypto.randomUUID();
  const byKey = queues.get(store) ?? new Map<string, string[]>();
  const queue = byKey.get(key) ?? [];
  queues.set(store, byKey.set(key, queue));
  queue.push(holder);
  try {
    await waitFor(async () => queue[0] === holder && store.acquire(key, holder, LEASE_MS), signal);
    // A renewal that fails shows later, as a save that is refused.
    let renewing: Promise<unknown> | undefined;
    const renewal = setInterval(() => {
      renewing = store.acquire(key, holder, LEASE_MS).catch(() => {});
    }, RENEW_EVERY_MS).unref();
    try {
      return await work(holder);
    } finally {
      clearInterval(renewal);
      await renewing;
      // A lease that cannot be released lapses, and the turn's own outcome matters more.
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
      throw new ConfigError('An earlier turn of this conversation is still running after ten minutes.');
    }
    await sleep(pollMs, undefined, { signal });
  }
}
