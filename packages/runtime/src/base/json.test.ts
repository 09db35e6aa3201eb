import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { parseJson, parseVariables } from './json.ts';

it('keeps the digits of integers past 2^53, and changes nothing else', () => {
  const text =
    '[9007199254740991, 9007199254740993,-9007199254740993, 0.12345678901234567, 1e21, ":9007199254740993"]';
  expect(parseJson(text)).toEqual([
    2 ** 53 - 1,
    '9007199254740993',
    '-9007199254740993',
    0.12345678901234566,
    1e21,
    ':9007199254740993',
  ]);
  expect(() => parseJson('{9007199254740993:1}')).toThrow(SyntaxError);
});

it('reads variables back as they were written', () => {
  const text = '{"id":"9007199254740993","meta":{"n":9007199254740993}}';
  expect(JSON.stringify(parseVariables(text))).toBe(text);
});

it('leaves digits inside strings alone, whatever surrounds them', async () => {
  const text = fc.string({ unit: fc.constantFrom('"', '\\', ',', ':', '[', ']', ' ', '9007199254740993') });
  const item = fc.oneof(
    text,
    fc.double({ min: -1e15, max: 1e15, noNaN: true }).map((n) => n + 0),
    fc.bigInt({ min: 2n ** 53n }),
  );
  await fc.assert(
    fc.property(fc.array(item), fc.nat(1), (items, indent) => {
      const written = items.map((each) => (typeof each === 'bigint' ? parseVariables(String(each)) : each));
      const expected = items.map((each) => (typeof each === 'bigint' ? String(each) : each));
      expect(parseJson(JSON.stringify(written, null, indent))).toEqual(expected);
    }),
    { seed: 5, numRuns: 300 },
  );
});
