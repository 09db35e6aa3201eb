import { once } from 'node:events';
import { createServer, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import { expect, it, onTestFinished } from 'vitest';
import { ollamaIdentity, ollamaUrl, strictOllamaFetch } from './wire.ts';

it.each([
  [undefined, 'http://127.0.0.1:11434'],
  ['box', 'http://box:11434'],
  ['box:8080', 'http://box:8080'],
  ['box:80', 'http://box'],
  [' http://box:8080/ ', 'http://box:8080'],
  ['http://box:8080/api/', 'http://box:8080'],
  ['https://box/ollama/v1', 'https://box/ollama'],
])('reads the base URL %j', (given, expected) => {
  expect(ollamaUrl(given)).toBe(expected);
});

it.each(['', 'ftp://box', 'http://ada:secret@box'])('refuses the base URL %j', (given) => {
  expect(() => ollamaUrl(given)).toThrow('The base URL of Ollama must be like');
});

async function serve(respond: RequestListener): Promise<string> {
  const server = createServer(respond);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
}

it("asks about a model with the client's headers, and again only after a failure", async () => {
  const keys: unknown[] = [];
  const baseUrl = await serve(({ headers }, response) => {
    response.statusCode = keys.push(headers.authorization) === 1 ? 500 : 200;
    response.end(JSON.stringify({ model_info: { 'general.parameter_count': 2e9 }, capabilities: [] }));
  });
  const ask = () =>
    ollamaIdentity({ model: 'small', baseUrl, headers: { authorization: 'key' } }).describe?.();
  const small = { parameters: 2e9, callsTools: false };
  expect([await ask(), await ask(), await ask()]).toEqual([undefined, small, small]);
  expect(keys).toEqual(['key', 'key']);
});

it('waits for a server that is silent for longer than `fetch` allows', async () => {
  const url = await serve(({ url }, response) =>
    setTimeout(() => response.end('Late.'), url === '/' ? 2500 : 0),
  );
  await fetch(`${url}/warm`);
  // The five minutes are a setting of the global dispatcher.
  const shared = Symbol.for('undici.globalDispatcher.1');
  const usual = Reflect.get(globalThis, shared);
  Reflect.set(globalThis, shared, new usual.constructor({ headersTimeout: 100 }));
  onTestFinished(() => void Reflect.set(globalThis, shared, usual));
  await expect(fetch(url)).rejects.toMatchObject({ cause: { code: 'UND_ERR_HEADERS_TIMEOUT' } });
  expect(await (await strictOllamaFetch()(url)).text()).toBe('Late.');
});
