import { memoizeByName } from './memoize.ts';

/** The words of a name in any casing, or of a sentence, in lower case. */
export function splitWords(text: string): string[] {
  return (
    text.match(/\p{Lu}{2,}s(?!\p{Ll})|\p{Lu}+(?!\p{Ll})|\p{Lu}?[\p{Ll}\p{Lo}\p{Lm}\p{M}]+|\d+/gu) ?? []
  ).map((word) => word.toLowerCase());
}

/** `createAPIKey` and `create_api_key` both give `create api key`. */
export const wordsOf = memoizeByName((name) => splitWords(name).join(' '));

/** The words for a type's records, without what only its programmers call it: "job" for `JobDto`. */
export function recordWords(type: string): string {
  return wordsOf(type).replace(/ (?:dto|entity|node)$/, '');
}

/** The description of a string that holds a day. */
export const SAYS_DATE = /\bYYYY-MM-DD(?!.*(?:HH|time))\b/i;

/** The ending of a date's name, as in "created at" and "due on". */
const DATE_WORDS =
  /\b(?:at|date|deadline|dob|(?!(?:depends?|based|runs?|hosted|relies|blocked|waiting|add|carry|follow|sign|is|turn|switch(?:ed)?|always|lights?|power) on$)\w+ on|(?:booked|scheduled|planned|promised) for|due back|(?:due|use|sell|needed) by|best before|\w+ since|(?:first|last) day|valid (?:from|to|until)|\w+ until)$|^(?:arrives|departs)$|^date of \w+$|^et[ad]$|\w (?:ends|expires|expiry)$|^(?!.*(?:amount|balance|total|payment|fees?|rent|tax)|is |past )[\w ]+ due$/;

/** Whether a text of this name holds a date. A stay's `arrival` does, unlike a ferry's. */
export function namesDate(name: string, beside: readonly string[]): boolean {
  const words = wordsOf(name);
  const isOfStay =
    /^(?:arrival|departure|check in|check out)$/.test(words) &&
    beside.some((other) =>
      /^(?:nights|guest|room|pitch|cabin|adults|party size|people)(?: id)?$/.test(wordsOf(other)),
    ) &&
    !beside.some((other) => /^(?:arriv|depart|check).* (?:at|on|date|time)$/.test(wordsOf(other)));
  return isOfStay || DATE_WORDS.test(words);
}
