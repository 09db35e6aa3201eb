import { once } from 'node:events';
import { request } from 'node:http';
import { createExecutor } from '@movie-agent/runtime';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { BOOKS, catalog, connect, PROTOCOLS, start, startApi } from './kit.ts';
import { createHttpHandler, serveHttp } from '../src/index.ts';

const LIST = JSON.stringify({ jsonrpc: '2.0', id: 1, method: 'tools/list' });

async function post(url, headers = {}, body = LIST) {
  const accept = 'application/json, text/event-stream';
  const options = { method: 'POST', headers: { accept, 'content-type': 'application/json', ...headers } };
  const [response] = await once(request(url, options).end(body), 'response');
  response.resume();
  return response.statusCode;
}

function caller(request) {
  const authorization = request.headers.get('authorization');
  const user = authorization?.split('-')[0];
  return user && { user, role: user === 'ann' ? 'editor' : undefined, headers: { authorization } };
}

it('binds to loopback, and checks Host and Origin', async () => {
  const { url } = await start({ allowedOrigins: ['app.test'] });
  expect(new URL(url).hostname).toBe('127.0.0.1');
  expect(await post(url)).toBe(200);
  expect(await post(url, { origin: 'https://app.test' })).toBe(200);
  expect(await post(url, { host: 'other.test' })).toBe(403);
  expect(await post(url, { origin: 'https://other.test' })).toBe(403);
  expect(await post(url, { origin: 'null' })).toBe(403);
});

it.each([{ host: '0.0.0.0' }, { host: '::' }, { allowedHosts: ['mcp.test'] }])(
  'refuses %j with no caller hook, before it listens',
  async (options) => {
    // No port is -1, so nothing could listen even if the check were gone.
    await expect(serveHttp(createExecutor({ catalog }), { port: -1, ...options })).rejects.toThrow(
      'Give a `caller` hook',
    );
  },
);

it('names a port that is taken', async () => {
  const { url, executor } = await start();
  await expect(serveHttp(executor, { port: Number(new URL(url).port) })).rejects.toThrow('EADDRINUSE');
});

it('refuses a body that is not JSON', async () => {
  expect(await post((await start()).url, {}, '{')).toBe(400);
});

describe.each(PROTOCOLS)('with a caller hook, on the %s protocol', (protocol) => {
  it('gives each caller their own role, credentials and budget', async () => {
    const { url, authorizations } = await start({ caller, budget: { toolCalls: 1 } });
    const ann = await connect(url, { protocol, headers: { authorization: 'ann-1' } });
    const bob = await connect(url, { protocol, headers: { authorization: 'bob-1' } });
    expect((await ann.listTools()).tools).toHaveLength(3);
    expect((await bob.listTools()).tools).toHaveLength(2);
    for (const client of [ann, ann, bob]) await client.callTool(BOOKS);
    expect(authorizations).toEqual(['ann-1', 'bob-1']);
  });

  it("uses each request's own credentials", async () => {
    const { url, authorizations } = await start({ caller });
    let authorization = 'ann-1';
    const withToken = (input, init) =>
      fetch(input, { ...init, headers: { ...Object.fromEntries(new Headers(init.headers)), authorization } });
    const client = await connect(url, { protocol, fetch: withToken });
    await client.callTool(BOOKS);
    authorization = 'ann-2';
    await client.callTool(BOOKS);
    expect(authorizations).toEqual(['ann-1', 'ann-2']);
  });

  it('can be mounted as a web-standard handler', async () => {
    const { endpoint } = await startApi();
    const handler = createHttpHandler(createExecutor({ catalog, endpoint }), { caller });
    onTestFinished(() => handler.close());
    const client = await connect(endpoint, {
      protocol,
      headers: { authorization: 'bob-1', host: 'localhost' },
      fetch: (input, init) => handler.fetch(new Request(input, init)),
    });
    expect((await client.callTool(BOOKS)).isError).toBe(false);
  });
});

it.each([
  ['nothing', () => undefined, 401, 0],
  ['a response', () => new Response(null, { status: 403 }), 403, 0],
  ['no user', () => ({ role: 'editor' }), 500, 1],
  ['an unknown role', () => ({ user: 'ann', role: 'owner' }), 500, 1],
  ['an error', () => Promise.reject(new Error('Down.')), 500, 1],
])('serves nothing when the hook gives %s', async (_, caller, status, errors) => {
  const onError = vi.fn();
  expect(await post((await start({ caller, onError })).url)).toBe(status);
  expect(onError).toHaveBeenCalledTimes(errors);
});

it("keeps a caller out of another's session", async () => {
  const { url } = await start({ caller });
  const ann = await connect(url, { protocol: '2025', headers: { authorization: 'ann-1' } });
  const session = { 'mcp-session-id': ann.transport.sessionId };
  expect(await post(url, { ...session, authorization: 'bob-1' })).toBe(404);
  expect(await post(url, { ...session, authorization: 'ann-1' })).toBe(200);
  await ann.transport.terminateSession();
  expect(await post(url, { ...session, authorization: 'ann-1' })).toBe(404);
});

it('keeps the digits of an integer past 2^53', async () => {
  const { url, write } = await start({ approve: () => true });
  const id = JSON.rawJSON('9007199254740993');
  await (await connect(url)).callTool({ name: 'renameBook', arguments: { id, title: 'Emma' } });
  expect(write.mock.calls).toEqual([[{ id: '9007199254740993', title: 'Emma' }]]);
});
