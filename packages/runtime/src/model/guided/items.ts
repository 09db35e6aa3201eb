import { withValueAt } from '../../base/paths.ts';
import type { Clue, Draft } from './clues.ts';
import type { Input } from './inputs.ts';
import type { Sentence } from './sentence.ts';

/** A number may stand this many words before its thing, as in "3 boxes of the nails". */
const MAX_GAP = 3;

/**
 * Fills a list such as an order's lines from "60 roses and 40 tulips", where each record has one number beside it.
 * Gives the clues, with no more uses for those that it placed.
 */
export function placeItems(
  clues: readonly Clue[],
  inputs: readonly Input[],
  sentence: Sentence,
  draft: Draft,
): Clue[] {
  const record = inputs.find(({ within, kind }) => within && kind === 'reference');
  const amount = inputs.find(
    ({ within, kind, isRequired, name }) =>
      within === record?.within && kind === 'number' && (isRequired || name === 'quantity'),
  );
  const within = record?.within;
  if (!record || !amount || !within) return [...clues];
  const useFor = (clue: Clue, input: Input): Clue['uses'][number] | undefined =>
    clue.uses.find(({ name }) => name.replace(/^new /, '') === input.name);
  const records = clues.filter((clue) => clue.isSure && useFor(clue, record));
  const numbers = clues.filter((clue) => useFor(clue, amount));
  const sides = [
    (thing: Clue) =>
      numbers.findLast(
        ({ end }) =>
          end <= thing.start && thing.start - end <= MAX_GAP && !/[,;]/.test(sentence.gapBefore(end)),
      ),
    (thing: Clue) => numbers.find(({ start }) => start >= thing.end && start - thing.end <= 1),
  ];
  const paired = sides
    .map((numberOf) => records.map(numberOf))
    .find((some) => new Set(some.filter(Boolean)).size === records.length);
  if (records.length < 2 || !paired) return [...clues];

  const items = records.map((thing, at) => {
    const own: Draft = { ...draft, values: new Map() };
    useFor(thing, record)?.apply(own);
    if (paired[at]) useFor(paired[at], amount)?.apply(own);
    return [...own.values].reduce(
      (item, [path, [value]]) => withValueAt(item, path.slice(within.length + 1), value),
      {},
    );
  });
  draft.values.set(within, [items]);
  return clues.map((clue) =>
    records.includes(clue) || paired.includes(clue) ? { ...clue, uses: [] } : clue,
  );
}
