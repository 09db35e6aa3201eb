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
  readonly #byAccount = new Map<string, Window>();
  readonly #windowMs: number;

  constructor(windowMs: number) {
    this.#windowMs = windowMs;
  }

  /** A user's window opens with their first call after the last one ended. */
  of(account: string): Window {
    const now = Date.now();
    for (const [other, { endsAt }] of this.#byAccount) {
      if (now < endsAt) break;
      this.#byAccount.delete(other);
    }
    const spent = { toolCalls: 0, lookups: 0 };
    const window = this.#byAccount.get(account) ?? {
      runId: crypto.randomUUID(),
      endsAt: now + this.#windowMs,
      spent,
    };
    this.#byAccount.set(account, window);
    return window;
  }
}
