import { isRawNumber, isRecord } from '../base/json.ts';
import { quote, quoteKey } from '../base/quote.ts';
import type { MoneyScale } from '../references/money.ts';

/** A value that has no parts: a scalar, or an empty list or object. */
export interface Leaf {
  /** The keys and the indexes that lead to it. */
  steps: (string | number)[];
  /** The keys alone, dotted, as the catalog names an input. */
  path: string;
  value: unknown;
}

export function leavesOf(value: unknown, steps: Leaf['steps'] = []): Leaf[] {
  const isBranch = isRecord(value) && !isRawNumber(value);
  const parts = Array.isArray(value) ? [...value.entries()] : isBranch ? Object.entries(value) : [];
  if (parts.length > 0) return parts.flatMap(([step, part]) => leavesOf(part, [...steps, step]));
  if (value === undefined || steps.length === 0) return [];
  return [{ steps, path: steps.filter((step) => typeof step === 'string').join('.'), value }];
}

/** Such as `lines[0].price`. A key of free JSON may be any text, so an odd one is quoted. */
export function placeOf(steps: Leaf['steps']): string {
  const written = steps.map((step) => (typeof step === 'number' ? `[${step}]` : `.${quoteKey(step)}`));
  return written.join('').replace(/^\./, '');
}

/** An id as text, whether it travels as a string or as a number. */
export function idText(value: unknown): string {
  return isRawNumber(value) ? value.rawJSON : String(value);
}

/** The exact value. Money in minor units is followed by what it comes to, as in `1050 = 10.50 EUR`. */
export function showValue(value: unknown, scale?: MoneyScale): string {
  const [, sign, digits] = (scale && /^(-?)(\d+)$/.exec(idText(value))) ?? [];
  if (!scale || digits === undefined) return quote(value);
  const { isHundredths, currency } = scale;
  if (!isHundredths) return `${quote(value)} in minor units${currency ? ` of ${currency}` : ''}`;
  const amount = digits.padStart(3, '0').replace(/\d\d$/, '.$&');
  return `${quote(value)} = ${sign}${amount}${currency ? ` ${currency}` : ''}`;
}
