// Numbers that a write has a place for, and that are not the amount which is meant.
import { leavesOf } from '../../base/paths.ts';
import { type Evidence } from './evidence.ts';
import { type NumberSpan } from './numbers.ts';
import type { Reading } from './reading.ts';
import { overlaps, type Span } from './sentence.ts';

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

interface Pack {
  count: NumberSpan;
  size: NumberSpan;
}

/** Each count of packs, with what one holds: "six 25kg sacks", "six sacks, 25kg each", "six boxes at 500 a box". */
function packsIn({ sentence, numbers }: Evidence): Pack[] {
  const plain = numbers.filter(({ isMoney }) => !isMoney);
  const pairs = plain.flatMap((count, at) => plain.slice(at + 1, at + 3).map((size) => ({ count, size })));
  return pairs.flatMap(({ count, size }) => {
    const [, pack = ''] = /^(?:\w+ )?(?:an?|per) (\w+)/.exec(sentence.after(size)) ?? [];
    const isBeside =
      size.start === count.end &&
      sentence.gapBefore(size.start) === ' ' &&
      /\d\p{L}+$/u.test(sentence.textOf(size));
    const isOfOne =
      /^(?:\w+ )?(?:each|apiece)\b/.test(sentence.after(size, 2)) ||
      sentence.after(count, 1).replace(/e?s$/, '!') === `${pack.replace(/e$/, '')}!`;
    return isBeside || isOfOne ? { count, size } : [];
  });
}

/** The packs of a request that holds no other number, and that says how many sacks of what weight. */
export function weighedPackIn(evidence: Evidence): Pack | undefined {
  const { sentence, numbers } = evidence;
  return packsIn(evidence).find(
    ({ count, size }) =>
      numbers.length === 2 &&
      !evidence.has(/\b(?:but|except|less|minus)\b/, []) &&
      /^\d[\d.]*(?:kg|g|lbs?)$/i.test(sentence.textOf(size)) &&
      /^(?:sack|bag|box|drum|tub|bale|pack)/.test(sentence.after(size.start === count.end ? size : count, 1)),
  );
}

/** Where an input could take either number of a pack, neither is its value. */
function packs({ evidence, sureClues }: Reading): Span[] {
  const placesOf = (number: Span): string[] =>
    sureClues
      .flatMap((clue) => (overlaps(clue, number) ? clue.uses : []))
      .flatMap(({ name, isFilter }) => (isFilter ? [] : name));
  return packsIn(evidence).flatMap(({ count, size }) => {
    const [place, ...others] = placesOf(count);
    const isLoose = size.start > count.end && !sureClues.some((clue) => overlaps(clue, size));
    return place && others.length === 0 && (placesOf(size).join() === place || isLoose)
      ? { start: count.start, end: size.end }
      : [];
  });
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
