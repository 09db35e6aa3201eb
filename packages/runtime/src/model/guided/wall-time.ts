// Dates as a person's own clock shows them: ISO 8601 with no zone.
import type { Clock } from '../../call/context.ts';
import { Calendar } from '../../rows/calendar.ts';

const UNIT_MS: Record<string, number> = {
  minute: 60_000,
  hour: 3_600_000,
  day: 86_400_000,
  night: 86_400_000,
  week: 604_800_000,
};

/** A day or a moment, some units later, in the same form. */
export function shifted(wall: string, count: number, unit: string): string {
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
export function wallNow({ now, timeZone }: Clock): string {
  return wallTime(new Calendar(timeZone), now());
}

export function mondayOf(day: string): string {
  return shifted(day, -((new Date(day).getUTCDay() + 6) % 7), 'day');
}

/** The same month, day or moment of the year before. */
export function yearBefore(wall: string): string {
  return `${Number(wall.slice(0, 4)) - 1}${wall.slice(4)}`;
}
