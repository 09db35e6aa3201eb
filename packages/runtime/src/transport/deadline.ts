/**
 * Ends one call at its time limit or when it is cancelled. A call does one thing at a time, so one
 * callback does the work of an AbortController, at a fraction of its cost.
 */
export class Deadline {
  stopped: 'timeout' | 'cancelled' | undefined;
  #interrupt: (() => void) | undefined;
  readonly #endsAt: number;
  readonly #timer: NodeJS.Timeout;
  readonly #signal: AbortSignal | undefined;

  constructor(timeoutMs: number, signal: AbortSignal | undefined) {
    this.#endsAt = performance.now() + timeoutMs;
    this.#timer = setTimeout(() => this.#stop('timeout'), timeoutMs);
    this.#signal = signal;
    if (signal?.aborted) this.stopped = 'cancelled';
    signal?.addEventListener('abort', this);
  }

  get leftMs(): number {
    return this.#endsAt - performance.now();
  }

  /** The signal's listener. */
  handleEvent(): void {
    this.#stop('cancelled');
  }

  /**
   * Says how to interrupt what the call is waiting for. This is no property, since V8 puts a function that is
   * assigned to one in its old space, from where it would keep each reply alive until a full collection.
   */
  whenStopped(interrupt: () => void): void {
    this.#interrupt = interrupt;
  }

  /** Resolves with `work`, or with nothing as soon as the call is stopped. */
  race<Value>(work: Promise<Value>): Promise<Value | undefined> {
    return new Promise((resolve, reject) => {
      this.whenStopped(() => resolve(undefined));
      if (this.stopped) resolve(undefined);
      work.then(resolve, reject);
    });
  }

  async sleep(ms: number): Promise<void> {
    let timer: NodeJS.Timeout | undefined;
    await this.race(new Promise((resolve) => (timer = setTimeout(resolve, ms))));
    clearTimeout(timer);
  }

  release(): void {
    clearTimeout(this.#timer);
    this.#signal?.removeEventListener('abort', this);
  }

  #stop(reason: 'timeout' | 'cancelled'): void {
    this.stopped ??= reason;
    this.#interrupt?.();
  }
}
