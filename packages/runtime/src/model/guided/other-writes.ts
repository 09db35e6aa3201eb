import { plainWords } from '../../references/match-name.ts';
import type { Clue } from './clues.ts';
import { flagsIn } from './flags.ts';
import { nameOf } from './inputs.ts';
import { intentOf, isDestructive } from './intent.ts';
import { speaksOf } from './named-rows.ts';
import { isBeforeOrder } from './negation.ts';
import { otherAmounts } from './other-amounts.ts';
import { isProse } from './phrases.ts';
import type { Reading } from './reading.ts';
import { borrowsName } from './record-values.ts';
import { covers, overlaps, stemsOf, type Span } from './sentence.ts';
import { wallNow } from './wall-time.ts';

/** What stands before the thing that is changed, as in "set the", "put Ann's" and "an extra week on". */
const OBJECT_OF_CHANGE =
  /\b(?:set|change|update|put|push|move|bump|raise|drop|lower|extend|increase|reduce|correct|fix|amend|(?:add|give) .*(?:to|on)) (?:(?:the|his|her|their|its|(?:\w+ ){1,3}s) ?)?(?:\w+ )?$/;

const RELATIVE =
  /^s (?:manager|boss|supervisor|assistant|deputy|colleague|wife|husband|partner|son|daughter|mum|dad|mother|father|brother|sister)$/;
