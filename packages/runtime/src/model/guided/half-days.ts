// Which half of the day an hour is in, where "am" or "pm" is left out.
import type { ParsedResult, ParsingComponents } from 'chrono-node/en';

const TIME = String.raw`(\d\d?)(?:[:.](\d\d))? ?(?:([ap])\.?m\.?)?`;
const RANGE = new RegExp(String.raw`(?<![\d-])${TIME} *(?:to|till?|until|[-–]) *${TIME}(?![\d-])`, 'i');
const HALF = 12 * 60;
const DAY = 2 * HALF;
/** Nobody who says "at 3" means the night. */
const FIRST_MORNING_HOUR = 7;

/** Puts the hours of a parsed date where people mean them. `request` may say "in the evening". */
export function settleHours({ text, start, end }: ParsedResult, request: string): void {
  const [first, last] = [start, end] as [ParsingComponents, ParsingComponents | undefined];
  const [, ...said] = RANGE.exec(text) ?? [];
  // Beside "19:00", "6:30" is on the 24-hour clock too.
  const isFullClock = Number(said[3]) > 12;
  const [opens, closes] = [readingsOf(said.slice(0, 3), isFullClock), readingsOf(said.slice(3))];
  if (
    last?.isCertain('hour') &&
    opens.some((minutes) => Math.floor(minutes / 60) % 12 === (first.get('hour') ?? 0) % 12)
  ) {
    const from = openingOf(opens, closes, request);
    const to = Math.min(...closes.map((minutes) => (minutes > from ? minutes : minutes + DAY)));
    const day = new Date(
      Date.UTC(first.get('year') ?? 0, (first.get('month') ?? 1) - 1, first.get('day') ?? 1, 0, to),
    );
    first.assign('hour', Math.floor(from / 60));
    last
      .assign('year', day.getUTCFullYear())
      .assign('month', day.getUTCMonth() + 1)
      .assign('day', day.getUTCDate());
    last.assign('hour', day.getUTCHours());
    return;
  }
  for (const part of /\d ?a\.?m|0\d:|morning|night|T\d/i.test(text) ? [] : [first, last]) {
    const hour = part?.get('hour') ?? 0;
    if (part?.isCertain('hour') && hour > 0 && hour < FIRST_MORNING_HOUR) part.assign('hour', hour + 12);
  }
}

/** The one or two minutes of the day that a time may stand for, the earlier first. */
function readingsOf([hours, minutes = '0', half]: (string | undefined)[], isFullClock = false): number[] {
  if (hours === undefined) return [];
  const written = 60 * Number(hours) + Number(minutes);
  if ((isFullClock && !half) || Number(hours) > 12 || hours.startsWith('0'))
    return [written + (half?.toLowerCase() === 'p' && written < HALF ? HALF : 0)];
  const both = [written % HALF, (written % HALF) + HALF];
  return half ? both.slice(Number(half.toLowerCase() === 'p')).slice(0, 1) : both;
}

/** "5 to 8.30" is an evening, while "6 to 2" can only start in the morning. */
function openingOf([early = 0, late = early]: number[], closes: number[], request: string): number {
  if (/\b(?:evening|afternoon|tonight|night)\b/i.test(request) && !/\bmorning\b/i.test(request)) return late;
  const endsAfter = (minutes: number): boolean => closes.some((close) => close > minutes);
  if (closes.length === 1) return endsAfter(late) || !endsAfter(early) ? late : early;
  const isLate = early < 60 * FIRST_MORNING_HOUR && !/\bmorning\b/i.test(request);
  return isLate && endsAfter(late) ? late : early;
}
