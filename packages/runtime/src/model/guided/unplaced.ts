// The last check before a call: words that change what a request means must have had an effect on it.
import { splitWords } from '../../base/words.ts';
import { plainWords } from '../../references/match-name.ts';
import { isNumberKind } from '../../rows/columns.ts';
import type { Clue } from './clues.ts';
import { LEFT_OUT, RANKS } from './figure-words.ts';
import { isOrder, type Input } from './inputs.ts';
import { intentOf, isDestructive, verbDistance } from './intent.ts';
import { negatorOf, negatorsIn } from './negation.ts';
import { isMoney } from './numbers.ts';
import {
  bothOfOne,
  comparedWithRecord,
  countsTime,
  insideLines,
  lackedByOwner,
  ownedByName,
  pickedRelatives,
} from './other-questions.ts';
import { otherWrites } from './other-writes.ts';
import type { Reading } from './reading.ts';
import { CODE, overlaps, VERBS, type Span } from './sentence.ts';
import { isFinished } from './states.ts';

const ORDINAL = /\b(?:second|third|fourth|fifth|penultimate)\b(?!-hand)/gi;
const OTHER_FIGURE = /\b(?:median|percentage|proportion|ratio|(?<=what )(?:percent|share|fraction))\b/gi;
const COMPARISON =
  /\b\w+(?<!other|rather) than\b|\b(?!(?<=\d (?:or|and) )\w+\W*$)(?:below|above|exceeds?)\b/gi;
const SHARE = /\b(?:(?<!and a )half of|twice|(?:double|triple) (?=the|his|her|its|their))/gi;
const REPEAT = /\b(?:every|each) (?:other )?(?:\w*day|week|month)\b/gi;
const PERIOD = /\b(?:per|an?|each) (hour|day|night|week|month|year)\b/gi;
const PER_PERIOD = /\b(hour|dai|day|night|week|month|year)ly\b|\bper (hour|day|night|week|month|year)\b/;
/** It gives a reason, as in "cancel them, she can't come". */
const REASON = /(?:[,.;:–—-]|\bbecause|\bas|\bsince) (?:i|we|you|he|she|it|they)\b/gi;

/** The words that the call would ignore, though it means something else without them. */
export function unplacedWords(reading: Reading): string[] {
  const { tool, evidence, subject, choosesRows } = reading;
  const { sentence } = evidence;
  const writes = tool.kind === 'mutation';
  const isLoose = looseTest(reading);
  const loose = (pattern: RegExp): Span[] => sentence.matches(pattern).filter(isLoose);
  const fields = Object.keys(reading.list?.rows?.fields ?? {})
    .filter((path) => /percent/i.test(path))
    .flatMap((path) => evidence.placesOf(path));
  // A word may be the API's own, such as a field called `ratio`.
  const foreign = (pattern: RegExp): Span[] =>
    loose(pattern).filter(
      (span) => !evidence.isOfTools(span.start) && !fields.some((place) => overlaps(place, span)),
    );
  const leadsToValue = ({ end }: Span): boolean => !isLoose({ start: end, end: end + 2 });

  const deniedTexts = writes
    ? reading.others.flatMap((input) => deniedValues(reading, input.path, input.name))
    : [];

  const spans = [
    ...looseDenials(reading),
    ...deniedTexts,
    ...lostRows(reading),
    ...(writes
      ? [...otherPeriods(reading), ...otherWrites(reading).filter((span) => isLoose(span) || span.isSure)]
      : []),
    ...(choosesRows && !writes
      ? [
          ...loose(/(?<!and a )\bhalf\b|\b\d\d?(?::\d\d)? ?[ap]m\b/gi),
          ...evidence.dates.filter(({ lacksDay }) => lacksDay && evidence.dates.some(({ point }) => !point)),
        ]
      : []),
    ...(choosesRows || subject
      ? foreign(ORDINAL).filter((span) => !writes || !reading.hasOwnName || !leadsToValue(span))
      : []),
    ...(choosesRows
      ? [
          ...foreign(OTHER_FIGURE),
          ...loose(COMPARISON).filter((span) => !leadsToValue(span)),
          ...loose(/\b(?:before|after) (?:it|they|he|she|(?:its|their) \w+)\b/gi),
          ...pickedRelatives(reading).filter(isLoose),
          ...alternatives(reading),
          ...bothOfOne(reading),
          ...ownedByName(reading),
          ...lackedByOwner(reading),
          ...insideLines(reading),
          ...countsTime(reading),
        ]
      : []),
    ...(writes ? [] : comparedWithRecord(reading)),
    ...(writes || reading.list === tool ? loose(CODE) : []),
    ...(writes && evidence.numbers.length > 0 ? loose(SHARE) : []),
    ...(writes && !subject && !reading.inputs.some(({ name }) => /recur|repeat|frequen|interval/.test(name))
      ? sentence.matches(REPEAT).filter(({ start }) => isLoose({ start, end: start + 1 }))
      : []),
    ...(choosesRows && !writes && !isRanked(reading)
      ? foreign(new RegExp(RANKS, 'gi')).filter(({ start }) => !sentence.isCapitalised(start))
      : []),
  ];
  return [
    ...new Set(
      spans.map(({ start, end }) =>
        sentence.textOf({ start: start - Number(sentence.words[start]?.plain === 't'), end }),
      ),
    ),
  ];
}

