import { Calendar } from '../../rows/calendar.ts';
import type { Tool } from '../../tools/tool.ts';
import { Change } from './clues.ts';
import type { Evidence } from './evidence.ts';
import { inputsOf, type Input } from './inputs.ts';
import { isMoney } from './numbers.ts';
import { datesOfWrite, ENDS, HAS_HAPPENED, SIDE_DATE } from './periods.ts';
import type { InputValue } from './uses.ts';
import { shifted, wallTime } from './wall-time.ts';
import type { DateSpan } from './written-dates.ts';

const LENGTHS = /minute|hour|day|night|week|month|duration|length/;
export const ENDS_AT =
  /\b(?:end|finish|until|till|longer|shorter|extend|runs?\b|close|wrap|the start\b|(?:over|done|out) (?:by|at)\b)/;
export const MOVES = /\b(?:push|move|delay|postpone|bring|shift)\b/i;
const ENDING = /\b(?:expir|end|until|out\b|due|leav|left|return|back|brought)/;
const DAY_CHARS = 10;
const MINUTES_IN = { minutes: 1, hours: 60, nights: 1440 };

/** A plain string such as `startsAt` may hold a day or a moment, so it takes what it is given. */
function mayTakeTime({ typeName, name }: Input): boolean {
  return typeName === 'String' && /\b(?:at|time)$/.test(name);
}

export function takesTimeOfDay(input: Input, { dates }: Evidence): boolean {
  const format = input.type.kind === 'scalar' ? input.type.constraints?.format : undefined;
  return (
    format !== 'date' &&
    (/time/i.test(`${input.typeName} ${format}`) ||
      (mayTakeTime(input) && dates.some(({ point }) => point?.includes('T'))))
  );
}

