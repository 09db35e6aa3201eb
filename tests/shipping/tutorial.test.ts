import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createServer, type AddressInfo } from 'node:net';
import { basename, join } from 'node:path';
import { startScriptedModel, type ChatRequest } from '@movie-agent/testing';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { startIssuer } from '../../packages/mcp/test/issuer.ts';
import { connect } from '../../packages/mcp/test/kit.ts';
import { follow, type Desk } from './reader.ts';

const ROOT = join(import.meta.dirname, '../..');
const hasScript = spawnSync('script', ['--version']).stdout?.includes('util-linux');

/** The model is scripted: for each request, one call and then an answer. Everything else is real. */
const SCRIPT = {
  'Who placed order 7?': ['order', { id: '7' }, 'Ada Okafor placed order 7.'],
  'Cancel order 7': ['cancelOrder', { id: '7' }, 'Order 7 is cancelled.'],
  'Cancel order 8': ['cancelOrder', { id: '8' }, 'Order 8 is cancelled.'],
  'Refund 5 on order WEB-9': ['refundOrder', { id: '9', amount: 5 }, 'Refunded.'],
  'Which customer has spent the most?': [
    'analyze_list',
    { tool: 'orders', compute: 'sum', of: 'total', groupBy: ['customer'] },
    'Chen Wei.',
  ],
};

function scriptedReply({ messages }: ChatRequest) {
  const [name, args, answer] = SCRIPT[messages.findLast(({ role }) => role === 'user').content];
  return messages.at(-1).role === 'tool' ? answer : { calls: [{ name, arguments: args }] };
}

async function freePort(): Promise<string> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return String(port);
}

describe.skipIf(!hasScript)('a reader who has followed the tutorial', () => {
  const finished = new AbortController();
  let scratch: string;
  let tutorial: Desk;

  beforeAll(async () => {
    const model = await startScriptedModel(scriptedReply);
    finished.signal.addEventListener('abort', () => void model.close());
    // Inside the checkout, so that its packages resolve.
    mkdirSync(join(ROOT, '.movie-agent'), { recursive: true });
    scratch = mkdtempSync(join(ROOT, '.movie-agent', 'tutorial-'));
    const folder = join(scratch, 'tutorial');
    mkdirSync(folder);
    const standIns = { 5050: await freePort() };
    tutorial = { folder, modelUrl: model.baseUrl, standIns, signal: finished.signal };
    await follow('tutorial.md', tutorial);
  }, 180_000);

  afterAll(() => {
    finished.abort();
    rmSync(scratch, { recursive: true, maxRetries: 5 });
  });

  /** Follows a guide in a copy of the tutorial's project, and gives that folder. */
  async function followGuide(page: string, standIns: Record<string, string> = {}): Promise<string> {
    const folder = join(scratch, basename(page, '.md'));
    cpSync(tutorial.folder, folder, { recursive: true });
    await follow(`guides/${page}`, { ...tutorial, folder, standIns: { ...tutorial.standIns, ...standIns } });
    return folder;
  }

  async function orderInShop(id: number) {
    const response = await fetch(`http://127.0.0.1:${tutorial.standIns['5050']}/graphql`, {
      method: 'POST',
      body: JSON.stringify({ query: `{ order(id: ${id}) { state refunded changedBy } }` }),
    });
    return (await response.json()).data.order;
  }

  test('has cancelled one order from the terminal, and one from code', async () => {
    expect(await orderInShop(7)).toMatchObject({ state: 'CANCELLED' });
    expect(await orderInShop(8)).toMatchObject({ state: 'CANCELLED', changedBy: 'ana' });
  });

  test('adds a web route where only the requester can approve, once', async () => {
    const folder = await followGuide('web-route.md', {
      'process.env.OLLAMA_HOST': `'${tutorial.modelUrl}'`,
      '.movie-agent/store.db': join(scratch, 'web.db'),
    });
    const { chat } = await import(join(folder, 'route.ts'));
    const post = (user: string, body: object, type = 'application/json'): Promise<Response> => {
      const init = { method: 'POST', headers: { 'content-type': type }, body: JSON.stringify(body) };
      return chat(new Request('http://127.0.0.1/chat', init), { user, role: 'support', token: user });
    };

    const { waiting } = await (await post('ana', { text: 'Refund 5 on order WEB-9' })).json();
    expect(waiting).toMatchObject([{ card: expect.stringContaining('Order "WEB-9"') }]);
    const yes = { approvalId: waiting[0].approvalId, yes: true };
    expect((await post('bob', yes)).status).toBe(404);
    expect((await post('ana', yes, 'text/plain')).status).toBe(415);
    expect(await orderInShop(9)).toMatchObject({ refunded: 0 });

    const doubleClick = [post('ana', yes), post('ana', yes)].map(async (reply) => (await reply).json());
    expect(await Promise.allSettled(doubleClick)).toContainEqual({
      status: 'fulfilled',
      value: { text: 'Refunded.', waiting: [] },
    });
    expect(await orderInShop(9)).toMatchObject({ refunded: 5, changedBy: 'ana' });
  });

  test('serves MCP to a team, by role and as each person', async () => {
    const [{ issuer, sign }, port] = [await startIssuer('ana', []), await freePort()];
    await followGuide('mcp-for-a-team.md', { 'https://login.example.com': issuer, 3333: port });
    const url = `http://127.0.0.1:${port}/mcp`;
    async function logIn(scope: string) {
      const token = await sign({ aud: 'https://mcp.example.com/mcp', scope });
      return connect(url, { headers: { authorization: `Bearer ${token}` }, elicit: () => 'accept' });
    }
    const cancel = { name: 'cancelOrder', arguments: { id: '10' } };

    expect((await fetch(url, { method: 'POST' })).status).toBe(401);
    expect((await (await logIn('shop:read')).callTool(cancel)).isError).toBe(true);
    expect((await (await logIn('shop:support')).callTool(cancel)).isError).toBe(false);
    expect(await orderInShop(10)).toMatchObject({ state: 'CANCELLED', changedBy: 'ana' });
  });

  test("has a manager lower a refund, which is sent with the requester's login", async () => {
    await followGuide('manager-approval.md');
    expect(await orderInShop(12)).toMatchObject({ refunded: 10, changedBy: 'ana' });
  });

  test('gets the totals that the guide shows', () => followGuide('totals.md'));

  test('keeps personal data out', () => followGuide('personal-data.md'));

  test('has written only code that compiles', { timeout: 180_000 }, () => {
    const config = { extends: '../../tsconfig.base.json', compilerOptions: { noEmit: true } };
    writeFileSync(join(scratch, 'tsconfig.json'), JSON.stringify(config));
    const tsc = spawnSync(join(ROOT, 'node_modules/.bin/tsc'), ['-p', scratch], { encoding: 'utf8' });
    expect([tsc.stdout, tsc.status]).toEqual(['', 0]);
  });
});
