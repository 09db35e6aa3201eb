import { ConfigError } from '../base/errors.ts';
import { memoizeByName } from '../base/memoize.ts';
import type { Clock } from '../call/context.ts';
import { Calendar } from '../rows/calendar.ts';
import type { Message } from './messages.ts';

const TODAY = /\n?Today is \w+, \d{4}-\d\d-\d\d \([\w/+:-]+\)\./;

/** An empty name is the machine's zone. An unknown one throws. */
const dayFormatOf = memoizeByName(
  (timeZone) =>
    new Intl.DateTimeFormat('en', {
      timeZone: timeZone || undefined,
      weekday: 'long',
      year: 'numeric',
      month: '2-digit',
      day: '2-digit',
    }),
);

const MACHINE: Clock = { now: () => Date.now(), timeZone: undefined };

export function clockOf({ now, timeZone }: { now?: Date | number | string; timeZone?: string }): Clock {
  if (now === undefined && timeZone === undefined) return MACHINE;
  try {
    dayFormatOf(timeZone ?? '');
  } catch (cause) {
    throw new ConfigError(
      `No time zone is named ${JSON.stringify(timeZone)}. Use one such as "Europe/Paris".`,
      { cause },
    );
  }
  // Text that names no zone is a time in the run's own.
  const fixed = typeof now === 'string' ? new Calendar(timeZone).instantOf(now) : Number(now ?? 0);
  if (Number.isNaN(fixed)) throw new ConfigError('`now` must be a Date, milliseconds or ISO 8601 text.');
  return { now: now === undefined ? MACHINE.now : () => fixed, timeZone };
}

/** Ends the system message with the date. It has no time of day, so a provider's cache of the prompt lasts the day. */
export function withToday(messages: readonly Message[], { now, timeZone = '' }: Clock): Message[] {
  const format = dayFormatOf(timeZone);
  const { weekday, year, month, day } = Object.fromEntries(
    format.formatToParts(now()).map(({ type, value }) => [type, value]),
  );
  const today = `Today is ${weekday}, ${year}-${month}-${day} (${format.resolvedOptions().timeZone}).`;
  const [first, ...rest] = messages;
  if (first?.role !== 'system') return [{ role: 'system', content: today }, ...messages];
  return [{ ...first, content: `${first.content}\n${today}` }, ...rest];
}

/** A prompt as it would be on any day, for comparing it with a recorded one. */
export function withoutToday(content: string): string {
  return content.replace(TODAY, '');
}
