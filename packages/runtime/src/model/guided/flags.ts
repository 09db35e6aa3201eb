import { STOP_WORDS } from '../search/english.ts';
import { negatorOf, type Deniable } from './negation.ts';
import { stemsOf, type Sentence } from './sentence.ts';

/** What has "to be cleaned" is not clean. */
const YET_TO_BE = /\b(?:to be|needs?|awaiting|waiting for)$/;
const FILLER = new Set(stemsOf('is has was included enabled required'));

/** Where a request speaks of a boolean such as `hasSeaView`, and what it says of it. */
export function flagsIn(sentence: Sentence, name: string): (Deniable & { value: boolean })[] {
  const all = stemsOf(name);
  const stems = all.some((stem) => !FILLER.has(stem) && !STOP_WORDS.has(stem))
    ? all.filter((stem) => !FILLER.has(stem))
    : all.slice(-1);
  const opposite = new RegExp(`\\b(?:un|in|non-?|dis)${stems.join('').replace(/^en/, '')}\\w*`, 'gi');
  return [
    ...sentence
      .find(stems, 'stem')
      .map((span) => ({ ...span, value: !YET_TO_BE.test(sentence.before(span, 2)) })),
    ...sentence.matches(opposite).map(({ start, end }) => ({ start, end, value: false })),
  ].map((flag) => {
    const negator = negatorOf(sentence, flag);
    return { ...flag, negator, value: flag.value === (negator === undefined) };
  });
}
