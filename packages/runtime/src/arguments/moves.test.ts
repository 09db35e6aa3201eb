import { expect, it } from 'vitest';
import type { InputTypes } from '../catalog/input-types.ts';
import { prepareArguments } from './prepare.ts';

const int = { type: 'Int' };
const types: InputTypes = {
  Filter: { kind: 'object', fields: { year: int } },
  Credit: { kind: 'object', fields: { offset: int } },
};
const variables = {
  filter: { type: 'Filter' },
  exclude: { type: 'Filter' },
  credit: { type: 'Credit' },
  limit: int,
  offset: int,
  size: int,
};
const prepare = (args: object, kind: 'query' | 'mutation' = 'query') =>
  prepareArguments({ name: 'rows', kind, variables }, types, args);

it('moves a page size out of a filter, and leaves what it was given unchanged', () => {
  const args = { filter: { year: 1999, limit: 3 } };
  expect(prepare(args)).toEqual({
    ok: true,
    variables: { filter: { year: 1999 }, limit: 3 },
    notice: 'Given in the wrong place, and moved to: limit.',
    repairs: [{ path: 'limit', kind: 'moved-key' }],
  });
  expect(args).toEqual({ filter: { year: 1999, limit: 3 } });
});

it.each([
  ['may be a condition of its input', { filter: { size: 3 } }, 'query'],
  ['another input could take', { filter: { offset: 3 } }, 'query'],
  ['is also given in its place', { filter: { limit: 3 }, limit: 4 }, 'query'],
  ['is in an input with a meaning of its own', { exclude: { limit: 3 } }, 'query'],
  ['is in a write', { filter: { limit: 3 } }, 'mutation'],
] as const)('refuses a stray key that %s', (_, args, kind) => {
  expect(prepare(args, kind)).toMatchObject({ ok: false, text: expect.stringContaining('unknown key') });
});
