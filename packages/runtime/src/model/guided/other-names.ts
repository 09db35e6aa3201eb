import type { Clue } from './clues.ts';
import type { Reading } from './reading.ts';
import { covers, overlaps } from './sentence.ts';

/** Drops the clues whose words belong to a longer name that no record has. */
export function withoutOtherNames({ tool, evidence }: Reading, found: readonly Clue[]): Clue[] {
  const { sentence, dates, allNouns } = evidence;
  const writes = tool.kind === 'mutation';
  const opensWithName =
    writes && /^\p{Lu}\p{Ll}+ \p{Lu}/u.test(sentence.text) && evidence.isTelling(0) && !covers(allNouns, 0);
  const isLoose = (at: number): boolean =>
    (sentence.isCapitalised(at) ||
      (at === 0 && opensWithName) ||
      (sentence.isAcronym(at) && evidence.isTelling(at))) &&
    !covers([...found, ...dates], at);
  const isJoined = (at: number): boolean => sentence.gapBefore(at) === ' ' && !sentence.followsHonorific(at);
  const followsName = ({ start }: Clue): boolean => isLoose(start - 1) && isJoined(start);

  // "Lucy Smith" is not Lucy Jones, though "Lucy" alone would be. Nor is "Russian for Beginners" French.
  const isOtherName = (clue: Clue): boolean =>
    followsName(clue) ||
    (isLoose(clue.end) && isJoined(clue.end)) ||
    (isLoose(clue.start - 2) && /^(?:for|of)$/.test(sentence.before(clue, 1)));
  // A write does not take "the water jug" for the Water Bottle.
  const isOtherThing = ({ start, end, where }: Clue): boolean =>
    writes &&
    (where?.[0]?.field ?? 'name') === 'name' &&
    /^the \p{Ll}+ \p{Ll}+(?<!ed|ing)$/u.test(sentence.textOf({ start: start - 1, end: end + 1 })) &&
    evidence.isTelling(end) &&
    !covers([...found, ...dates, ...allNouns], end);
  // "Kiln Studio" is not the Studio plan, where another plan is named.
  const hasRival = (clue: Clue): boolean =>
    clue.uses.some(
      ({ name, isFilter }) =>
        !isFilter &&
        found.some((other) => !overlaps(other, clue) && other.isSure && other.uses[0]?.name === name),
    );
  return found.filter(
    (clue) =>
      !(clue.isPart && (isOtherName(clue) || isOtherThing(clue))) && !(followsName(clue) && hasRival(clue)),
  );
}
