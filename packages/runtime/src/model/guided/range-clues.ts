import { valueAt } from '../../base/paths.ts';
import { isPastOnly } from '../../call/described-rows.ts';
import { isNumberKind } from '../../rows/columns.ts';
import type { Clue } from './clues.ts';
import { DUE, LATE } from './date-fields.ts';
import { yearBounds } from './dates.ts';
import { isOwnField, lastKeyOf } from './field-paths.ts';
import { fieldName } from './inputs.ts';
import type { ListedRows, Said } from './listed-rows.ts';
import { isBeforeOrder, negatorOf } from './negation.ts';
import {
  hasOwnUnit,
  inUnitOf,
  isMoney,
  MIN_LABEL_NUMBER,
  suitsMoney,
  suitsYear,
  unitAt,
  type NumberSpan,
} from './numbers.ts';
import { ownDatesOf, periodOf } from './periods.ts';
import { valuesAt } from './sample.ts';
import { overlaps, stemsOf, type Sentence, type Span } from './sentence.ts';
import { STOCK } from './states.ts';
import { shifted, wallNow, yearBefore } from './wall-time.ts';

const MOVES =
  /\b(?:start|begin|arriv|com(?:e|ing) in|check\w* (?:in|out)|leaving|leaves|depart|end|finish|due|return|back|go(?:es|ing))/;
const ORDINALS = ['first', 'second', 'third', 'fourth', 'fifth'];
const FIELD_COMPARISONS = [
  ['lte', /\b(?:at or (?:below|under)|no more than)\b/gi],
  ['gte', /\b(?:at or (?:above|over)|reached)\b/gi],
  ['lt', /(?<!\bor )\b(?:below|under|(?:less|fewer|lower) than)\b/gi],
  ['gt', /(?<!\bor )\b(?:above|over|exceed\w*|(?:more|higher) than)\b/gi],
] as const;

export function dateClues(
  { evidence, rows, by, sample, denied, fitting, clue }: ListedRows,
  dateFields: readonly string[],
): Clue[] {
  const { sentence } = evidence;
  // Who is away on a day may have left before it.
  const own = ownDatesOf(rows);
  const [first, last] = periodOf(rows).filter(
    (path) => !/due/i.test(path) && sample.every((row) => valueAt(row, path) != null),
  );
  const [day, ...more] = evidence.dates;
  const value = day?.bounds[0]?.op === 'eq' && day.point?.length === 10 && more.length === 0 && day.point;
  if (
    !by &&
    value &&
    first &&
    last &&
    !evidence.has(MOVES, [day]) &&
    !own.some((path) => evidence.says(path.replace(/_?(?:date|day)$/i, ''), [day]))
  )
    return [
      clue(day, first, [
        { op: 'lte', value },
        { field: last, op: 'gte', value },
      ]),
    ];

  // A stay "for this weekend" may begin on the Friday.
  const [from, until] = day?.bounds ?? [];
  if (
    day &&
    from &&
    until &&
    first &&
    last &&
    more.length === 0 &&
    /weekend/i.test(sentence.textOf(day)) &&
    !evidence.has(MOVES, [day])
  )
    return [clue(day, first, [until, { field: last, op: 'gt', value: from.value }])];

  return dateFields.flatMap((path) => {
    const hasTimes = valuesAt(sample, path).some((value) => /T(?!00:00)/.test(value));
    const isPassed = !DUE.test(path) && dateFields.some((other) => DUE.test(other));
    return denied(
      path,
      ...evidence.dates.filter(
        (date) =>
          (date.bounds.length > 0 || date.weekdays) && !(isPassed && LATE.test(sentence.textOf(date))),
      ),
    ).map((date) => {
      if (date.weekdays)
        return clue(date, path, [{ field: `${path}.weekday`, op: 'eq', value: date.weekdays }]);
      // "Ann is not in on Monday, so cancel her visits" is about Monday.
      const isReason =
        date.bounds[0]?.op === 'eq' &&
        (isBeforeOrder(sentence, date) ||
          (by !== undefined && /\b(?:can|won) t\b|\bcannot\b/.test(sentence.before(date, 5))));
      const isDenied = date.negator !== undefined && date.takesNegator === undefined && !isReason;
      const bounds = ((hasTimes && date.hours) || date.bounds)
        .filter(({ isNow }) => !(isNow && (isDenied || isPastOnly(path))))
        .map(({ op, value }) => ({ op, value }));
      // "Her entry on 28 December", said in January, is last year's where only that year has rows.
      const lastYear = bounds.map(({ op, value }) => ({
        op,
        value: yearBefore(value),
      }));
      const isHeld = (said: Said[]): boolean => fitting(clue(date, path, said), sample).length > 0;
      const isLastYears =
        by &&
        !/\d{4}|next/i.test(sentence.textOf(date)) &&
        (bounds[0]?.value ?? '') > shifted(wallNow(evidence.reader.run.clock), 9, 'month') &&
        !isHeld(bounds) &&
        isHeld(lastYear);
      return {
        ...clue(isDenied ? date : { ...date, negator: undefined }, path, isLastYears ? lastYear : bounds),
        isWeak: LATE.test(sentence.textOf(date)) && !/due|deadline/i.test(path),
      };
    });
  });
}