/** The word for earlier rows that the call does not keep to. "They" may be one company, which a plain list still shows. */
function lostRows({ pointer, evidence, choosesRows, draft, subject }: Reading): Span[] {
  if (!pointer || pointer.isKept || !(choosesRows || subject)) return [];
  return /^the[yi]/i.test(evidence.sentence.textOf(pointer)) && !draft.analysis.compute ? [] : [pointer];
}

/** Gives whether some words have had no effect on the call. */
function looseTest({ evidence: { sentence }, draft, explained }: Reading): (span: Span) => boolean {
  const texts = [...draft.values.values()]
    .flat()
    .flatMap((value) => (typeof value === 'string' ? sentence.find(plainWords(value)) : []));
  const placed = [...explained, ...sentence.quotes, ...texts];
  return (span) => !placed.some((each) => overlaps(each, span));
}

/** The denials that no condition has taken, each with the word that follows it. */
export function looseDenials(reading: Reading): Span[] {
  const { tool, evidence, clues, choosesRows } = reading;
  const { sentence } = evidence;
  return negatorsIn(sentence)
    .filter(
      (at) =>
        !clues.some(({ negator }) => negator === at) &&
        !evidence.isDescribed(at + 1) &&
        !leavesOutAmount(reading, at) &&
        !isImplied(reading, at) &&
        !evidence.dates.some(({ takesNegator }) => takesNegator === at),
    )
    .map((start) => ({ start, end: start + 1 }))
    .filter(looseTest(reading))
    .filter(
      ({ start }) =>
        (choosesRows && !(reading.namesOne && tool.kind === 'query') && deniesRows(reading, start)) ||
        (tool.kind === 'mutation' && deniesWrite(reading, start)),
    )
    .map(({ start }) => ({
      start: start - Number(sentence.words[start]?.plain === 't'),
      end: Math.min(start + 2, sentence.words.length),
    }));
}

