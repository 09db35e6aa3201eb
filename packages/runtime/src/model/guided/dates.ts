import { casual, type ParsingComponents } from 'chrono-node/en';
import type { Clock } from '../../call/context.ts';
import { Calendar } from '../../rows/calendar.ts';
import { negatorsIn } from './negation.ts';
import { numberIn, NUMBER, signIn, suitsYear, type NumberSpan } from './numbers.ts';
import { overlaps, type Sentence, type Span } from './sentence.ts';

/** A time that a request names. Each value is ISO 8601 on the run's own clock, with no zone. */
export interface DateSpan extends Span {
  /** The one day or moment that it names, if it does. */
  point?: string;
  /** Where it names two, as in "from May 3 to May 8". */
  until?: string;
  /** It is a time of day, and the day in `point` is only today's. */
  lacksDay?: true;
  /** The bounds that it sets on a date. */
  bounds: { op: 'gt' | 'gte' | 'lt' | 'lte' | 'eq'; value: string; isNow?: true }[];
  /** The narrower bounds of "tomorrow morning", for a field that has times. */
  hours?: DateSpan['bounds'];
  /** The position of a "not" that its bounds already allow for. */
  takesNegator?: number;
}

type Unit = 'day' | 'week' | 'month' | 'year' | 'quarter' | 'weekend';

/** How far apart two such periods start, in what unit, and how long one is where that is shorter. */
const PERIODS: Partial<Record<Unit, [number, Unit, number?]>> = {
  quarter: [3, 'month'],
  weekend: [7, 'day', 2],
};

/** A length of time by which a date is moved, as in "for another week". */
export interface Shift extends Span {
  move: (wall: string) => string;
}

const UNIT_MS: Record<string, number> = {
  minute: 60_000,
  hour: 3_600_000,
  day: 86_400_000,
  night: 86_400_000,
  week: 604_800_000,
};

/** A day or a moment, some units later, in the same form. */
function shifted(wall: string, count: number, unit: string): string {
  const date = new Date(Date.parse(wall.length > 10 ? `${wall}Z` : wall) + count * (UNIT_MS[unit] ?? 0));
  if (!UNIT_MS[unit]) {
    const day = date.getUTCDate();
    date.setUTCMonth(date.getUTCMonth() + count * (unit === 'year' ? 12 : 1));
    // A month after January 31 is the last of February.
    if (date.getUTCDate() !== day) date.setUTCDate(0);
  }
  return date.toISOString().slice(0, wall.length);
}

/** What the clocks of a calendar show at an instant, as ISO 8601 with no zone. */
export function wallTime(calendar: Calendar, instant: number): string {
  return new Date(instant + calendar.offsetAt(instant)).toISOString().slice(0, 19);
}

export function shiftsIn(sentence: Sentence): Shift[] {
  const length = `(${NUMBER}|an?|another|half an)(?: more| extra)? (minute|hour|day|night|week|month|year)s?`;
  const pattern = `\\b(?:(?:by|for|back|forward|another|extra) )+${length}|\\b${length}(?= (?:later|earlier|sooner|longer|more))|\\b(?=another |\\w+ (?:more|extra) )${length}`;
  return sentence.matches(new RegExp(pattern, 'gi')).map(({ start, end, match }) => {
    const [count = '', unit = ''] = match.slice(1).filter(Boolean);
    const size = numberIn(count) ?? (/half/i.test(count) ? 0.5 : 1);
    return { start, end, move: (wall) => shifted(wall, size * signIn(sentence), unit.toLowerCase()) };
  });
}

const UNIT = '(day|week|month|year)s?';
const LENGTH = `(${NUMBER}|an?)[ -]${UNIT}`;
const DAY_PARTS = { morning: ['00', '11'], afternoon: ['12', '17'], evening: ['17', '23'] };

/** The bounds that a period sets after a word such as "since". `next` is the first day after it. */
function periodBounds(lead: string, first: string, next: string): DateSpan['bounds'] {
  if (lead === 'before') return [{ op: 'lt', value: first }];
  if (lead === 'since') return [{ op: 'gte', value: first }];
  if (lead === 'after') return [{ op: 'gte', value: next }];
  if (lead === 'until' || lead === 'by') return [{ op: 'lt', value: next }];
  return [
    { op: 'gte', value: first },
    { op: 'lt', value: next },
  ];
}

