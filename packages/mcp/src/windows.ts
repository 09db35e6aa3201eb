import type { Executor } from '@movie-agent/runtime';
import { checkedDuration, type McpOptions, type WindowBudget } from './options.ts';
import { SharedValues } from './shared-values.ts';

interface Period {
  /** The run that the window's calls belong to. With a store, the executor counts them there, for all replicas. */
  runId: string;
  endsAt: number;
}

/** One user's present budget. */
export interface Window extends Period {
  /** What was spent in this process. */
  spent: WindowBudget;
}

export class Windows {
  readonly budget: WindowBudget;
  readonly #windowMs: number;
  readonly #periods: SharedValues<Period>;
  /** In the order in which this process met them, which is nearly that in which they end. */
  readonly #byAccount = new Map<string, Window>();
  readonly #opening = new Map<string, Promise<Window>>();

  constructor(executor: Executor, { name, budget, windowMs = 60_000 }: McpOptions) {
    const { toolCalls = 120, lookups = 60 } = budget ?? {};
    this.budget = { toolCalls, lookups };
    this.#windowMs = checkedDuration('windowMs', windowMs);
    this.#periods = new SharedValues(executor, JSON.stringify(['window', name, windowMs]));
  }

  /** A user's window opens with their first call, on any replica, after the last one ended. */
  async of(account: string): Promise<Window> {
    const known = this.#byAccount.get(account);
    if (known && Date.now() < known.endsAt) return known;
    const opening =
      this.#opening.get(account) ?? this.#open(account).finally(() => this.#opening.delete(account));
    this.#opening.set(account, opening);
    return opening;
  }

  overBudgetText(allowance: keyof WindowBudget, { endsAt }: Window): string {
    const seconds = (ms: number): number => Math.max(1, Math.ceil(ms / 1000));
    const what = allowance === 'lookups' ? 'searches and descriptions' : 'tool calls';
    const rate = `${this.budget[allowance]} in ${seconds(this.#windowMs)} s`;
    return `Not run: the budget for ${what} (${rate}) is used up. It renews in ${seconds(endsAt - Date.now())} s.`;
  }

  async #open(account: string): Promise<Window> {
    const now = Date.now();
    this.#byAccount.delete(account);
    for (const [other, { endsAt }] of this.#byAccount) {
      if (now < endsAt) break;
      this.#byAccount.delete(other);
    }
    const period = await this.#periods.update(account, (last) =>
      last && now < last.endsAt ? last : { runId: crypto.randomUUID(), endsAt: now + this.#windowMs },
    );
    const window = { ...period, spent: { toolCalls: 0, lookups: 0 } };
    this.#byAccount.set(account, window);
    return window;
  }
}
