import { once } from 'node:events';
import { request } from 'node:http';
import { text } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { startInspector } from './inspector.ts';
import { connectedProject } from './project.ts';

async function send(url: URL, headers: Record<string, string>, body?: object) {
  const method = body ? 'POST' : 'GET';
  const [response] = await once(
    request(url, { method, headers }).end(body && JSON.stringify(body)),
    'response',
  );
  return { status: response.statusCode, headers: response.headers, text: await text(response) };
}

const rename = { role: 'editor', tool: 'renameBook', args: '{"id": 9007199254740993, "title": "a\u202eb"}' };

async function inspector(...args: string[]) {
  const { api, root, run } = await connectedProject({ headers: { 'x-api-key': 'very-secret-key' } });
  const url = await startInspector(root, ...args);
  const authorization = `Bearer ${url.searchParams.get('token')}`;
  const post = (name: string, body: object, headers = {}) =>
    send(new URL(`/api/${name}`, url), { authorization, ...headers }, body);
  const ask = async (name: string, body = {}) => JSON.parse((await post(name, body)).text);
  return { api, run, url, post, ask };
}

test('answers only on loopback, at its own host and origin, to the holder of the token', async () => {
  const { url, post } = await inspector();
  expect(url.hostname).toBe('127.0.0.1');
  const page = await send(url, {});
  expect(page.status).toBe(200);
  expect(page.headers['content-security-policy']).toContain("frame-ancestors 'none'");
  expect((await send(new URL('/', url), {})).status).toBe(401);
  expect((await send(new URL('/?token=guess', url), {})).status).toBe(401);
  expect((await send(url, { host: `rebound.example:${url.port}` })).status).toBe(403);
  expect((await post('call', rename, { authorization: '' })).status).toBe(401);
  for (const origin of ['http://other.example', 'http://127.0.0.1:1', 'null']) {
    expect((await post('call', rename, { origin })).status).toBe(403);
  }
  expect((await post('constructor', {})).status).toBe(404);
  const overview = await post('overview', {}, { origin: url.origin });
  expect(overview.status).toBe(200);
  expect(overview.text).not.toContain('very-secret-key');
});

test('shows a write exactly, and sends it once however often it is approved', async () => {
  const { api, ask, post } = await inspector('--approve', 'all');
  const { question, write } = await ask('call', rename);
  expect(write.variables).toBe('{\n  "id": "9007199254740993",\n  "title": "a\\u202eb"\n}');
  expect(api.writes).toEqual([]);
  const answers = await Promise.all([1, 2].map(() => post('answer', { question, answer: true })));
  expect(new Set(answers.map(({ status }) => status))).toEqual(new Set([200, 400]));
  expect(api.writes).toEqual([{ id: '9007199254740993', title: 'a\u202eb' }]);
});

test.each(['inspect', 'mcp'])('%s takes a port that cannot exist for wrong usage', async (command) => {
  const { code, stderr } = await (await connectedProject()).run(command, '--port', '65536');
  expect([code, stderr]).toEqual([2, expect.stringContaining('It must be a port from 0 to 65535.')]);
});

test('approves nothing under --approve none', async () => {
  const { api, run, ask, post } = await inspector('--approve', 'none', '--store', 'store.db');
  expect(await ask('call', rename)).toMatchObject({ result: { status: 'denied' } });
  const parked = await run(
    'call',
    rename.tool,
    rename.args,
    '--approve',
    'later',
    '--store',
    'store.db',
    '--json',
  );
  expect((await post('decide', { id: parked.json().approvalId, approved: true })).text).toContain(
    'turned off',
  );
  expect(api.writes).toEqual([]);
});

test('reads a call in the dialect that the page has chosen', async () => {
  const { ask } = await inspector('--store', 'store.db');
  const variablesSent = async (dialect: string) => {
    await ask('call', { tool: 'books', args: '{"shelf": null}', dialect });
    await expect.poll(() => ask('runs', { tool: 'books' })).toHaveLength(dialect === 'default' ? 1 : 2);
    const [run] = await ask('runs');
    return (await ask('events', run)).find(({ type }) => type === 'tool-end').variables;
  };
  expect([await variablesSent('default'), await variablesSent('openai-strict')]).toEqual([
    { shelf: null },
    {},
  ]);
});