/** What the request gives that a date input could take. `changesRow` says that the input has a present value. */
export function dateValues(evidence: Evidence, tool: Tool, input: Input, changesRow: boolean): InputValue[] {
  const { sentence } = evidence;
  const calendar = new Calendar(evidence.reader.run.clock.timeZone);
  const writes = tool.kind === 'mutation';
  const takesTime = takesTimeOfDay(input, evidence);
  const written = (point: string, hasTime = takesTime): string => {
    if (!hasTime) return point.slice(0, DAY_CHARS);
    const wall = point.length === DAY_CHARS ? `${point}T00:00:00` : point;
    return /local|naive|^timestamp$/i.test(input.typeName)
      ? wall
      : new Date(calendar.instantOf(wall)).toISOString();
  };
  const fromPresent = (change: (wall: string) => string | undefined): Change =>
    new Change((present) => {
      const wall = change(wallTime(calendar, calendar.instantOf(present)));
      return wall && written(wall, takesTime || (mayTakeTime(input) && String(present).length > DAY_CHARS));
    });

  const inputs = inputsOf(tool);
  const { takesPeriod: hasPeriod, ends } = datesOfWrite(tool);
  const isEnd = hasPeriod && ends.includes(input.name);
  const isAbsence = /leave|absence|holiday|time_?off/i.test(tool.name);
  // A list that needs a period takes the two ends of "this week".
  const ranges =
    !writes && hasPeriod && input.isRequired
      ? evidence.dates.filter(({ bounds }) => bounds.length === 2)
      : [];
  if (ranges.length > 0)
    return ranges.map((span) => {
      const { value = '' } = span.bounds[Number(isEnd)] ?? {};
      // The rows' own dates are compared too, so an end that is a day late does no harm.
      return { span, value: written(value), label: `${value} (${input.name})` };
    });
  const points = evidence.dates.filter(({ point }) => point);
  // The dates before a "to" are the old ones.
  const target =
    changesRow && !hasPeriod ? points.findIndex((date) => sentence.before(date, 1) === 'to') : -1;
  const dates = points.slice(Math.max(0, target));
  const named = evidence.mostSaid(
    inputs.flatMap(({ kind, name }) => (kind === 'date' ? name.replace(/ (?:date|time)$/, '') : [])),
    dates,
  );
  if (changesRow && dates.length === 1 && named.length === 1 && !input.name.startsWith(named[0] ?? ''))
    return [];
  // A trip that moves does not move its traveller's passport.
  if (
    changesRow &&
    !input.isRequired &&
    SIDE_DATE.test(input.name) &&
    !evidence.says(input.name.replace(/(?<=ed) until$/, ''), dates) &&
    !/renew|extend|cover|valid/i.test(sentence.text + tool.name)
  )
    return [];
  const day = dates.find(
    (date) => date.point?.length === DAY_CHARS && (!changesRow || sentence.before(date, 1) === 'to'),
  );
  const time = dates.find(({ lacksDay }) => lacksDay);

  const times = dates.filter(({ point }) => point?.includes('T'));
  const moves = MOVES.test(sentence.text);
  const saysFrom = points.some(
    (date) => sentence.before(date, 1) === 'from' || /^from /i.test(sentence.textOf(date)),
  );
  // Two dates are a start and an end, unless they may be a row's old day and its new one.
  const areInOrder = !changesRow || (saysFrom && !moves);

  const values = dates.flatMap((span, at): InputValue[] => {
    const { point = '', until, lacksDay } = span;
    if (!hasPeriod && inputs.some(({ name, isRequired }) => name === 'nights' && isRequired))
      return at === 0 ? [{ span, value: written(point) }] : [];
    if (writes && !hasPeriod && isOtherDate(evidence, span, input, takesTime))
      return [{ span, value: undefined }];
    if (
      hasPeriod &&
      writes &&
      dates.length === 2 &&
      dates[1] &&
      dates[1].point !== shifted(dates[0]?.point ?? point, 1, 'day') &&
      /^and(?: on)?$/.test(sentence.before(dates[1], dates[1].start - (dates[0]?.end ?? 0)))
    )
      return [];
    if (hasPeriod && changesRow && !isEnd && !until && /^(?:until|till)$/.test(sentence.before(span, 1)))
      return [];
    // What moves to one time starts then.
    if (isEnd && changesRow && takesTime && moves && !until && !evidence.has(ENDS_AT, []) && times.length < 2)
      return [];
    // Who is "back on" a day was last away on the day before.
    const isBack = /\b(?:back|return(?:s|ing)?)(?: (?:at|to) work| in)?(?: on)?(?: the)?$/.test(
      sentence.before(span, 5),
    );
    if (isBack && isEnd && isAbsence && !takesTime && !/return|back/.test(input.name))
      return [{ span, value: written(shifted(point, -1, 'day')) }];
    if (hasPeriod && until)
      return [{ span, value: written(isEnd ? until : point), label: isEnd ? until : point }];
    // A day off is its own first and last day.
    if (
      hasPeriod &&
      dates.length === 1 &&
      !takesTime &&
      !changesRow &&
      evidence.shifts.length === 0 &&
      isAbsence &&
      !/\b(?:from|start\w*|until)\b/i.test(sentence.text)
    )
      return [{ span, value: written(point), label: `${point} (${input.name})` }];
    if (hasPeriod && dates.length === 2 && !time && areInOrder && isEnd !== (at === 1)) return [];
    if (!takesTime && changesRow && mayTakeTime(input) && /start|begin|schedul/.test(input.name))
      return [{ span, value: fromPresent((wall) => point + wall.slice(DAY_CHARS)) }];
    if (!takesTime) return lacksDay ? [] : [{ span, value: written(point) }];
    const hour = point.slice(DAY_CHARS);
    if (lacksDay && day) return [{ span, value: written(day.point + hour) }];
    if (lacksDay && changesRow)
      return [{ span, value: fromPresent((wall) => wall.slice(0, DAY_CHARS) + hour) }];
    // The day of "Milo at 3pm too" was given before, and need not be today.
    if (lacksDay && writes && /\b(?:same|too|as well)\b/i.test(sentence.text)) return [];
    if (hour || !writes || !/start|begin|time|schedul| at$/.test(input.name))
      return [{ span, value: written(point) }];
    // No time of day is made up. A row that moves to another day keeps its own.
    const [earliest, latest] = span.hours ?? [];
    const keptTime = (wall: string): string | undefined => {
      const moment = point + wall.slice(DAY_CHARS);
      return earliest && latest && (moment < earliest.value || moment > latest.value) ? undefined : moment;
    };
    return changesRow && !time ? [{ span, value: fromPresent(keptTime) }] : [];
  });

  const takesLength = inputs.some(
    ({ kind, name }) => kind === 'number' && LENGTHS.test(name) && !isMoney(name),
  );
  const [start] = dates;
  const shifts = evidence.shifts.filter(
    ({ isOfTime }) => (moves || !takesLength) && (takesTime || !isOfTime),
  );
  return values.concat(
    shifts.flatMap(({ move, start: from, end }): InputValue[] => {
      const span = { start: from, end };
      const [moved] = changesRow && hasPeriod && /^for /i.test(sentence.textOf(span)) ? times : [];
      // What moves "to 3pm for an hour" ends at 4pm.
      if (moved?.point) {
        const { point, lacksDay } = moved;
        const dayOf = (wall: string): string => (lacksDay ? (day?.point ?? wall) : point).slice(0, DAY_CHARS);
        return isEnd
          ? [{ span, value: fromPresent((wall) => move(dayOf(wall) + point.slice(DAY_CHARS))) }]
          : [];
      }
      // "For an hour" is a length, which moves no start.
      if (
        !moves &&
        !isEnd &&
        (hasPeriod || (/start/.test(input.name) && !/\b(?:later|earlier|sooner|by)\b/i.test(sentence.text)))
      )
        return [];
      // A stay that moves takes both of its ends along, unless one is spoken of.
      const side = inputs.filter(
        ({ kind, name }) => kind === 'date' && evidence.says(name.replace(/ (?:date|time|on|at)$/, '')),
      );
      if (hasPeriod && moves && side.length === 1 && side[0]?.path !== input.path) return [];
      const label = hasPeriod && moves ? `${sentence.textOf(span)} (${input.name})` : undefined;
      if (isEnd && start?.point && !changesRow) return [{ span, value: written(move(start.point)) }];
      return changesRow && !HAS_HAPPENED.test(input.name) ? [{ span, value: fromPresent(move), label }] : [];
    }),
  );
}

