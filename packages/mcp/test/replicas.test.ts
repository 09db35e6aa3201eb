import { once } from 'node:events';
import { createExecutor, memoryStore } from '@movie-agent/runtime';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { serveHttp, type HttpOptions } from '../src/index.ts';
import { BOOKS, catalog, connect, PROTOCOLS, RENAME, startApi } from './kit.ts';

const statusOf = (result) => result.structuredContent.status;

/** Servers that share only a store, behind a `fetch` that takes them in turn. */
async function startReplicas(count: number, options: Partial<HttpOptions> = {}) {
  const [api, store] = [await startApi(), memoryStore()];
  const caller = (request: Request) => ({ user: request.headers.get('x-user') ?? 'ann', role: 'editor' });
  async function startOne() {
    const executor = createExecutor({ catalog, endpoint: api.endpoint, store });
    const server = await serveHttp(executor, { port: 0, caller, ...options });
    onTestFinished(() => server.close().then(() => executor.close()));
    return server;
  }
  const servers = await Promise.all(Array.from({ length: count }, startOne));
  let turn = 0;
  const inTurn: typeof fetch = (_, init) => fetch(servers[turn++ % count].url, init);
  async function restart() {
    await Promise.all(servers.map((server) => server.close()));
    servers.splice(0, count, ...(await Promise.all(servers.map(startOne))));
  }
  return { ...api, url: servers[0].url, fetch: inTurn, restart };
}

describe.each(PROTOCOLS)('on the %s protocol', (protocol) => {
  it('takes each answer on another replica than the one that asked', async () => {
    const { url, fetch, write } = await startReplicas(3);
    const elicit = (message: string) => (message.includes('Yes') ? 'accept' : 'decline');
    const client = await connect(url, { protocol, fetch, elicit });
    const titles = ['Yes 1', 'No 2', 'No 3', 'Yes 4', 'No 5', 'Yes 6'];
    const results = await Promise.all(
      titles.map((title) => client.callTool({ ...RENAME, arguments: { id: '1', title } })),
    );
    expect(results.map(statusOf)).toEqual(['ok', 'denied', 'denied', 'ok', 'denied', 'ok']);
    expect(write.mock.calls.map(([{ title }]): string => title).sort()).toEqual(['Yes 1', 'Yes 4', 'Yes 6']);
  });

  it('holds one budget over all replicas and a restart, and renews it', async () => {
    const { url, fetch, restart } = await startReplicas(3, { budget: { toolCalls: 4 } });
    const client = await connect(url, { protocol, fetch });
    const results = await Promise.all(Array.from({ length: 9 }, () => client.callTool(BOOKS)));
    expect(results.filter(({ isError }) => !isError)).toHaveLength(4);
    await restart();
    expect(statusOf(await client.callTool(BOOKS))).toBe('over_budget');
    vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + 60_000 });
    onTestFinished(() => void vi.useRealTimers());
    expect(statusOf(await client.callTool(BOOKS))).toBe('ok');
  });

  it('writes nothing on an accept after a cancellation that another replica got', async () => {
    const { url, fetch, write } = await startReplicas(3);
    const [controller, late] = [new AbortController(), Promise.withResolvers()];
    const client = await connect(url, { protocol, fetch, elicit: () => (controller.abort(), late.promise) });
    client.callTool(RENAME, { signal: controller.signal }).catch(() => {});
    await once(controller.signal, 'abort');
    await client.listTools();
    late.resolve('accept');
    await new Promise((resolve) => setTimeout(resolve, 600));
    expect(write).not.toHaveBeenCalled();
  });
});

it('takes the answer to a question from before a restart', async () => {
  const { url, fetch, restart, write } = await startReplicas(1);
  const client = await connect(url, { fetch, elicit: () => restart().then(() => 'accept') });
  expect(statusOf(await client.callTool(RENAME))).toBe('ok');
  expect(write).toHaveBeenCalledOnce();
});

it("keeps a caller out of another's session on every replica, and ends it for those that are new", async () => {
  const { url, fetch, restart } = await startReplicas(2);
  const { transport } = await connect(url, { protocol: '2025', fetch });
  const session = { 'mcp-session-id': transport.sessionId, 'content-type': 'application/json' };
  const ping = async (user: string) => {
    const headers = { ...session, 'x-user': user, accept: 'application/json, text/event-stream' };
    return (await fetch(url, { method: 'POST', headers, body: '{"jsonrpc":"2.0","id":1,"method":"ping"}' }))
      .status;
  };
  await restart();
  expect([await ping('bob'), await ping('bob'), await ping('ann')]).toEqual([404, 404, 200]);
  await transport.terminateSession();
  await restart();
  expect(await ping('ann')).toBe(404);
});
