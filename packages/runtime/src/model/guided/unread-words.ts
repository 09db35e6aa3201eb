// Words of a question that may be a condition, and that no field or value explains. Nothing here can tell
// "how many hamsters" from "how many animals", nor can a small model, so the answer names what it left out.
import { plainWords } from '../../references/match-name.ts';
import { operandsOf } from '../../rows/columns.ts';
import { EMPTY_PHRASES, EMPTY_WORDS } from './everyday.ts';
import { FIGURES, RANKS, SPARE } from './figure-words.ts';
import { NO_CONDITION } from './qualifiers.ts';
import type { Reading } from './reading.ts';
import { covers, type Sentence, type Span } from './sentence.ts';

const OPENS_QUESTION = /^(?:how|wh(?:at|ich|o|ose|en|ere)|total|average|sum|only|any)$/;
/** What follows is a reason, or says how to answer. */
const ENDS_QUESTION =
  /[.?!;]\s|\s[-–—]\s|\b(?:because|so (?:that |I |we ))|, (?:I|we|it|just|whatever|regardless|includ\w+|counting|i\.e)\b/gi;
/** A verb may stand this many small words before the value that it leads to. */
const MAX_LEAD = 3;
/** A larger number is seldom mere talk. */
const MIN_TELLING_NUMBER = 100;

export function unreadWords(reading: Reading): string[] {
  const { evidence, clues, draft, choosesRows } = reading;
  const { sentence } = evidence;
  if (!choosesRows) return [];
  const written = new Set([...draft.values.values()].flat().flatMap((value) => plainWords(String(value))));
  const known = [...knownSpans(reading), ...sentence.matches(EMPTY_PHRASES), ...sentence.quotes];
  const values = [
    ...clues.filter((clue) => !covers(evidence.dates, clue.start)),
    ...sentence.matches(new RegExp(RANKS, 'gi')),
  ];
  // In "written off as damaged" and "handled the most", the verb only leads to what is meant.
  const leadsToValue = (at: number): boolean =>
    /(?:ed|ing|tten|ken|ven|sen)$/.test(sentence.words[at]?.plain ?? '') &&
    values.some(
      ({ start }) =>
        start > at &&
        start <= at + 1 + MAX_LEAD &&
        sentence.words.slice(at + 1, start).every((_, gap) => !evidence.isTelling(at + 1 + gap)),
    );
  const asked = questionsIn(sentence);
  const runs: Span[] = [];
  for (const [at, { plain }] of sentence.words.entries()) {
    const isUnread =
      covers(asked, at) &&
      (evidence.isTelling(at) || (plain === 'open' && !sentence.isOrder(at))) &&
      !covers(known, at) &&
      !written.has(plain) &&
      !EMPTY_WORDS.has(plain) &&
      (/^\d{3}/.test(plain) || ![NO_CONDITION, FIGURES, RANKS].some((pattern) => pattern.test(plain))) &&
      !/\b(?:awaiting|(?:waiting|ready) for(?: an?)?)$/.test(sentence.before({ start: at, end: at })) &&
      !leadsToValue(at);
    if (!isUnread) continue;
    const last = runs.at(-1);
    if (last?.end === at && !sentence.gapBefore(at).includes(',')) last.end++;
    else runs.push({ start: at, end: at + 1 });
  }
  return [...new Set(runs.map((run) => sentence.textOf(run)))];
}

/** The words that gave a value, or that speak of the rows, their fields or their related records. */
function knownSpans({ evidence, explained, rows, inputs, draft }: Reading): Span[] {
  const { type = '', fields = {}, related = {} } = rows?.facts ?? {};
  const { compute, of = '', groupBy = [] } = draft.analysis;
  // A figure shows no fields, so a word for one that it does not use has had no effect.
  const used = [...operandsOf(of), ...groupBy, ...draft.where.flatMap(({ field }) => operandsOf(field))];
  const names = Object.keys(fields).flatMap((path) =>
    !compute || fields[path] === 'date' || used.some((each) => path.startsWith(each))
      ? path
      : path.split('.').slice(0, -1),
  );
  return [
    ...explained,
    ...evidence.numbers.filter(({ value, isCount }) => isCount || value < MIN_TELLING_NUMBER),
    ...evidence.shifts,
    ...(draft.analysis.of?.includes('-') ? evidence.sentence.matches(new RegExp(SPARE, 'gi')) : []),
    ...[type, ...Object.values(related)].flatMap((name) => evidence.nounsOf(name)),
    ...[...names, ...inputs.map(({ name }) => name)].flatMap((name) => evidence.placesOf(name)),
  ];
}

/** The parts of a message that ask, without the talk around them. */
function questionsIn(sentence: Sentence): Span[] {
  const { words } = sentence;
  const ends = [...sentence.matches(ENDS_QUESTION).map(({ start }) => start), words.length];
  const opens = (at: number): boolean => sentence.isOrder(at) || OPENS_QUESTION.test(words[at]?.plain ?? '');
  const starts = [...words.keys()].filter(opens);
  return (starts.length > 0 ? starts : [0]).map((start) => ({
    start,
    end: ends.find((end) => end > start) ?? words.length,
  }));
}