/** The length that two dates give an input for one: the hours of "10am to 1pm", or the nights of a stay. */
export function lengthValues({ dates }: Evidence, name: string): InputValue[] {
  const [unit, size] = Object.entries(MINUTES_IN).find(([each]) => name.includes(each)) ?? [];
  const points = dates.filter(({ point }) => point);
  const [first, second] = [points.find(({ until }) => until) ?? points[0], points[1]];
  const span = first?.until || unit !== 'nights' ? first : second;
  const end = span === first ? first?.until : second?.point;
  if (!size || !span || !end || (end.length === DAY_CHARS) !== (unit === 'nights')) return [];
  const value = (Date.parse(`${end}Z`) - Date.parse(`${first?.point}Z`)) / 60_000 / size;
  return value > 0 ? [{ span, value, label: String(value) }] : [];
}

/** One day is no range. And the day that something starts or happened is not when it ends. */
function isOtherDate(evidence: Evidence, date: DateSpan, input: Input, takesTime: boolean): boolean {
  const said = evidence.sentence.textOf(date);
  const starts = evidence.sentence.before(date, 1) === 'from' || /^from /i.test(said);
  const happened = /^(?:today|yesterday)$/i.test(said) && !evidence.has(ENDING, []);
  return (date.until !== undefined && !takesTime) || (ENDS.test(input.name) && (starts || happened));
}
