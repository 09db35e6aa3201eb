import { sleep } from '../base/abort.ts';
import { maskSecrets } from '../base/secrets.ts';
import type { CallResult } from '../catalog/result.ts';
import {
  OPEN_STATES,
  type ApprovalState,
  type EntryChange,
  type EntryFilter,
  type EntryStore,
  type LedgerEntry,
} from './entry.ts';

const LEASE_MS = 6000;
const RENEW_EVERY_MS = 1000;
const MAX_POLL_MS = 250;
const MIN_SWEEP_GAP_MS = 500;
const MAX_SWEEP_GAP_MS = 60 * 60 * 1000;

const NO_ANSWER =
  'This write may or may not have happened: its sender stopped before an answer came. Check before you repeat it.';
const NOT_SENT_YET = 'This write was approved, but the API did not take it when it was last tried.';

/** The sole right to send one write. */
export interface Claim {
  /** Never rejects. If the result cannot be saved, the lease lapses and the write stays `uncertain`. */
  record(result: CallResult): Promise<void>;
  /** Makes a write that provably did not run `approved` again. Never rejects either. */
  giveBack(): Promise<void>;
}

/**
 * Holds every write that was approved or parked. It alone answers "was this sent, and how did it end?".
 *
 * pending → approved → sending → done, and from the first two also → denied or expired.
 * Only a sender that knows that nothing ran goes back from sending to approved.
 */
export class Ledger {
  readonly #store: EntryStore;
  readonly #sendingHere = new Set<string>();
  #lastSentAtUs = 0;
  #sweep: { at: number; timer: NodeJS.Timeout } | undefined;

  constructor(store: EntryStore) {
    this.#store = store;
  }

  async get(id: string): Promise<LedgerEntry | undefined> {
    const entry = await this.#store.get(id);
    return entry && this.#recordLapse(entry);
  }

  /** Newest first. */
  async list(filter: EntryFilter): Promise<LedgerEntry[]> {
    const entries = await this.#store.list(filter);
    for (const [index, entry] of entries.entries()) entries[index] = await this.#recordLapse(entry);
    return entries;
  }

  /** Ends the entries that have expired or lost their sender, which also masks their secrets. */
  async recordLapses(filter: EntryFilter = {}): Promise<void> {
    await this.list({ ...filter, states: ['pending', 'approved', 'sending'], limit: undefined });
  }

  async park(entry: LedgerEntry): Promise<void> {
    await this.#store.create(entry);
    this.#sweepAt(entry.expiresAt);
  }

