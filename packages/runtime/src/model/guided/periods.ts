// What the names of dates say of them.
import { mainDateOf } from '../../call/described-rows.ts';
import type { RowFacts } from '../../catalog/rows.ts';
import type { Tool } from '../../tools/tool.ts';
import type { Evidence } from './evidence.ts';
import { fieldName, inputsOf } from './inputs.ts';
import { stemsOf, type Span } from './sentence.ts';

/** The words in the names of the two dates that bound a period. */
const STARTS = /\b(?:start|starts|begin|begins|from|in|pickup|arrival|arrives?|first|drop off)\b/;
export const ENDS =
  /\b(?:end|ends|due|until|to|out|return|expires|expiry|departure|departs?|leaves|last (?:day|night|date))\b/;
export const HAS_HAPPENED =
  /^(?!.*until|(?:schedul|expect|promis|plann|want|need|requir)ed)(?:\w+ed|paid|spent|taken)\b|birth|death|incident|loss|accident/;

/** The main date of a record that takes place, as a visit does and a van does not. */
export const EVENT_DATE = /start|schedul|^(?:(?:shift|event|session|class)_?)?date$|^day$|due|deliver|arriv/i;

/** A date that a person or a thing has, and on which it does not take place. */
export const SIDE_DATE = /expir|recall|renew|until|warranty|birth|death|review/i;

/** Of some dates' names, the two that bound a period. A departure ends a stay, and starts a trip. */
function sidesAmong(names: readonly string[]): { starts: string[]; ends: string[] } {
  const isTrip = names.some((name) => /\breturn/.test(name));
  const setsOut = (name: string): boolean => isTrip && /\b(?:depart|leav|outbound)/.test(name);
  return {
    starts: names.filter((name) => STARTS.test(name) || setsOut(name)),
    ends: names.filter((name) => ENDS.test(name) && !setsOut(name)),
  };
}

export function datesOfWrite(tool: Tool): {
  takesPeriod: boolean;
  looksAhead: boolean;
  starts: string[];
  ends: string[];
} {
  const names = inputsOf(tool).flatMap(({ kind, name }) => (kind === 'date' ? name : []));
  const { starts, ends } = sidesAmong(names);
  return {
    starts,
    ends,
    takesPeriod: starts.length > 0 && ends.length > 0,
    looksAhead: names.length === 0 || !names.every((name) => HAS_HAPPENED.test(name)),
  };
}

export function ownDatesOf({ fields }: Pick<RowFacts, 'fields'> = { fields: {} }): string[] {
  return Object.keys(fields).filter((path) => fields[path] === 'date' && !path.includes('.'));
}

/** The dates of the events that a row is part of, such as the start of a booking's class. */
export function eventDatesOf({ fields, parts }: RowFacts): string[] {
  // An order's line takes place when the order does.
  return Object.keys(fields).filter(
    (path) =>
      fields[path] === 'date' &&
      (/\.(?:start|schedul|date$)\w*$/.test(path) ||
        (parts &&
          path.startsWith(`${parts.owner}.`) &&
          ownDatesOf({ fields }).every((own) => SIDE_DATE.test(own)))),
  );
}

/** When a row takes place: by a date of its own, or else by that of its event. */
export function whenOf(rows: RowFacts): string | undefined {
  return mainDateOf(rows) ?? eventDatesOf(rows)[0];
}

/** The fields that bound the time which a row takes: its start, and its end if it has one. */
export function periodOf(rows: RowFacts | undefined): string[] {
  const dates = ownDatesOf(rows);
  const { starts, ends } = sidesAmong(dates.map(fieldName));
  const first =
    dates.find((path) => /^date$|schedul/i.test(path)) ??
    dates.find((path) => starts.includes(fieldName(path))) ??
    (rows && eventDatesOf(rows)[0]);
  const last = dates.find((path) => first !== 'date' && path !== first && ends.includes(fieldName(path)));
  return first ? [first, ...(last ? [last] : [])] : [];
}

/** In "submitted last month" and "due on Friday", the word says which of these dates is meant, and is no state. */
export function leadsToDate({ sentence, dates }: Evidence, word: Span, names: readonly string[]): boolean {
  const stems = stemsOf(sentence.textOf(word));
  // What was opened on some day may be closed by now.
  const isOrigin = /^opened$/i.test(sentence.textOf(word));
  return (
    dates.some(
      ({ start }) =>
        start === word.end ||
        (start === word.end + 1 &&
          /^(?:in|on|during|since|before|after|between)$/.test(sentence.after(word, 1))),
    ) && names.some((name) => isOrigin || stems.every((stem) => stemsOf(name).includes(stem)))
  );
}
