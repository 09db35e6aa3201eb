import type { Calendar } from './calendar.ts';
import { quoteShort, type Columns } from './columns.ts';
import { rowTest, type Condition } from './conditions.ts';

const MAX_LISTED_VALUES = 12;

/** A word that a condition names, and that no row holds. */
export interface UnheldValue extends Condition {
  /** Says so to the model, with the field's values where they are few. */
  note: string;
}

/** A model may guess a state that does not exist. Under `eq` that finds no row, and under `ne` it spares none. */
export function watchValues(
  where: readonly Condition[],
  columns: Columns,
  calendar: Calendar,
): { add(row: unknown): void; unheld(): UnheldValue[] } {
  let watched = where.flatMap(({ field, op, value: given }) => {
    const column = columns.one(field);
    if ((op !== 'eq' && op !== 'ne') || (column.kind !== 'enum' && column.kind !== 'text')) return [];
    return [given].flat().map((value) => {
      const isHeld = rowTest(column, { field, op: 'eq', value }, calendar);
      return { field: column.name, op, value, read: column.read, isHeld, values: new Set<string>() };
    });
  });
  return {
    add(row) {
      for (const each of watched) {
        if (each.isHeld(row)) watched = watched.filter((other) => other !== each);
        const value = each.values.size > MAX_LISTED_VALUES ? undefined : each.read(row);
        if (typeof value === 'string') each.values.add(value);
      }
    },
    unheld: () =>
      watched.map(({ field, op, value, values }) => {
        const areFew = values.size > 0 && values.size <= MAX_LISTED_VALUES;
        const listed = areFew
          ? ` The values of ${field} are ${Array.from(values, quoteShort).join(', ')}.`
          : '';
        return { field, op, value, note: `No row has ${field} ${quoteShort(value)}.${listed}` };
      }),
  };
}
