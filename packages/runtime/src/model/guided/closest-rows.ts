// People describe a row by whatever they know of it: "Brennan's dumper", "the clutch job on DU02". Where those words
// make no conditions on its fields, they are looked for in each row and in the records around it.
import { valueAt } from '../../base/paths.ts';
import { wordsOf } from '../../base/words.ts';
import type { Clue } from './clues.ts';
import { JUST_NOW } from './date-fields.ts';
import { EMPTY_PHRASES, EMPTY_WORDS } from './everyday.ts';
import type { Evidence } from './evidence.ts';
import { negatorOf } from './negation.ts';
import { eventDatesOf, ownDatesOf, SIDE_DATE } from './periods.ts';
import { NO_CONDITION } from './qualifiers.ts';
import type { Reading } from './reading.ts';
import type { RowEvidence } from './row-clues.ts';
import { REFERRING, traitsOf } from './row-traits.ts';
import { SAMPLE_ROWS } from './sample.ts';
import { covers, overlaps, type Sentence, type Span } from './sentence.ts';
import { yearBefore } from './wall-time.ts';
import type { DateSpan } from './written-dates.ts';

const TAKES_BACK = /\b(?:check in|return)\b/;
const DETERMINER = /^(?:the|his|her|their|its|that|s)$/;
/** A describing word stands at most this far from its determiner, as "job" in "the air con job". */
const MAX_DESCRIBING = 3;
const OPENS_TEXT = /: | [-–—] |\b(?:says?|saying|that|because|about|called|named)\b/g;

/** The rows that a request describes. */
export interface Closest {
  rows: unknown[];
  /** The words that describe them. */
  spans: (Span & { isName?: boolean })[];
  /** How many relations away the farthest of those words was found. */
  distance: number;
}

/** What came of looking for a request's words in the rows. */
export interface Search {
  /** Undefined where a row would be a guess. */
  closest?: Closest;
  /** The words beside a name that describe some other row than any with that name: the kayak that Otto does not have. */
  strays: Span[];
}

/** Some words, and the rows that they are true of. */
interface Mark extends Span {
  rows: unknown[];
  distance: number;
  /** No row will do that they are not true of. The others only choose among rows. */
  isBinding: boolean;
  isName?: boolean;
}

/** `values` are the clues that the write's other inputs can take. */
export async function closestRows(reading: Reading, values: readonly Clue[]): Promise<Search> {
  const { evidence, rows: listed, list } = reading;
  if (!listed || !list?.rows || listed.sample.length >= SAMPLE_ROWS) return { strays: [] };
  const traits = await traitsOf(evidence.reader, list.rows, TAKES_BACK.test(wordsOf(reading.tool.name)));
  const known = listed.sample.map((row) => ({ row, traits: traits(row) }));
  const { sentence } = evidence;
  const written = values.filter((clue) => isWritten(evidence, clue, values));
  const free = [...written, ...sentence.quotes, ...textsIn(reading)];

  // "The Thursday Murder Club" is no day.
  const dates = evidence.dates.filter(
    (date) =>
      !listed.clues.some((clue) => overlaps(clue, date) && clue.start < date.start && clue.end > date.end),
  );
  const nouns = evidence.nounsOf(list.rows.type);
  const phrases = phrasesIn(evidence, [...free, ...dates, ...sentence.matches(EMPTY_PHRASES)]);
  const named = phrases.map((phrase): Mark => {
    const stems = sentence.words.slice(phrase.start, phrase.end).map(({ stem }) => stem);
    const distances = known.map((each) =>
      Math.min(
        ...each.traits.flatMap(({ distance, stems: held }) =>
          stems.every((stem) => held.has(stem)) && (phrase.isName || distance < REFERRING) ? distance : [],
        ),
      ),
    );
    // "Ann" is Ann herself, before she is someone's manager.
    const distance = Math.min(...distances);
    const rows = known.flatMap(({ row }, at) =>
      distance < Infinity && distances[at] === distance ? [row] : [],
    );
    const isKind = nouns.some(({ start }) => start === phrase.end);
    const isBinding = phrase.isName || (describes(evidence, phrase) && (rows.length > 0 || isKind));
    return { ...phrase, rows, distance, isBinding };
  });
  // The blue kayak is not the red one.
  for (const [at, word] of named.entries()) {
    const next = named[at + 1];
    if (next?.start === word.end && next.isBinding && !next.isName && describes(evidence, word))
      word.isBinding = true;
  }
  const dated = dates
    .filter((date) => date.bounds.length > 0 && !free.some((span) => overlaps(span, date)))
    .map((date) => dateMark(evidence, listed, date));
  const numbered = evidence.numbers
    .filter((number) => number.op === 'eq' && ![...free, ...named].some((span) => overlaps(span, number)))
    .map(({ start, end, value }): Mark => {
      const paths = Object.keys(listed.facts.fields).filter((path) => listed.facts.fields[path] !== 'id');
      const rows = listed.sample.filter((row) =>
        paths.some((path) => String(valueAt(row, path)) === String(value)),
      );
      return { start, end, rows, distance: 0, isBinding: true };
    });

  const marks = [...named, ...dated, ...numbered];
  const binding = marks.filter(({ isBinding }) => isBinding);
  const fitting = listed.sample.filter((row) => binding.every(({ rows }) => rows.includes(row)));
  const scoreOf = (row: unknown): number => marks.filter(({ rows }) => rows.includes(row)).length;
  const top = Math.max(...fitting.map(scoreOf));
  const rows = fitting.filter((row) => scoreOf(row) === top);
  const held = marks.filter((mark) => rows.length > 0 && rows.every((row) => mark.rows.includes(row)));
  const distance = Math.max(...held.map((mark) => mark.distance));
  return {
    ...(isEnough(reading, held, named) && { closest: { rows, spans: held, distance } }),
    strays: named.filter((word) => word.isBinding && isStray(sentence, word, named)),
  };
}

