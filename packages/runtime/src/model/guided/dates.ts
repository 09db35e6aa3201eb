import type { Clock } from '../../call/context.ts';
import { WEEKDAYS } from '../../rows/calendar.ts';
import { negatorsIn } from './negation.ts';
import { NUMBER, numberIn, signIn, suitsYear, type NumberSpan } from './numbers.ts';
import { overlaps, type Sentence, type Span } from './sentence.ts';
import { mondayOf, shifted, wallNow } from './wall-time.ts';
import { addWrittenDates, MONTHS, type DatedWrite, type DateSpan } from './written-dates.ts';

type Unit = 'day' | 'week' | 'month' | 'year' | 'quarter' | 'weekend';

/** How far apart two such periods start, in what unit, and how long one is where that is shorter. */
const PERIODS: Partial<Record<Unit, [number, Unit, number?]>> = {
  quarter: [3, 'month'],
  weekend: [7, 'day', 2],
};

/** A length of time by which a date is moved, as in "for another week". */
export interface Shift extends Span {
  move: (wall: string) => string;
  /** It is shorter than a day. */
  isOfTime: boolean;
}

export function shiftsIn(sentence: Sentence): Shift[] {
  const length = `(${NUMBER}|an?|another|half an)(?: more| extra)?[ -](minute|hour|day|night|week|month|year)s?`;
  const pattern = `\\b(?:(?:by|for|back|forward|another|extra) )+${length}|\\b${length}(?= (?:later|earlier|sooner|longer|more))|(?<=\\b(?:running|will be) )${length}(?= late\\b)|(?<=\\ban? )${length}(?= (?!ago)\\p{L})|\\b(?=another |\\w+ (?:more|extra) )${length}`;
  return sentence.matches(new RegExp(pattern, 'giu')).map(({ start, end, match }) => {
    const [count = '', unit = ''] = match.slice(1).filter(Boolean);
    const half = sentence.after({ start, end }) === 'and a half' ? 0.5 : 0;
    const size = (numberIn(count) ?? (/half/i.test(count) ? 0.5 : 1)) + half;
    return {
      start,
      end,
      isOfTime: /minute|hour/i.test(unit),
      move: (wall) => shifted(wall, size * signIn(sentence), unit.toLowerCase()),
    };
  });
}

const FEASTS = [
  ['Christmas Eve', '12-24'],
  ['Christmas Day', '12-25'],
  ['Boxing Day', '12-26'],
  ['New Year.?s Eve', '12-31'],
  ['New Year.?s Day', '01-01'],
];
const MONTH_END = new RegExp(
  String.raw`\b(?:end|last day) of (the|this|next) month\b|\blast day (?:of|in) (${MONTHS.flatMap((month) => [month, month.slice(0, 3)]).join('|')})\b(?!,? \d| (?:last|next))`,
  'gi',
);
const UNIT = '(day|week|month|year)s?';
const LENGTH = `(${NUMBER}|an?)[ -]${UNIT}`;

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
    suitsYear('year', number) && !number.isMoney && /^(?:in|during|for|before|after|since|until)$/.test(lead);
  return isYear ? periodBounds(lead, `${number.value}-01-01`, `${number.value + 1}-01-01`) : undefined;
}

/** "A Monday", "Fridays" and "weekends" are those of any week. */
function weekdaysIn(sentence: Sentence): DateSpan[] {
  const day = `(?:${WEEKDAYS.join('|')}|weekend|weekday)`;
  const pattern = `\\b(?:(?:an?|any|every) ${day}|${day}s)(?:(?:,|,? or|,? and)(?: an?)? ${day}s?)*\\b`;
  return sentence.matches(new RegExp(pattern, 'gi')).map(({ start, end, match: [said] }) => ({
    start,
    end,
    bounds: [],
    weekdays: WEEKDAYS.filter((name) =>
      new RegExp(`${name}|${name.startsWith('S') ? 'weekend' : 'weekday'}`, 'i').test(said),
    ),
  }));
}

