import { checkedDuration, type McpOptions, type WindowBudget } from './options.ts';

/** What one user has spent in the current window. */
export interface Window {
  /** The run that the window's calls are recorded under. */
  runId: string;
  endsAt: number;
  spent: WindowBudget;
}

export class Windows {
  readonly budget: WindowBudget;
  /** In the order in which they end. */
  readonly #byAccount = new Map<string, Window>();
  readonly #windowMs: number;

  constructor({ budget, windowMs = 60_000 }: McpOptions) {
    const { toolCalls = 120, lookups = 60 } = budget ?? {};
    this.budget = { toolCalls, lookups };
    this.#windowMs = checkedDuration('windowMs', windowMs);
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

  overBudgetText(allowance: keyof WindowBudget, { endsAt }: Window): string {
    const seconds = (ms: number): number => Math.max(1, Math.ceil(ms / 1000));
    const what = allowance === 'lookups' ? 'searches and descriptions' : 'tool calls';
    const rate = `${this.budget[allowance]} in ${seconds(this.#windowMs)} s`;
    return `Not run: the budget for ${what} (${rate}) is used up. It renews in ${seconds(endsAt - Date.now())} s.`;
  }
}
