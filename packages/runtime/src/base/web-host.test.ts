import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import * as node from './node-host.ts';
import * as web from './web-host.ts';

test('has every export of the Node host', async () => {
  expect(Object.keys(web).sort()).toEqual(Object.keys(node).sort());
});

test('hashes as Node does, since stores hold fingerprints', async () => {
  const property = fc.property(fc.string({ unit: 'binary', maxLength: 300, size: 'max' }), (text) => {
    expect(web.sha256Hex(text)).toBe(node.sha256Hex(text));
  });
  await fc.assert(property, { seed: 1 });
});
