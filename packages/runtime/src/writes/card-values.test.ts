import { expect, it } from 'vitest';
import { showValue } from './card-values.ts';
import { moneyScaleOf, soleCurrency } from '../references/money.ts';

it.each([
  ['amountCents', '', undefined, '-5 = -0.05'],
  ['amount', 'In cents', 'JPY', '-5 in minor units of JPY'],
  ['amount', 'In the smallest currency unit', undefined, '-5 in minor units'],
  ['amount', 'In the smallest currency unit', 'GBP', '-5 = -0.05 GBP'],
  ['amount', 'In minor units: 1050 is 10.50', 'JPY', '-5 = -0.05 JPY'],
  ['amount', 'In dollars and cents', 'USD', '-5'],
  ['percents', 'In euros', 'EUR', '-5'],
])('shows %s (%s, %s) as %s', (name, about, currency, shown) => {
  expect(showValue(-5, moneyScaleOf(name, about, currency))).toBe(shown);
});

it('names no currency where there are two', () => {
  const values = ['usd', 'EUR'].map((value) => ({ path: 'prices.currencyCode', value }));
  expect([soleCurrency(values), soleCurrency(values.slice(0, 1))]).toEqual([undefined, 'USD']);
});
