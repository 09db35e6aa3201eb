import { memoize } from '../../base/memoize.ts';
import { valueAt } from '../../base/paths.ts';
import { canList, readCandidates, searchCandidates, type FoundBy } from '../../call/find-records.ts';
import { readPages, type Reader } from '../../call/read-pages.ts';
import { plainWords } from '../../references/match-name.ts';
import type { Tool } from '../../tools/tool.ts';
import { stemsOf, type Sentence, type Span } from './sentence.ts';

/** Rows are read only to see which of their values a request names. A name is resolved later, over all pages. */
const SAMPLE_ROWS = 300;
const MAX_SEARCHES = 6;
const MAX_NAME_WORDS = 15;
const MAX_PERSON_WORDS = 3;

/** Where a request names a value. */
export interface Mention extends Span {
  /** The value itself, or the request's own words where they are only a part of it. */
  value: string;
  isWhole: boolean;
  /** Several records have this name. */
  isShared?: boolean;
}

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
  return [listed, ...searched].flatMap((found) => found?.candidates.map(({ row }) => row) ?? []);
}

/** The distinct texts at these paths of the rows. Several paths are the parts of one name. */
export function valuesAt(rows: readonly unknown[], ...paths: string[]): string[] {
  const values = rows.flatMap((row) =>
    paths.length > 1 ? paths.map((path) => valueAt(row, path)).join(' ') : valueAt(row, paths[0]),
  );
  return [...new Set(values.filter((value) => typeof value === 'string'))];
}

/** The names that a request holds, whole or in part. `isTelling` says that a word could not be in just any request. */
export function namesIn(
  sentence: Sentence,
  names: readonly string[],
  isTelling: (at: number) => boolean,
): Mention[] {
  const tells = ({ start, end }: Span): boolean =>
    sentence.words.slice(start, end).some((_, at) => isTelling(start + at));
  const found = names.flatMap((value): Mention[] => {
    const words = plainWords(value);
    if (words.length > MAX_NAME_WORDS) return [];
    const whole = [words, /^(?:the|an?)$/.test(words[0] ?? '') ? words.slice(1) : []].flatMap((each) =>
      sentence.find(each),
    );
    const named = whole.filter(
      (span) => tells(span) || (span.end - span.start > 1 && words.every((word) => word.length > 3)),
    );
    if (named.length > 0) return named.map((span) => ({ ...span, value, isWhole: true }));
    for (let length = words.length - 1; length >= (words.length <= MAX_PERSON_WORDS ? 1 : 2); length--) {
      const parts = words
        .flatMap((_, at) =>
          sentence
            .find(at + length <= words.length ? words.slice(at, at + length) : [])
            // A lone word in lower case may be a first name, but "fiction" does not name "Pulp Fiction".
            .filter(({ start }) => at === 0 || length > 1 || sentence.isCapitalised(start)),
        )
        .filter(({ start, end }) => isTelling(start) && isTelling(end - 1));
      if (parts.length > 0)
        return parts.map((span) => ({ ...span, value: sentence.textOf(span), isWhole: false }));
    }
    return [];
  });
  // Of the values that one place could mean, the whole one comes first.
  found.sort((a, b) => Number(a.isWhole) - Number(b.isWhole));
  return [...new Map(found.map((mention) => [`${mention.start} ${mention.end}`, mention])).values()];
}

/** The values of an enum that a request spells out, in any inflection: "leads" for `LEAD`, "backend" for `BACK_END`. */
export function choicesIn(sentence: Sentence, values: readonly string[]): Mention[] {
  return values.flatMap((value) => {
    const spans = [stemsOf(value), stemsOf(plainWords(value).join(''))].flatMap((stems) =>
      sentence.find(stems, 'stem'),
    );
    const distinct = new Map(spans.map((span) => [span.start, span]));
    return Array.from(distinct.values(), (span) => ({ ...span, value, isWhole: true }));
  });
}
