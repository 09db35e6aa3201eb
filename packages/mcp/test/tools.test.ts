import { catalogFromSdl } from '@movie-agent/codegen';
import { createExecutor, defineTool } from '@movie-agent/runtime';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { z } from 'zod';
import { BOOKS, catalog, connect, PROTOCOLS, RENAME, start } from './kit.ts';
import { serveHttp } from '../src/index.ts';

const repeat = defineTool({
  name: 'repeat',
  description: 'Repeats a word.',
  input: z.object({ word: z.string(), times: z.int() }),
  execute: ({ word, times }) => word.repeat(times),
});

afterEach(() => vi.useRealTimers());

it('counts a list with the built-in tool', async () => {
  const client = await connect((await start()).url);
  const args = { tool: 'books', arguments: BOOKS.arguments, compute: 'count' };
  expect(await client.callTool({ name: 'analyze_list', arguments: args })).toMatchObject({
    content: [{ text: '1 of all 1 rows fit.\n{"count":1}' }],
    isError: false,
  });
});

it("lists an optional input as nullable in the 'openai-strict' dialect, and reads null as not given", async () => {
  const operations = 'query books($shelf: Shelf = POETRY) { books(shelf: $shelf) { title } }';
  const sdl =
    'enum Shelf { FICTION POETRY } type Book { title: String } type Query { books(shelf: Shelf!): [Book] }';
  const { url } = await start(
    { role: undefined },
    { catalog: catalogFromSdl(sdl, { operations }), dialect: 'openai-strict' },
  );
  const client = await connect(url);
  expect((await client.listTools()).tools[0].inputSchema).toMatchObject({
    properties: { shelf: { anyOf: [{ type: 'string' }, { type: 'null' }] } },
    required: ['shelf'],
  });
  expect(await client.callTool({ name: 'books', arguments: { shelf: null } })).toMatchObject({
    content: [{ text: expect.stringContaining('POETRY') }],
  });
});

describe.each(PROTOCOLS)('on the %s protocol', (protocol) => {
  it("lists the role's tools, with their schemas and hints", async () => {
    const { tools } = await (await connect((await start()).url, { protocol })).listTools();
    expect(tools.map(({ name, annotations }) => [name, annotations])).toEqual([
      ['books', { readOnlyHint: true, destructiveHint: false }],
      ['renameBook', { readOnlyHint: false, destructiveHint: true }],
      ['analyze_list', { readOnlyHint: true, destructiveHint: false }],
    ]);
    expect(tools.slice(0, -1).map(({ inputSchema }) => inputSchema)).toEqual(
      catalog.tools.map((tool) => tool.inputSchema),
    );
  });

  it('repairs arguments, and gives text and structured content', async () => {
    const client = await connect((await start()).url, { protocol });
    expect(await client.callTool({ name: 'books', arguments: { shelf: 'poetry' } })).toMatchObject({
      content: [{ type: 'text', text: expect.stringContaining('POETRY') }],
      structuredContent: {
        status: 'ok',
        data: { books: [{ id: '1', title: 'POETRY' }] },
        repairs: [{ path: 'shelf' }],
      },
      isError: false,
    });
  });

  it('answers bad arguments and a tool outside the role as errors that the model can read', async () => {
    const client = await connect((await start({ role: undefined })).url, { protocol });
    expect(await client.callTool({ name: 'books' })).toMatchObject({
      isError: true,
      structuredContent: { status: 'invalid', text: expect.stringContaining('shelf') },
    });
    expect(await client.callTool(RENAME)).toMatchObject({
      isError: true,
      structuredContent: { status: 'unknown_tool' },
    });
  });

  it('serves function tools, and cuts the structured content as it does the text', async () => {
    const client = await connect((await start({}, { tools: [repeat] })).url, { protocol });
    const call = async (times) =>
      (await client.callTool({ name: 'repeat', arguments: { word: 'ab', times } })).structuredContent;
    expect((await client.listTools()).tools.map(({ name }) => name)).toContain('repeat');
    expect(await call(2)).toEqual({ status: 'ok', data: 'abab' });
    expect(await call(2e4)).toEqual({ status: 'ok', text: expect.stringMatching(/^.{20000,24000}$/s) });
  });

  it('masks a bound secret in the structured content, and keeps the notices of the text', async () => {
    const sdl = 'type Query { feed(key: String!, days: Int): String }';
    const operations =
      'query feed($key: String! @bind(to: "apiKey"), $days: Int) { feed(key: $key, days: $days) }';
    let feed = 'https://feeds.test/?key=made-up-key';
    const api = {
      catalog: catalogFromSdl(sdl, { operations }),
      fetch: async () => Response.json({ data: { feed } }),
    };
    const client = await connect(
      (await start({ role: undefined, bind: { apiKey: 'made-up-key' } }, api)).url,
      { protocol },
    );
    const masked = await client.callTool({ name: 'feed' });
    expect(masked.structuredContent).toEqual({
      status: 'ok',
      text: '{"feed":"https://feeds.test/?key=[masked]"}',
    });
    feed = 'all';
    const { content, structuredContent } = await client.callTool({ name: 'feed', arguments: { days: '' } });
    expect([content[0].text, structuredContent.text]).toEqual([
      expect.stringContaining('days'),
      content[0].text,
    ]);
  });

  it('holds the budget across parallel calls and connections, and renews it', async () => {
    const { url, authorizations } = await start({ budget: { toolCalls: 2 } });
    const [first, second] = [await connect(url, { protocol }), await connect(url, { protocol })];
    vi.useFakeTimers({ toFake: ['Date'] });
    await Promise.all([first, first, first].map((client) => client.callTool(BOOKS)));
    expect((await second.callTool(BOOKS)).structuredContent).toEqual({
      status: 'over_budget',
      text: 'Not run: the budget for tool calls (2 in 60 s) is used up. It renews in 60 s.',
    });
    expect(authorizations).toHaveLength(2);
    vi.setSystemTime(Date.now() + 60_000);
    expect((await first.callTool(BOOKS)).isError).toBe(false);
  });
});

it.each([
  [{ role: 'owner' }, /^No role named "owner"/],
  [{ windowMs: 0 }, /^windowMs must be/],
  [{ budget: { toolCalls: -1 } }, /^budget.toolCalls must be/],
  [{ allowedOrigins: ['https://app.test'] }, /^allowedOrigins takes host names/],
])('refuses %j at set-up', async (options, message) => {
  await expect(serveHttp(createExecutor({ catalog }), { port: 0, ...options })).rejects.toThrow(message);
});
