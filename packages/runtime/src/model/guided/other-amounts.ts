// Numbers that a write has a place for, and that are not the amount which is meant.
import { leavesOf } from '../../base/paths.ts';
import { type Evidence } from './evidence.ts';
import { type NumberSpan } from './numbers.ts';
import type { Reading } from './reading.ts';
import { overlaps, stemsOf, type Span } from './sentence.ts';

/** They make another amount of the one that is written. */
const CHARGES =
  /(?<=\d )(?:(?:plus|\+) (?:vat|tax|\d+ ?%)|(?:less|minus) (?:an? |the )?(?:\p{Sc}?\d+|discount|deposit))/giu;
const TIMES = /\b\d+ ?[x×] ?\p{Sc}\d+|(?<=\p{Sc}[\d.,]+ )(?:each|apiece|a head|[x×] ?\d+)\b/gu;
const PACKED = /\b(?:(?:pack|box|case|bag|set|carton|crate) of|per) \d+\b|\b\d+[ -]pack\b/i;
const MAX_LABEL_CHARS = 80;

/** The words that show that an amount has yet to be worked out. */
export function otherAmounts(reading: Reading): Span[] {
  const { evidence, inputs } = reading;
  const takesCharge = inputs.some(({ name }) => /discount|tax|vat/.test(name));
  const charges = takesCharge ? [] : evidence.sentence.matches(CHARGES);
  return [
    ...(evidence.numbers.some(({ isMoney }) => isMoney) ? [...charges, ...multiples(reading)] : []),
    ...packs(reading),
    ...piecesOfPacks(reading),
  ];
}

/** "3 visits at £25 each" do not cost £25, unless the three have an input of their own. */
function multiples({ evidence: { sentence, numbers }, sureClues }: Reading): Span[] {
  const written = numbers.filter((number) =>
    sureClues.some((clue) => overlaps(clue, number) && clue.uses.some(({ isFilter }) => !isFilter)),
  );
  const amounts = numbers.filter(({ isMoney }) => isMoney);
  const isUnitPrice = amounts.length === 1 && written.length === 1 && written[0] === amounts[0];
  return isUnitPrice && numbers.length > 1 ? sentence.matches(TIMES) : [];
}

/** A count of packs, and what one holds: "six 25kg sacks", "six sacks, 25kg each", "six boxes at 500 a box". */
export function packIn({
  sentence,
  numbers,
}: Evidence): { count: NumberSpan; size: NumberSpan; isWeight: boolean } | undefined {
  for (const count of numbers.filter(
    (each) => !each.isMoney && /^(?:\d+|\p{L}+)$/u.test(sentence.textOf(each)),
  )) {
    const pack = sentence.words[count.end]?.stem;
    const size = numbers.find((each) => {
      const [, last = ''] = /^(?:\w+ )?(?:an?|per) (\w+)/.exec(sentence.after(each)) ?? [];
      const isBeside =
        each.start === count.end &&
        sentence.gapBefore(each.start) === ' ' &&
        /\d\p{L}+$/u.test(sentence.textOf(each));
      const isOfOne =
        /^(?:\w+ )?(?:each|apiece)\b/.test(sentence.after(each, 2)) || stemsOf(last).join() === pack;
      return each.start >= count.end && !each.isMoney && (isBeside || isOfOne);
    });
    if (size) return { count, size, isWeight: /\d(?:kg|g|lbs?)$/i.test(sentence.textOf(size)) };
  }
  return undefined;
}

/** Where one input could take either number of a pack, neither is its value. */
function packs({ evidence, sureClues }: Reading): Span[] {
  const { count, size } = packIn(evidence) ?? {};
  const placesOf = (number: Span): string =>
    sureClues
      .flatMap((clue) => (overlaps(clue, number) ? clue.uses : []))
      .flatMap(({ name, isFilter }) => (isFilter ? [] : name))
      .join();
  const isUnplaced = (number: Span): boolean => !sureClues.some((clue) => overlaps(clue, number));
  return count &&
    size &&
    /^[^,]+$/.test(placesOf(count)) &&
    (placesOf(count) === placesOf(size) || (size.start > count.end && isUnplaced(size)))
    ? [{ start: count.start, end: size.end }]
    : [];
}

/** "75 cards" are not 75 of "Cards (pack of 25)". */
function piecesOfPacks({ evidence: { sentence, numbers }, sureClues, others, draft, rows }: Reading): Span[] {
  const records = [...sureClues.flatMap(({ records: named = [] }) => named), ...(rows?.named ?? [])];
  const isPacked = leavesOf(records).some(
    (value) => typeof value === 'string' && value.length < MAX_LABEL_CHARS && PACKED.test(value),
  );
  const counts = others.flatMap(
    ({ name, path }) => (/^(?:quantity|qty)$/.test(name) && draft.values.get(path)) || [],
  );
  return isPacked && !/\b(?:pack|box|case|bag|set|carton|crate|lot)/i.test(sentence.text)
    ? numbers.filter(({ value }) => value > 1 && counts.includes(value))
    : [];
}
