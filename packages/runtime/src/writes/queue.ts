/** One write's place among the writes of its scope. */
export interface QueuePlace {
  /** Resolves when all earlier writes have ended. */
  reached: Promise<unknown>;
  /** From here on, a closing executor waits for this write. */
  markSending(): void;
  leave(): void;
}

/** Makes the writes of each scope go one at a time, in call order. */
export class WriteQueue {
  readonly #lastByScope = new Map<string, Promise<unknown>>();
  readonly #sending = new Set<Promise<void>>();

  join(scope: string): QueuePlace {
    const reached = this.#lastByScope.get(scope) ?? Promise.resolve();
    const { promise: left, resolve } = Promise.withResolvers<void>();
    // A cancelled write leaves early, so the next one waits for both.
    const last: Promise<unknown> = Promise.all([reached, left]).then(
      () => this.#lastByScope.get(scope) === last && this.#lastByScope.delete(scope),
    );
    this.#lastByScope.set(scope, last);
    return {
      reached,
      markSending: () => void this.#sending.add(left),
      leave: () => {
        this.#sending.delete(left);
        resolve();
      },
    };
  }

  /** Resolves when the writes that are being sent have been recorded. */
  async drain(): Promise<void> {
    await Promise.all(this.#sending);
  }
}
