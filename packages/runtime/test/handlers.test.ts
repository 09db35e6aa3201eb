import { describe, expect, it } from 'vitest';
import { z } from 'zod';
import { createExecutor, defineTool, type CatalogTool } from '../src/index.ts';

const mutation = { name: 'add', kind: 'mutation', document: '', hash: '', inputSchema: {}, variables: {} };

async function say(data: unknown, tool: object = mutation) {
  const catalog = { formatVersion: 2 as const, tools: [tool as CatalogTool], types: {} };
  const executor = createExecutor({
    catalog,
    endpoint: 'http://127.0.0.1/',
    fetch: async () => Response.json({ data }),
  });
  return (await executor.startRun({ approve: () => true }).call('add')).text;
}

describe('a GraphQL write whose types are not known', () => {
  it.each([
    [{ add: { id: 1, userErrors: [{ message: 'Taken' }] } }, 'add.userErrors: {"message":"Taken"}'],
    [{ add: { success: false, message: 'Full' } }, 'add.success: false, message: "Full"'],
    [{ add: [{ ok: true }, { errors: ['Bad'] }] }, 'add[1].errors: "Bad"'],
    [{ shop: { add: { userErrors: ['Bad'] } } }, 'shop.add.userErrors: "Bad"'],
    [{ add: { __typename: 'TakenError' } }, 'add: {"__typename":"TakenError"}'],
  ])("leads with a payload's own errors: %j", async (data, line) => {
    expect((await say(data)).split('\n')).toEqual([
      expect.stringMatching(/^The write did not succeed/),
      `- ${line}`,
      JSON.stringify(data),
    ]);
  });

  it.each([
    { add: { success: true, userErrors: [], error: null, errors: 0 } },
    { add: { build: { success: false, errors: ['Did not compile'] } } },
    { clearErrors: true },
    { reportErrors: { id: 1 } },
  ])('does not cry wolf at %j', async (data) => {
    expect(await say(data)).toBe(JSON.stringify(data));
  });

  it('finds user errors behind an alias', async () => {
    const tool = {
      ...mutation,
      aliases: Object.entries({ why: 'userErrors', done: 'success' }),
    };
    expect(await say({ add: { why: ['Taken'], done: false } }, tool)).toContain(
      'Its reply says:\n- add.why: "Taken"\n- add.done: false\n',
    );
  });
});

const circle: unknown[] = [];
circle.push(circle);

it.each([
  ['a\n"b"', 'a\n"b"'],
  [0, '0'],
  [false, 'false'],
  [undefined, 'Done, with nothing to show.'],
  [
    { at: new Date(0), n: 2n ** 64n, s: new Set([1]) },
    '{"at":"1970-01-01T00:00:00.000Z","n":"18446744073709551616","s":[1]}',
  ],
  [circle, 'Done, but the result cannot be shown as JSON.'],
])('shows whatever a function returns %#', async (data, text) => {
  const tools = [
    defineTool({ name: 'work', description: 'Works.', input: z.object({}), execute: () => data }),
  ];
  expect((await createExecutor({ tools }).startRun().call('work')).text).toBe(text);
});