/** "Give Ann 5 and Bob 7" pairs its values up, which one form cannot. Nor can one field of a row take two. */
export function asksSeveral({ tool, evidence, sureClues, draft, subject, others }: Reading): boolean {
  if (tool.kind !== 'mutation') return false;
  const clues = sureClues.filter(({ uses, negator }) => uses.length > 0 && negator === undefined);
  const isAlike = (a: Clue, b: Clue): boolean =>
    a.uses.some(({ name }) => b.uses.some((use) => use.name === name));
  const isPaired = evidence.sentence.find(['and']).some(({ start }) => {
    const before = clues.filter(({ end }) => end <= start);
    const after = clues.filter((clue) => clue.start > start);
    const [last, next] = [before.at(-1), after[0]];
    const twins = before.filter((clue) => after.some((other) => isAlike(clue, other)));
    return (
      last &&
      next &&
      !isAlike(last, next) &&
      twins.some((clue) => !isAlike(clue, last)) &&
      twins.includes(last)
    );
  });
  const isDoubled = others.some(
    ({ path, isList, kind }) => !isList && kind !== 'reference' && (draft.values.get(path)?.length ?? 0) > 1,
  );
  // Lines that could not be paired up must not go out as one.
  const isUnpaired = others.some(
    ({ within, name, kind }) =>
      within &&
      (kind === 'reference' || (kind === 'number' && /^(?:quantity|qty)$/.test(name))) &&
      clues.filter(({ uses }) => uses.some((use) => use.name.replace(/^new /, '') === name)).length > 1,
  );
  const { sentence, numbers, dates } = evidence;
  const takesOne = (wanted: (input: Input) => boolean): boolean =>
    others.filter(wanted).length === 1 && !others.some(({ within, isList }) => within ?? isList);
  const isJoined = (a: Span, b: Span | undefined, link: RegExp): boolean =>
    b !== undefined &&
    link.test(sentence.text.slice(sentence.words[a.end - 1]?.to, sentence.words[b.start]?.from));
  // "£50 in cash and £70 by card" are two payments, and "Monday and Thursday" two bookings.
  const given = numbers.filter((number) => clues.some((clue) => overlaps(clue, number)));
  const amounts = given.filter((number) => number.isMoney);
  // And "6 discs and 2 kits" are two deliveries.
  const hasTwoCounts =
    takesOne(({ kind }) => kind === 'number') &&
    given.some((count, at) => isJoined(count, given[at + 1], /^(?: [\p{L}-]+){1,4},? (?:and|plus|\+) $/u));
  const hasTwoAmounts =
    takesOne(({ kind, name }) => kind === 'number' && isMoney(name)) &&
    amounts.some((amount, at) =>
      isJoined(amount, amounts[at + 1], /^[^.;,]* (?:and|plus|\+) (?:another )?\p{Sc}$/u),
    );
  const hasTwoDays =
    !subject &&
    takesOne(({ kind }) => kind === 'date') &&
    dates.some(
      (date, at) => date.point && isJoined(date, dates[at + 1], /^,? (?:and|&) (?:again )?(?:at |on )?$/),
    );
  return (
    hasTwoAmounts ||
    hasTwoCounts ||
    hasTwoDays ||
    isUnpaired ||
    isPaired ||
    draft.hasClash === true ||
    (subject?.input.reference?.subject === true && isDoubled)
  );
}

/** A total of prices is already "not counting tips", where those are a field of their own. */
function leavesOutAmount({ evidence, list, draft: { analysis } }: Reading, at: number): boolean {
  const [span] = evidence.sentence.matches(LEFT_OUT).filter(({ start, end }) => start <= at && at < end);
  return Object.entries(list?.rows?.fields ?? {}).some(
    ([path, kind]) =>
      span &&
      isNumberKind(kind) &&
      analysis.of !== undefined &&
      analysis.of !== path &&
      !/total/i.test(analysis.of) &&
      evidence.placesOf(path).some((place) => overlaps(place, span)),
  );
}

/** What is "approved but not paid" is approved, as a row has one state. */
function isImplied({ evidence: { sentence }, draft }: Reading, at: number): boolean {
  const [, denied = ''] = /^(?:yet )?(?:been )?(\w+)/.exec(sentence.after({ start: at, end: at + 1 })) ?? [];
  const states = [
    ...draft.values.values(),
    draft.where.flatMap(({ op, value }) => (op === 'eq' ? value : [])),
  ]
    .flat()
    .map(String);
  return (
    isFinished(denied) &&
    /\bbut\b/.test(sentence.before({ start: at, end: at })) &&
    states.some((state) => /ed$/i.test(state) && !isFinished(state))
  );
}

/** A negator says which rows are meant, unless it comes before the request proper or in a reason after it. */
function deniesRows({ evidence: { sentence } }: Reading, at: number): boolean {
  const opening = sentence.words.findIndex(
    ({ plain }, start) => sentence.isOrder(start) || /^(?:how|wh\w+)$/.test(plain),
  );
  const isReason = sentence.matches(REASON).some(({ start }) => opening < start && start < at);
  const isOfRows = /\b(?:that|which|who)\b/.test(sentence.before({ start: at, end: at }));
  return (at > opening || isOfRows) && !isReason && sentence.words[at - 1]?.plain !== 'or';
}

