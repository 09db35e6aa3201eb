import type { WindowBudget } from './options.ts';

/** What one user has spent in the current window. */
export interface Window {
  /** The run that the window's calls are recorded under. */
  runId: string;
  endsAt: number;
  spent: WindowBudget;
}

export class Windows {
  /** In the order in which they end. */
  readonly #byUser = new Map<string | undefined, Window>();
  readonly #windowMs: number;

  constructor(windowMs: number) {
    this.#windowMs = windowMs;
  }

  /** A user's window opens with their first call after the last one ended. */
  of(user: string | undefined): Window {
    const now = Date.now();
    for (const [other, { endsAt }] of this.#byUser) {
      if (now < endsAt) break;
      this.#byUser.delete(other);
    }
    const spent = { toolCalls: 0, lookups: 0 };
    const window = this.#byUser.get(user) ?? {
      runId: crypto.randomUUID(),
      endsAt: now + this.#windowMs,
      spent,
    };
    this.#byUser.set(user, window);
    return window;
  }
}