/** The bounds of a number that is a year by the word before it, as in "born in 2020". */
export function yearBounds(sentence: Sentence, number: NumberSpan): DateSpan['bounds'] | undefined {
  const lead = sentence.before(number, 1);
  const isYear =
    suitsYear('year', number) && !number.isMoney && /^(?:in|during|before|after|since|until)$/.test(lead);
  return isYear ? periodBounds(lead, `${number.value}-01-01`, `${number.value + 1}-01-01`) : undefined;
}

/** Small models are poor at the calendar, so the dates in a request are worked out here. */
export function datesIn(sentence: Sentence, { now, timeZone }: Clock, looksAhead: boolean): DateSpan[] {
  const calendar = new Calendar(timeZone);
  const moment = wallTime(calendar, now());
  const today = moment.slice(0, 10);
  // The wall clock, written as if it were UTC, so that days can be counted without zones.
  const wall = new Date(`${moment}Z`);
  const starts: Record<Unit, string> = {
    day: today,
    week: shifted(today, -((wall.getUTCDay() + 6) % 7), 'day'),
    month: `${today.slice(0, 7)}-01`,
    quarter: shifted(`${today.slice(0, 7)}-01`, -(wall.getUTCMonth() % 3), 'month'),
    weekend: shifted(today, 5 - ((wall.getUTCDay() + 6) % 7), 'day'),
    year: `${today.slice(0, 4)}-01-01`,
  };

  const found: DateSpan[] = [];
  const add = (date: DateSpan): unknown => found.some((other) => overlaps(other, date)) || found.push(date);
  const read = (
    pattern: string,
    boundsOf: (first: string, unit: Unit, index: number) => DateSpan['bounds'] | false,
  ): void => {
    for (const { start, end, match } of sentence.matches(new RegExp(`\\b${pattern}\\b`, 'gi'))) {
      const bounds = boundsOf(match[1]?.toLowerCase() ?? '', match[2]?.toLowerCase() as Unit, match.index);
      if (bounds) add({ start, end, bounds });
    }
  };
  const ago = (count: string, unit: Unit): string => shifted(today, -(numberIn(count) ?? 1), unit);
  read(
    `(?:(?:younger|newer) than|(?:less than|under)(?= \\S+ \\w+ (?:ago|old))) ${LENGTH}(?: ago| old)?`,
    (count, unit) => [
      { op: 'gt', value: ago(count, unit) },
      { op: 'lte', value: moment, isNow: true },
    ],
  );
  read(`(?:older than|more than|over) ${LENGTH}(?: ago| old)?`, (count, unit) => [
    { op: 'lt', value: ago(count, unit) },
  ]);
  // "Not contacted in 3 weeks" is a date before then.
  for (const { start, end, match } of sentence.matches(new RegExp(`\\b(?:in|for) ${LENGTH}\\b`, 'gi'))) {
    const takesNegator = negatorsIn(sentence).findLast((at) => at < start);
    const value = ago(match[1] ?? '', match[2]?.toLowerCase() as Unit);
    if (takesNegator !== undefined) add({ start, end, takesNegator, bounds: [{ op: 'lt', value }] });
  }
  read(`(?:last|past|previous) ${LENGTH}`, (count, unit) => [
    { op: 'gte', value: ago(count, unit) },
    { op: 'lte', value: moment, isNow: true },
  ]);
  read(`(?:next|coming|within) ${LENGTH}`, (count, unit) => [
    { op: 'gte', value: today },
    { op: 'lte', value: shifted(today, numberIn(count) ?? 1, unit) },
  ]);
  read('(last|this|next) (week|month|quarter|year|weekend)(?!-)', (which, unit, index) => {
    const [step, stepUnit, length = step] = PERIODS[unit] ?? [1, unit];
    const first = shifted(starts[unit], step * (['last', 'this', 'next'].indexOf(which) - 1), stepUnit);
    const namesDay =
      /day,? (?:of )?$/i.test(sentence.text.slice(0, index)) ||
      /^\w+ \w+,? (?:on )?\w+day\b/i.test(sentence.text.slice(index));
    const lead = sentence.before(sentence.spanAt(index, 0), 1);
    return !namesDay && periodBounds(lead, first, shifted(first, length, stepUnit));
  });
  read('(?:overdue|(?<=(?:are|is|running|s) )late|past due|expired|in the past)', () => [
    { op: 'lt', value: today },
  ]);
  read('(?:future|upcoming)', () => [{ op: 'gte', value: moment }]);

  const forwardDate = looksAhead && !/\b(?:last|ago|yesterday|was|did)\b/i.test(sentence.text);
  for (const { index, text, start, end } of casual.parse(
    sentence.text,
    { instant: wall, timezone: 0 },
    { forwardDate },
  )) {
    // "For 2 hours" is a length, and "now" says nothing of a record.
    if (/^(?:for |now$|a (?:second|minute)|(?:to)?night$)|^[\d. -]+(?:h|m|min\w*|hours?)$/i.test(text))
      continue;
    if (new RegExp(`^${LENGTH}$`, 'i').test(text)) continue;
    // Neither "at 9.2 kg" nor "from 120 to 140" is a time of day.
    if (
      /^(?:-?\p{L}|\.\d)/u.test(sentence.text.slice(index + text.length)) ||
      /^at (?:\d{3}|\d+\.\d$)|^(?:from )?[1-9]\d{2,3} to \d{3,4}$/i.test(text)
    )
      continue;
    // Nobody who says "at 3" means the night.
    const hour = start.get('hour') ?? 0;
    if (
      start.isCertain('hour') &&
      hour > 0 &&
      hour < 7 &&
      !/\d ?a\.?m|0\d:|morning|night|T\d/i.test(text) &&
      !end
    )
      (start as ParsingComponents).assign('hour', hour + 12);
    if (
      looksAhead &&
      shiftsIn(sentence).some((shift) => overlaps(shift, sentence.spanAt(index, text.length)))
    )
      continue;
    const span = sentence.spanAt(index, text.length);
    const [closest = '', to] = [start, end].map((part) => {
      const length = part?.isCertain('hour')
        ? 19
        : part?.isCertain('month') && !part.isCertain('day')
          ? 7
          : 10;
      return part?.date().toISOString().slice(0, length);
    });
    // In "were sent on Monday", it is the Monday that has been.
    const isPast =
      !looksAhead &&
      !to &&
      closest.slice(0, 10) > today &&
      !start.isCertain('year') &&
      /\b(?:was|were|did)\b/i.test(sentence.text) &&
      !/\b(?:for|due|next|this|coming|until|by)\b/i.test(`${sentence.before(span, 2)} ${text}`);
    const from = !isPast
      ? closest
      : start.isCertain('month')
        ? `${Number(closest.slice(0, 4)) - 1}${closest.slice(4)}`
        : start.isCertain('weekday')
          ? shifted(closest, -1, 'week')
          : closest;
    const opening = found.find(
      (date) => date.end + 1 === span.start && sentence.before(date, 1) === 'between',
    );
    if (opening && sentence.before(span, 1) === 'and') {
      const bounds = [
        { op: 'gte', value: opening.bounds[0]?.value ?? from },
        { op: 'lte', value: from },
      ];
      Object.assign(opening, { end: span.end, until: from, bounds });
      continue;
    }
    const [, hours] = Object.entries(DAY_PARTS).find(([part]) => text.toLowerCase().includes(part)) ?? [];
    const said = `${sentence.before(span, 1)} ${text.toLowerCase()}`;
    const op = /\bbefore /.test(said)
      ? 'lt'
      : /\b(?:by|until) /.test(said)
        ? 'lte'
        : /\bafter /.test(said)
          ? 'gt'
          : /\bsince /.test(said)
            ? 'gte'
            : 'eq';
    const bounds: DateSpan['bounds'] = to
      ? [
          { op: 'gte', value: from },
          { op: 'lte', value: to },
        ]
      : [{ op, value: from }];
    const lacksDay = start.isCertain('hour') && !start.isCertain('day') && !start.isCertain('weekday');
    add({
      ...span,
      bounds,
      until: to,
      ...(hours &&
        op === 'eq' &&
        !to &&
        from.length === 10 && {
          hours: [
            { op: 'gte', value: `${from}T${hours[0]}:00:00` },
            { op: 'lte', value: `${from}T${hours[1]}:59:59` },
          ],
        }),
      ...(from.length > 7 && { point: from }),
      ...(lacksDay && { lacksDay }),
    });
  }
  return found;
}
