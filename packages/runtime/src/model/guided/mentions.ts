import { memoize } from '../../base/memoize.ts';
import { valueAt } from '../../base/paths.ts';
import { readCandidates, searchCandidates } from '../../call/find-records.ts';
import { readPages, type Reader } from '../../call/read-pages.ts';
import { plainWords } from '../../references/match-name.ts';
import { canList, type FoundBy } from '../../tools/finders.ts';
import type { Tool } from '../../tools/tool.ts';
import { STOP_WORDS } from '../search/english.ts';
import { STATE_WORDS } from './everyday.ts';
import { isEveryday, overlaps, stemsOf, type Sentence, type Span } from './sentence.ts';
import { isFinished } from './states.ts';

/** Rows are read only to see which of their values a request names. A name is resolved later, over all pages. */
export const SAMPLE_ROWS = 300;
const MAX_SEARCHES = 6;
const MAX_NAME_WORDS = 15;
const MAX_PERSON_WORDS = 4;

/** Where a request names a value. */
export interface Mention extends Span {
  /** The value itself, or the request's own words where they are only a part of it. */
  value: string;
  isWhole: boolean;
  /** The values that a part may stand for. */
  partOf?: string[];
  /** Several records have this name. */
  isShared?: boolean;
  isKind?: boolean;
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
      [each, each.length > 1 ? [...each.slice(0, -1), `${each.at(-1)}s`] : []].flatMap((form) =>
        sentence.find(form),
      ),
    );
    const named = whole.filter(
      (span) => tells(span) || (span.end - span.start > 1 && words.every((word) => word.length > 3)),
    );
    // "Senior Engineer" is not "Engineer".
    const goesBack = ({ start }: Span): boolean =>
      sentence.isCapitalised(start) &&
      /^(?:senior|junior|lead|head|chief|deputy|assistant|principal)$/.test(
        sentence.before({ start, end: start }, 1),
      );
    if (named.length > 0)
      return named.filter((span) => !goesBack(span)).map((span) => ({ ...span, value, isWhole: true }));
    return partsIn(sentence, words, isTelling).map((span) => ({
      ...span,
      value: sentence.textOf(span),
      isWhole: false,
      partOf: [value],
    }));
  });
  // Of the values that one place could mean, a whole one comes first.
  const byPlace = Map.groupBy(found, ({ start, end }) => `${start} ${end}`);
  return Array.from(
    byPlace.values(),
    (same) =>
      same.findLast(({ isWhole }) => isWhole) ?? {
        ...(same[0] as Mention),
        partOf: same.flatMap(({ partOf = [] }) => partOf),
      },
  );
}

/** The longest runs of a request's words that are all in a name: "the bomag roller" for "Bomag BW120 Roller". */
function partsIn(sentence: Sentence, name: readonly string[], isTelling: (at: number) => boolean): Span[] {
  const isInName = (at: number): boolean => name.includes(sentence.words[at]?.plain ?? '');
  const runs: Span[] = [];
  for (let start = 0; start < sentence.words.length; start++) {
    if (!isInName(start) || !isTelling(start)) continue;
    let end = start + 1;
    while (isInName(end)) end++;
    while (!isTelling(end - 1)) end--;
    runs.push({ start, end });
    start = end;
  }
  // A lone word in lower case may be a first name, but "fiction" does not name "Pulp Fiction".
  const isName = ({ start, end }: Span): boolean => {
    const word = sentence.words[start]?.plain ?? '';
    // Neither "FLT-99" nor "Flat 9" is a part of the name that has another number.
    const next = name[name.indexOf(sentence.words[end - 1]?.plain ?? '') + 1] ?? '';
    const isNumbered = (text = ''): boolean => /^\d/.test(text);
    if (isNumbered(next) && isNumbered(sentence.words[end]?.plain) && /^[- ]$/.test(sentence.gapBefore(end)))
      return false;
    const previous = name[name.indexOf(word) - 1];
    if (
      isNumbered(previous) &&
      isNumbered(sentence.words[start - 1]?.plain) &&
      name.indexOf(word) === 1 &&
      end - start > 1
    )
      return false;
    if (end - start > 1) return true;
    if (/^\d+$/.test(word) || name.length > MAX_PERSON_WORDS) return false;
    return (
      word === name.find((each) => !isEveryday(each)) ||
      sentence.isCapitalised(start) ||
      sentence.followsHonorific(start) ||
      sentence.after({ start, end }, 1) === 's'
    );
  };
  const longest = Math.max(...runs.map(({ start, end }) => end - start));
  return runs.filter((run) => run.end - run.start === longest && isName(run));
}

