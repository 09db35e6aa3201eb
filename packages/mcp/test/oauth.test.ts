import { StreamableHTTPClientTransport, UnauthorizedError } from '@modelcontextprotocol/client';
import { toNodeHandler } from '@modelcontextprotocol/node';
import { createExecutor } from '@movie-agent/runtime';
import { generateKeyPair, SignJWT, UnsecuredJWT } from 'jose';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { createHttpHandler, serveHttp, type HttpHandlerOptions } from '../src/index.ts';
import { listen, loginProvider, startIssuer } from './issuer.ts';
import { BOOKS, catalog, connect, PROTOCOLS, RENAME, start, startApi } from './kit.ts';

const roles = { 'books:write': 'editor', 'books:read': null };

async function startProtected(scopes = ['books:read'], options: HttpHandlerOptions = {}) {
  const [api, login, { origin, serve }] = [
    await startApi(),
    await startIssuer('ann', scopes),
    await listen(),
  ];
  const url = `${origin}/mcp`;
  const executor = createExecutor({ catalog, endpoint: api.endpoint });
  const handler = createHttpHandler(executor, {
    oauth: { issuer: login.issuer, resource: url, roles },
    ...options,
  });
  onTestFinished(() => handler.close());
  serve(toNodeHandler(handler));
  const token = (claims = {}) => login.sign({ aud: url, scope: scopes.join(' '), ...claims });
  return { ...api, ...login, url, origin, token, executor };
}

function list(url: string, token?: string, headers = {}) {
  return fetch(url, {
    method: 'POST',
    headers: {
      accept: 'application/json, text/event-stream',
      'content-type': 'application/json',
      ...(token && { authorization: `Bearer ${token}` }),
      ...headers,
    },
    body: JSON.stringify({ jsonrpc: '2.0', id: 1, method: 'tools/list' }),
  });
}

describe.each(PROTOCOLS)('the official client, on the %s protocol', (protocol) => {
  async function logIn(url: string) {
    const { provider: authProvider, saved } = loginProvider();
    await expect(connect(url, { protocol, authProvider })).rejects.toThrow(UnauthorizedError);
    await new StreamableHTTPClientTransport(new URL(url), { authProvider }).finishAuth(saved.callback);
    return connect(url, { protocol, authProvider, elicit: () => 'accept' });
  }

  it('logs in knowing only the URL, and writes as its user. Its token stays here', async () => {
    const { url, authorizations, executor } = await startProtected(['books:read', 'books:write']);
    expect((await (await logIn(url)).callTool(RENAME)).isError).toBe(false);
    expect(await executor.approvals.list()).toMatchObject([{ user: 'ann', role: 'editor', state: 'done' }]);
    expect(new Set(authorizations)).toEqual(new Set([undefined]));
  });

  it('gets only the role of the scopes that were granted', async () => {
    const client = await logIn((await startProtected(['books:read'])).url);
    expect((await client.callTool(BOOKS)).isError).toBe(false);
    expect((await client.callTool(RENAME)).structuredContent.status).toBe('unknown_tool');
  });
});

it('names its metadata and its scopes in the challenge', async () => {
  const { url, origin, issuer } = await startProtected();
  const { status, headers } = await list(url);
  const metadataUrl = `${origin}/.well-known/oauth-protected-resource/mcp`;
  expect(status).toBe(401);
  expect(headers.get('www-authenticate')).toContain(
    `scope="books:write books:read", resource_metadata="${metadataUrl}"`,
  );
  for (const place of [metadataUrl, `${origin}/.well-known/oauth-protected-resource`]) {
    expect(await (await fetch(place)).json()).toEqual({
      resource: url,
      authorization_servers: [issuer],
      scopes_supported: ['books:write', 'books:read'],
    });
  }
});

it('refuses each token that is not valid here, before the hook sees it', async () => {
  const [caller, onError] = [vi.fn(() => ({})), vi.fn()];
  const { url, issuer, token, sign } = await startProtected(undefined, { caller, onError });
  const claims = { iss: issuer, aud: url, sub: 'ann', scope: 'books:read', exp: Date.now() / 1000 + 60 };
  const tokens = {
    'another audience': await token({ aud: `${url}/other` }),
    'no audience': await token({ aud: undefined }),
    'another issuer': await token({ iss: `${issuer}/other` }),
    expired: await token({ exp: Date.now() / 1000 - 2 }),
    'no expiry': await token({ exp: undefined }),
    'not valid yet': await token({ nbf: Date.now() / 1000 + 60 }),
    'no subject': await token({ sub: undefined }),
    'bound to a key': await token({ cnf: { jkt: 'x' } }),
    'another key': await sign(claims, (await generateKeyPair('RS256')).privateKey),
    'a shared secret': await new SignJWT(claims)
      .setProtectedHeader({ alg: 'HS256' })
      .sign(new Uint8Array(32)),
    unsigned: new UnsecuredJWT(claims).encode(),
    opaque: 'abc',
  };
  for (const [fault, given] of Object.entries(tokens)) {
    const { status, headers } = await list(url, given);
    expect([status, headers.get('www-authenticate')], fault).toEqual([
      401,
      expect.stringContaining('invalid_token'),
    ]);
  }
  expect((await list(`${url}?access_token=${await token()}`)).status).toBe(401);
  const { status, headers } = await list(url, await token({ scope: 'openid constructor' }));
  expect([status, headers.get('www-authenticate')]).toEqual([
    403,
    expect.stringContaining('insufficient_scope'),
  ]);
  expect([caller.mock.calls, onError.mock.calls]).toEqual([[], []]);
});

