import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { Client, StreamableHTTPClientTransport } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { expect, it, onTestFinished, vi } from 'vitest';
import { startIssuer } from '../../mcp/test/issuer.ts';
import { CATALOG, startApi } from './api.ts';
import { connectedProject, ENV, MAIN, project } from './project.ts';

const BOOK = { name: 'book', arguments: { id: '1' } };
const RENAME = { name: 'renameBook', arguments: { id: '1', title: 'Emma' } };

async function connect(transport, mode = 'legacy') {
  const client = new Client(
    { name: 'test', version: '1.0.0' },
    { capabilities: { elicitation: {} }, versionNegotiation: { mode } },
  );
  client.setRequestHandler('elicitation/create', () => ({ action: 'accept', content: { approve: true } }));
  client.onerror = vi.fn();
  onTestFinished(() => client.close());
  await client.connect(transport);
  return client;
}

function stdio(cwd, ...flags) {
  const args = [MAIN, 'mcp', ...flags];
  return new StdioClientTransport({ command: process.execPath, args, cwd, env: ENV, stderr: 'ignore' });
}

async function withLogin(more = '') {
  const api = await startApi();
  const config = `let logins = 0;
    console.log('{}');
    export default {
      catalog: 'catalog.json', endpoint: '${api.endpoint}', role: 'editor', ${more}
      login: () => ({ authorization: 'login-' + ++logins }),
    };`;
  return { api, ...project({ 'catalog.json': CATALOG, 'movie-agent.config.js': config }) };
}

it.each(['legacy', { pin: '2026-07-28' }])(
  'serves stdio (%j), with one login and a clean stdout',
  async (mode) => {
    const { api, root } = await withLogin();
    const client = await connect(stdio(root, '--max-tool-calls', '2'), mode);
    const statuses = [];
    for (const call of [BOOK, RENAME, BOOK])
      statuses.push((await client.callTool(call)).structuredContent.status);
    expect(statuses).toEqual(['ok', 'ok', 'over_budget']);
    expect(api.writes).toEqual([RENAME.arguments]);
    expect(new Set(api.authorizations)).toEqual(new Set(['login-1']));
    expect(client.onerror).not.toHaveBeenCalled();
  },
);

it('keeps the digits of an integer past 2^53, and a line separator, over stdio', async () => {
  const { api, root } = await withLogin();
  const client = await connect(stdio(root));
  const given = { id: JSON.rawJSON('9007199254740993'), title: 'Em\u2028ma' };
  await client.callTool({ ...RENAME, arguments: given });
  expect(api.writes).toEqual([{ ...given, id: '9007199254740993' }]);
});

it('lets --approve none overrule a client that would accept', async () => {
  const { api, root } = await connectedProject();
  expect((await (await connect(stdio(root, '--approve', 'none'))).callTool(RENAME)).isError).toBe(true);
  expect(api.writes).toEqual([]);
});

it("asks the client's user only about what the config's rules pass on", async () => {
  const { api, root } = await withLogin(
    "approve: [({ variables }) => (variables.id === '1' ? 'ask' : { deny: 'Not that one.' })],",
  );
  const client = await connect(stdio(root));
  const other = await client.callTool({ ...RENAME, arguments: { id: '2', title: 'Emma' } });
  expect(other.content[0].text).toContain('Not that one.');
  await client.callTool(RENAME);
  expect(api.writes).toEqual([RENAME.arguments]);
});

it('keeps a parked write and the budget over a restart', async () => {
  const { api, root, run } = await connectedProject({
    approve: 'later',
    maxToolCalls: 3,
    mcp: { windowMs: 600_000 },
  });
  async function callAfresh() {
    const client = await connect(stdio(root));
    const { structuredContent } = await client.callTool(RENAME);
    await client.close();
    return structuredContent;
  }
  const { approvalId } = await callAfresh();
  expect(await callAfresh()).toMatchObject({ status: 'pending', approvalId });
  await run('approvals', 'approve', approvalId);
  expect([(await callAfresh()).status, (await callAfresh()).status]).toEqual(['ok', 'over_budget']);
  expect(api.writes).toEqual([RENAME.arguments]);
});

it('ends when its input does', async () => {
  expect(await (await connectedProject()).run('mcp')).toMatchObject({ code: 0, stdout: '' });
});

async function serveHttp(cwd) {
  const child = spawn(process.execPath, [MAIN, 'mcp', '--port', '0'], { cwd, env: ENV });
  onTestFinished(() => void child.kill());
  let stderr = '';
  child.stderr.on('data', (chunk) => (stderr += chunk));
  await expect.poll(() => stderr, { timeout: 30_000 }).toMatch(/http:\S+\/mcp/);
  return { child, url: new URL(/http:\S+/.exec(stderr)[0]) };
}

it("serves HTTP, where a token's user gets nothing of the config's login", async () => {
  const { issuer, sign } = await startIssuer('bob', []);
  const oauth = { issuer, resource: 'https://mcp.test/mcp', roles: { write: 'editor' } };
  const { api, root } = await withLogin(`mcp: ${JSON.stringify({ oauth })},`);
  const { url } = await serveHttp(root);
  expect((await fetch(url, { method: 'POST' })).status).toBe(401);
  const headers = { authorization: `Bearer ${await sign({ aud: oauth.resource, scope: 'write' })}` };
  await (
    await connect(new StreamableHTTPClientTransport(url, { requestInit: { headers } }))
  ).callTool(RENAME);
  expect(api.writes).toEqual([RENAME.arguments]);
  expect(new Set(api.authorizations)).toEqual(new Set([undefined]));
});

it("serves HTTP, where a hook's caller gets nothing of the config's identity", async () => {
  const { api, root } = await withLogin("mcp: { caller: () => ({ user: 'bob' }) },");
  const { child, url } = await serveHttp(root);
  const client = await connect(new StreamableHTTPClientTransport(url));
  expect((await client.callTool(RENAME)).structuredContent.status).toBe('unknown_tool');
  await client.callTool(BOOK);
  expect(new Set(api.authorizations)).toEqual(new Set([undefined]));
  child.kill('SIGTERM');
  expect(await once(child, 'exit')).toEqual([0, null]);
});
