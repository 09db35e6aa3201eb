import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { startAnalysis, type AnalysisSpec } from './analysis.ts';

const FIELDS = {
  id: 'id',
  price: 'money',
  at: 'date',
  state: 'enum',
  'buyer.name': 'text',
  'lines.sku': 'text',
  'lines.quantity': 'number',
} as const;

function analyze(rows: unknown[], spec: AnalysisSpec, timeZone = 'UTC', fields: object = FIELDS) {
  const analysis = startAnalysis(spec, { fields: { ...fields } }, timeZone);
  for (let at = 0; at < rows.length; at += 7) analysis.add(rows.slice(at, at + 7));
  return analysis.finish();
}

const HOUR = 3_600_000;
const START = Date.UTC(2024, 2, 29);
const orNull = <Value>(value: fc.Arbitrary<Value>) => fc.option(value, { freq: 6 });
/** The oracle works on whole cents and hours. The rows spell them as servers do. */
const facts = fc.record({
  cents: orNull(fc.integer({ min: -500, max: 500 })),
  hour: orNull(fc.nat(120)),
  state: fc.constantFrom('OPEN', 'PAID', 'LOST'),
  spelling: fc.nat(2),
});
const toRow = ({ cents, hour, state, spelling }, id: number) => ({
  id: `${id}`,
  state,
  price: cents === null ? null : spelling ? cents / 100 : (cents / 100).toFixed(2),
  at:
    hour === null
      ? null
      : [
          new Date(START + hour * HOUR).toISOString(),
          new Date(START + (hour + 2) * HOUR).toISOString().replace('Z', '+02:00'),
          (START + hour * HOUR) / 1000,
        ][spelling],
});
const COMPARE = {
  eq: (a, b) => a === b,
  ne: (a, b) => a !== b,
  gt: (a, b) => a > b,
  gte: (a, b) => a >= b,
  lt: (a, b) => a < b,
  lte: (a, b) => a <= b,
};
const operator = fc.constantFrom(...(Object.keys(COMPARE) as (keyof typeof COMPARE)[]));

it('agrees with a naive oracle', async () => {
  const property = fc.property(
    fc.array(facts, { maxLength: 60, size: 'max' }),
    fc.record({
      priceOp: operator,
      bound: fc.integer({ min: -500, max: 500 }),
      dayOp: operator,
      day: fc.constantFrom('2024-03-30', '2024-03-31', '2024-04-01'),
    }),
    fc.constantFrom('UTC', 'Europe/Berlin', 'America/St_Johns'),
    fc.integer({ min: 1, max: 5 }),
    (all, { priceOp, bound, dayOp, day }, timeZone, limit) => {
      const format = new Intl.DateTimeFormat('sv', { timeZone });
      const dayOf = (hour: number | null) => (hour === null ? null : format.format(START + hour * HOUR));
      const fits = (value: unknown, op: string, wanted: unknown) =>
        value === null ? op === 'ne' : COMPARE[op](value, wanted);
      const kept = all
        .map((each, id) => ({ ...each, id: `${id}` }))
        .filter(({ cents, hour }) => fits(cents, priceOp, bound) && fits(dayOf(hour), dayOp, day));
      const centsOf = (some: typeof kept) => some.flatMap(({ cents }) => cents ?? []);
      const sumOf = (some: typeof kept) => centsOf(some).reduce((a, b) => a + b, 0) / 100;
      const where = [
        { field: 'price', op: priceOp, value: String(bound / 100) },
        { field: 'at', op: dayOp, value: day },
      ];
      const ask = (spec: AnalysisSpec) => analyze(all.map(toRow), { where, limit, ...spec }, timeZone);

      expect(ask({ compute: 'sum', of: 'price' })).toEqual({ count: kept.length, sum: sumOf(kept) });
      if (centsOf(kept).length > 0) {
        expect(ask({ compute: 'average', of: 'price' }).average).toBeCloseTo(
          sumOf(kept) / centsOf(kept).length,
          3,
        );
        expect(Number(ask({ compute: 'min', of: 'price' }).min)).toBe(Math.min(...centsOf(kept)) / 100);
      }
      const latest = kept.toSorted((a, b) => (b.hour ?? -1) - (a.hour ?? -1)).slice(0, limit);
      expect(ask({ sortBy: 'at', fields: ['id'] }).rows?.map(({ id }) => id)).toEqual(
        latest.map(({ id }) => id),
      );
      const groups = [...Map.groupBy(kept, ({ state, hour }) => `${state} ${dayOf(hour)}`).values()].map(
        (same) => ({
          state: same[0]?.state,
          'at.day': dayOf(same[0]?.hour ?? null),
          count: same.length,
          sum: sumOf(same),
        }),
      );
      expect(ask({ compute: 'sum', of: 'price', groupBy: ['state', 'at.day'], order: 'asc' })).toEqual({
        count: kept.length,
        groups: groups.length,
        rows: groups.toSorted((a, b) => a.sum - b.sum).slice(0, limit),
      });
    },
  );
  await fc.assert(property, { seed: 7, numRuns: 200 });
});

