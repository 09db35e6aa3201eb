import { casual, type ParsedResult } from 'chrono-node/en';
import { withCountedDays } from './counted-dates.ts';
import { settleHours } from './half-days.ts';
import { NUMBER } from './numbers.ts';
import { overlaps, type Sentence, type Span } from './sentence.ts';
import { withTimesInDigits } from './spoken-times.ts';
import { shifted, yearBefore } from './wall-time.ts';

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
  /** The days of any week that it stands for, as in "on Mondays". */
  weekdays?: string[];
  /** It need not go anywhere, as in "a film for tonight". */
  mayBeTalk?: true;
  /** The position of a "not" that its bounds already allow for. */
  takesNegator?: number;
}

/** What a write's inputs say of the dates in its request. */
export interface DatedWrite {
  shifts: readonly Span[];
  takesPeriod: boolean;
  /** Its dates are yet to come, unlike that of a payment. */
  looksAhead: boolean;
}

export const MONTHS =
  'january february march april may june july august september october november december'.split(' ');
const DAY_PARTS = { morning: ['00', '11'], afternoon: ['12', '17'], evening: ['17', '23'] };
/** "For 2 hours" is a length, "now" says nothing of a record, and "from 120 to 140" is no time of day. */
const NO_DATE = new RegExp(
  String.raw`^(?:for |now$|(?:the )?last day$|(?:half )?an? (?:second|minute|hour)|night$|(?:an? )?half(?: a)?[ -]day$)|^[\d. -]+(?:h|m|min\w*|hours?)(?: and a \w+)?$|^(?:${NUMBER}|an?)[ -](?:day|week|month|year)s?$|^at (?:\d{3}|\d+\.\d$)|^(?:from )?[1-9]\d{2,3} to \d{3,4}$`,
  'i',
);
const PAST_TENSE =
  /\b(?:was|were|did|had|last|since|came|went|took|paid|sold|sent|made|spent|died|bought|broke|(?!book|schedul|plann|expect|reserv|need)\w{3,}ed)\b/i;
/** Chrono reads the start of "from 13 Jan" as one o'clock, "12 a box" as midnight, and "13 Feb Twelfth Night" as the twelfth. */
const MISREAD =
  /(?<=\d )a(?= \p{L})|\bfirst(?= aid)|\b(?:[Ff]rom|at)(?= \d\d? (?:[Jj]an|[Ff]eb|[Mm]ar|[Aa]pr|[Mm]ay|[Jj]u[nl]|[Aa]ug|[Ss]ep|[Oo]ct|[Nn]ov|[Dd]ec))|(?<=\d \p{L}{3,9} )\p{Lu}\p{Ll}+th\b/gu;
