import { casual, type ParsingComponents } from 'chrono-node/en';
import type { Clock } from '../../call/context.ts';
import { Calendar } from '../../rows/calendar.ts';
import { numberIn, NUMBER, signIn } from './numbers.ts';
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
}

type Unit = 'day' | 'week' | 'month' | 'year';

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
const NEGATION = /\b(?:not|no|never|without)\b|n['’]t\b/i;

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
  read(`(?:older than|more than|over) ${LENGTH}(?: ago| old)?`, (count, unit) => [
    { op: 'lt', value: ago(count, unit) },
  ]);
  // "Not contacted in 3 weeks" is a date before then.
  read(
    `(?:in|for) ${LENGTH}`,
    (count, unit, index) =>
      NEGATION.test(sentence.text.slice(0, index)) && [{ op: 'lt', value: ago(count, unit) }],
  );
  read(`(?:last|past|previous) ${LENGTH}`, (count, unit) => [
    { op: 'gte', value: ago(count, unit) },
    { op: 'lte', value: moment, isNow: true },
  ]);
  read(`(?:next|coming|within) ${LENGTH}`, (count, unit) => [
    { op: 'gte', value: today },
    { op: 'lte', value: shifted(today, numberIn(count) ?? 1, unit) },
  ]);
  read('(last|this|next) (week|month|year)(?!-)', (which, unit, index) => {
    const first = shifted(starts[unit], ['last', 'this', 'next'].indexOf(which) - 1, unit);
    const namesDay =
      /day,? (?:of )?$/i.test(sentence.text.slice(0, index)) ||
      /^\w+ \w+,? (?:on )?\w+day\b/i.test(sentence.text.slice(index));
    return (
      !namesDay && [
        { op: 'gte', value: first },
        { op: 'lt', value: shifted(first, 1, unit) },
      ]
    );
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
    // "At 9.2 kg" is no time of day.
    if (
      /^(?:-?\p{L}|\.\d)/u.test(sentence.text.slice(index + text.length)) ||
      /^at (?:\d{3}|\d+\.\d$)/i.test(text)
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
    const [from = '', to] = [start, end].map((part) => {
      const length = part?.isCertain('hour')
        ? 19
        : part?.isCertain('month') && !part.isCertain('day')
          ? 7
          : 10;
      return part?.date().toISOString().slice(0, length);
    });
    const span = sentence.spanAt(index, text.length);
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
      ...(from.length > 7 && { point: from }),
      ...(lacksDay && { lacksDay }),
    });
  }
  return found;
}
