import { warn } from '#host';
import { messageOf } from '../base/errors.ts';
import type { RunEvent } from '../catalog/events.ts';
import type { AuditStore } from './store.ts';

const BATCH_MS = 25;
const MAX_UNSAVED_EVENTS = 50_000;

/** Saves events in batches, off the path of a read. A write waits for `flush`. */
export class AuditLog {
  readonly #store: AuditStore;
  #unsaved: RunEvent[] = [];
  #saving: Promise<void> = Promise.resolve();
  #isQueued = false;
  #timer: NodeJS.Timeout | undefined;

  constructor(store: AuditStore) {
    this.#store = store;
  }

  readonly record = (event: RunEvent): void => {
    // An end event holds its duration, so a call's start adds nothing to the trail.
    if (event.type === 'tool-start' || event.type === 'model-start') return;
    this.#unsaved.push(event);
    this.#timer ??= setTimeout(() => {
      this.flush().catch((error) => warn(`The audit trail was not saved: ${messageOf(error)}`));
    }, BATCH_MS);
  };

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
    if (batch.length === 0) return;
    this.#unsaved = [];
    try {
      await this.#store.append(batch);
    } catch (error) {
      this.#unsaved = batch.concat(this.#unsaved).slice(-MAX_UNSAVED_EVENTS);
      throw error;
    }
  }
}
