import { createExecutor } from '@movie-agent/runtime';
import { describe, expect, it, vi } from 'vitest';
import { BOOKS, catalog, connect, PROTOCOLS, RENAME, start } from './kit.ts';
import { serveHttp } from '../src/index.ts';

const [books] = catalog.tools;
const filler = (length) =>
  Array.from({ length }, (_, index) => ({
    ...books,
    name: `report${index}`,
    description: 'A sales report.',
  }));
const withFiller = (length) => ({ catalog: { ...catalog, tools: [...catalog.tools, ...filler(length)] } });
const names = async (client) => (await client.listTools()).tools.map(({ name }) => name);
const search = (client, query) => client.callTool({ name: 'search_tools', arguments: { query } });

describe.each(PROTOCOLS)('a large catalog on the %s protocol', (protocol) => {
  it('is usable through the first tool list alone', async () => {
    const { url, write } = await start({ budget: { toolCalls: 1 } }, withFiller(500));
    const elicit = vi.fn(() => 'accept');
    const client = await connect(url, { protocol, elicit });
    expect(await names(client)).toEqual([
      'search_tools',
      'describe_tool',
      'analyze_list',
      'call_read_tool',
      'call_tool',
    ]);

    const { content, structuredContent } = await search(client, 'change the title of a book');
    const best = JSON.parse(content[0].text.split('\n')[0]);
    expect(best).toMatchObject({
      name: 'renameBook',
      readOnly: false,
      inputSchema: { required: ['id', 'title'] },
    });
    expect(structuredContent.text).toBe(content[0].text);

    expect((await client.callTool({ name: 'call_tool', arguments: RENAME })).isError).toBe(false);
    expect(elicit).toHaveBeenCalledOnce();
    expect(write).toHaveBeenCalledOnce();
  });
});

it('lists a catalog of middle size whole', async () => {
  expect(await names(await connect((await start({}, withFiller(80))).url))).toEqual(
    expect.arrayContaining(['books', 'report79']),
  );
});

it('never writes through the read-only invoker', async () => {
  const { url, write } = await start({ approve: () => true }, withFiller(500));
  const client = await connect(url);
  expect((await client.callTool({ name: 'call_read_tool', arguments: BOOKS })).isError).toBe(false);
  expect((await client.callTool({ name: 'call_read_tool', arguments: RENAME })).isError).toBe(true);
  expect(write).not.toHaveBeenCalled();
});

it('searches and calls inside the role only', async () => {
  const client = await connect((await start({ role: undefined }, withFiller(500))).url);
  expect(await names(client)).toEqual(['search_tools', 'describe_tool', 'analyze_list', 'call_tool']);
  expect(JSON.stringify(await search(client, 'rename a book'))).not.toContain('renameBook');
  expect((await client.callTool({ name: 'call_tool', arguments: RENAME })).structuredContent.status).toBe(
    'unknown_tool',
  );
});

it.each([
  [{ name: 'books', arguments: '{"shelf":"POETRY"}' }, 'ok'],
  [{ name: 'books', shelf: 'POETRY' }, 'ok'],
  [{ ...BOOKS, author: 'Austen' }, 'invalid'],
  [{ arguments: {} }, 'unknown_tool'],
])('answers call_tool %j with %s', async (given, status) => {
  const client = await connect((await start()).url);
  expect((await client.callTool({ name: 'call_tool', arguments: given })).structuredContent.status).toBe(
    status,
  );
});

it('refuses a tool that is named like an invoker', async () => {
  const executor = createExecutor({ catalog: { ...catalog, tools: [{ ...books, name: 'call_tool' }] } });
  await expect(serveHttp(executor, { port: 0 })).rejects.toThrow('"call_tool" is the name of a built-in');
});
