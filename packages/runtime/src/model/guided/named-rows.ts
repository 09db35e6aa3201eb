// The rows that a request names show which of its other words can be conditions on them.
import { splitWords } from '../../base/words.ts';
import type { Tool } from '../../tools/tool.ts';
import { STOP_WORDS } from '../search/english.ts';
import type { Clue } from './clues.ts';
import { JUST_NOW } from './date-fields.ts';
import { FIGURES } from './figure-words.ts';
import { isDestructive } from './intent.ts';
import type { ListedRows } from './listed-rows.ts';
import { nounsIn } from './qualifiers.ts';
import { overlaps, stemsOf, type Sentence, type Span } from './sentence.ts';
import { actsOnOpenRows, isFinished, LOOKS_AHEAD } from './states.ts';
import { isChoice } from './text-clues.ts';

const placeOf = ({ start, end }: Clue): string => `${start} ${end}`;

/** Whether a clue is a name or a code, of a row or of a record that rows refer to. */
export function isName({ rows }: ListedRows, { where = [], isSure, negator, namesRow }: Clue): boolean {
  const { field = '', op = '' } = where.at(0) ?? {};
  const isText = rows.fields[field] === 'text' && !isChoice(rows, field) && /^(?:eq|contains)$/.test(op);
  return isSure && negator === undefined && (isText || namesRow === true);
}

/** The rows of the sample that have every name in the request. With no name, undefined. */
export function namedRows(listed: ListedRows, clues: readonly Clue[]): unknown[] | undefined {
  // What a row is moved to does not name it.
  const isTarget = (clue: Clue): boolean =>
    listed.by !== undefined &&
    !clue.namesRow &&
    /^(?:to|into)$/.test(listed.evidence.sentence.before(clue, 1));
  const all = clues.filter((clue) => isName(listed, clue) && !isTarget(clue));
  const names = all.filter(
    (clue) => !all.some((other) => overlaps(other, clue) && other.end - other.start > clue.end - clue.start),
  );
  if (names.length === 0) return undefined;
  return [...Map.groupBy(names, placeOf).values()].reduce<unknown[]>(
    (left, same) => [...new Set(same.flatMap((clue) => listed.fitting(clue, left)))],
    listed.sample,
  );
}

/**
 * Where some words fit several fields, drops each field that no row has them in, or that gives the same rows as a
 * nearer one. A job's customer is also its bike's owner.
 */
export function withoutTwins(
  listed: ListedRows,
  clues: readonly Clue[],
  named: unknown[] | undefined,
): Clue[] {
  const among = named?.length ? named : listed.sample;
  const depthOf = ({ where }: Clue): number => where?.[0]?.field.split('.').length ?? 0;
  const dropped = [...Map.groupBy(clues, (clue) => `${placeOf(clue)} ${clue.label}`).values()].flatMap(
    (same) => {
      if (same.length < 2 || same.some(({ isCompared, negator }) => isCompared || negator !== undefined))
        return [];
      const tried = same.map((clue) => ({ clue, rows: listed.fitting(clue, among) }));
      const isBetter = (a: (typeof tried)[number], b: (typeof tried)[number]): boolean =>
        a.rows.length > 0 &&
        a.clue.isSure &&
        (b.rows.length === 0 ||
          (listed.isJoined(b.clue.where?.[0]?.field ?? '') &&
            b.rows.length < a.rows.length &&
            b.rows.every((row) => a.rows.includes(row))) ||
          (depthOf(a.clue) < depthOf(b.clue) &&
            a.rows.length === b.rows.length &&
            a.rows.every((row, at) => row === b.rows[at])));
      return tried.flatMap((each) => (tried.some((other) => isBetter(other, each)) ? each.clue : []));
    },
  );
  return clues.filter((clue) => !dropped.includes(clue));
}

