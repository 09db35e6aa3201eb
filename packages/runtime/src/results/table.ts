import { isRecord } from '../base/json.ts';
import { LOOKS_LIKE_STRUCTURE, quote, quoteKey } from '../base/quote.ts';

/** A table in which most cells are empty is longer than JSON, and grows with rows times columns. */
const MAX_CELLS_PER_VALUE = 4;

interface Column {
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
function columnsOf(rows: readonly unknown[]): Column[] | undefined {
  const root: Branch = { children: new Map() };
  let values = 0;
  for (const [index, row] of rows.entries()) {
    if (isBranching(row)) values += collect(root, row, index);
    else if (row !== null) return undefined;
  }
  const columns = flatten(root, []);
  return values > 0 && columns.length * rows.length <= values * MAX_CELLS_PER_VALUE ? columns : undefined;
}

/** A shorter list saves few tokens as a table, so it stays JSON. */
const MIN_TABLE_ROWS = 10;

/**
 * Text that could be read as another type, as several cells, as the table's end, or as more or less than it is.
 * A last `<` would make a chat template's `<|` with the separator.
 */
const NEEDS_QUOTES = new RegExp(
  String.raw`^(?:$|[\s"[\]{]|(?:true|false|null|-?\d+(?:\.\d+)?(?:[eE][+-]?\d+)?)$)|[|\\\p{Cc}\p{Cs}]|[\s<]$|` +
    LOOKS_LIKE_STRUCTURE.source,
  'u',
);

interface WrittenColumn {
  heading: string;
  cells: (string | undefined)[];
}

/** Nothing in such text needs an escape, which saves a call of `JSON.stringify`. */
const SIMPLE_TEXT = /^[\w .:@/+-]*$/;

function asJson(value: unknown): string {
  if (typeof value === 'string') return SIMPLE_TEXT.test(value) ? `"${value}"` : quote(value);
  return typeof value === 'object' ? quote(value) : String(value as number | boolean);
}

function asCell(value: unknown): string {
  return typeof value === 'string' && !NEEDS_QUOTES.test(value) ? value : asJson(value);
}

function joinRow(columns: WrittenColumn[], row: number, separator: string): string {
  let text: string | undefined;
  for (const { cells } of columns) text = (text === undefined ? '' : text + separator) + (cells[row] ?? '');
  return text ?? '';
}

/** A column of lists of objects names their keys once: `cast[name,role]` over `[["Ann","Kay"]]`. */
function writeColumn({ path, cells }: Column, write: (value: unknown) => string): WrittenColumn {
  const heading = path.map(quoteKey).join('.');
  const items: unknown[] = [];
  for (const cell of cells) if (Array.isArray(cell)) for (const item of cell) items.push(item);
  const inner = items.length > 0 ? columnsOf(items)?.map((column) => writeColumn(column, asJson)) : undefined;
  if (!inner) return { heading, cells: cells.map(write) };
  let next = 0;
  const tuple = (item: unknown): string => {
    const row = next++;
    return item === null ? 'null' : `[${joinRow(inner, row, ',')}]`;
  };
  return {
    heading: `${heading}[${inner.map((column) => column.heading).join(',')}]`,
    cells: cells.map((cell) => (Array.isArray(cell) ? `[${cell.map(tuple).join(',')}]` : write(cell))),
  };
}

function toTable(rows: unknown[]): string | undefined {
  const columns = columnsOf(rows)?.map((column) => writeColumn(column, asCell));
  // In a single column, a row that is null would look like a cell that is.
  if (!columns || (columns.length === 1 && rows.includes(null))) return undefined;
  let table = `[${rows.length} rows:\n${columns.map(({ heading }) => heading).join('|')}`;
  for (const [index, row] of rows.entries())
    table += `\n${row === null ? 'null' : joinRow(columns, index, '|')}`;
  return `${table}\n]`;
}

function hasLongList(value: unknown): boolean {
  if (typeof value !== 'object') return false;
  if (Array.isArray(value)) return value.length >= MIN_TABLE_ROWS || value.some(hasLongList);
  for (const key in value) if (hasLongList(value[key as keyof object])) return true;
  return false;
}

/** Minified JSON in which each long list of objects is a table. No value or type is lost. */
export function withTables(value: unknown): string {
  if (!hasLongList(value)) return quote(value);
  if (Array.isArray(value)) {
    return (value.length >= MIN_TABLE_ROWS && toTable(value)) || `[${value.map(withTables).join(',')}]`;
  }
  const members = Object.entries(value as object).map(([key, item]) => `${quote(key)}:${withTables(item)}`);
  return `{${members.join(',')}}`;
}
