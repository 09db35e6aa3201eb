import { compareValues, isEmpty, type Column } from './columns.ts';
import type { Numeric } from './decimals.ts';

/** Keeps the first few items of an order, in little memory. Ties keep their places, and empty values come last. */
export class Top<Item> {
  readonly #limit: number;
  readonly #sign: number;
  readonly #rank: Column['rank'];
  #kept: { item: Item; key: Numeric | undefined }[] = [];

  constructor(limit: number, order: 'asc' | 'desc', rank: Column['rank']) {
    this.#limit = limit;
    this.#sign = order === 'asc' ? 1 : -1;
    this.#rank = rank;
  }

  add(item: Item, value: unknown): void {
    const key = this.#keyOf(value);
    const kept = this.#kept;
    if (kept.length >= this.#limit && !this.#precedes(key, kept.at(-1)?.key)) return;
    const at = kept.findIndex((other) => this.#precedes(key, other.key));
    kept.splice(at < 0 ? kept.length : at, 0, { item, key });
    if (kept.length > this.#limit) kept.pop();
  }

  get items(): Item[] {
    return this.#kept.map(({ item }) => item);
  }

  #precedes(a: Numeric | undefined, b: Numeric | undefined): boolean {
    return a !== undefined && (b === undefined || this.#sign * compareValues(a, b) < 0);
  }

  /** Of several values, the one that comes first. */
  #keyOf(value: unknown): Numeric | undefined {
    if (!Array.isArray(value)) return isEmpty(value) ? undefined : this.#rank(value);
    return value.map((each) => this.#keyOf(each)).reduce((a, b) => (this.#precedes(b, a) ? b : a), undefined);
  }
}