/** Whether conditions that leave this word out would lead to another row than it describes. */
function isStray(sentence: Sentence, word: Mark, all: readonly Mark[]): boolean {
  if (isDenied(sentence, word) || /^(?:after|before) the$/.test(sentence.before(word, 2))) return true;
  if (word.isName && sentence.before(word, 1) !== 's')
    return word.rows.length === 0 && /^\p{Ll}+$/u.test(sentence.textOf(word));
  return all.some(
    (other) =>
      other !== word &&
      other.isBinding &&
      other.rows.length > 0 &&
      inOneClause(sentence, other, word) &&
      !other.rows.some((row) => word.rows.includes(row)),
  );
}

/** Who "can't make the class" means that very class. */
function isDenied(sentence: Sentence, words: Span): boolean {
  const negator = negatorOf(sentence, words);
  return negator !== undefined && !/^(?:t|no|cannot)$/.test(sentence.words[negator]?.plain ?? '');
}

function inOneClause(sentence: Sentence, a: Span, b: Span): boolean {
  return !/[,.;:!?] | (?:and|but|so|because|as) /.test(
    sentence.textOf({ start: Math.min(a.start, b.start), end: Math.max(a.end, b.end) }),
  );
}

/** Whether the words that were found say enough, and say what they seem to. */
function isEnough({ evidence, list }: Reading, held: readonly Mark[], named: readonly Mark[]): boolean {
  const { sentence } = evidence;
  const words = held.filter((mark) => named.includes(mark) && (mark.isBinding || mark.start === 0));
  // Ann is not her van, so something must say that the van is meant.
  const isOfRows =
    words.some(({ distance }) => distance < REFERRING) ||
    evidence.nounsOf(list?.rows?.type ?? '').length > 0 ||
    words.some(
      (name) =>
        /^s \w+/.test(sentence.after(name, 2)) && isRelation(evidence, name.end + 1, list?.rows?.type),
    );
  const lacksOwner = evidence.has(/\b(?:his|her|their)\b/, []) && !words.some(({ isName }) => isName);
  return words.length > 0 && isOfRows && !held.some((mark) => isDenied(sentence, mark)) && !lacksOwner;
}

/** Whether some list has this word for its relation to a type, as a pet has `owner`. */
function isRelation({ reader, sentence }: Evidence, at: number, type: string | undefined): boolean {
  return reader.run.tools.list.some(
    ({ rows }) => rows?.related?.[`${sentence.words[at]?.plain}.id`] === type,
  );
}

/** "Zoe's class" and "the 11:30" say which row, though the write has a place for a teacher and a time. */
function isWritten(evidence: Evidence, clue: Clue, values: readonly Clue[]): boolean {
  const { sentence } = evidence;
  if (clue.uses.length === 0 || !clue.isSure) return false;
  const rivals = values.filter(
    (other) => !overlaps(other, clue) && other.isSure && other.uses[0]?.name === clue.uses[0]?.name,
  );
  if (clue.uses.some(({ isRequired }) => isRequired) && rivals.length === 0) return true;
  if (/\b(?:to|until|till|into)(?: the)?$/.test(sentence.before(clue, 2))) return true;
  if (rivals.length > 0 && sentence.before(clue, 1) === 'for') return false;
  return !(
    sentence.after(clue, 1) === 's' ||
    sentence.before(clue, 1) === 'from' ||
    describes(evidence, clue)
  );
}

