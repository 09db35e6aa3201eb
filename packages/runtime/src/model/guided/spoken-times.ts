import type { ParsedResult, ParsingComponents } from 'chrono-node/en';
import { NUMBER, numberIn } from './numbers.ts';

const MINUTES = 'twenty[ -]five|twenty|ten|five';
/** Without "at", "five to six" may be a range. */
const SPOKEN_TIME = new RegExp(
  String.raw`\b(?:at )?(?:(?:a )?(half|quarter|${MINUTES}) past|(?:a )?(quarter|(?<=\bat )(?:${MINUTES})) to|(?<=\bat )half) (${NUMBER})(?: ?([ap])m)?\b`,
  'gi',
);
const BARE_RANGE =
  /(?<![\d-])(\d\d?)(?:[:.]\d\d)? ?(?:to|till?|until|[-–]) ?(\d\d?)(?:[:.]\d\d)?(?![\d-]) ?(p\.?m)?/i;
const FIRST_MORNING_HOUR = 7;
const PARTS: Record<string, number> = { half: 30, quarter: 15 };

/** Chrono knows no "half past two". Each time keeps its length, so that every word stays in its place. */
export function withTimesInDigits(text: string): string {
  return text.replaceAll(SPOKEN_TIME, (said, past?: string, to?: string, hours = '', half?: string) => {
    const part = (past ?? to ?? 'half').toLowerCase();
    const hour = numberIn(hours) ?? 0;
    const full = half ? (hour % 12) + (half.toLowerCase() === 'p' ? 12 : 0) : hour;
    const minutes = 60 * full + (to ? -1 : 1) * (PARTS[part] ?? numberIn(part) ?? 0);
    const time = `${Math.floor(minutes / 60) || 12}:${String(minutes % 60).padStart(2, '0')}`;
    return `at${(half?.toLowerCase() === 'a' ? `${time}am` : time).padStart(said.length - 2)}`;
  });
}

/** Puts hours that lack "am" or "pm" in the half of the day that people mean. Nobody who says "at 3" means the night. */
export function settleHours({ text, start, end }: ParsedResult): void {
  if (/\d ?a\.?m|0\d:|morning|night|T\d|p\.?m\.? (?:to|till?|until|[-–]) \d+$/i.test(text)) return;
  const byDay = (hour: number): number => (hour > 0 && hour < FIRST_MORNING_HOUR ? hour + 12 : hour);
  const [, first, last, pm] = BARE_RANGE.exec(text) ?? [];
  if (
    !end?.isCertain('hour') ||
    !first ||
    Number(first) > 12 ||
    Number(first) % 12 !== (start.get('hour') ?? 0) % 12
  ) {
    for (const part of [start, end])
      if (part?.isCertain('hour')) (part as ParsingComponents).assign('hour', byDay(part.get('hour') ?? 0));
    return;
  }
  // "5 to 8.30" is an evening, while "6 to 2" can only start in the morning.
  const [from, to] = [Number(first), pm ? (Number(last) % 12) + 12 : Number(last)];
  const opening = pm && from + 12 < to ? from + 12 : byDay(from);
  const closing = to < opening && to < 12 ? to + 12 : to;
  (start as ParsingComponents).assign('hour', opening <= closing ? opening : from);
  (end as ParsingComponents).assign('hour', closing);
  for (const unit of ['year', 'month', 'day'] as const)
    (end as ParsingComponents).assign(unit, start.get(unit) ?? 0);
}
