import { ToolError } from '../base/errors.ts';
import { memoizeByName } from '../base/memoize.ts';
import { readerOf } from '../base/paths.ts';
import { quote, shorten } from '../base/quote.ts';
import type { FieldKind, RowFacts } from '../catalog/rows.ts';
import { PERIODS, type Calendar, type Period } from './calendar.ts';
import { compareNumerics, isNumeric, OPERATIONS, type Numeric } from './decimals.ts';

/** A field of the rows, as an analysis reads it. */
export interface Column {
  name: string;
  /** Where its values are in a row. It differs from the name for the period of a date. */
  path: string;
  kind: FieldKind;
  /** Gives a list for a field that lies in a list of the row. */
  read: (row: unknown) => unknown;
  /** A value in the form that `compareValues` orders. */
  rank: (value: unknown) => Numeric;
}

const MAX_QUOTED_CHARS = 60;

export const isNumberKind = (kind: FieldKind): boolean =>
  kind === 'number' || kind === 'decimal' || kind === 'money';
export const isEmpty = (value: unknown): boolean => value == null || value === '';
export const quoteShort = (value: unknown): string => shorten(quote(value ?? null), MAX_QUOTED_CHARS);
export const lettersOf = memoizeByName((name) => name.toLowerCase().replaceAll(/[\s_-]/g, ''));

/** The fields in a column's name: two in `price*stock` and `stock-minimum`, and otherwise one. */
export const operandsOf = (name: string): string[] => name.split(/ ?[*-] ?/);

let collator: Intl.Collator | undefined;

/** Numbers by their value, also those in text, and then words in alphabetical order. */
export function compareValues(a: Numeric, b: Numeric): number {
  const [isNumberA, isNumberB] = [isNumeric(a), isNumeric(b)];
  if (isNumberA && isNumberB) return compareNumerics(a, b);
  if (isNumberA || isNumberB) return isNumberA ? -1 : 1;
  return (collator ??= new Intl.Collator('en')).compare(String(a), String(b));
}

/** Finds the fields of a list's rows by the names that a model gives them. */
export class Columns {
  readonly #fields: RowFacts['fields'];
  readonly #calendar: Calendar;

  constructor({ fields }: Pick<RowFacts, 'fields'>, calendar: Calendar) {
    this.#fields = fields;
    this.#calendar = calendar;
  }

  all(): Column[] {
    return Object.keys(this.#fields).map((path) => this.#column(path));
  }

  /** A field, or all the fields of an object such as `customer`. */
  some(name: string): Column[] {
    const paths = Object.keys(this.#fields);
    if (paths.includes(name)) return [this.#column(name)];
    const wanted = lettersOf(name);
    const found = paths.filter((path) => `${lettersOf(path)}.`.startsWith(`${wanted}.`));
    if (found.length > 0) return found.map((path) => this.#column(path));
    const [, date, period = ''] = /^(.*)\.(\w+)$/.exec(wanted) ?? [];
    const path = paths.find((each) => lettersOf(each) === date && this.#fields[each] === 'date');
    if (path && Object.hasOwn(PERIODS, period)) return [this.#period(path, period as Period)];
    const [left = '', right = '', ...more] = operandsOf(name);
    if (more.length === 0 && [left, right].every((each) => isNumberKind(this.#fields[each] ?? 'text')))
      return [this.#worked(left, name.includes('*') ? '*' : '-', right)];
    throw new ToolError(
      `The rows have no field ${quoteShort(name)}. They have: ${paths.join(', ') || 'none'}.`,
    );
  }

  one(name: string): Column {
    const [column, ...others] = this.some(name);
    if (column && others.length === 0) return column;
    const names = [column, ...others].map((each) => each?.name).join(', ');
    throw new ToolError(`${quoteShort(name)} has several fields. Name one: ${names}.`);
  }

  #column(path: string): Column {
    const kind = this.#fields[path] ?? 'text';
    const rankDate = (value: unknown): number => {
      const instant = this.#calendar.instantOf(value);
      if (Number.isNaN(instant)) throw new ToolError(`${path} holds ${quoteShort(value)}, which is no date.`);
      return instant;
    };
    const rank =
      kind === 'date' ? rankDate : (value: unknown) => (typeof value === 'number' ? value : String(value));
    return { name: path, path, kind, read: readerOf(path), rank };
  }

  #worked(left: string, sign: keyof typeof OPERATIONS, right: string): Column {
    const [first, second] = [this.#column(left), this.#column(right)];
    const read = (row: unknown): unknown => {
      const [a, b] = [first.read(row), second.read(row)];
      if (isEmpty(a) || isEmpty(b)) return null;
      if (isNumeric(a) && isNumeric(b)) return OPERATIONS[sign](a, b);
      throw new ToolError(`${left} and ${right} must each hold one number.`);
    };
    return { ...first, name: left + sign + right, read };
  }

  #period(path: string, period: Period): Column {
    const { read, rank } = this.#column(path);
    const nameOf = (value: unknown): unknown => {
      if (Array.isArray(value)) return value.map(nameOf);
      return isEmpty(value) ? null : this.#calendar.nameOf(period, Number(rank(value)));
    };
    return { name: `${path}.${period}`, path, kind: 'text', read: (row) => nameOf(read(row)), rank: String };
  }
}