describe('sums', () => {
  it.each([
    [[0.1, 0.2], 0.3],
    [[Number.MAX_SAFE_INTEGER, 2], '9007199254740993'],
    [['123456789012345678.91', '0.10'], '123456789012345679.01'],
    [[1e21, 1e-7], '1000000000000000000000.0000001'],
    [['100.00', null], 100],
    [[], 0],
  ])('adds %j exactly', (prices, sum) => {
    expect(
      analyze(
        prices.map((price) => ({ price })),
        { compute: 'sum', of: 'price' },
      ).sum,
    ).toBe(sum);
  });

  it('keeps currencies apart', () => {
    const rows = ['EUR', 'GBP', 'EUR'].map((currencyCode) => ({ price: 5, currencyCode }));
    const sum = (some: unknown[]) =>
      analyze(some, { compute: 'sum', of: 'price' }, 'UTC', { price: 'money', currencyCode: 'enum' });
    expect(sum(rows.slice(0, 1))).toEqual({ count: 1, sum: 5, currency: 'EUR' });
    expect(sum(rows)).toEqual({
      count: 3,
      groups: 2,
      rows: [
        { currencyCode: 'EUR', count: 2, sum: 10 },
        { currencyCode: 'GBP', count: 1, sum: 5 },
      ],
    });
  });
});

describe('a list inside each row', () => {
  const rows = [
    {
      id: '1',
      lines: [
        { sku: 'a', quantity: 1 },
        { sku: 'b', quantity: 5 },
      ],
    },
    { id: '2', lines: [{ sku: 'a', quantity: 2 }] },
    { id: '3', lines: [] },
  ];

  it('fits when any of its items does', () => {
    const ids = (op: 'eq' | 'ne') =>
      analyze(rows, { where: [{ field: 'lines.sku', op, value: 'B' }], fields: ['id'] }).rows;
    expect([ids('eq'), ids('ne')]).toEqual([[{ id: '1' }], [{ id: '2' }, { id: '3' }]]);
  });

  it('is grouped item by item', () => {
    expect(analyze(rows, { compute: 'sum', of: 'lines.quantity', groupBy: ['lines.sku'] }).rows).toEqual([
      { 'lines.sku': 'b', count: 1, sum: 5 },
      { 'lines.sku': 'a', count: 2, sum: 3 },
    ]);
  });

  it('sums only the items that fit', () => {
    const where = [{ field: 'lines.sku', op: 'eq', value: 'a' } as const];
    expect(analyze(rows, { compute: 'sum', of: 'lines.quantity', where })).toEqual({ count: 2, sum: 3 });
  });
});

it.each<[AnalysisSpec, string]>([
  [{ where: [{ field: 'at', op: 'gt', value: 'last week' }] }, 'at is compared with a date like 2024-01-31'],
  [{ where: [{ field: 'at', op: 'gt', value: '2024-02-30' }] }, 'at is compared with a date like 2024-01-31'],
  [
    { where: [{ field: 'price', op: 'gt', value: '$5' }] },
    'price is compared with a number, and "$5" is none.',
  ],
  [{ where: [{ field: 'price', op: 'eq' }] }, 'price eq needs a value.'],
  [{ compute: 'sum', of: 'state' }, 'sum needs "of" to name a field with numbers: price, lines.quantity.'],
  [{ compute: 'sum', of: 'buyer' }, 'buyer.name holds "Ann", which is no number.'],
  [{ sortBy: 'lines' }, '"lines" has several fields. Name one: lines.sku, lines.quantity.'],
])('refuses %j', (spec, message) => {
  expect(() => analyze([{ buyer: { name: 'Ann' } }], spec)).toThrow(message);
});
