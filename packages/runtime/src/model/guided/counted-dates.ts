// A day that is counted from the one that is named: "a week on Monday", "the Monday after next".
import { NUMBER, numberIn } from './numbers.ts';
import type { Sentence } from './sentence.ts';
import { mondayOf, shifted } from './wall-time.ts';
import type { DateSpan } from './written-dates.ts';

const LENGTH = `(an?|${NUMBER}) (day|week|fortnight|month)s?`;
/** "For a week from Monday" is a stay that begins on that Monday. */
const COUNTED_FROM = new RegExp(
  String.raw`(?<!\b(?:for|by|another|extra|off|the|last|next) |\w)${LENGTH}(?: from| on(?= \w+day)|(?= today| tomorrow)) `,
  'gi',
);
const WEEK_LATER =
  /(?<=\b(?:mon|tues|wednes|thurs|fri|satur|sun)day )(?:after next|(?:of |in )?the week after next|week(?! (?:after|before|of)))\b/gi;

export function withCountedDays(date: DateSpan, sentence: Sentence, today: string): DateSpan {
  const lead = sentence.matches(COUNTED_FROM).find(({ end }) => end === date.start || end === date.start + 1);
  const tail = sentence.matches(WEEK_LATER).find(({ start }) => start === date.end);
  if (!date.point || date.lacksDay || !(lead ?? tail)) return date;
  const [, count = '', said = 'week'] = lead?.match ?? [];
  const unit = said.toLowerCase();
  // The next Tuesday may be in this week or in the next one.
  const isThisWeek =
    tail?.match[0].includes('the week') && mondayOf(date.point.slice(0, 10)) === mondayOf(today);
  const size = numberIn(count) ?? (isThisWeek ? 2 : 1);
  const later = (wall: string): string =>
    unit === 'fortnight' ? shifted(wall, 2 * size, 'week') : shifted(wall, size, unit);
  const moved = (bounds: DateSpan['bounds']): DateSpan['bounds'] =>
    bounds.map((bound) => ({ ...bound, value: later(bound.value) }));
  return {
    ...date,
    start: lead?.start ?? date.start,
    end: tail?.end ?? date.end,
    point: later(date.point),
    until: date.until && later(date.until),
    bounds: moved(date.bounds),
    hours: date.hours && moved(date.hours),
  };
}