/** Nor is the word after a time a time zone in "11am, get it booked", or a second date in "by Thursday now". */
const NO_ZONE =
  /(?<=[\p{L}\d],? \(?)(?:[Aa]rt|bot|[Cc]ast|[Cc]at|[Cc]ot|[Ee]ast|[Ee]at|[Gg]et|gilt|hat|hay|lint|[Mm]art|nut|[Pp]et|[Vv]et|[Ww]est|wet|wit)\b|(?<=(?:day|\d|th|st|nd|rd|[ap]m|tomorrow),? )now\b|\bnow(?=,? (?:on |at )?(?:\d|\w+day|tomorrow))/gu;
/** Nor is "3pm for two hours" one time. */
const BEFORE_LENGTH = new RegExp(
  String.raw`(?<=[ap]m|:\d\d|\bat \d\d?) for (?=(?:${NUMBER}|an|half an) (?:min|hour))`,
  'gi',
);
const LEADS = [
  ['lt', /\bbefore /],
  ['lte', /\b(?:by|until|till|up to) /],
  ['gt', /\bafter /],
  ['gte', /\bsince /],
] as const;

/** Adds the days and times that a request spells out, where `found` has no date yet. `moment` is now. */
export function addWrittenDates(
  found: DateSpan[],
  sentence: Sentence,
  moment: string,
  write: DatedWrite | undefined,
): void {
  // "The January invoice", said in January, is not next year's.
  const isThisMonth = new RegExp(
    `(?<!\\d(?:st|nd|rd|th)? (?:of )?)\\b${MONTHS[Number(moment.slice(5, 7)) - 1]}\\b(?! \\d)`,
    'i',
  ).test(sentence.text);
  const forwardDate =
    write?.looksAhead &&
    !isThisMonth &&
    !/\b(?:last|ago|yesterday|was|did|had|happened|(?:turned|showed) up|missed|this (?:morning|afternoon))\b/i.test(
      sentence.text,
    );
  // What moves from Friday to Monday has an old date and a new one. The blanks keep every word in its place.
  const changes =
    write && /\b(?:mov|reschedul|chang|push|switch|shift|bring|swap|is now\b)/i.test(sentence.text);
  const moves = changes && !write.takesPeriod;
  const spelt = withTimesInDigits(sentence.text);
  const source = moves ? spelt.replaceAll(/ to /gi, ' ;; ') : spelt;
  const reference = { instant: new Date(`${moment}Z`), timezone: 0 };
  for (const parsed of casual.parse(
    source
      .replaceAll(/\b(?:morning|afternoon|evening) of(?= )/gi, (part) => '!'.padEnd(part.length))
      .replaceAll(/(?<=day (?:of |in )?the )week after next/gi, (words) => words.replaceAll(/\w/g, 'x'))
      // Chrono reads "at 4 to 17 January" as a range of days, or of hours.
      .replaceAll(
        /(?<=\bat \d\d?|\d[ap]m|:\d\d) to (?=\d\d?(?:st|nd|rd|th)? (?:jan|feb|mar|apr|may|ju[nl]|aug|sep|oct|nov|dec))/gi,
        ' ;; ',
      )
      .replaceAll(/(?<!\bthe )\blast(?= \d+ (?:min|hour))/gi, '!   ')
      .replaceAll(BEFORE_LENGTH, ' ;;; ')
      .replaceAll(NO_ZONE, (word) => '!'.padEnd(word.length))
      .replaceAll(MISREAD, (word) => '!'.padEnd(word.length))
      .replaceAll(/(?<=\p{L}{3}): (?=\d+ \p{L})/gu, '! '),
    reference,
    {
      forwardDate,
    },
  )) {
    const { index, text } = parsed;
    const span = sentence.spanAt(index, text.length);
    // "At 9.2 kg" is no time of day either.
    const rest = sentence.text.slice(index + text.length);
    const goesOn =
      /^(?:-?\p{L}|\.\d)/u.test(rest) ||
      (/^at \d+$/i.test(text) &&
        /^ ?(?:%|per\b|an? (?:hour|day|week|month|box|pack|case|bag|head|unit)|each\b|(?!this|as|is|thanks)[a-z]{3,}s\b)/.test(
          rest,
        ));
    if (
      NO_DATE.test(text) ||
      // What is "sat in the yard" is not so on a Saturday.
      (/^(?:sat|sun|wed|may|march)\W*$/.test(text) &&
        !/\b(?:on|this|next|last|for|by|until|till|to|in|from|since|of|before|after|during)$/.test(
          sentence.before(span, 1),
        ) &&
        span.end < sentence.words.length) ||
      goesOn ||
      /\d[,.]$|\p{Sc}$/u.test(sentence.text.slice(0, index)) ||
      sentence.isHouseNumber(span.end - 1) ||
      write?.shifts.some((shift) => overlaps(shift, span))
    )
      continue;
    // "This week, Monday to Sunday" says it twice.
    const isRestated =
      parsed.end &&
      found.some(({ end, bounds }) => bounds.length === 2 && end >= span.start && end < span.end);
    if (isRestated || (/\bmon\w* (?:to|through|-) sun\w*$/i.test(text) && found.length > 0)) {
      found.push({
        ...span,
        start: Math.max(span.start, ...found.map(({ end }) => end)),
        bounds: [],
        mayBeTalk: true,
      });
      continue;
    }
    if (
      /today$/i.test(text) &&
      [sentence.after(span, 1), sentence.before(span, 1)].some((word) => word.startsWith('inclu')) &&
      found.length > 0
    )
      continue;
    const date = withCountedDays(
      dateOf(parsed, span, sentence, write?.looksAhead ? undefined : moment.slice(0, 10)),
      sentence,
      moment.slice(0, 10),
    );
    if (!closesRange(found, date, sentence) && !found.some((other) => overlaps(other, date)))
      found.push(date);
  }
  addDaysOfMonth(found, sentence, moment.slice(0, 10), write?.looksAhead ?? !PAST_TENSE.test(sentence.text));
  joinDayAndHour(found);
  // "The 2pm lesson on Friday" is one moment.
  const [time, day] = [
    found.find(({ lacksDay }) => lacksDay),
    found.find(({ point }) => point?.length === 10),
  ];
  if (!changes && found.length === 2 && time?.bounds[0]?.op === 'eq' && day?.bounds[0]?.op === 'eq')
    time.bounds = day.bounds = [{ op: 'eq', value: `${day.point}${time.point?.slice(10)}` }];
  // So are the hours of "tomorrow between 2pm and 4pm" that day's.
  if (found.length === 2 && time && time.bounds[0]?.op !== 'eq' && day?.point && day.bounds[0]?.op === 'eq') {
    const bounds = time.bounds.map(({ op, value }) => ({ op, value: `${day.point}${value.slice(10)}` }));
    Object.assign(time, { bounds, lacksDay: write && time.lacksDay });
  }
  // In "from 4pm to 2pm on Friday", both are on Friday.
  const [old, next] = found;
  if (
    moves &&
    old?.lacksDay &&
    next?.point &&
    !next.lacksDay &&
    sentence.before(next, 1) === 'to' &&
    next.point.length > 10
  )
    old.bounds = [{ op: 'eq', value: next.point.slice(0, 10) + (old.point ?? '').slice(10) }];
}

/** "Friday 8th at 11am" is one moment, though its day was read apart from its hour. */
function joinDayAndHour(found: DateSpan[]): void {
  const at = found.findIndex(
    (day, index) =>
      day.point?.length === 10 &&
      !day.until &&
      found[index + 1]?.lacksDay &&
      found[index + 1]?.start === day.end,
  );
  const [day, time] = [found[at], found[at + 1]];
  if (!day || !time || time.until || time.bounds[0]?.op !== 'eq') return;
  const point = `${day.point}${time.point?.slice(10)}`;
  found.splice(at, 2, {
    start: day.start,
    end: time.end,
    point,
    bounds: [{ op: day.bounds[0]?.op ?? 'eq', value: point }],
  });
}

/** "The 15th" is the next such day after the date before it, or the nearest one to today. */
function addDaysOfMonth(found: DateSpan[], sentence: Sentence, today: string, looksAhead: boolean): void {
  for (const { start, end, match } of sentence.matches(
    /(?<=\b(?:the|\w+day) )(\d\d?)(?:st|nd|rd|th)\b(?! (?:floor|year|grade|instal\w+|edition))/gi,
  )) {
    // A range that ends on "Sunday 10th" has been read already.
    const isRead = (other: DateSpan): boolean =>
      other.end === start && other.bounds.at(1)?.value.slice(8, 10) === match[1]?.padStart(2, '0');
    if (found.some((other) => overlaps(other, { start, end }) || isRead(other))) continue;
    // "Monday the 11th" is one day, which need not be the next Monday.
    const lead = start - Number(sentence.before({ start, end }, 1) === 'the');
    const at = found.findIndex(
      (other) => other.end === lead && /^(?:on )?\w+(?<!to|yester)day$/i.test(sentence.textOf(other)),
    );
    const [weekday] = at < 0 ? [] : found.splice(at, 1);
    const earlier = found.findLast((other) => other.end <= start && other.point)?.point?.slice(0, 10);
    const from = earlier ?? today;
    const days = [-1, 0, 1].map(
      (months) => shifted(`${from.slice(0, 8)}01`, months, 'month').slice(0, 8) + match[1]?.padStart(2, '0'),
    );
    const point =
      earlier || looksAhead ? days.find((day) => day >= from) : days.findLast((day) => day <= from);
    if (!point || shifted(point, 0, 'day') !== point) continue;
    const span = { start: weekday?.start ?? lead, end };
    const [op = 'eq'] = LEADS.find(([, leads]) => leads.test(`${sentence.before(span, 1)} `)) ?? [];
    found.push({ ...span, point, bounds: [{ op, value: point }] });
  }
  found.sort((a, b) => a.start - b.start);
}

/** With `today`, a day that is spoken of in the past tense is put before it. */
function dateOf(parsed: ParsedResult, span: Span, sentence: Sentence, today?: string): DateSpan {
  settleHours(parsed, sentence.text);
  const { text, start, end } = parsed;
  const [closest = '', closestEnd] = [start, end].map((part) => {
    const length = part?.isCertain('hour') ? 19 : part?.isCertain('month') && !part.isCertain('day') ? 7 : 10;
    return part?.date().toISOString().slice(0, length);
  });
  const isOneDay = !closestEnd || closestEnd.slice(0, 10) === closest.slice(0, 10);
  // In "were sent on Monday", it is the Monday that has been.
  const isPast =
    today !== undefined &&
    isOneDay &&
    closest.slice(0, 10) > today &&
    !start.isCertain('year') &&
    /\b(?:was|were|did)\b/i.test(sentence.text) &&
    !/\b(?:for|due|next|this|coming|until|by)\b/i.test(`${sentence.before(span, 2)} ${text}`);
  // In "who is she seeing on Friday", it is the Friday to come.
  const isAhead =
    today !== undefined &&
    closest.slice(0, 10) < today &&
    start.isCertain('weekday') &&
    !start.isCertain('day') &&
    isOneDay &&
    !PAST_TENSE.test(sentence.text);
  // In "Monday to Friday next week", both days are next week's.
  const isWeekEarly =
    closestEnd &&
    / next week$/i.test(text) &&
    start.isCertain('weekday') &&
    shifted(closest, 1, 'week') <= closestEnd;
  const from =
    isAhead || isWeekEarly
      ? shifted(closest, 1, 'week')
      : !isPast
        ? closest
        : start.isCertain('month')
          ? yearBefore(closest)
          : start.isCertain('weekday')
            ? shifted(closest, -1, 'week')
            : closest;

  const to = closestEnd && isOneDay ? from.slice(0, 10) + closestEnd.slice(10) : closestEnd;
  const [lead = ''] = /(?:on or |up )?\w+$/.exec(sentence.before(span, 4).replace(/ the$/, '')) ?? [];
  const isOnward =
    /^onwards?\b/.test(sentence.after(span, 1)) ||
    (lead === 'from' && /^on$|^or later/.test(sentence.after(span, 2)));
  // "The day after tomorrow" is one day.
  const bounding = `${lead} ${text.toLowerCase().replace(/\b(?:day|week)s? (?:after|before) /, '')}`;
  const [strict = 'eq'] = LEADS.find(([, leads]) => leads.test(bounding)) ?? [];
  const includesDay = lead.startsWith('on or') || (strict === 'lt' && /\bend of\b/i.test(text));
  const op = isOnward
    ? 'gte'
    : includesDay && (strict === 'lt' || strict === 'gt')
      ? (`${strict}e` as const)
      : strict;
  const [, hours] =
    Object.entries(DAY_PARTS).find(
      ([part]) =>
        text.toLowerCase().includes(part) ||
        (part === 'afternoon' && /\bmatin[eé]e\b/i.test(sentence.text)) ||
        sentence.before(span, 2) === `${part} of`,
    ) ?? [];
  const isMonthEnd = op === 'eq' && /\bend of\b/i.test(text) && from.slice(8) > '27' && from.length === 10;
  const lacksDay = start.isCertain('hour') && !start.isCertain('day') && !start.isCertain('weekday');
  // "Tomorrow after 3pm" ends with that day. What is due before some hour may be due days earlier.
  const isWithinDay =
    (op === 'gt' || op === 'lt') &&
    from.length > 10 &&
    !lacksDay &&
    !/\b(?:due|expir\w+)\b/i.test(sentence.text);
  return {
    ...span,
    bounds: to
      ? between(from, to)
      : isMonthEnd
        ? between(`${from.slice(0, 8)}21`, from)
        : [
            { op, value: from },
            ...(isWithinDay ? [{ op: op === 'gt' ? 'lte' : 'gte', value: from.slice(0, 10) } as const] : []),
          ],
    until: to,
    ...(hours &&
      op === 'eq' &&
      !to &&
      from.length === 10 && { hours: between(`${from}T${hours[0]}:00:00`, `${from}T${hours[1]}:59:59`) }),
    ...(from.length > 7 && { point: from }),
    ...(lacksDay && { lacksDay }),
    ...(/^tonight$/i.test(text) && { mayBeTalk: true }),
  };
}

/** Joins the date to the one before it, in "between May 3 and May 8" and "between 3 and 8 May". */
function closesRange(found: DateSpan[], date: DateSpan, sentence: Sentence): boolean {
  const until = date.point ?? date.bounds[0]?.value ?? '';
  const [link] =
    /\b(?:(?:up to|to|until|through) and including|and(?: the)?)$/.exec(sentence.before(date, 4)) ?? [];
  if (!link) return false;
  const end = date.start - link.split(' ').length;
  const day = /^(\d\d?)(?:st|nd|rd|th)?$/.exec(sentence.words[end - 1]?.plain ?? '')?.[1];
  const known = found.find((other) => other.end === end);
  const point =
    known?.bounds[0]?.value ?? (day && until.length === 10 && until.slice(0, 8) + day.padStart(2, '0'));
  const opening = known ?? { start: end - 1, end };
  if (!point || !(link.endsWith('including') || /\bbetween(?: the)?$/.test(sentence.before(opening, 2))))
    return false;
  const range = { end: date.end, until, bounds: between(point, until) };
  if (known) Object.assign(known, range);
  else found.push({ ...opening, ...range, point });
  return true;
}

function between(from: string, to: string): DateSpan['bounds'] {
  return [
    { op: 'gte', value: from },
    { op: 'lte', value: to },
  ];
}
