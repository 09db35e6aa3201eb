import { ToolError } from '../base/errors.ts';
import { compareValues, isEmpty, quoteShort, type Column } from './columns.ts';
import { ExactSum, isNumeric } from './decimals.ts';

export const COMPUTATIONS = ['count', 'sum', 'average', 'min', 'max'] as const;
export type Computation = (typeof COMPUTATIONS)[number];

/** One figure over the values of a field. Empty values are left out, as in SQL. */
export class Figure {
  readonly #compute: Exclude<Computation, 'count'>;
  readonly #column: Column;
  readonly #sum = new ExactSum();
  #values = 0;
  #extreme: unknown = null;

  constructor(compute: Exclude<Computation, 'count'>, column: Column) {
    this.#compute = compute;
    this.#column = column;
  }

  add(value: unknown): void {
    if (Array.isArray(value)) return value.forEach((each) => this.add(each));
    if (isEmpty(value)) return;
    const { name, rank } = this.#column;
    if (this.#compute === 'min' || this.#compute === 'max') {
      const order = this.#values === 0 ? 0 : compareValues(rank(value), rank(this.#extreme));
      if (this.#values === 0 || (this.#compute === 'min' ? order < 0 : order > 0)) this.#extreme = value;
    } else if (isNumeric(value)) this.#sum.add(value);
    else throw new ToolError(`${name} holds ${quoteShort(value)}, which is no number.`);
    this.#values++;
  }

  get value(): unknown {
    if (this.#compute === 'sum') return this.#sum.total;
    return this.#compute === 'average' && this.#values > 0
      ? this.#sum.dividedBy(this.#values)
      : this.#extreme;
  }
}
