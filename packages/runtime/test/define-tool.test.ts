import { describe, expect, expectTypeOf, it } from 'vitest';
import { z } from 'zod';
import { createExecutor, defineTool } from '../src/index.ts';

function echo(input: z.ZodType, writes = false) {
  const tool = defineTool({ name: 'echo', description: 'Echoes.', input, writes, execute: (args) => args });
  const executor = createExecutor({ tools: [tool] });
  return { tool, call: (args: unknown) => executor.startRun({ approve: () => true }).call('echo', args) };
}

it('shows a schema as it does any tool, and types the call', async () => {
  const repeat = defineTool({
    name: 'repeat',
    description: 'Repeats a word.',
    input: z.object({ word: z.string().describe('The word'), times: z.int().max(5).default(2) }),
    roles: [' Editor'],
    execute: ({ word, times }) => word.repeat(times),
  });
  expect(repeat.inputSchema).toMatchObject({
    properties: { word: { type: 'string', description: 'The word' }, times: { type: 'integer', maximum: 5 } },
    required: ['word'],
  });
  const result = await createExecutor({ tools: [repeat] })
    .startRun({ role: 'editor' })
    .call('repeat', { word: 'a"' });
  expect(result).toMatchObject({ status: 'ok', data: 'a"a"', text: 'a"a"' });
  expectTypeOf(result.data).toEqualTypeOf<string | undefined>();
  expectTypeOf(repeat['~types']?.args).toEqualTypeOf<
    { word: string; times?: number | undefined } | undefined
  >();
});

const tree = z.object({
  size: z.number(),
  get children() {
    return z.array(tree).optional();
  },
});
const shape = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('circle'), radius: z.number() }),
  z.object({ kind: z.literal('square'), side: z.number() }),
]);

describe('a field', () => {
  it.each([
    ['enum', z.enum(['in-stock', 'sold']), 'IN_STOCK', 'in-stock'],
    ['large integer', z.int(), '9000000000', 9e9],
    ['list', z.array(z.boolean()), '["true"]', [true]],
    ['tuple', z.tuple([z.number(), z.number()]), ['1', 2], [1, 2]],
    ['record', z.record(z.string(), z.string()), '{"id":9007199254740993}', { id: '9007199254740993' }],
    ['recursive object', tree, { size: '1', children: { Size: '2' } }, { size: 1, children: [{ size: 2 }] }],
    ['union of objects', shape, { kind: 'Square', side: '2' }, { kind: 'square', side: 2 }],
    ['union of scalars', z.union([z.string(), z.number()]), 5, 5],
    ['nullable', z.string().nullable(), null, null],
    ['optional', z.string().optional(), null, undefined],
    ['pattern with a flag', z.string().regex(/^ab$/i), 'AB', 'AB'],
    ['transform', z.string().transform((text) => text.length), 1234, 4],
  ])('takes a %s', async (_name, field, given, value) => {
    expect((await echo(z.object({ value: field })).call({ value: given })).data).toEqual({ value });
  });

  it.each([
    ['a refinement', z.number().refine(async (n) => n % 2 === 0, 'must be even'), 3, '- value: must be even'],
    ['a format', z.email(), 'nobody', '- value: Invalid email address'],
    ['a bound on items', z.array(z.number().min(1)), [1, 0], '- value[1]: must be at least 1'],
    ["another branch's fields", shape, { kind: 'circle', side: 1 }, '- value.radius: '],
    ['an unknown key', z.object({ title: z.string().optional() }), { titel: 'a' }, 'did you mean title?'],
    ['runaway backtracking', z.string().regex(/^(a+)+$/), `${'a'.repeat(60)}!`, 'too long to check'],
  ])('refuses by %s', async (_name, field, given, words) => {
    const { status, text } = await echo(z.object({ value: field })).call({ value: given });
    expect(status).toBe('invalid');
    expect(text).toContain(words);
  });
});

it('takes null in a write only where the schema does', async () => {
  const { call } = echo(z.object({ note: z.string().nullish(), title: z.string().optional() }), true);
  expect((await call({ note: null })).data).toEqual({ note: null });
  expect((await call({ title: null })).status).toBe('invalid');
});

it('takes a union or a recursive schema as the whole input', async () => {
  expect((await echo(shape).call({ kind: 'circle', radius: '1' })).data).toEqual({
    kind: 'circle',
    radius: 1,
  });
  expect((await echo(tree).call({ size: 1, children: [{ size: '2' }] })).data).toEqual({
    size: 1,
    children: [{ size: 2 }],
  });
});

it('shows a union of scalars as one of them', () => {
  const { tool } = echo(z.object({ value: z.union([z.string(), z.number()]) }));
  expect(tool.inputSchema.properties?.value).toEqual({ type: 'string' });
});

it.each([
  [{ name: 'two words' }, 'cannot name a tool'],
  [{ description: ' ' }, 'needs a description'],
  [{ roles: [] }, 'list of roles'],
  [{ roles: 'admin' }, 'list of roles'],
  [{ input: { type: 'object' } }, 'Expected a Standard Schema'],
  [{ input: z.string() }, 'must describe an object'],
  [{ input: z.record(z.string(), z.string()) }, 'named keys'],
  [{ input: z.object({ at: z.date() }) }, 'must take JSON alone'],
  [
    { input: { '~standard': { version: 1, vendor: 'other', validate: () => ({}) } } },
    'cannot describe itself',
  ],
])('refuses a bad definition at set-up: %#', (change, words) => {
  const options = { name: 'a', description: 'A.', input: z.object({}), execute: () => 1, ...change };
  expect(() => defineTool(options as never)).toThrow(
    expect.objectContaining({ code: 'CONFIG', message: expect.stringContaining(words) }),
  );
});

it("refuses a key that a union would strip, but not one that the author's transform drops", async () => {
  const card = z.object({ by: z.literal('card'), last4: z.string() });
  const bank = z.object({ by: z.literal('bank'), limit: z.number().optional() });
  const { call } = echo(z.object({ ways: z.array(z.discriminatedUnion('by', [card, bank])) }));
  expect((await call({ ways: [{ by: 'bank', limit: 5 }] })).status).toBe('ok');
  expect(await call({ ways: [{ by: 'card', last4: '1234', limit: 5 }] })).toMatchObject({
    status: 'invalid',
    text: expect.stringContaining('ways[0].limit: does not go with the other keys'),
  });
  const renaming = z.object({ a: z.string().nullable() }).transform(({ a }) => ({ b: a }));
  for (const input of [renaming, renaming.pipe(z.object({ b: z.string().nullable() }))]) {
    expect((await echo(input).call({ a: 'x' })).data).toEqual({ b: 'x' });
  }
});
