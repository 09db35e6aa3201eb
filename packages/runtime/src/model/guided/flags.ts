import { STOP_WORDS } from '../search/english.ts';
import { stemsOf, type Sentence, type Span } from './sentence.ts';

const NEGATED =
  /\b(?:not?|t|non|never|without|except|excluding|other than|not counting|no longer)(?: (?:in|on|yet|been|a|the|any(?:thing)?|those|due|have))*$/;
/** What has "to be cleaned" is not clean. */
const YET_TO_BE = /\b(?:to be|needs?|awaiting|waiting for)$/;
const FILLER = new Set(stemsOf('is has was included enabled required'));

export function isNegated(sentence: Sentence, span: Span): boolean {
  return NEGATED.test(sentence.before(span, 5));
}

/** Where a request speaks of a boolean such as `hasSeaView`, and what it says of it. */
export function flagsIn(sentence: Sentence, name: string): (Span & { value: boolean })[] {
  const all = stemsOf(name);
  const stems = all.some((stem) => !FILLER.has(stem) && !STOP_WORDS.has(stem))
    ? all.filter((stem) => !FILLER.has(stem))
    : all.slice(-1);
  const opposite = new RegExp(`\\b(?:un|in|non-?|dis)${stems.join('').replace(/^en/, '')}\\w*`, 'gi');
  return [
    ...sentence.find(stems, 'stem').map((span) => ({
      ...span,
      value: !isNegated(sentence, span) && !YET_TO_BE.test(sentence.before(span, 2)),
    })),
    ...sentence.matches(opposite).map(({ start, end }) => ({ start, end, value: false })),
  ];
}
