import { ConfigError } from '../base/errors.ts';
import type { TokenUsage } from '../catalog/events.ts';

export interface Budget {
  /** Tool calls, refused ones included. @defaultValue 20 */
  toolCalls: number;
  /** @defaultValue 12 */
  modelCalls: number;
  /** Input and output tokens over all model calls. @defaultValue 200_000 */
  tokens: number;
  /** Calls of the built-in tools that search and describe. @defaultValue 8 */
  lookups: number;
  /** Requests made to read lists to their end. They are not tool calls. @defaultValue 2000 */
  pages: number;
}

export type Usage = Budget & TokenUsage;

export interface BudgetStore {
  /** Adds atomically, and returns the totals. */
  add(key: string, spent: Usage): Promise<Usage>;
}

const DEFAULT_BUDGET: Budget = { toolCalls: 20, modelCalls: 12, tokens: 200_000, lookups: 8, pages: 2000 };

type Counted = Exclude<keyof Budget, 'tokens'>;

export function emptyUsage(): Usage {
  return { toolCalls: 0, modelCalls: 0, tokens: 0, lookups: 0, pages: 0, inputTokens: 0, outputTokens: 0 };
}

/** Counts what a run spends. Once shared, it counts in the store too, beside other processes. */
export class Meter {
  readonly budget: Budget = { ...DEFAULT_BUDGET };
  readonly usage: Usage = emptyUsage();
  #shared: { store: BudgetStore; key: string } | undefined;
  #unsaved: Usage = emptyUsage();

  constructor(budget: Partial<Budget> = {}) {
    for (const [name, limit] of Object.entries(budget)) {
      if (!Object.hasOwn(DEFAULT_BUDGET, name)) {
        throw new ConfigError(`No budget named "${name}". Use ${Object.keys(DEFAULT_BUDGET).join(', ')}.`);
      }
      if (limit === undefined) continue;
      if (typeof limit !== 'number' || !(limit >= 0)) {
        throw new ConfigError(`budget.${name} must be a number, 0 or more.`);
      }
      this.budget[name as keyof Budget] = limit;
    }
  }

  left(name: keyof Budget): number {
    return Math.max(0, this.budget[name] - this.usage[name]);
  }

  /** Takes one from the budget at once, so that parallel calls cannot all see the last one free. */
  reserve(name: Counted): boolean | Promise<boolean> {
    if (this.left(name) < 1) return false;
    this.#add(name, 1);
    return this.#shared ? this.sync().then((totals) => totals[name] <= this.budget[name]) : true;
  }

  refund(name: Counted): void {
    this.#add(name, -1);
    this.#syncSoon();
  }

  addTokens({ inputTokens, outputTokens }: TokenUsage): void {
    this.#add('inputTokens', inputTokens);
    this.#add('outputTokens', outputTokens);
    this.#add('tokens', inputTokens + outputTokens);
    this.#syncSoon();
  }

  share(store: BudgetStore, run: { id: string; user?: string }): void {
    this.#shared = { store, key: JSON.stringify([run.user, run.id]) };
  }

  /** Saves what was spent here, and learns what was spent elsewhere. */
  async sync(): Promise<Usage> {
    if (!this.#shared) return this.usage;
    const spent = this.#unsaved;
    this.#unsaved = emptyUsage();
    const names = Object.keys(spent) as (keyof Usage)[];
    try {
      const totals = await this.#shared.store.add(this.#shared.key, spent);
      for (const name of names) this.usage[name] = Math.max(this.usage[name], totals[name]);
      return totals;
    } catch (error) {
      for (const name of names) this.#unsaved[name] += spent[name];
      throw error;
    }
  }

  #syncSoon(): void {
    // A failure leaves the counts unsaved, and the next reservation reports it.
    if (this.#shared) this.sync().catch(() => {});
  }

  #add(name: keyof Usage, amount: number): void {
    this.usage[name] += amount;
    this.#unsaved[name] += amount;
  }
}
