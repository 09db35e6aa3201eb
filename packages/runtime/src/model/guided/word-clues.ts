import { plainWords } from '../../references/match-name.ts';
import type { Clue } from './clues.ts';
import { EMPTY_WORDS } from './everyday.ts';
import type { ListedRows } from './listed-rows.ts';
import { negatorOf } from './negation.ts';
import { valuesAt } from './sample.ts';
import { covers, stemsOf, type Span } from './sentence.ts';
import { isChoice } from './text-clues.ts';

/** What "allergy" and "allergic" share. */
function rootOf(word: string): string {
  return stemsOf(word).join('').replace(/i$/, '');
}

/** The words that nothing else explains, and that a text of some rows holds: "penicillin" in a patient's alert. */
export function wordClues(listed: ListedRows, taken: readonly Span[], among: readonly unknown[]): Clue[] {
  const { evidence, rows, labels, pathsOf, fitting, clue } = listed;
  const { sentence } = evidence;
  const paths = pathsOf((kind) => kind === 'text').filter(
    (path) => !labels.includes(path) && !isChoice(rows, path) && !/name|mail|reason/i.test(path),
  );
  const roots = paths.map((path) => new Set(valuesAt(among, path).flatMap(plainWords).map(rootOf)));
  const found = sentence.words.flatMap(({ plain }, start): Clue | [] => {
    const span = { start, end: start + 1 };
    const isLoose =
      (/^\p{L}{4,}(?<!ing)$/u.test(plain) || (plain.length > 2 && sentence.isAcronym(start))) &&
      !EMPTY_WORDS.has(plain) &&
      evidence.isTelling(start) &&
      !covers(taken, start) &&
      negatorOf(sentence, span) === undefined;
    const value = rootOf(plain);
    const path = isLoose && plain.startsWith(value) && paths.find((_, at) => roots[at]?.has(value));
    if (!path) return [];
    // "PAT" is not in "Patch", though a condition would find it there.
    const isInOther = (held: string): boolean => held !== value && held.includes(value);
    if (plain.length < 4 && roots.some((held) => [...held].some(isInOther))) return [];
    return { ...clue(span, path, [{ op: 'contains', value }]), isWeak: true, isInText: true };
  });
  return fitting({ where: found.flatMap(({ where = [] }) => where) }, among).length > 0 ? found : [];
}