/** The words that may be a text to write: a place after "to", and all that follows a colon. */
function textsIn({ evidence: { sentence }, others }: Reading): Span[] {
  const texts = others.filter(({ kind }) => kind === 'text');
  const [opening] = texts.length > 0 ? sentence.matches(OPENS_TEXT).filter(({ start }) => start > 2) : [];
  return [
    ...(opening ? [{ start: opening.end, end: sentence.words.length }] : []),
    ...(texts.some(({ isRequired }) => isRequired)
      ? sentence.matches(/(?<=\b(?:going|it) to )\p{Lu}\p{L}+(?: \p{Lu}\p{L}+)*/gu)
      : []),
  ];
}

/** Each name as a whole, so that "Lucy Smith" is not found in Lucy Jones, and each other telling word. */
function phrasesIn(evidence: Evidence, taken: readonly Span[]): (Span & { isName: boolean })[] {
  const { sentence } = evidence;
  const phrases: (Span & { isName: boolean })[] = [];
  for (const [start, { plain }] of sentence.words.entries()) {
    const word = { start, end: start + 1 };
    if (covers(taken, start) || (/^\d/.test(plain) && !sentence.isHouseNumber(start))) continue;
    if (!evidence.isTelling(start) || (!sentence.isCapitalised(start) && covers(evidence.allNouns, start)))
      continue;
    const opensAsName =
      /^\p{Lu}/u.test(sentence.textOf(word)) &&
      !/^(?:the|an?|his|her|their|up|off|out)$/.test(sentence.after(word, 1));
    const isName =
      (start === sentence.words.length - 1 &&
        /\bthe (?:\w+ ){1,3}for$/.test(sentence.before(word, 5)) &&
        covers(evidence.allNouns, start - 2)) ||
      sentence.isCapitalised(start) ||
      opensAsName ||
      /\d/.test(plain) ||
      (sentence.after(word, 1) === 's' && !EMPTY_WORDS.has(plain));
    const last = phrases.at(-1);
    if (isName && last?.isName && last.end === start && /^[ -]$/.test(sentence.gapBefore(start))) last.end++;
    else if (isName || !(EMPTY_WORDS.has(plain) || NO_CONDITION.test(plain)))
      phrases.push({ ...word, isName });
  }
  return phrases;
}

/** It stands between a determiner and the end of its noun, as in "the tripping sockets". */
function describes({ sentence, isTelling, allNouns }: Evidence, { start }: Span): boolean {
  for (let at = start - 1; at >= Math.max(0, start - MAX_DESCRIBING); at--) {
    if (/[,.;:]/.test(sentence.gapBefore(at + 1))) return false;
    if (DETERMINER.test(sentence.words[at]?.plain ?? '')) return true;
    if (covers(allNouns, at) || (!isTelling(at) && !/^\d/.test(sentence.words[start]?.plain ?? '')))
      return false;
  }
  return false;
}

/** "This morning" may only say when the news came, and a month without a year may be last year's. */
function dateMark({ sentence }: Evidence, { facts, sample, fitting }: RowEvidence, date: DateSpan): Mark {
  const paths = [...ownDatesOf(facts), ...eventDatesOf(facts)].filter((path) => !SIDE_DATE.test(path));
  const bounds = date.hours ?? date.bounds;
  const rowsIn = (within: DateSpan['bounds']): unknown[] =>
    paths.flatMap((field) =>
      fitting({ where: within.map(({ op, value }) => ({ field, op, value })) }, sample),
    );
  const lastYear = bounds.map(({ op, value }) => ({ op, value: yearBefore(value) }));
  const said = sentence.textOf(date);
  const rows = rowsIn(bounds);
  return {
    start: date.start,
    end: date.end,
    rows: rows.length === 0 && /^(?:in )?\p{L}+$/u.test(said) && !date.point ? rowsIn(lastYear) : rows,
    distance: 0,
    isBinding: !JUST_NOW.test(said) || sentence.after(date, 1) === 's',
  };
}

/** The clues of a call whose rows are these. */
export function closestClues(
  { evidence, list }: Reading,
  { rows, spans }: Closest,
  values: readonly Clue[],
): Clue[] {
  const field = list?.rows?.id ?? 'id';
  const ids = rows.map((row) => valueAt(row, field) as string | number);
  const where = [{ field, op: 'eq' as const, value: ids.length > 1 ? ids : ids[0] }];
  const described = spans.map(({ start, end, isName }, at): Clue => ({
    start: start - Number(evidence.sentence.before({ start, end }, 1) === 'the'),
    end,
    label: evidence.sentence.textOf({ start, end }),
    isSure: true,
    isWeak: isName === false,
    uses: at > 0 ? [] : [{ name: field, isFilter: true, apply: (draft) => void draft.where.push(...where) }],
  }));
  return [...described, ...values.filter((value) => !spans.some((span) => overlaps(span, value)))];
}
