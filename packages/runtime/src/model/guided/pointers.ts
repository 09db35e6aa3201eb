// "Them" stands for the rows that the last call listed, and "it" for the record that it wrote.
import { leavesOf, valueAt, withValueAt } from '../../base/paths.ts';
import type { Draft } from './clues.ts';
import type { EarlierRows } from './earlier-rows.ts';
import { RANKS } from './figure-words.ts';
import { inputsOf } from './inputs.ts';
import { CORRECTION, intentOf } from './intent.ts';
import type { Reading } from './reading.ts';
import { covers, type Span } from './sentence.ts';

/** Who is given something, as in "refund them £10", is a customer. "Those that are closed" are any. */
const MANY =
  /\b(?:them\b(?! (?:\p{Sc}|\d|an? ))|th[eo]se\b(?! days| (?:\w+ )?(?:that|who|which|with)\b)|they\b|their\b|(?<=\b(?:the|any) )(?:[\w-]+ ){1,2}ones\b)/giu;
const SOME_OF = /(?<!\b(?:all|both|each|many|which|any|who|total|sum|average|\w{3,}est))(?:^| )of$/;

/**
 * Narrows a reading to the earlier rows, where its request points to them. Gives the pointing words, and whether
 * that could be done.
 */
export function followPointer(
  reading: Reading,
  earlier: EarlierRows,
): (Span & { isKept: boolean }) | undefined {
  const pointer = earlier.isWritten ? (itIn(reading) ?? impliedIn(reading, earlier)) : themIn(reading);
  if (!pointer) return undefined;
  const { evidence, explained } = reading;
  const { sentence } = evidence;
  const said = sentence.textOf(pointer).toLowerCase();
  // "The other ones" and "two of them" are not all that fit.
  const isUnclear =
    SOME_OF.test(sentence.before(pointer, 2)) ||
    sentence.words
      .slice(pointer.start, pointer.end - 1)
      .some(({ plain }, at) => !covers(explained, pointer.start + at) && !RANKS.test(plain));
  // "They" own the records that are spoken of, and are not those records.
  const isOwner = /^the[yi]/.test(said) && evidence.nounsOf(earlier.list.rows?.type ?? '').length > 0;
  const isKept = !isUnclear && !isOwner && narrow(reading, earlier, said.endsWith(' ones'));
  // A write may still find one record that was spoken of.
  const mayDoWithout = reading.tool.kind === 'mutation' && !isUnclear && reading.pick !== 'all';
  return isKept || !mayDoWithout ? { start: pointer.start, end: pointer.end, isKept } : undefined;
}

/** "It" as the object of an order, where nothing else says which row. */
function itIn({ evidence: { sentence }, subject, isDescribed }: Reading): Span | undefined {
  const isCorrection = CORRECTION.test(sentence.text);
  return subject && !isDescribed
    ? sentence.matches(/\b(?:it|that)\b/gi).find(({ start }) => isCorrection || sentence.isOrder(start - 1))
    : undefined;
}

/** "And put the price up" names no record, so it goes on with the one that the same message has changed. */
function impliedIn(
  { evidence, subject, isDescribed, explained, others }: Reading,
  earlier: EarlierRows,
): Span | undefined {
  const ofInputs = others.flatMap(({ name }) => evidence.placesOf(name));
  const namesOther = evidence.wordsOutside([...explained, ...ofInputs]).length + evidence.allNouns.length > 0;
  return earlier.isOfTurn && subject && !isDescribed && !namesOther ? { start: 0, end: 1 } : undefined;
}

/** In "which customers paid their bills", the word has its meaning within the request. */
function themIn({ tool, evidence, sureClues }: Reading): Span | undefined {
  const { sentence, allNouns } = evidence;
  const [pointer] = sentence.matches(MANY).filter(({ start }) => !covers(sentence.quotes, start));
  const said = pointer?.match[0].toLowerCase() ?? '';
  if (/^the[yi]/.test(said) && (tool.kind === 'mutation' || intentOf(sentence.text).kind !== 'query'))
    return undefined;
  const isMeant = (start: number): boolean => {
    const word = { start, end: start + 1 };
    // "What tickets do they have" asks for records, and not about them.
    const isAskedFor = said !== 'their' && /^(?:what|which|many)$/.test(sentence.before(word, 1));
    return covers(allNouns, start)
      ? !isAskedFor && !sentence.isOrder(start)
      : covers(sureClues, start) && /^\p{Lu}|\d/u.test(sentence.textOf(word)) && !sentence.isOrder(start);
  };
  return sentence.words.slice(0, pointer?.start).some((_, at) => isMeant(at)) ? undefined : pointer;
}

/** Gives whether the earlier conditions could be put on the rows, or on the record that they belong to. */
function narrow({ list, draft, subject }: Reading, earlier: EarlierRows, replaces: boolean): boolean {
  const type = earlier.list.rows?.type;
  const relations = Object.entries(list?.rows?.related ?? {}).flatMap(([path, related]) =>
    related === type ? (/^\w+\.(?=\w+$)/.exec(path)?.[0] ?? []) : [],
  );
  const isSameType = list?.rows?.type === type;
  // A search that only speeds up a condition can be left out.
  const searched = leavesOf(earlier.where ?? []);
  const needsArguments = leavesOf(earlier.arguments).some((value) => !searched.includes(value));
  const fits = isSameType
    ? list === earlier.list || !needsArguments
    : !subject && relations.length === 1 && !needsArguments;
  if (!earlier.where || !fits) return false;
  if (needsArguments && !addArguments(draft, earlier, subject !== undefined, replaces)) return false;
  // "And the closed ones?" gives another state in place of the earlier one.
  const isReplaced = (path: string): boolean =>
    replaces && list?.rows?.fields[path] !== 'date' && draft.where.some(({ field }) => field === path);
  draft.where.push(
    ...earlier.where
      .map((condition) => ({ ...condition, field: (isSameType ? '' : relations.join()) + condition.field }))
      .filter(({ field }) => !isReplaced(field)),
  );
  return true;
}

/** Gives whether each of the earlier filters could be kept. */
function addArguments(draft: Draft, earlier: EarlierRows, isSubject: boolean, replaces: boolean): boolean {
  return inputsOf(earlier.list).every(({ path }) => {
    const value = valueAt(earlier.arguments, path);
    const isTaken = isSubject ? valueAt(draft.listArguments, path) !== undefined : draft.values.has(path);
    if (value === undefined || isTaken) return value === undefined || replaces;
    if (isSubject) draft.listArguments = withValueAt(draft.listArguments, path, value);
    else draft.values.set(path, [value].flat());
    return true;
  });
}