/** The values of an enum that a request spells out, in any inflection: "leads" for `LEAD`, "backend" for `BACK_END`. */
export function choicesIn(sentence: Sentence, values: readonly string[], isFilter: boolean): Mention[] {
  const spelt = values.flatMap((value) => {
    const [stems, joined] = [stemsOf(value), plainWords(value).join('')];
    const spans = [stems, stemsOf(joined), ...(stems.length === 2 ? [stems.toReversed()] : [])].flatMap(
      (each) => sentence.find(each, 'stem'),
    );
    for (const [start, { plain }] of sentence.words.entries()) {
      const [second, third] = sentence.words.slice(start + 1, start + 3);
      if (second && stemsOf(plain + second.plain).join() === stemsOf(joined).join())
        spans.push({ start, end: start + 2 });
      // "In for repair" says `IN_REPAIR`.
      if (
        third &&
        STOP_WORDS.has(plain) &&
        isEveryday(second?.plain ?? '') &&
        `${plain},${third.stem}` === stems.join()
      )
        spans.push({ start, end: start + 3 });
    }
    // "Ready" says READY_FOR_PICKUP, and "waiting for parts" AWAITING_PARTS.
    const [head = '', link = ''] = plainWords(value);
    const isHeadAlone =
      /^(?:for|to|on)$/.test(link) &&
      !isEveryday(head) &&
      !head.endsWith('ed') &&
      values.filter((each) => plainWords(each)[0] === head).length === 1;
    if (spans.length === 0 && isHeadAlone) spans.push(...sentence.find([head]));
    if (head === 'partially')
      spans.push(...['part', 'partli'].flatMap((word) => sentence.find([word, ...stems.slice(1)], 'stem')));
    if (head === 'awaiting')
      spans.push(
        ...['for', 'on'].flatMap((word) => sentence.find(['wait', word, ...stems.slice(1)], 'stem')),
      );
    const distinct = new Map(
      spans
        // A train is no TRAINING.
        .filter(
          (span) =>
            !/ing$/i.test(value) ||
            /(?:ing|ed)s?$/i.test(sentence.textOf(span)) ||
            span.end - span.start > 1 ||
            values.some(isFinished),
        )
        .filter(
          (span) =>
            !(isFilter || /ings?$/.test(sentence.textOf(span))) || !isDeed(sentence, span, value, values),
        )
        .map((span) => [span.start, span]),
    );
    return Array.from(distinct.values(), (span) => ({ ...span, value, isWhole: true }));
  });
  const meant = STATE_WORDS.flatMap(([said, means]) => {
    const value = values.find((each) => means.test(plainWords(each).join('')));
    if (value === undefined || spelt.some((each) => each.value === value)) return [];
    return sentence.matches(said).map(({ start, end }) => ({ start, end, value, isWhole: true }));
  });
  // "Never turned up" holds "turned up", and "on the waiting list" may hold a state called WAITING.
  const isInside = (inner: Span, outer: Span): boolean =>
    overlaps(inner, outer) && inner.end - inner.start < outer.end - outer.start;
  const kept = meant.filter(
    (each) =>
      !meant.some((other) => isInside(each, other)) &&
      spelt.every((other) => !overlaps(each, other) || isInside(other, each)),
  );
  return [...spelt.filter((each) => !kept.some((other) => overlaps(each, other))), ...kept];
}

/** In "leases ending soon" and "who applied for it", the word tells what happens, and not that a row is ENDED or APPLIED. */
function isDeed(sentence: Sentence, span: Span, value: string, values: readonly string[]): boolean {
  const participle = plainWords(value).find((word) => word.endsWith('ed'));
  if (!participle) return false;
  const said = plainWords(sentence.textOf(span));
  // Every row has been through the first state.
  if (said.some((word) => word.endsWith('ed')))
    return (
      value === values[0] &&
      /^(?:for|to)$/.test(sentence.after(span, 1)) &&
      !/\b(?:is|are|still|s)$/.test(sentence.before(span, 1))
    );
  const isNoun = /^(?:stage|status|state)$/.test(sentence.after(span, 1));
  const isPast = /\bdid \w+$/.test(sentence.before(span, 2)) && isFinished(value);
  return !isNoun && !isPast && !said.some((word) => /tions?$/.test(word));
}
