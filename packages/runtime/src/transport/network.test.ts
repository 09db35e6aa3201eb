import { execFile } from 'node:child_process';
import { createServer } from 'node:http';
import { createServer as createHttpsServer } from 'node:https';
import { connect } from 'node:net';
import { pipeline } from 'node:stream';
import { promisify } from 'node:util';
import { generate } from 'selfsigned';
import { afterEach, expect, it, onTestFinished, vi } from 'vitest';
import { fine, listen, open, read, serve, write } from '../../test/transport-kit.ts';
import { createTransport } from './transport.ts';

const altNames = [{ type: 7, ip: '127.0.0.1' }];
const { cert, private: key } = await generate([{ name: 'commonName', value: 'test' }], {
  keyType: 'ec',
  algorithm: 'sha256',
  extensions: [{ name: 'subjectAltName', altNames }],
});

const startHttps = () =>
  listen(
    createHttpsServer({ cert, key }, (request, response) => void fine(response, request)),
    'https',
  );

/** Tunnels to the one test server, whatever it is asked for, and answers plain requests itself. */
async function startProxy(endpoint) {
  const asked = [];
  const proxy = createServer((request, response) => {
    asked.push(request.url);
    fine(response, request);
  }).on('connect', (request, socket) => {
    asked.push(request.url);
    socket.write('HTTP/1.1 200 OK\r\n\r\n');
    pipeline(socket, connect(Number(new URL(endpoint).port), '127.0.0.1'), socket, () => {});
  });
  return { asked, origin: new URL(await listen(proxy)).origin };
}

function setProxyVariables(values) {
  for (const name of ['http_proxy', 'https_proxy', 'no_proxy']) {
    vi.stubEnv(name, undefined);
    vi.stubEnv(name.toUpperCase(), values[name.toUpperCase()]);
  }
}

afterEach(() => vi.unstubAllEnvs());

it('trusts a private CA only when it is given', async () => {
  const endpoint = await startHttps();
  expect((await open({ endpoint, ca: cert }).session().send(read, {})).status).toBe('ok');
  for (const options of [{}, { fetch }]) {
    const { status, problem } = await open({ endpoint, ...options })
      .session()
      .send(write, {});
    expect(status).toBe('failed');
    expect(problem).toMatch(/^The certificate of .* is not trusted \(DEPTH_ZERO_SELF_SIGNED_CERT\)/);
  }
});

it('tunnels through HTTPS_PROXY, with the private CA', async () => {
  const endpoint = await startHttps();
  const { asked, origin } = await startProxy(endpoint);
  setProxyVariables({ HTTPS_PROXY: origin });
  expect((await open({ endpoint, ca: cert }).session().send(write, {})).status).toBe('ok');
  expect(asked).toEqual([new URL(endpoint).host]);
});

it.each([
  [undefined, 1],
  ['127.0.0.1', 0],
])('follows HTTP_PROXY, with NO_PROXY=%s', async (NO_PROXY, proxied) => {
  const { endpoint } = await serve(fine);
  const { asked, origin } = await startProxy(endpoint);
  setProxyVariables({ HTTP_PROXY: origin, NO_PROXY });
  expect((await open({ endpoint }).session().send(read, {})).status).toBe('ok');
  expect(asked).toHaveLength(proxied);
});

it.each([
  ['refuses', (socket) => socket.end('HTTP/1.1 407 Proxy Authentication Required\r\n\r\n')],
  ['drops', (socket) => socket.end()],
  ['ignores', (socket) => onTestFinished(() => void socket.destroy())],
])('calls a mutation failed when the proxy %s the tunnel', async (_, answer) => {
  const endpoint = await startHttps();
  const tunnel = vi.fn((_, socket) => answer(socket));
  setProxyVariables({ HTTPS_PROXY: await listen(createServer().on('connect', tunnel)) });
  expect((await open({ endpoint, timeoutMs: 1000 }).session().send(write, {})).status).toBe('failed');
  expect(tunnel.mock.calls.length).toBeLessThanOrEqual(4);
});

it('names a broken proxy variable as the cause', async () => {
  const { endpoint } = await serve(fine);
  setProxyVariables({ HTTP_PROXY: 'not a url' });
  expect(await open({ endpoint }).session().send(write, {})).toMatchObject({
    status: 'failed',
    problem: expect.stringContaining('HTTP_PROXY'),
  });
});

it('lets the process end with a socket idle and the transport open', async () => {
  const { endpoint, server } = await serve(fine);
  server.keepAliveTimeout = 600_000;
  const script = `
    import { createTransport } from ${JSON.stringify(new URL('transport.ts', import.meta.url))};
    const session = createTransport({ endpoint: '${endpoint}', timeoutMs: 600_000 }).session();
    console.log((await session.send(${JSON.stringify(read)}, {})).status);`;
  const { stdout } = await promisify(execFile)(process.execPath, ['--input-type=module', '-e', script]);
  expect(stdout).toBe('ok\n');
});

it('trims a header value that was read from a file', async () => {
  const { endpoint, requests } = await serve(fine);
  await open({ endpoint, headers: { 'X-Key': 'abc\r\n' } })
    .session()
    .send(read, {});
  expect(requests[0].headers['x-key']).toBe('abc');
});

it.each([
  [{ endpoint: 'localhost:4000' }, /^The endpoint must be an http or https URL/],
  [{ timeoutMs: Number.NaN }, /^timeoutMs must be/],
  [{ maxResponseBytes: 0 }, /^maxResponseBytes must be/],
  [{ persisted: true }, /^persisted must be/],
  [{ ca: './ca.pem' }, /^ca must be the text/],
  [{ headers: { 'X-Key': 'a\r\nX-Role: admin' } }, /^The header "X-Key" holds a line break/],
  [{ headers: { 'X-Key': undefined } }, /^The header "X-Key" must be a string, but is undefined/],
  [{ headers: { 'X-Key: a': '' } }, /^A header name/],
  [{ headers: { 'Content-Length': '1' } }, /cannot be set/],
  [{ headers: new Headers({ a: 'b' }) }, /^Headers must be a plain object/],
])('refuses %j at set-up', (options, message) => {
  expect(() => createTransport({ endpoint: 'http://127.0.0.1/graphql', ...options })).toThrow(message);
});

it('opens no more connections than it has reads in flight', async () => {
  const { endpoint, server } = await serve(fine);
  const opened = vi.fn();
  server.on('connection', opened);
  const session = open({ endpoint }).session();
  const readOften = async () => {
    for (let time = 0; time < 20; time++) expect((await session.send(read, {})).status).toBe('ok');
  };
  await Promise.all([readOften(), readOften(), readOften()]);
  expect(opened).toHaveBeenCalledTimes(3);
});

it.each([
  ['and says so', (response) => fine(response.setHeader('connection', 'close'))],
  ['without a word', (response, request) => fine(response.on('finish', () => request.socket.destroy()))],
])('reads on, once each, from a server that closes after every reply %s', async (_, answer) => {
  const { endpoint, requests } = await serve(answer);
  const session = open({ endpoint }).session();
  for (let time = 0; time < 5; time++) expect((await session.send(read, {})).status).toBe('ok');
  expect(requests).toHaveLength(5);
});