it.each([{ scp: 'openid books:write' }, { scp: ['books:read', 'books:write'] }])(
  'reads the scopes of %j',
  async (claims) => {
    const { url, token } = await startProtected();
    expect(await (await list(url, await token({ scope: undefined, ...claims }))).text()).toContain(
      'renameBook',
    );
  },
);

it.each([{ scope: 'books:read' }, { sub: 'ben' }])('takes no answer from a token with %j', async (claims) => {
  const { url, token, write } = await startProtected(['books:write']);
  const [own, other] = [await token(), await token(claims)];
  const swapping: typeof fetch = (input, init) => {
    const headers = new Headers(init?.headers);
    const isAnswer = typeof init?.body === 'string' && init.body.includes('requestState');
    headers.set('authorization', `Bearer ${isAnswer ? other : own}`);
    return fetch(input, { ...init, headers });
  };
  const client = await connect(url, { fetch: swapping, elicit: () => 'accept' });
  expect((await client.callTool(RENAME)).structuredContent.text).toContain('This approval is unknown');
  expect(write).not.toHaveBeenCalled();
});

it("gives the hook the token's claims, and takes the API's credentials from it", async () => {
  const { url, token, authorizations } = await startProtected(['books:write'], {
    caller: (_, { user, claims }) =>
      claims.banned ? undefined : { headers: { authorization: `api-${user}` } },
  });
  const client = await connect(url, { headers: { authorization: `Bearer ${await token()}` } });
  expect((await client.listTools()).tools.map(({ name }) => name)).toContain('renameBook');
  await client.callTool(BOOKS);
  expect(authorizations).toEqual(['api-ann']);
  expect((await list(url, await token({ banned: true }))).status).toBe(403);
});

it('does not blame the token while the issuer is down, and recovers', async () => {
  const onError = vi.fn();
  const { url, token, serve, listener } = await startProtected(undefined, { onError });
  serve((_, response) => response.writeHead(503).end());
  expect((await list(url, await token())).status).toBe(500);
  expect(onError.mock.calls[0][0].message).toMatch(/^Cannot get the signing keys of http/);
  serve(listener);
  expect((await list(url, await token())).status).toBe(200);
});

it("takes another audience, and gives a token nothing of the options' own role", async () => {
  const { issuer, sign } = await startIssuer('ann', []);
  const { url } = await start({ oauth: { issuer, resource: 'https://mcp.test/mcp', audience: 'app-1' } });
  expect((await list(url, await sign({ aud: 'https://mcp.test/mcp' }))).status).toBe(401);
  const tools = await (await list(url, await sign({ aud: ['other', 'app-1'] }))).text();
  expect([tools.includes('books'), tools.includes('renameBook')]).toEqual([true, false]);
});

it('lets the pages of allowedOrigins, and no others, read the challenge', async () => {
  const { url } = await startProtected(undefined, { allowedOrigins: ['app.test'] });
  const preflight = (origin: string) =>
    fetch(url, { method: 'OPTIONS', headers: { origin, 'access-control-request-headers': 'authorization' } });
  const allowed = await preflight('https://app.test');
  expect([allowed.status, allowed.headers.get('access-control-allow-headers')]).toEqual([
    204,
    'authorization',
  ]);
  expect(
    Object.fromEntries((await list(url, undefined, { origin: 'https://app.test' })).headers),
  ).toMatchObject({
    'access-control-allow-origin': 'https://app.test',
    'access-control-expose-headers': expect.stringContaining('www-authenticate'),
  });
  for (const origin of ['https://other.test', 'http://localhost:5173', 'null']) {
    expect((await preflight(origin)).headers.has('access-control-allow-origin')).toBe(false);
  }
});

it.each([
  [{ issuer: 'http://login.test' }, /^oauth.issuer must be an https URL/],
  [{ resource: undefined }, /^oauth.resource must be an https URL/],
  [{ resource: 'https://mcp.test/#top' }, /^oauth.resource must be/],
  [{ roles: { 'books:write': 'owner' } }, /^No role named "owner"/],
  [{ roles: { 'read write': 'editor' } }, /^oauth.roles must give/],
  [{ roles: ['editor'] }, /^oauth.roles must give/],
])('refuses %j at set-up', async (wrong, message) => {
  const oauth = { issuer: 'https://login.test', resource: 'https://mcp.test', ...wrong };
  await expect(serveHttp(createExecutor({ catalog }), { port: 0, oauth })).rejects.toThrow(message);
});
