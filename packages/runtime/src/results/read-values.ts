/** A key, and for a table's column of lists the keys of their items. */
interface Column {
  key: string;
  inner?: Column[];
}

/** A scalar in a result's text, and the key that it stands under. Outside the data, the key is empty. */
export interface KeyedValue {
  key: string;
  text: string;
}

const STRING = String.raw`"(?:[^"\\]|\\.)*"`;
const TOKENS = new RegExp(String.raw`${STRING}|[[\]{},]|[^\s[\]{},:)"]+`, 'g');
const HEADING_TOKENS = new RegExp(String.raw`${STRING}|[[\]|,]|\w+`, 'g');
/** A cell that starts as JSON does is JSON, in whose strings a `|` ends nothing. */
const CELLS = new RegExp(String.raw`(?<=^|\|)(?:(?=["[{])(?:${STRING}|[^|"])*|[^|]*)`, 'g');

/**
 * The scalars of a result as the model read it: JSON, in which long lists are tables. A stored conversation
 * has only this text. It may be cut anywhere, or be no JSON at all, so it is scanned and not parsed.
 */
export function valuesIn(result: string): KeyedValue[] {
  const values: KeyedValue[] = [];
  const lines = result.split('\n');
  const open: Open[] = [];
  for (let at = 0; at < lines.length; at++) {
    const line = lines[at] ?? '';
    scan(line, { key: '' }, open, values);
    if (!/\[\d+ rows:$/.test(line)) continue;
    const columns = readHeadings(lines[++at] ?? '');
    while (lines[at + 1]?.startsWith(']') === false) {
      for (const [index, cell] of (lines[++at]?.match(CELLS) ?? []).entries()) {
        const column = columns[index] ?? { key: '' };
        if (/^["[{]/.test(cell)) scan(cell, column, [], values);
        else if (cell) values.push({ key: column.key, text: cell });
      }
    }
  }
  return values;
}

/** A list, an object or a table's tuple that has not ended yet. */
type Open =
  | { kind: 'list'; column: Column }
  | { kind: 'object'; key?: string }
  | { kind: 'tuple'; columns: Column[] };

function scan(text: string, outermost: Column, open: Open[], values: KeyedValue[]): void {
  for (const [token] of text.matchAll(TOKENS)) {
    const top = open.at(-1);
    const column = top ? columnIn(top) : outermost;
    if (token === '{') open.push({ kind: 'object' });
    else if (token === '}' || token === ']') open.pop();
    else if (token === '[') {
      const columns = top?.kind === 'list' && column.inner;
      open.push(columns ? { kind: 'tuple', columns: [...columns] } : { kind: 'list', column });
    } else if (token === ',') {
      if (top?.kind === 'tuple') top.columns.shift();
      if (top?.kind === 'object') top.key = undefined;
    } else if (top?.kind === 'object' && top.key === undefined) top.key = unquote(token);
    else values.push({ key: column.key, text: unquote(token) });
  }
}

function columnIn(open: Open): Column {
  if (open.kind === 'list') return open.column;
  return open.kind === 'tuple' ? (open.columns[0] ?? { key: '' }) : { key: open.key ?? '' };
}

/** Reads `id|owner.id|cast[name,role]`. A column goes by the last key of its path. */
function readHeadings(line: string): Column[] {
  const lists: Column[][] = [[{ key: '' }]];
  for (const [token] of line.matchAll(HEADING_TOKENS)) {
    const columns = lists.at(-1) ?? [];
    const column = columns.at(-1) ?? { key: '' };
    if (token === '[') lists.push((column.inner = [{ key: '' }]));
    else if (token === ']') lists.pop();
    else if (token === '|' || token === ',') columns.push({ key: '' });
    else column.key = unquote(token);
  }
  return lists[0] ?? [];
}

function unquote(token: string): string {
  try {
    return token.startsWith('"') ? (JSON.parse(token) as string) : token;
  } catch {
    return token;
  }
}
