import { plainWords } from '../../references/match-name.ts';
import { EMPTY_WORDS } from './everyday.ts';
import { FIGURES } from './figure-words.ts';
import { isEveryday, stemsOf, type Sentence, type Span } from './sentence.ts';

const MAX_NAME_WORDS = 15;
const MAX_PERSON_WORDS = 4;
/** A word that is cut short keeps, and loses, at least so many letters. */
const MIN_CLIPPED = 4;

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
  /** The rows that have the name. */
  records?: unknown[];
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
    // A code is typed with or without its spaces.
    const joined = words.length > 1 && /\d/.test(value) ? [words.join('')] : [];
    const whole = [words, joined, /^(?:the|an?)$/.test(words[0] ?? '') ? words.slice(1) : []].flatMap(
      (each) =>
        [
          each,
          each.length > 1 && each.at(-1)?.endsWith('y')
            ? [...each.slice(0, -1), `${each.at(-1)?.slice(0, -1)}ies`]
            : [],
          each.length > 1 || /^\d+x\d+$/.test(each[0] ?? '') ? [...each.slice(0, -1), `${each.at(-1)}s`] : [],
          // "Ethiopian" is from Ethiopia.
          each.length === 1 && /\w{4}a$/.test(each[0] ?? '') ? [`${each[0]}n`] : [],
        ].flatMap((form) => sentence.find(form)),
    );
    if (words.length === 1 && /\d/.test(value))
      whole.push(
        ...sentence.words.flatMap(({ plain }, start) =>
          plain + sentence.words[start + 1]?.plain === words[0] ? { start, end: start + 2 } : [],
        ),
      );
    if (whole.length === 0) whole.push(...clipped(sentence, words));
    const named = whole.filter(
      (span) =>
        tells(span) ||
        (span.end - span.start > 1 &&
          (words.every((word) => word.length > 3) || sentence.gapBefore(span.start + 1) === '-')),
    );
    // "Senior Engineer" is not "Engineer".
    const goesBack = ({ start }: Span): boolean =>
      sentence.isCapitalised(start) &&
      /^(?:senior|junior|lead|head|chief|deputy|assistant|principal)$/.test(
        sentence.before({ start, end: start }, 1),
      );
    if (named.length > 0)
      return named.filter((span) => !goesBack(span)).map((span) => ({ ...span, value, isWhole: true }));
    // People leave out the letters that every code opens with.
    const [, tail] = /^\p{Lu}+-?(\d{4,}|\d{3,}\p{Lu}+)$/u.exec(value) ?? [];
    const shortened = sentence
      .find(plainWords(tail ?? ''))
      .filter(
        (span) =>
          !/[\p{Sc}\w]-?$/u.test(sentence.text.slice(0, sentence.words[span.start]?.from)) &&
          !/^(?:to|at|by|than|over|under|in|since)$/.test(sentence.before(span, 1)) &&
          !/\b(?:amount|rate|total|price|value|cost) of$|\b(?:is|was|(?:invoice|bill|quote|payment)s) for$/.test(
            sentence.before(span, 2),
          ) &&
          !/^(?:19|20)\d\d$/.test(tail ?? ''),
      );
    if (shortened.length > 0) return shortened.map((span) => ({ ...span, value, isWhole: true }));
    // "Dehumidifiers" and "the Hurleys" are those whose names end so.
    const plurals = (words.length <= MAX_PERSON_WORDS ? words : []).flatMap((word, at) =>
      word.length > 2
        ? sentence
            .find([`${word}s`])
            .filter(
              ({ start }) => isTelling(start) && (at === words.length - 1 || sentence.isCapitalised(start)),
            )
        : [],
    );
    const parts = partsIn(sentence, words, isTelling);
    if (parts.length === 0)
      return plurals.map((span) => ({
        ...span,
        value: sentence.textOf(span).slice(0, -1),
        isWhole: false,
        partOf: [value],
      }));
    return parts.map((span) => ({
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

/** A name with a word cut short, as in "defib batteries". */
function clipped({ words }: Sentence, name: readonly string[]): Span[] {
  const isCutOf = (full: string, plain: string): boolean =>
    plain.length >= MIN_CLIPPED && full.length >= plain.length + MIN_CLIPPED && full.startsWith(plain);
  // Every name of a sample comes by here, and few are worth stemming.
  if (name.length < 2 || !name.some((full) => words.some(({ plain }) => isCutOf(full, plain)))) return [];
  const stems = name.map((word) => stemsOf(word).join(''));
  return words.flatMap((_, start) => {
    const said = words.slice(start, start + name.length);
    const cut = said.filter(({ stem }, at) => stem !== stems[at]);
    const plain = cut[0]?.plain ?? '';
    const full = name[said.findIndex((word) => word === cut[0])] ?? '';
    const fits = cut.length === 1 && isCutOf(full, plain);
    return said.length === name.length && fits ? { start, end: start + name.length } : [];
  });
}

/** The longest runs of a request's words that are all in a name: "the bomag roller" for "Bomag BW120 Roller". */
function partsIn(sentence: Sentence, name: readonly string[], isTelling: (at: number) => boolean): Span[] {
  const isInName = (at: number): boolean => name.includes(sentence.words[at]?.plain ?? '');
  const goesOn = (at: number): boolean => isInName(at) || name.includes(`${sentence.words[at]?.plain}s`);
  const runs: Span[] = [];
  for (let start = 0; start < sentence.words.length; start++) {
    if (!isInName(start) || !isTelling(start)) continue;
    let end = start + 1;
    while (goesOn(end)) end++;
    while (!isTelling(end - 1)) end--;
    runs.push({ start, end });
    start = end;
  }
  // A lone word in lower case may be a first name, but "fiction" does not name "Pulp Fiction".
  const isName = ({ start, end }: Span): boolean => {
    const word = sentence.words[start]?.plain ?? '';
    if (hasOtherNumber(sentence, { start, end }, name)) return false;
    if (end - start > 1) return true;
    if (
      (/^(?:second|third|fourth)$/.test(word) || EMPTY_WORDS.has(word) || FIGURES.test(word)) &&
      !sentence.isCapitalised(start)
    )
      return false;
    // Who "is working" or "starts late" has nothing to do with the Working Lunch or the Late Round.
    const before = sentence.before({ start, end }, 1);
    const isVerbal = word.endsWith('ing')
      ? /^(?:s|is|are|re|was|were|be|been)$/.test(before)
      : word === 'late' && before !== 'the';
    if (isVerbal && !sentence.isCapitalised(start)) return false;
    if (/^\d+$/.test(word) || name.length > MAX_PERSON_WORDS) return false;
    return (
      word === name.find((each) => !isEveryday(each)) ||
      sentence.isCapitalised(start) ||
      (sentence.isAcronym(start) && sentence.gapBefore(end) !== '-') ||
      /^\p{L}+\d/u.test(word) ||
      (word.length > 2 &&
        word === name.at(-1) &&
        /^(?:the|of|some)$/.test(sentence.before({ start, end }, 1))) ||
      sentence.followsHonorific(start) ||
      sentence.after({ start, end }, 1) === 's'
    );
  };
  const longest = Math.max(...runs.map(({ start, end }) => end - start));
  return runs.filter((run) => run.end - run.start === longest && isName(run));
}

/** Neither "FLT-99" nor "9 Mill Lane" is a part of the name that has another number there. */
function hasOtherNumber(sentence: Sentence, { start, end }: Span, name: readonly string[]): boolean {
  const areNumbers = (...words: (string | undefined)[]): boolean =>
    words.every((word) => /^\d/.test(word ?? ''));
  const plainAt = (at: number): string => sentence.words[at]?.plain ?? '';
  return (
    (areNumbers(name[name.indexOf(plainAt(end - 1)) + 1], plainAt(end)) &&
      /^[- ]$/.test(sentence.gapBefore(end))) ||
    (areNumbers(name[0], plainAt(start - 1)) && name[1] === plainAt(start) && end - start > 1)
  );
}

/** A name that is a number, where the words around it do not make it an amount. */
export function isNumbered(sentence: Sentence, found: Mention): boolean {
  return (
    found.isWhole &&
    /^\d{3,}$/.test(sentence.textOf(found)) &&
    !/\p{Sc}|[.,]$/u.test(sentence.gapBefore(found.start)) &&
    !/^(?:to|of|at|by|than|over|under)$/.test(sentence.before(found, 1))
  );
}

/** The new codes of the form that all these have, as "E3" is beside A1 and B2. */
export function codesLike(sentence: Sentence, codes: readonly string[]): Mention[] {
  const shapeOf = (code: string): string => code.replaceAll(/\p{Lu}/gu, 'A').replaceAll(/\d/g, '0');
  const [shape = '', ...others] = new Set(codes.map(shapeOf));
  return others.length > 0 || !/^(?=.*A)(?=.*0)[A0-]+$/.test(shape)
    ? []
    : sentence
        .matches(/[\p{L}\d-]+/gu)
        .flatMap(({ start, end, match: [value] }) =>
          shapeOf(value) === shape && !codes.includes(value) ? { start, end, value, isWhole: true } : [],
        );
}

/** The sizes that a request spells out, where rows have them as letters: "large" for L. */
export function sizesIn(sentence: Sentence, codes: readonly string[]): Mention[] {
  return sentence
    .matches(/\b(extra[ -])?(small|medium|large)\b/gi)
    .flatMap(({ start, end, match: [, extra, size = ''] }) => {
      const value = (extra ? 'X' : '') + size.charAt(0).toUpperCase();
      return codes.includes(value) ? { start, end, value, isWhole: true } : [];
    });
}
