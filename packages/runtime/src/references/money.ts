import { wordsOf } from '../base/words.ts';

/** How a whole number stands for money. */
export interface MoneyScale {
  /** Absent when the size of the minor unit is not known to be that. */
  isHundredths?: true;
  currency?: string;
}

const NAMES_CENTS = /\b(?:cents|pence)\b/;
/** Not "in dollars and cents". */
const SAYS_CENTS = /(?:^|\(|\b(?:in|of) (?:\w+ )?)(?:cents|pence|pennies)\b/i;
const SAYS_MINOR_UNITS = /\b(?:minor|smallest|lowest) (?:currency )?(?:units?|denomination)\b/i;
/** As in "1050 is 10.50", which holds in every currency. */
const EXAMPLE = /\b(\d+)(\d\d) is \1\.\2\b/;

/** The scale of a value, if its name or what is said of it puts it in minor units. */
export function moneyScaleOf(
  name: string,
  about: string,
  currency: string | undefined,
): MoneyScale | undefined {
  const isCents = NAMES_CENTS.test(wordsOf(name)) || SAYS_CENTS.test(about.trim());
  if (!isCents && !SAYS_MINOR_UNITS.test(`${wordsOf(name).replace(/ minor$/, '$& units')} ${about}`))
    return undefined;
  // APIs say "cents" of yen too, and mean whole yen.
  const isHundredths = EXAMPLE.test(about) || (currency ? hasTwoDecimals(currency) : isCents);
  return { ...(isHundredths && { isHundredths }), ...(currency && { currency }) };
}

/** The one currency that these values name. With several, it is not known which an amount is in. */
export function soleCurrency(values: readonly { path: string; value: unknown }[]): string | undefined {
  const named = values.filter(({ path }) => /(?:^| )currency(?: code)?$/.test(wordsOf(path)));
  const [code = '', ...others] = new Set(named.map(({ value }) => String(value).toUpperCase()));
  return others.length === 0 && /^[A-Z]{3}$/.test(code) ? code : undefined;
}

function hasTwoDecimals(currency: string): boolean {
  return (
    new Intl.NumberFormat('en', { style: 'currency', currency }).resolvedOptions().maximumFractionDigits === 2
  );
}
