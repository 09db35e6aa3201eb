import { memoize } from '../../base/memoize.ts';
import { valueAt } from '../../base/paths.ts';
import { readCandidates, searchCandidates } from '../../call/find-records.ts';
import { readPages, type Reader } from '../../call/read-pages.ts';
import { canList, type FoundBy } from '../../tools/finders.ts';
import type { Tool } from '../../tools/tool.ts';

/** Rows are read only to see which of their values a request names. A name is resolved later, over all pages. */
export const SAMPLE_ROWS = 300;
const MAX_SEARCHES = 6;

/** Several tools that are tried against one request read the same lists. */
const readBy = memoize((_reader: Reader) => new Map<string, Promise<unknown>>());

/** Some rows of a list: its first pages, and if it goes on, what its search gives for each of `words`. */
export async function sampleRows(
  reader: Reader,
  source: FoundBy | { tool: Tool },
  words: readonly string[],
): Promise<unknown[]> {
  const once = <Value>(text: string, read: () => Promise<Value>): Promise<Value> => {
    const key = JSON.stringify([source.tool.name, 'finder' in source && source.finder, text]);
    if (!readBy(reader).has(key)) readBy(reader).set(key, read());
    return readBy(reader).get(key) as Promise<Value>;
  };
  if (!('finder' in source)) {
    return once('', async () => {
      const rows: unknown[] = [];
      await readPages(reader, source.tool, {}, (page) => rows.push(...page) < SAMPLE_ROWS);
      return rows;
    });
  }
  const listed = canList(source)
    ? await once('', () => readCandidates(reader, source, {}, SAMPLE_ROWS))
    : undefined;
  const wanted = listed?.complete ? [] : words.slice(0, MAX_SEARCHES);
  const searched = await Promise.all(
    wanted.map((word) => once(word, () => searchCandidates(reader, source, word, 1))),
  );
  const found = [listed, ...searched].flatMap((each) => each?.candidates ?? []);
  return [...new Map(found.map(({ id, row }) => [id, row])).values()];
}

/** The distinct texts at these paths of the rows. Several paths are the parts of one name. */
export function valuesAt(rows: readonly unknown[], ...paths: string[]): string[] {
  const values = rows.flatMap((row) =>
    paths.length > 1 ? paths.map((path) => valueAt(row, path)).join(' ') : valueAt(row, paths[0]),
  );
  return [...new Set(values.filter((value) => typeof value === 'string'))];
}
