import { isRecord, type Variables } from '../base/json.ts';
import { namesManyRows, variableIn, type RowFilter } from '../catalog/row-filters.ts';
import { matchesEveryRow } from './every-row.ts';
import { BOUND, readFilter } from './read-filter.ts';
import type { Walk } from './walk.ts';

/** Written arguments as the server will see them. */
function withValues(walk: Walk, written: unknown, variables: Variables): unknown {
  const name = variableIn(written);
  if (name !== undefined) {
    const slot = walk.variables.slots.get(name);
    if (!slot) return BOUND;
    return Object.hasOwn(variables, name) ? variables[name] : slot.field.default;
  }
  if (Array.isArray(written)) return written.map((item) => withValues(walk, item, variables));
  if (!isRecord(written)) return written;
  return Object.fromEntries(
    Object.entries(written).map(([key, item]) => [key, withValues(walk, item, variables)]),
  );
}

function isOpen(walk: Walk, { arguments: written, within, keys }: RowFilter, variables: Variables): boolean {
  const sent = withValues(walk, written, variables) as Variables;
  return (within === undefined ? [sent] : [sent[within]].flat()).some((holder) => {
    const conditions = isRecord(holder) ? Object.fromEntries(keys.map((key) => [key, holder[key]])) : {};
    return matchesEveryRow(readFilter(conditions, namesManyRows(walk.tool.name)), walk.types);
  });
}

/** The inputs of a filter, by the names that the model knows. */
function inputsOf(walk: Walk, { arguments: written, within, keys }: RowFilter): string[] {
  if (within !== undefined && variableIn(written[within]) !== undefined) return keys;
  const variablesIn = (value: unknown): string[] =>
    typeof value === 'object' && value !== null
      ? [variableIn(value) ?? Object.values(value).flatMap(variablesIn)].flat()
      : [];
  const names = [...new Set(variablesIn(written))].filter((name) => walk.variables.slots.has(name));
  return names.filter((name) => name !== walk.tool.flat);
}

/** Refuses a write whose filter is missing, or lets every row through. */
export function refuseOpenFilters(walk: Walk, variables: Variables): void {
  const open = walk.tool.filters?.find((filter) => isOpen(walk, filter, variables));
  if (!open) return;
  const inputs = inputsOf(walk, open).slice(0, 5).join(' or ');
  walk.refuse(
    `the filter is missing or matches every row, which this tool does not allow; say${inputs && ` in ${inputs}`} which rows to change`,
  );
}
