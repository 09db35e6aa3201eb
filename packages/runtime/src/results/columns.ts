import { isRecord } from '../base/json.ts';

/** A table in which most cells are empty is longer than JSON, and grows with rows times columns. */
const MAX_CELLS_PER_VALUE = 4;

export interface Column {
  /** The keys that lead from a row to this column's value. */
  path: string[];
  /** By row. A hole is a row that has no such key. */
  cells: unknown[];
}

interface Branch {
  children: Map<string, Branch>;
  cells?: unknown[];
}

function isBranching(value: unknown): value is Record<string, unknown> {
  if (isRecord(value)) for (const _key in value) return true;
  return false;
}

function collect(branch: Branch, value: unknown, row: number): number {
  if (!isBranching(value)) {
    (branch.cells ??= [])[row] = value;
    return 1;
  }
  let values = 0;
  for (const key of Object.keys(value)) {
    let child = branch.children.get(key);
    if (!child) branch.children.set(key, (child = { children: new Map() }));
    values += collect(child, value[key], row);
  }
  return values;
}

function flatten({ children, cells }: Branch, path: string[]): Column[] {
  const nested = [...children].flatMap(([key, child]) => flatten(child, [...path, key]));
  return cells ? [{ path, cells }, ...nested] : nested;
}

/** One column for each path to a value, or undefined when the rows do not make a table. */
export function columnsOf(rows: readonly unknown[]): Column[] | undefined {
  const root: Branch = { children: new Map() };
  let values = 0;
  for (const [index, row] of rows.entries()) {
    if (isBranching(row)) values += collect(root, row, index);
    else if (row !== null) return undefined;
  }
  const columns = flatten(root, []);
  return values > 0 && columns.length * rows.length <= values * MAX_CELLS_PER_VALUE ? columns : undefined;
}