/** `dateFields` take a year, where the rows have no field for one. */
export function numberClues(listed: ListedRows, dateFields: readonly string[]): Clue[] {
  const { evidence, rows, by, own, labels, sample, pathsOf, denied, clue } = listed;
  const { sentence } = evidence;
  const numeric = pathsOf(isNumberKind).filter((path) => isOwnField(path) || evidence.says(lastKeyOf(path)));

  return evidence.numbers.flatMap((number): Clue | Clue[] => {
    // "Over 120 minutes" is no rating, though the list may have a filter for nothing else.
    const isYear = suitsYear('year', number);
    const counted = isYear
      ? []
      : numeric.filter(
          (path) =>
            stemsOf(path).at(-1) === sentence.words[unitAt(sentence, number)]?.stem ||
            (sentence.gapBefore(number.end) === '-' &&
              path.startsWith(sentence.words[number.end]?.plain ?? '-')),
        );
    const isOfField = counted.length > 0;
    // "For an hour" asks for a rate.
    if (
      number.isCount ||
      (number.op === 'eq' && sentence.textOf(number) === 'an') ||
      (by && number.step) ||
      (!isOfField && own.some((each) => overlaps(each, number)))
    )
      return [];
    // "Issue 216" is the number of a related record.
    const numbered = pathsOf(isNumberKind).find((path) => path === `${sentence.before(number, 1)}.number`);
    if (numbered && number.op === 'eq') return clue(number, numbered, [{ op: 'eq', value: number.value }]);
    const label = labels.find(
      (path) =>
        number.op === 'eq' &&
        !number.step &&
        (number.value >= MIN_LABEL_NUMBER ||
          (number.value >= 100 && !number.isMoney && sentence.before(number, 1) === 'on') ||
          evidence.nounsOf(rows.type).some(({ end }) => isInListFrom(sentence, end, number))) &&
        sample.some((row) => valueAt(row, path) === number.value),
    );
    if (label)
      return {
        ...clue({ ...number, negator: negatorOf(sentence, number, evidence.nounsOf(rows.type)) }, label, [
          { op: 'eq', value: number.value },
        ]),
        namesRow: true,
      };
    const coded = by || isOfField || isYear ? undefined : codeClue(listed, number);
    if (coded) return coded;
    const hasYear = numeric.some((path) => /\byear\b/.test(fieldName(path)));
    const bounds = !hasYear && dateFields.length > 0 && yearBounds(sentence, number);
    if (bounds)
      return dateFields.flatMap((path) => denied(path, number).map((span) => clue(span, path, bounds)));
    const suiting = numeric.filter((path) => !hasYear || suitsYear(fieldName(path), number));
    const said = isOfField ? counted : evidence.mostSaid(suiting.filter((path) => suitsMoney(path, number)));
    // "Five or more tickets" counts records, which no field of a row does.
    const unit = unitAt(sentence, number);
    const mayCount =
      !isOfField && !isYear && !number.isMoney && number.op !== 'eq' && sentence.gapBefore(unit) === ' ';
    if (mayCount && evidence.allNouns.some(({ start }) => start === unit)) return [];
    const isSure = number.op !== 'eq' || said.length > 0 || (hasYear && isYear);
    // "90cm" is no number in stock, nor "2 litre" a price.
    const isSize = /^\d[\d.]* ?(?:[cm]m|lit(?:re|er)s?|inch(?:es)?)\b/.test(
      sentence.text.slice(sentence.words[number.start]?.from),
    );
    if (isSize && said.length > 0 && said.every((path) => STOCK.test(path) || isMoney(path))) return [];
    return (
      said.length > 0 || (!isYear && hasOwnUnit(sentence, number))
        ? said
        : ofItsSize(
            listed,
            number,
            suiting.filter((path) => suitsMoney(path, number)),
          )
    ).map((path) => {
      const value = inUnitOf(path, rows.units?.[path], number, sentence);
      return {
        ...clue(
          denied(path, number)[0] ?? number,
          path,
          // A room that "can take 150" may take more.
          [
            {
              op:
                number.op === 'eq' &&
                /^max|capacity/i.test(lastKeyOf(path)) &&
                /\b(?:takes?|holds?|fits?|seats?|sleeps?)$|\bcan\b/.test(sentence.before(number, 6))
                  ? 'gte'
                  : number.op,
              value,
            },
          ],
          isSure,
          String(number.value),
        ),
        isCompared: number.op !== 'eq',
      };
    });
  });
}

