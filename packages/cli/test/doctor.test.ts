import { json } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { deadServer, SDL, serve, startApi } from './api.ts';
import { connectedProject } from './project.ts';

/** The part of Ollama's protocol that `doctor` uses, with `template` in place of a model's own. */
function startOllama({ template = JSON.stringify, context = 4096, capabilities = ['tools'] } = {}) {
  const routes = {
    '/api/version': () => ({ version: '0.24.0' }),
    '/api/show': () => ({ capabilities }),
    '/api/ps': () => ({ models: [{ name: 'm:latest', context_length: context }] }),
    '/api/chat': (body) => ({ _debug_info: { rendered_template: template(body) } }),
  };
  return serve((request, response) => {
    const body = request.method === 'POST' ? json(request) : Promise.resolve();
    void body.then((read) => response.end(JSON.stringify(routes[request.url!](read))));
  });
}

async function doctor(config: object) {
  const { code, json } = await (await connectedProject({ model: 'm', ...config })).run('doctor', '--json');
  return {
    code,
    ...Object.fromEntries(json().checks.map(({ name, status, detail }) => [name, `${status}: ${detail}`])),
  };
}

test('passes a sound set-up', async () => {
  const { code, ...checks } = await doctor({ baseUrl: await startOllama() });
  expect(code).toBe(0);
  expect(Object.keys(checks).join(' ')).toBe('node catalog endpoint drift ollama model context template');
  expect(Object.values(checks).filter((check) => !check.startsWith('ok'))).toEqual([]);
});

test('finds drift, a small context and a template that loses enum values', async () => {
  const { endpoint } = await startApi({ sdl: SDL.replace('books(', 'shelved(') });
  const template = (body) => JSON.stringify(body, (key, value) => (key === 'enum' ? undefined : value));
  expect(await doctor({ endpoint, baseUrl: await startOllama({ template, context: 128 }) })).toMatchObject({
    code: 1,
    drift: expect.stringMatching(/^fail: .*\nbooks: Cannot query field "books"/),
    context: expect.stringMatching(/^fail: .*of 128 tokens.*num_ctx/),
    template: expect.stringContaining('fail: It drops books (FICTION, POETRY)'),
  });
});

test('only warns when the server forbids introspection', async () => {
  const endpoint = await serve((_, response) => {
    response.setHeader('content-type', 'application/json');
    response.end(JSON.stringify({ errors: [{ message: 'Introspection is forbidden.' }] }));
  });
  expect(await doctor({ endpoint, baseUrl: await startOllama() })).toMatchObject({
    code: 0,
    drift: expect.stringMatching(/^warn: /),
  });
});

test.each([
  ['Bearer right', 'refuses', /^ok: .*accepts the credentials for books/],
  ['Bearer wrong', 'refuses', /^fail: .*refuses books\. Check --header/],
  ['Bearer wrong', 'ignores', /^warn: .*unproven/],
])(
  'tries %s on a server with open introspection that %s a wrong token',
  async (authorization, how, found) => {
    const answer = (request, { query }) => {
      const isOpen =
        how === 'ignores' || query.includes('__schema') || request.headers.authorization === 'Bearer right';
      const refusal = {
        data: null,
        errors: [{ message: 'No.', path: ['books'], extensions: { code: 'WHO' } }],
      };
      return JSON.stringify(isOpen ? { data: { books: [] } } : refusal);
    };
    const endpoint = await serve((request, response) => {
      void json(request).then((body) => response.end(answer(request, body)));
    });
    const config = { endpoint, headers: { authorization }, errorCodes: { expired: ['WHO'] } };
    expect((await doctor({ ...config, baseUrl: await startOllama() })).endpoint).toMatch(found);
  },
);

test('tells a refused login and a model without tools from servers that are down', async () => {
  const { endpoint } = await startApi({ token: 'Bearer right' });
  expect(await doctor({ endpoint, baseUrl: await startOllama({ capabilities: [] }) })).toMatchObject({
    endpoint: expect.stringMatching(/^fail: [^]*Check --header/),
    model: 'ok: m is there, and takes guided turns.',
  });
  const dead = await deadServer();
  expect(await doctor({ catalog: 'gone.json', endpoint: dead, baseUrl: dead, timeoutMs: 200 })).toMatchObject(
    {
      catalog: expect.stringContaining('fail: There is no catalog at gone.json'),
      endpoint: expect.stringMatching(/^fail: [^]*the server is running/),
      ollama: expect.stringMatching(/^fail: .*ollama serve/),
    },
  );
});