  /** Stops looking for expired entries. */
  close(): void {
    clearTimeout(this.#sweep?.timer);
    this.#sweep = undefined;
  }

  /** Lets a framework find a waiting write by the id of another call that asked for it. */
  async addCallId({ id, laterCallIds = [] }: LedgerEntry, callId: string): Promise<void> {
    if (laterCallIds.includes(callId)) return;
    await this.#store.update(id, OPEN_STATES, { laterCallIds: [...laterCallIds, callId] });
  }

  /** Says whether the entry still waited for a decision. */
  approve({ id }: LedgerEntry, decidedBy?: string): Promise<boolean> {
    return this.#store.update(id, ['pending'], { state: 'approved', decidedBy });
  }

  /** Approves an entry and gives it new values in one step, so that the old ones are never approved. */
  approveChanged(changed: LedgerEntry, decidedBy?: string): Promise<boolean> {
    return this.#store.replace({ ...changed, state: 'approved', decidedBy }, ['pending']);
  }

  /** An approval can be taken back until the write is sent. Says whether it was in time. */
  deny(entry: LedgerEntry, change: Pick<EntryChange, 'decidedBy' | 'result'>): Promise<boolean> {
    return this.#store.update(entry.id, OPEN_STATES, { ...leaving(entry, 'denied'), ...change });
  }

  /**
   * Marks an approved write as being sent, or gives nothing when another run did so first. The mark is
   * stored before anything is sent, so a crash can lose the outcome but never repeat the write.
   */
  async claim(entry: LedgerEntry, { isNew }: { isNew: boolean }): Promise<Claim | undefined> {
    const { id, scope, origin, fingerprint } = entry;
    const store = this.#store;
    const lease = (): EntryChange => ({ leaseUntil: Date.now() + LEASE_MS });
    const sentAtUs = (this.#lastSentAtUs = Math.max(Date.now() * 1000, this.#lastSentAtUs + 1));
    const sending = { ...leaving(entry, 'sending'), ...lease(), sentAtUs, result: unanswered(entry) };
    const claimed = isNew
      ? await store.create({ ...entry, ...sending })
      : await store.update(id, ['approved'], { ...sending, scope, origin, fingerprint });
    if (!claimed) return undefined;
    const sendingHere = this.#sendingHere.add(id);
    const renew = (): void => void store.update(id, ['sending'], lease()).catch(() => {});
    const renewal = setInterval(renew, RENEW_EVERY_MS);
    const end = async (from: ApprovalState[], change: EntryChange): Promise<void> => {
      await store.update(id, from, change).catch(() => {});
      clearInterval(renewal);
      sendingHere.delete(id);
    };
    const unsent: CallResult = { status: 'pending', text: NOT_SENT_YET, repairs: entry.repairs };
    return {
      // From `done` too: a slow sender's real outcome replaces the `uncertain` of its lapsed lease.
      record: (result) => end(['sending', 'done'], { state: 'done', result }),
      giveBack: () => end(['sending'], { state: 'approved', variables: entry.variables, result: unsent }),
    };
  }

  /** Only time tells whether the sender of such an entry is alive. */
  isSendingElsewhere({ id, state }: LedgerEntry): boolean {
    return state === 'sending' && !this.#sendingHere.has(id);
  }

  /** The entry once nobody is sending it. It is still `sending` when the wait was cancelled or the store failed. */
  async afterSending(first: LedgerEntry, signal: AbortSignal | undefined): Promise<LedgerEntry> {
    let entry = first;
    try {
      for (let pollMs = 5; entry.state === 'sending'; pollMs = Math.min(pollMs * 2, MAX_POLL_MS)) {
        await sleep(pollMs, signal);
        entry = (await this.get(entry.id)) ?? { ...entry, state: 'done', result: unanswered(entry) };
      }
    } catch {
      // The caller reports a write that is still being sent as `uncertain`.
    }
    return entry;
  }

  /** A parked write loses its secrets when it expires, even if nobody looks at it again. */
  #sweepAt(at: number): void {
    if (at >= (this.#sweep?.at ?? Infinity)) return;
    this.close();
    const sweep = async (): Promise<void> => {
      this.#sweep = undefined;
      const open = await this.list({ states: OPEN_STATES });
      for (const { state, expiresAt } of open) if (state !== 'expired') this.#sweepAt(expiresAt);
    };
    const waitMs = Math.min(Math.max(at - Date.now() + 1, MIN_SWEEP_GAP_MS), MAX_SWEEP_GAP_MS);
    // A store that is down now sweeps itself later.
    this.#sweep = { at, timer: setTimeout(() => void sweep().catch(() => {}), waitMs) };
    // An edge runtime's timer is a number.
    this.#sweep.timer.unref?.();
  }

  async #recordLapse(entry: LedgerEntry): Promise<LedgerEntry> {
    const { id, state, expiresAt, leaseUntil = 0 } = entry;
    if (OPEN_STATES.includes(state) && expiresAt <= Date.now()) {
      await this.#store.update(id, OPEN_STATES, leaving(entry, 'expired'));
    } else if (state === 'sending' && leaseUntil <= Date.now()) {
      await this.#store.update(id, ['sending'], { ...leaving(entry, 'done'), result: unanswered(entry) });
    } else {
      return entry;
    }
    return (await this.#store.get(id)) ?? entry;
  }
}

/** The change to a state from which the stored variables are never sent, so that their secrets can go. */
function leaving(entry: LedgerEntry, state: ApprovalState): EntryChange {
  return { state, variables: entry.maskedVariables ?? maskSecrets(entry.variables) };
}

function unanswered({ repairs }: LedgerEntry): CallResult {
  return { status: 'uncertain', text: NO_ANSWER, repairs };
}