/** "The end of the month" and "the last day of May". A month more than `reach` months ahead is the one that has been. */
function monthEndsIn(sentence: Sentence, thisMonth: string, reach: number): DateSpan[] {
  return sentence.matches(MONTH_END).map(({ start, end, match }) => {
    const [said = '', which, name] = match.map((word) => word?.toLowerCase());
    const month = MONTHS.findIndex((each) => name && each.startsWith(name));
    const ahead = name ? (month + 13 - Number(thisMonth.slice(5, 7))) % 12 : Number(which === 'next');
    const point = shifted(
      shifted(thisMonth, ahead + 1 - (name && ahead > reach ? 12 : 0), 'month'),
      -1,
      'day',
    );
    const lead = sentence.before({ start, end }, 2);
    const bound = lead.startsWith('before') && said.startsWith('last') ? 'lt' : 'lte';
    return {
      start,
      end,
      point,
      bounds: [{ op: /\b(?:by|before|until)\b/.test(lead) ? bound : 'eq', value: point }],
    };
  });
}

/** Small models are poor at the calendar, so the dates in a request are worked out here. */
export function datesIn(sentence: Sentence, clock: Clock, write: DatedWrite | undefined): DateSpan[] {
  const moment = wallNow(clock);
  const today = moment.slice(0, 10);
  // The wall clock, written as if it were UTC, so that days can be counted without zones.
  const wall = new Date(`${moment}Z`);
  const starts: Record<Unit, string> = {
    day: today,
    week: mondayOf(today),
    month: `${today.slice(0, 7)}-01`,
    quarter: shifted(`${today.slice(0, 7)}-01`, -(wall.getUTCMonth() % 3), 'month'),
    weekend: shifted(mondayOf(today), 5, 'day'),
    year: `${today.slice(0, 4)}-01-01`,
  };

  // What is "three days late" is to be moved by that, and need not be overdue.
  const lateBy = (write?.shifts ?? []).flatMap(({ end }) =>
    sentence.words[end]?.plain === 'late' ? { start: end, end: end + 1 } : [],
  );
  const found: DateSpan[] = [];
  const add = (date: DateSpan): unknown =>
    [...found, ...lateBy].some((other) => overlaps(other, date)) || found.push(date);
  const read = (
    pattern: string,
    boundsOf: (first: string, unit: Unit, index: number) => DateSpan['bounds'] | false,
  ): void => {
    for (const { start, end, match } of sentence.matches(new RegExp(`\\b${pattern}\\b`, 'gi'))) {
      const bounds = boundsOf(match[1]?.toLowerCase() ?? '', match[2]?.toLowerCase() as Unit, match.index);
      if (bounds) add({ start, end, bounds });
    }
  };
  const isPast =
    /\b(?:was|were|did|had|\w{3,}ed|came|went|took)\b(?<!booked|scheduled|planned|expected|reserved)/i.test(
      sentence.text,
    );
  const ago = (count: string, unit: Unit): string => shifted(today, -(numberIn(count) ?? 1), unit);
  read(
    `(?:(?:younger|newer) than|(?:less than|under)(?= \\S+ \\w+ (?:ago|old))) ${LENGTH}(?: ago| old)?`,
    (count, unit) => [
      { op: 'gt', value: ago(count, unit) },
      { op: 'lte', value: moment, isNow: true },
    ],
  );
  read(
    `(?:older than|more than|over) ${LENGTH}(?: ago| old)?(?!['’]? (?:to pay|terms|notice|credit|lead))`,
    (count, unit) => [{ op: 'lt', value: ago(count, unit) }],
  );
  read(`(?<!running |will be )${LENGTH}(?= (?:late|overdue)\\b)`, (count, unit) => [
    { op: 'lte', value: ago(count, unit) },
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
  read(
    `(?<=\\b(?:before|by|until) (?:the )?)end of (${MONTHS.map((month) => `${month}|${month.slice(0, 3)}`).join('|')})(?: this year| (20\\d\\d))?`,
    (month, year) =>
      !write && [
        {
          op: 'lt',
          value: shifted(
            `${year ?? today.slice(0, 4)}-01-01`,
            MONTHS.findIndex((each) => each.startsWith(month)) + 1,
            'month',
          ),
        },
      ],
  );
  read(`(${MONTHS.join('|')}) (?:of )?(last|this|next) year`, (month, which, index) => {
    const years = ['last', 'this', 'next'].indexOf(which) - 1;
    const first = shifted(starts.year, 12 * years + MONTHS.indexOf(month), 'month');
    const lead = sentence.before(sentence.spanAt(index, 0), 1);
    return !/^\d/.test(lead) && periodBounds(lead, first, shifted(first, 1, 'month'));
  });
  monthEndsIn(sentence, starts.month, write?.looksAhead ? 11 : isPast ? 0 : 6).forEach(add);
  read(`(first|last) week (?:of|in) (${MONTHS.join('|')})`, (which, month) => {
    const first = shifted(starts.year, MONTHS.indexOf(month) + Number(which === 'last'), 'month');
    const start = which === 'last' ? shifted(first, -7, 'day') : first;
    return periodBounds('', start, shifted(start, 7, 'day'));
  });
  read('(?<!day (?:of |in )?the )(week|month) after next', (unit) => {
    const first = shifted(starts[unit as Unit], 2, unit);
    return periodBounds('', first, shifted(first, 1, unit));
  });
  read('(last|this|next) (week|month|quarter|year|weekend)(?!-)', (which, unit, index) => {
    const [step, stepUnit, length = step] = PERIODS[unit] ?? [1, unit];
    const first = shifted(starts[unit], step * (['last', 'this', 'next'].indexOf(which) - 1), stepUnit);
    const namesDay =
      /day,? (?:of )?$/i.test(sentence.text.slice(0, index)) ||
      /^\w+ \w+,? (?:on )?(?!monday to sunday|today|yesterday)\w+day\b/i.test(sentence.text.slice(index));
    const lead = sentence.before(sentence.spanAt(index, 0), 1);
    return !namesDay && periodBounds(lead, first, shifted(first, length, stepUnit));
  });
  read('(?:at|over|for|on|during) the weekend', () => {
    const first = shifted(starts.weekend, isPast && today < starts.weekend ? -7 : 0, 'day');
    return periodBounds('', first, shifted(first, 2, 'day'));
  });
  read('(?<=since (?:the )?)new year', () => [{ op: 'gte', value: starts.year }]);
  if (!write) weekdaysIn(sentence).forEach(add);
  read('q([1-4])(?:,? (?:of )?(20\\d\\d))?(?: \\(\\w+(?: to | ?[-–] ?)\\w+)?', (quarter, year, index) => {
    const first = shifted(`${year ?? today.slice(0, 4)}-01-01`, 3 * (Number(quarter) - 1), 'month');
    const start = first > today && !year && !write ? shifted(first, -1, 'year') : first;
    return periodBounds(sentence.before(sentence.spanAt(index, 0), 1), start, shifted(start, 3, 'month'));
  });
  read(
    '(?:overdue|(?<=(?:are|is|running|s) )(?<!^running |\\W(?:m|re) running )late|past (?:(?:the|their|its) )?(?:due|deadline)(?: date)?|past(?= (?:the|their|its) (?:\\w+ ){0,2}date)|(?<=date (?:has |is )?(?:already )?)(?:passed|past)|expired|lapsed|(?<=(?:has|have|already) )run out(?! of)|in the past|(?<=\\bshould .{0,40})by now)',
    () => [{ op: 'lt', value: today }],
  );
  for (const { start, end } of sentence.matches(/(?<=\bbetween )now\b/gi))
    add({ start, end, bounds: [{ op: 'eq', value: today }] });
  read('(?<!past (?:and|or) )(?:future|upcoming|coming up|(?:still|yet) to come)', () => [
    { op: 'gte', value: moment },
  ]);

  for (const [name, day] of FEASTS) {
    for (const { start, end } of sentence.matches(new RegExp(`\\b${name}\\b`, 'gi'))) {
      const days = [-1, 0, 1].map((years) => `${wall.getUTCFullYear() + years}-${day}`);
      const distanceOf = (each: string): number => Math.abs(Date.parse(each) - wall.getTime());
      const point = write?.looksAhead
        ? days.find((each) => each >= today)
        : days.toSorted((a, b) => distanceOf(a) - distanceOf(b))[0];
      const lead = sentence.before({ start, end }, 1);
      if (point && lead === 'on') add({ start, end, point, bounds: [{ op: 'eq', value: point }] });
      else if (point && /^(?:since|before|after|until|by)$/.test(lead))
        add({ start, end, point, bounds: periodBounds(lead, point, shifted(point, 1, 'day')) });
    }
  }

  addWrittenDates(found, sentence, moment, write);
  return found;
}
