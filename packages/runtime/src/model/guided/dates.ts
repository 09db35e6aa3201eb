import { casual } from 'chrono-node/en';
import type { Clock } from '../../call/context.ts';
import { Calendar } from '../../rows/calendar.ts';
import { numberIn, NUMBER } from './numbers.ts';
import { overlaps, type Sentence, type Span } from './sentence.ts';

/** A time that a request names. Each value is ISO 8601 on the run's own clock, with no zone. */
export interface DateSpan extends Span {
  /** The one day or moment that it names, if it does. */
  point?: string;
  /** The bounds that it sets on a date. */
  bounds: { op: 'gt' | 'gte' | 'lt' | 'lte' | 'eq'; value: string; isNow?: true }[];
}

type Unit = 'day' | 'week' | 'month' | 'year';

const UNIT = '(day|week|month|year)s?';
const LENGTH = `(${NUMBER}|an?)[ -]${UNIT}`;
const NEGATION = /\b(?:not|no|never|without)\b|n['’]t\b/i;

/** Small models are poor at the calendar, so the dates in a request are worked out here. */
export function datesIn(sentence: Sentence, { now, timeZone }: Clock, looksAhead: boolean): DateSpan[] {
  const calendar = new Calendar(timeZone);
  const today = calendar.nameOf('day', now());
  // The wall clock, written as if it were UTC, so that days can be counted without zones.
  const wall = new Date(Date.parse(today) + now() - calendar.instantOf(today));
  const moment = wall.toISOString().slice(0, 19);
  const shifted = (count: number, unit: Unit, from = today): string => {
    const date = new Date(from);
    if (unit === 'day' || unit === 'week')
      date.setUTCDate(date.getUTCDate() + count * (unit === 'week' ? 7 : 1));
    else date.setUTCMonth(date.getUTCMonth() + count * (unit === 'year' ? 12 : 1));
    return date.toISOString().slice(0, 10);
  };
  const starts: Record<Unit, string> = {
    day: today,
    week: shifted(-((wall.getUTCDay() + 6) % 7), 'day'),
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
  const ago = (count: string, unit: Unit): string => shifted(-(numberIn(count) ?? 1), unit);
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
    { op: 'lte', value: shifted(numberIn(count) ?? 1, unit) },
  ]);
  read('(last|this|next) (week|month|year)(?!-)', (which, unit, index) => {
    const first = shifted(['last', 'this', 'next'].indexOf(which) - 1, unit, starts[unit]);
    const namesDay =
      /day,? (?:of )?$/i.test(sentence.text.slice(0, index)) ||
      /^\w+ \w+,? (?:on )?\w+day\b/i.test(sentence.text.slice(index));
    return (
      !namesDay && [
        { op: 'gte', value: first },
        { op: 'lt', value: shifted(1, unit, first) },
      ]
    );
  });
  read('(?:overdue|past due|expired|in the past)', () => [{ op: 'lt', value: today }]);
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
    if (/^-\p{L}/u.test(sentence.text.slice(index + text.length))) continue;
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
    add({ ...span, bounds, ...(from.length > 7 && { point: from }) });
  }
  return found;
}