/** "Under 65k" is a salary, and no notice in weeks, by the sizes that those have. */
function ofItsSize({ evidence, rows, sample }: ListedRows, number: NumberSpan, paths: string[]): string[] {
  const near = paths.filter((path) => {
    const value = inUnitOf(path, rows.units?.[path], number, evidence.sentence);
    return sample.some((row) => Math.abs(Math.log10(Number(valueAt(row, path)) / value)) < 1);
  });
  return near.length > 0 ? near : paths;
}

/** People quote an id, or the digits of a code, as they do a row's own number. */
function codeClue(
  { evidence, rows, labels, sample, clue }: ListedRows,
  number: NumberSpan,
): Clue | undefined {
  const { sentence } = evidence;
  const nouns = evidence.nounsOf(rows.type);
  const isQuoted =
    number.op === 'eq' &&
    !number.isMoney &&
    /^\d{3,}$/.test(sentence.textOf(number)) &&
    (nouns.some(({ end }) => end === number.start) ||
      (number.value >= MIN_LABEL_NUMBER &&
        !/^(?:to|of|for|at|is|worth|costs?)$/.test(sentence.before(number, 1))));
  const pattern = new RegExp(`^[A-Z]*-?0*${number.value}$`);
  for (const path of isQuoted ? [...labels, rows.id ?? []].flat() : []) {
    const [value, ...others] = new Set(
      sample.map((row) => String(valueAt(row, path))).filter((code) => pattern.test(code)),
    );
    const span = { ...number, negator: negatorOf(sentence, number, nouns) };
    if (value && others.length === 0) return { ...clue(span, path, [{ op: 'eq', value }]), namesRow: true };
  }
  return undefined;
}

/** Whether only other numbers stand between a word and this one, as in "tickets 101, 104 and 105". */
function isInListFrom(sentence: Sentence, start: number, number: Span): boolean {
  return (
    start <= number.start &&
    sentence.words.slice(start, number.start).every(({ plain }) => /^(?:\d+|and|or)$/.test(plain))
  );
}

/** "The second instalment" is the row whose `instalment` is 2. */
export function ordinalClues({ evidence: { sentence }, rows, pathsOf, clue }: ListedRows): Clue[] {
  return pathsOf(isNumberKind).flatMap((path) =>
    ORDINALS.flatMap((word, at) =>
      sentence
        .find(
          [
            word,
            ...stemsOf(
              /^(?:seq|sequence|position)$/.test(path) ? rows.type : path.replace(/_?(?:number|no)$/i, ''),
            ),
          ],
          'stem',
        )
        .map((span) => clue(span, path, [{ op: 'eq', value: at + 1 }])),
    ),
  );
}

/** "Below their reorder level" compares two fields of a row. */
export function comparedFields({ evidence, pathsOf, clue }: ListedRows): Clue[] {
  const { sentence } = evidence;
  const numeric = pathsOf(isNumberKind).filter(isOwnField);
  return FIELD_COMPARISONS.flatMap(([op, pattern]) =>
    sentence.matches(pattern).flatMap(({ start, end }) => {
      const from = end + Number(/^(?:the|their|its|his|her)$/.test(sentence.words[end]?.plain ?? ''));
      const bound = numeric.find((path) => evidence.placesOf(path).some((place) => place.start === from));
      if (!bound || evidence.numbers.some((number) => number.start >= end && number.start <= from + 3))
        return [];
      const span = {
        start,
        end: Math.max(
          from + 1,
          ...evidence.placesOf(bound).flatMap((place) => (place.start <= from + 1 ? place.end : [])),
        ),
      };
      const others = numeric.filter((path) => path !== bound && isMoney(path) === isMoney(bound));
      const spoken = evidence.mostSaid(others, [span]);
      const said =
        spoken.length > 0 || !/reorder|min|par/i.test(bound)
          ? spoken
          : others.filter((path) => STOCK.test(path));
      return (said.length > 0 ? said : others).map((path) => ({
        ...clue(span, `${path}-${bound}`, [{ op, value: 0 }]),
        isCompared: true,
      }));
    }),
  );
}