const AWAITS =
  /\b(?:(?:when|once|as soon as)(?= (?!you\b)(?:\S+ ){1,3}(?!was)\p{Ll}+[^s\W]s\b)|(?:when|once|after|as soon as)(?= (?!you\b)(?:\S+ ){0,2}\S+(?:['’](?:ve|re|s (?:\w+ed|done|paid|in|back))| (?:is|are|has|have))\b))/gu;

type Doubt = Span & { isSure?: boolean };

const sure = (spans: Span[]): Doubt[] => spans.map(({ start, end }) => ({ start, end, isSure: true }));

/**
 * The words that show a request to be for something else than the write would do. One that is not `isSure` counts
 * only where it gave no value.
 */
export function otherWrites(reading: Reading): Doubt[] {
  const { tool, evidence, subject, clues, inputs } = reading;
  const { sentence } = evidence;
  const names = clues.filter(({ namesRow, isSure }) => namesRow && isSure);
  const own = stemsOf(tool.name);
  const today = wallNow(evidence.reader.run.clock).slice(0, 10);
  return [
    // "Mark it as unpaid" is the opposite of `markPaid`.
    ...sure(
      sentence
        .matches(/(?<=\b(?:as|to|it) )un(\w+)/gi)
        .filter(({ match }) => own.includes(stemsOf(match[1] ?? '').join())),
    ),
    // Only the two ends of "claims 5 to 9" are named.
    ...sure(
      names.flatMap((first, at) => {
        const last = names[at + 1];
        const isRange =
          last?.start === first.end + 1 &&
          /^(?:to|through)$/.test(sentence.after(first, 1)) &&
          /\d/.test(first.label) &&
          /\d/.test(last.label);
        return isRange && first.uses.every(({ isFilter }) => isFilter)
          ? { start: first.start, end: last.end }
          : [];
      }),
    ),
    ...sure(
      sentence
        .matches(/(?<=s )\d+(?: to | ?[-–] ?| through )\d+\b/g)
        .filter(({ start }) => covers(evidence.nounsOf(subject?.by.finder.type ?? ''), start - 1)),
    ),
    // "Ann's assistant's phone" is not Ann's.
    ...names.flatMap((name) =>
      /^s \w+ s$/.test(sentence.after(name, 3)) ? { start: name.end + 1, end: name.end + 2 } : [],
    ),
    // "Move it to the 14th" is not done by a write that takes no day.
    ...sure(
      evidence.dates.filter(
        (date) =>
          sentence.before(date, 1) === 'to' &&
          subject &&
          !clues.some((clue) => overlaps(clue, date)) &&
          !isBeforeOrder(sentence, date),
      ),
    ),
    ...clues.flatMap((name) =>
      name.uses.some(({ isFilter }) => !isFilter) &&
      RELATIVE.test(sentence.after(name, 2)) &&
      !evidence.isOfTools(name.end + 1) &&
      !/ (?:rang|phoned|called|emailed|says)$/.test(sentence.after(name, 3))
        ? { start: name.start, end: name.end + 2, isSure: true }
        : [],
    ),
    // Who has "paid £50" is owed a record of that, and a booking in "the April issue" is no other one.
    ...(/pa(?:y|id)|settle/i.test(tool.name)
      ? []
      : sure(sentence.matches(/\bpaid \p{Sc}[\d.,]+/gu)).filter(
          (paid) =>
            !clues.some((clue) => overlaps(clue, paid) && clue.uses.some(({ isFilter }) => !isFilter)),
        )),
    ...(subject
      ? sure(
          evidence.dates.filter(
            (date) => covers(evidence.allNouns, date.end) && !clues.some((clue) => overlaps(clue, date)),
          ),
        )
      : []),
    ...reading.strays,
    ...sure(otherAmounts(reading)),
    ...(subject && reading.isUpdate ? firstOfTwo(reading) : []),
    // "Put it on me" needs to know who that is.
    ...(reading.others.some((input) => input.kind === 'reference' && !reading.isFilled(input))
      ? sentence.matches(/(?<=\b(?:it|them) (?:on|to) )(?:me|myself)\b/gi)
      : []),
    ...(subject ? notYet(reading, today) : []),
    ...sure(otherFields(reading)),
    ...sure(otherFlags(reading)),
    // To rename an account is not to change its contact's name.
    ...(inputs.some(({ name }) =>
      /^(?:new |full |first |display )?(?:name|title|label|subject)$/.test(name),
    ) || /rename/i.test(tool.name)
      ? []
      : sure(sentence.matches(/^rename\b/gi))),
    ...(inputs.some(({ name }) => /half/.test(name)) ? [] : sentence.matches(/\bhalf(?: a)?[ -]day\b/gi)),
    ...(subject && isDestructive(tool)
      ? [...partsOfNamed(reading, names), ...sure(takenFrom(reading, names)), ...otherThings(reading)]
      : []),
  ];
}

/** What is to end in March, or once the customer replies, must not end now. */
function notYet({ tool, evidence, clues, others }: Reading, today: string): Doubt[] {
  const { sentence, dates } = evidence;
  const isInOrder = (span: Span): boolean =>
    !isBeforeOrder(sentence, span) &&
    !/[,;:] |because/.test(sentence.text.slice(0, sentence.words[span.start]?.from));
  // In "close it on Friday", the verb gives the value, and the day is no new due date.
  const isOfVerb =
    /^(?:cancel|close)$/.test(intentOf(sentence.text).verb) ||
    clues.some(({ start, uses }) => sentence.isOrder(start) && uses.some(({ isFilter }) => !isFilter));
  const isTaken = (date: Span): boolean =>
    clues.some(
      (clue) =>
        overlaps(clue, date) &&
        !(
          isOfVerb &&
          clue.uses.every((use) => !use.isFilter && !use.isRequired && !evidence.says(use.name, dates))
        ),
    );
  const leads =
    isDestructive(tool) || isOfVerb ? /\b(?:at|from|on|effective)\b/ : /\b(?:from|starting|effective)\b/;
  const later = dates.filter(
    (date) =>
      (date.point ?? date.bounds[0]?.value ?? '').slice(0, 10) > today &&
      leads.test(`${sentence.before(date, 2)} ${sentence.words[date.start]?.plain}`) &&
      !isTaken(date) &&
      isInOrder(date),
  );
  const awaited = others.some((input) => input.isRequired && isProse(input))
    ? []
    : sentence.matches(AWAITS).filter(isInOrder);
  return [...sure(later), ...awaited];
}

/** In "the role is back on, and the salary is up by 2k", the first half is a change too. */
function firstOfTwo({ evidence: { sentence }, sureClues }: Reading): Span[] {
  return sentence
    .matches(/(?<=\b(?:is|are|has been) )\p{Ll}+(?: \p{Ll}+)?(?=,? and\b)/gu)
    .filter(
      ({ start, end }) =>
        sureClues.some((clue) => clue.end < start) && sureClues.some((clue) => clue.start > end),
    );
}

/** To "take the limo off" is not to cancel the funeral that has it. */
function otherThings({ evidence, subject, explained }: Reading): Doubt[] {
  const nouns = evidence.nounsOf(subject?.by.finder.type ?? '');
  const things = evidence.sentence
    .matches(/(?<=\btake the )\p{Ll}+(?= off\b)/gu)
    .filter(({ start }) => evidence.isTelling(start) && !covers(nouns, start));
  // A note may have taken the words along, though they say what to remove.
  return sure(things.filter((thing) => !covers(explained, thing.start)));
}

/** To remove "Sam from ticket 101" is not to delete the ticket. */
function takenFrom(
  { evidence: { sentence }, clues, subject, others }: Reading,
  names: readonly Clue[],
): Span[] {
  const isLink = subject !== undefined && borrowsName(subject.by);
  return isLink || others.some(({ kind }) => kind === 'reference')
    ? []
    : sentence
        .matches(/(?<=\b(?:[Rr]emove|[Tt]ake|[Dd]rop|[Cc]lear) )(?:[\p{L}'’]+ ){1,3}?(?:from|off)\b/gu)
        .filter(
          (part) =>
            clues.some((clue) => overlaps(clue, part) && !clue.namesRow) &&
            !names.some((name) => overlaps(name, part)) &&
            names.some(({ start }) => start >= part.end && start <= part.end + 2),
        );
}

/** To cancel "the grooming on booking 7" is not to cancel the booking. */
function partsOfNamed({ evidence, subject, inputs }: Reading, names: readonly Clue[]): Span[] {
  const nouns = evidence.nounsOf(subject?.by.finder.type ?? '');
  return evidence.sentence
    .matches(/(?<=\b(?:cancel|delete|void) the )(?:[a-z]+ ){1,2}(?=(?:on|of|from) )/gi)
    .filter(
      (part) =>
        inputs.every((input) => input === subject?.input || input.kind !== 'reference') &&
        !nouns.some((noun) => overlaps(noun, part)) &&
        names.some(({ start, label }) => start > part.end && start <= part.end + 2 && /\d/.test(label)),
    );
}

/** "Set the reorder level to 10" speaks of a field that some record has, and that this write does not set. */
function otherFields({ tool, evidence, inputs, clues, draft }: Reading): Span[] {
  const { sentence } = evidence;
  const own = new Set(stemsOf([tool.name, tool.description, ...inputs.map(({ name }) => name)].join(' ')));
  const written = [...draft.values.values()]
    .flat()
    .flatMap((value) => (typeof value === 'string' ? sentence.find(plainWords(value)) : []));
  const taken = [
    ...clues,
    ...evidence.dates,
    ...sentence.quotes,
    ...written,
    ...inputs.flatMap(({ name }) => evidence.placesOf(name)),
  ];
  const names = evidence.reader.run.tools.list.flatMap(({ rows }) =>
    Object.keys(rows?.fields ?? {}).filter(
      (path) => !/\.|^(?:id|name|title|status|state|date|type|number)$/.test(path),
    ),
  );
  return [...new Set(names)].flatMap((name) =>
    sentence
      .find(stemsOf(nameOf(name).replace(/ (?:in )?(?:cents|pence|days|minutes|on|at)$/, '')), 'stem')
      .filter(
        (place) =>
          (OBJECT_OF_CHANGE.test(`${sentence.before(place, 9)} `) ||
            /^(?:is wrong|should be|is now|is actually)/.test(sentence.after(place))) &&
          sentence.words
            .slice(place.start, place.end)
            .some(({ stem }, at) => !own.has(stem) && !covers(taken, place.start + at)),
      ),
  );
}

/** "Mark it as paid" is not a check-out, where being paid is a flag that the write says nothing of. */
function otherFlags({ tool, evidence: { sentence }, inputs, list }: Reading): Span[] {
  const about = [tool.name, tool.description, ...inputs.map(({ name }) => name)].join(' ');
  return Object.entries(list?.rows?.fields ?? {}).flatMap(([path, kind]) =>
    kind === 'boolean' && !path.includes('.')
      ? flagsIn(sentence, path).filter(
          (flag) =>
            /\b(?:mark|set|flag)\b.* (?:as|it|them|him|her)$/.test(sentence.before(flag, 8)) &&
            !speaksOf(about, { ...flag, where: [{ field: path, op: 'eq', value: true }] }, sentence),
        )
      : [],
  );
}
