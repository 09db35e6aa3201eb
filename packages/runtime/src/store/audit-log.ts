import { warn } from '#host';
import { messageOf } from '../base/errors.ts';
import type { Transcript, TranscriptLog } from '../call/transcript.ts';
import type { StoredEvent } from '../catalog/transcript.ts';
import type { AuditStore } from './store.ts';

const BATCH_MS = 25;
const MAX_UNSAVED_EVENTS = 50_000;
/** A secret that comes to light is masked this far back. */
const REVISED_RUNS = 20;
const MAX_FAILED_REVISIONS = 20;

/** Saves events in batches, off the path of a read. A write waits for `flush`. */
export class AuditLog implements TranscriptLog {
  readonly holding = new Set<Transcript>();
  readonly #store: AuditStore;
  #unsaved: StoredEvent[] = [];
  readonly #revisions: Parameters<TranscriptLog['revise']>[] = [];
  #saving: Promise<void> = Promise.resolve();
  #isQueued = false;
  #timer: NodeJS.Timeout | undefined;

  constructor(store: AuditStore) {
    this.#store = store;
  }

  readonly record = (event: StoredEvent): void => {
    // An end event holds its duration, so a call's start adds nothing to the trail.
    if (event.type === 'tool-start' || event.type === 'model-start') return;
    this.#unsaved.push(event);
    this.#timer ??= setTimeout(() => {
      this.flush().catch((error) => warn(`The audit trail was not saved: ${messageOf(error)}`));
    }, BATCH_MS);
  };

  revise(...revision: Parameters<TranscriptLog['revise']>): void {
    this.#revisions.push(revision);
  }

  close(): Promise<void> {
    for (const transcript of this.holding) transcript.release();
    return this.flush();
  }

  flush(): Promise<void> {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    // One save waits at most, or a store that hangs would hold a write behind an ever longer queue.
    if (this.#isQueued) return this.#saving;
    this.#isQueued = true;
    const save = (): Promise<void> => this.#save();
    return (this.#saving = this.#saving.then(save, save));
  }

  async #save(): Promise<void> {
    this.#isQueued = false;
    const batch = this.#unsaved;
    const revisions = this.#revisions.length;
    this.#unsaved = [];
    try {
      if (batch.length > 0) await this.#store.append(batch);
    } catch (error) {
      this.#unsaved = batch.concat(this.#unsaved).slice(-MAX_UNSAVED_EVENTS);
      throw error;
    }
    // A revision that fails is tried again, and holds up no write.
    for (const [whose, change] of this.#revisions.splice(0, revisions)) {
      await this.#store.reviseTranscripts({ ...whose, limit: REVISED_RUNS }, change).catch((error) => {
        warn(`A secret was not masked in earlier transcripts: ${messageOf(error)}`);
        if (this.#revisions.length < MAX_FAILED_REVISIONS) this.revise(whose, change);
      });
    }
  }
}