/** "Do not cancel it" forbids a write, and "she has not paid" reports that there is nothing to record. */
function deniesWrite({ tool, evidence: { sentence }, others, draft }: Reading, at: number): boolean {
  const next = sentence.after({ start: at, end: at + 1 }, 4).replace(/^(?:\w+ )?(?:you |us )?to /, '');
  const [verb = ''] = next.split(' ');
  const endsClause = /[,.;:]/.test(sentence.gapBefore(at + 1)) && sentence.words[at - 1]?.plain !== 'if';
  const forbids = /^(?:please )?(?:do not|don t|never)$/.test(
    sentence.before({ start: at + 1, end: at + 1 }, at + 1),
  );
  if (
    !endsClause &&
    VERBS.has(verb) &&
    (verbDistance({ kind: 'mutation', verb, undoes: false }, tool) < 0 ||
      (forbids && !/[,.;] \S/.test(sentence.text)))
  )
    return true;
  // What is not so may well call for a removal, a state or a note.
  const mayFollow =
    isDestructive(tool) ||
    splitWords(tool.name).some((word) => /^(?:no|un\w+|reject|decline|release|withdraw)$/.test(word)) ||
    others.some(({ kind, path }) => kind !== 'number' && kind !== 'reference' && draft.values.has(path));
  return !mayFollow && intentOf(sentence.text).kind !== 'mutation';
}

/** Where the request denies a text that an input is about to take, as in "not allergic to nuts". */
function deniedValues({ evidence, draft }: Reading, path: string, name: string): Span[] {
  const { sentence } = evidence;
  return (draft.values.get(path) ?? []).flatMap((value) => {
    const places = typeof value === 'string' ? sentence.find(plainWords(value)) : [];
    const negators = places.map((place) => negatorOf(sentence, place, evidence.placesOf(name)));
    const [start] = negators;
    return start === undefined || negators.includes(undefined) ? [] : { start, end: places[0]?.end ?? start };
  });
}

/** "700 per week" is no daily rate. */
function otherPeriods({ evidence: { sentence, numbers }, others, draft }: Reading): Span[] {
  const periodOf = (word = ''): string => word.toLowerCase().replace(/^(?:dai|night)$/, 'day');
  const written = others.flatMap(({ name, path }) => {
    const [, adverb, noun] = (draft.values.has(path) && PER_PERIOD.exec(name)) || [];
    return (adverb ?? noun) ? periodOf(adverb ?? noun) : [];
  });
  return sentence
    .matches(PERIOD)
    .filter(
      ({ start, match }) =>
        written.length > 0 &&
        numbers.some(({ end }) => end === start) &&
        !written.includes(periodOf(match[1])),
    );
}

/** Conditions must all hold, so "or" can only join values of one field. */
function alternatives({ evidence: { sentence }, sureClues }: Reading): Span[] {
  return sentence.find(['or']).filter((or) => {
    const before = sureClues.findLast(({ end }) => end <= or.start);
    const after = sureClues.find(({ start }) => start > or.start);
    const isPartOfBound =
      /^(?:more|less|fewer|higher|lower|above|below|over|under|later|earlier|better|not)\b(?! than| \d)/.test(
        sentence.after(or, 2),
      );
    if (
      !before ||
      !after ||
      isPartOfBound ||
      after.negator !== undefined ||
      sureClues.some((clue) => overlaps(clue, or))
    )
      return false;
    const isOneField = before.uses.some(({ name }) => after.uses.some((use) => use.name === name));
    const isBound = ({ isCompared, where = [] }: Clue): boolean =>
      isCompared === true || where.some(({ op }) => /^[gl]t/.test(op));
    return !isOneField || isBound(before) || isBound(after);
  });
}

function isRanked({ draft, isPicked, inputs, findsByName, list }: Reading): boolean {
  return (
    isPicked ||
    findsByName ||
    !list?.rows ||
    Object.keys(draft.analysis).length > 0 ||
    inputs.some((input) => isOrder(input) && draft.values.has(input.path))
  );
}
