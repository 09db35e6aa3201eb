import { isDeepStrictEqual } from 'node:util';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { sameJson } from './same-json.ts';

// So few keys and leaves that two values are often equal, or nearly.
const { value } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 2 },
    fc.constantFrom(null, 0, '0'),
    fc.array(tie('value'), { maxLength: 2 }),
    fc.dictionary(fc.constantFrom('0', 'a', 'toString'), tie('value'), { noNullPrototype: true }),
  ),
}));

test("agrees with Node's deep equality", async () => {
  const property = fc.property(value, value, (a, b) => {
    expect(sameJson(a, b)).toBe(isDeepStrictEqual(a, b));
    expect(sameJson(a, structuredClone(a))).toBe(true);
  });
  await fc.assert(property, { seed: 1, numRuns: 2000 });
  expect(sameJson({ a: 1, b: 2 }, { b: 2, a: 1 })).toBe(true);
});