/** Whether a clue of a read is mere talk: in "Ann is on the phone about her stay", no stay of hers came by phone. */
export function isTalk(
  listed: ListedRows,
  clue: Clue,
  named: unknown[] | undefined,
  namesRow: boolean,
): boolean {
  const { evidence, tool, rows } = listed;
  const { sentence } = evidence;
  // What is "included" in a count was in it anyway.
  const [, lead] =
    /(?:^|[,(] ?|\b)(?<!not )(?:including|counting|incl?|(?<=[,(.?] ?)include|(?<=\? )count)\b\.?([^,.;?]*)$/i.exec(
      sentence.text.slice(0, sentence.words[clue.start]?.from),
    ) ?? [];
  if (
    lead !== undefined &&
    !isName(listed, clue) &&
    (/^(?:upcoming|future)$/i.test(clue.label) || !evidence.dates.some((date) => overlaps(date, clue))) &&
    !/\bbut\b/.test(lead) &&
    (clue.negator === undefined || /\b(?:ones|those|any)\b/.test(lead))
  )
    return !/\b(?:only|just)\b/.test(`${lead} ${sentence.after(clue, 2)}`);
  // "I'm writing cards. Who has donated?" says nothing of how they paid.
  const { aside } = evidence;
  const nouns = evidence.nounsOf(rows.type);
  const standsAlone =
    aside &&
    !nouns.some((noun) => overlaps(noun, aside)) &&
    nouns.length + evidence.dates.length > 0 &&
    !evidence.has(/\b(?:looking|after|ones|those|them|they)\b/, []);
  if (
    standsAlone &&
    overlaps(aside, clue) &&
    !isName(listed, clue) &&
    isChoice(rows, clue.where?.[0]?.field ?? '')
  )
    return true;
  // "She has lost her card. When is she next in?" is not about how she paid.
  if (
    isChoice(rows, clue.where?.[0]?.field ?? '') &&
    /\b(?:lost (?:his|her|their)(?: \w+)?|(?<!wh\w+ )is on the(?= phone)) \w+$/.test(
      sentence.before({ start: clue.end, end: clue.end }, 5),
    )
  )
    return true;
  // "Can you check?" says nothing of how it was paid.
  if (sentence.isOrder(clue.start) && sentence.before(clue, 1) === 'you') return true;
  const after = sentence.after(clue, 2);
  if (
    after === 'or not' ||
    /\bwhether or not\b/.test(sentence.before(clue, 7)) ||
    (/^(?:\w+ )?included\b/.test(after) && /[,(]/.test(sentence.gapBefore(clue.start)))
  )
    return true;
  if (!named?.length || isName(listed, clue) || listed.fitting(clue, named).length > 0) return false;
  // "Is order 7 paid?" is answered by the order, whatever its state.
  if (namesRow && named.length === 1) return true;
  return (
    isChoice(rows, clue.where?.[0]?.field ?? '') &&
    /^(?:the|an?|s|his|her|their)$/.test(sentence.before(clue, 1)) &&
    !nounsIn(evidence, tool).some(({ start }) => start === clue.end) &&
    !evidence.has(FIGURES, [])
  );
}

/** A clue's own words, and the state or flag that they stand for. */
function valuesOf(clue: Span & Pick<Clue, 'where'>, sentence: Sentence): string[] {
  const states = (clue.where ?? []).flatMap(({ field, op, value }) =>
    op !== 'eq' ? [] : typeof value === 'string' ? value : value === true ? field : [],
  );
  return [sentence.textOf(clue), ...states];
}

/** Whether a text has a word of a clue's, or of the state that it stands for. */
export function speaksOf(text: string, clue: Span & Pick<Clue, 'where'>, sentence: Sentence): boolean {
  const stems = stemsOf(text.replace(/pay(?:ment)?/i, '$& paid ').replace(/settle/i, '$& paid '));
  const words = valuesOf(clue, sentence)
    .flatMap(splitWords)
    .filter((word) => !STOP_WORDS.has(word));
  return words.flatMap(stemsOf).some((stem) => stems.includes(stem));
}

/** Neither "reserve" in "Reserve the van" nor "paid" in "Ann has just paid" says which rows a write is for. */
export function isOutcome(
  listed: ListedRows,
  clue: Clue,
  named: unknown[] | undefined,
  write: Tool,
): boolean {
  const { sentence } = listed.evidence;
  const values = valuesOf(clue, sentence);
  // What has not been done yet does say which rows.
  if (clue.negator !== undefined && /\b(?:that|which|who)\b/.test(sentence.before(clue, 5))) return false;
  if (
    (sentence.isOrder(clue.start) && !(clue.namesRow && !clue.isPart && clue.end - clue.start > 1)) ||
    (sentence.before(clue, 1) === 'off' && clue.where?.[0]?.value === false) ||
    (!isName(listed, clue) &&
      /\bmark .*\bas(?: \w+)?$|\b(?:mark|put) (?:it|them|him|her)$/.test(sentence.before(clue, 9))) ||
    (actsOnOpenRows(write) && values.some(isFinished) && clue.negator === undefined) ||
    values.some((value) =>
      stemsOf(value.replace(/^(?:on|in)[ _]/i, '')).every((stem) => stemsOf(write.name).includes(stem)),
    )
  )
    return true;
  // Who "never turned up" is yet to be marked so.
  if (
    named?.length &&
    listed.fitting(clue, named).length === 0 &&
    values.some((value) => /^no.?show$/i.test(value))
  )
    return true;
  const isNews =
    /\b(?:is|was|has|have|been|now|just|back)$/.test(sentence.before(clue, 1)) &&
    !/\b(?:that|which|who)\b/.test(sentence.before(clue, 3));
  return (
    isNews &&
    !isName(listed, clue) &&
    named !== undefined &&
    listed.fitting(clue, named).length === 0 &&
    (values.some(isFinished) ||
      sentence.before(clue, 1) === 'back' ||
      speaksOf(`${write.name} ${write.description}`, clue, sentence))
  );
}

/**
 * Whether a condition that no named row meets only tells the news: "it went out today, mark it paid", and "it should
 * be in Bath, not in York".
 */
export function isBesideWrite({ evidence }: ListedRows, clue: Clue, write: Tool): boolean {
  const { sentence } = evidence;
  // In "open a workshop job on it", the word is the new record's.
  if (/^(?:open|raise|create|start|log|add) an?(?: new)?$/.test(sentence.before(clue, 3)) && !clue.namesRow)
    return true;
  if (clue.negator !== undefined) return !clue.namesRow && /\bshould\b.*, not\b/i.test(sentence.text);
  return (
    JUST_NOW.test(clue.label) &&
    sentence.after(clue, 1) !== 's' &&
    !LOOKS_AHEAD.test(write.name) &&
    !isDestructive(write) &&
    (/\b(?:\w{3,}ed|went|came|sent|paid|was|got|left|done)\b/.test(sentence.before(clue, 12)) ||
      sentence.gapBefore(clue.end) === ', ')
  );
}
