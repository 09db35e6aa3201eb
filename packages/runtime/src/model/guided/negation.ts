import { memoize } from '../../base/memoize.ts';
import { STOP_WORDS } from '../search/english.ts';
import type { Sentence, Span } from './sentence.ts';

const NEGATOR =
  /\b(?:(?<!whether or )not|no(?= (?!to\b|\p{L}+-?\d{3}|one(?:['’]s| is| was)? (?:in|home|there|answer))\p{L})|non|never|neither|nor|without|except|exclud(?:e|ing)|ignor(?:e|ing)|skip(?:ping)?(?= (?:the |any )?\w+(?:ed|s)\b)|omit(?:ting)?|leav(?:e|ing) (?:out|off)|(?<!\b(?:stood|standing|parked|waiting|sat|is|m|s) )outside(?! \d+ \p{Lu})|cannot|(?:apart|aside) from|(?:other|rather) than|instead of|but (?:keep|leave)|(?<=\b(?:all|any\w+|every\w+) )but|needs?(?= (?:clean|wash)ing\b)|(?<=\b(?:waiting|yet|needs?)\b[^.,;]{0,30} )to be(?= (?:assigned|approved|shipped|dispatched|invoiced|confirmed|scheduled|returned|delivered)))\b(?! (?:more|less|fewer|later|earlier) than)|(?<=n['’])(?<!\bwhy (?:did|has|have|is|was|are|were|ca|wo|could|do|does)n['’])t\b/giu;
/** These may stand between a negator and what it denies, as in "not yet" and "not more than". */
const BETWEEN =
  /^(?:yet|who|longer|counting|including|anything|any|anyone|anybody|already|set|marked|flagged|currently|count|include|due|ones?|got|given|fully|over|under|above|below|more|less|fewer|least|most|before|after|since)$/;
/** A denial does not reach past these: who "does not need the meetings" means those very ones. */
const ENDS_DENIAL = /^(?:and|but|so|because|please|need|want|like)$/;
const MAX_BETWEEN = 5;

/** Some words of a request, and the position of the word that denies them, if one does. */
export interface Deniable extends Span {
  negator?: number;
}

/** The position of each word that denies or excepts something. */
export const negatorsIn = memoize((sentence: Sentence): number[] =>
  sentence.matches(NEGATOR).map(({ end }) => end - 1),
);

/** The word that denies a span. `ofField` are words for its field, like the verb of "do not live in Bath". */
export function negatorOf(
  sentence: Sentence,
  { start }: Span,
  ofField: readonly Span[] = [],
): number | undefined {
  const negators = negatorsIn(sentence);
  for (let at = start - 1; at >= Math.max(0, start - 1 - MAX_BETWEEN); at--) {
    if (/[,.;:!?] /.test(sentence.gapBefore(at + 1)) && !sentence.followsHonorific(at + 1)) break;
    if (negators.includes(at)) return at;
    const word = sentence.words[at]?.plain ?? '';
    const isSmall = (STOP_WORDS.has(word) && !ENDS_DENIAL.test(word)) || BETWEEN.test(word);
    if (!isSmall && !sentence.followsHonorific(at + 1) && !ofField.some((place) => place.start === at)) break;
  }
  return undefined;
}

/** A span that comes before the message's first order may only give the reason for it. */
export function isBeforeOrder(sentence: Sentence, { end }: Span): boolean {
  return sentence.words.findIndex((_, at) => sentence.isOrder(at)) >= end;
}

/** Marks the values of one field that are denied. In "not dogs or cats", both are. */
export function withNegators<Value extends Span>(
  sentence: Sentence,
  values: readonly Value[],
  ofField: readonly Span[],
): (Value & Deniable)[] {
  let last: Deniable | undefined;
  return values
    .toSorted((a, b) => a.start - b.start)
    .map((value) => {
      const isListed =
        last &&
        /^(?:s ?)?(?:(?:and|or) ?)?(?:the|an?|in)?$/.test(sentence.before(value, value.start - last.end));
      const marked = {
        ...value,
        negator: negatorOf(sentence, value, ofField) ?? (isListed ? last?.negator : undefined),
      };
      last = marked;
      return marked;
    });
}
