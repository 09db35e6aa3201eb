import { ToolError } from '../base/errors.ts';
import { isRawNumber } from '../base/json.ts';
import type { Calendar } from './calendar.ts';
import { compareValues, isEmpty, isNumberKind, lettersOf, quoteShort, type Column } from './columns.ts';
import { isNumeric } from './decimals.ts';

/** Whether a value fits, from how it compares with the wanted one. */
const ORDERS = {
  eq: (order: number) => order === 0,
  gt: (order: number) => order > 0,
  gte: (order: number) => order >= 0,
  lt: (order: number) => order < 0,
  lte: (order: number) => order <= 0,
};

export const OPERATORS = ['eq', 'ne', 'gt', 'gte', 'lt', 'lte', 'contains', 'empty', 'not_empty'] as const;

export interface Condition {
  field: string;
  op: (typeof OPERATORS)[number];
  /** A list means any of its values, and under `ne` none of them. `empty` and `not_empty` take none. */
  value?: unknown;
}

type Test = (value: unknown) => boolean;

/** A field with several values fits when any of them does. `ne` and `empty` ask that none does the opposite. */
export function rowTest(
  column: Column,
  { op, value }: Condition,
  calendar: Calendar,
): (row: unknown) => boolean {
  const asksPresence = op === 'empty' || op === 'not_empty';
  if (!asksPresence && (value == null || (Array.isArray(value) && value.length === 0))) {
    throw new ToolError(`${column.name} ${op} needs a value. To find rows with none, use the op "empty".`);
  }
  const tests: Test[] = asksPresence
    ? [() => true]
    : [value].flat().map((wanted) => valueTest(column, op === 'ne' ? 'eq' : op, wanted, calendar));
  const fits: Test = (each) =>
    Array.isArray(each) ? each.some(fits) : !isEmpty(each) && tests.some((test) => test(each));
  // Empty text is no value.
  const isNegated = value === '' && !asksPresence ? op === 'eq' : op === 'ne' || op === 'empty';
  return (row) => fits(column.read(row)) !== isNegated;
}

function valueTest(
  { name, kind, rank }: Column,
  op: keyof typeof ORDERS | 'contains',
  given: unknown,
  calendar: Calendar,
): Test {
  const wanted = isRawNumber(given) ? given.rawJSON : String(given);
  const refuse = (expected: string): never => {
    throw new ToolError(`${name} is compared with ${expected}, and ${quoteShort(given)} is none.`);
  };
  if (typeof given === 'object' && !isRawNumber(given)) refuse('a plain value');
  if (wanted === '') return op === 'eq' ? () => true : refuse('a value');
  const lower = wanted.toLowerCase();
  if (op === 'contains') return (value) => String(value).toLowerCase().includes(lower);
  const fits = ORDERS[op];
  if (kind === 'date') {
    const [first, last] = calendar.spanOf(wanted) ?? refuse('a date like 2024-01-31 or 2024-01-31T09:30:00Z');
    return (value) => {
      const instant = Number(rank(value));
      return fits(instant < first ? -1 : Number(instant > last));
    };
  }
  if (isNumberKind(kind) && !isNumeric(wanted)) refuse('a number');
  if (kind === 'boolean' && lower !== 'true' && lower !== 'false') refuse('true or false');
  if (op !== 'eq' || isNumberKind(kind)) {
    const bound = String(Number(wanted)) === wanted ? Number(wanted) : wanted;
    return (value) => fits(compareValues(rank(value), bound));
  }
  if (kind === 'id') return (value) => String(value) === wanted;
  const letters = lettersOf(wanted);
  if (kind === 'enum') return (value) => lettersOf(String(value)) === letters;
  return (value) => String(value).toLowerCase() === lower;
}
