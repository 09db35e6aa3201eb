import { describe, expect, test } from 'vitest';
import { ALLOW, SDL, startApi } from './api.ts';
import { project } from './project.ts';

const GENERATE = { schema: 'schema.graphql', allow: 'tools.allow', out: 'catalog.json' };
const FILES = {
  'schema.graphql': SDL,
  'tools.allow': ALLOW,
  'movie-agent.config.json': { generate: GENERATE },
};
const names = (catalog: string) => JSON.parse(catalog).tools.map(({ name }) => name);

describe('generate', () => {
  test('takes the config, but stands alone with --schema and --out', async () => {
    const { run, read } = project({ ...FILES, 'ops/a.graphql': 'query Title { book(id: 1) { title } }' });
    expect((await run('generate')).stdout).toBe('Wrote 3 tools to catalog.json.\n');
    await run('generate', '--schema', 'schema.graphql', '--operations', 'ops/*.graphql', '--out', 'own.json');
    expect(names(read('own.json'))).toEqual(['Title']);
  });

  test('names broken SDL, and leaves earlier output and its inputs untouched', async () => {
    const { run, read } = project({ ...FILES, 'schema.graphql': 'type Query {', 'catalog.json': 'earlier' });
    const broken = await run('generate');
    expect(broken).toMatchObject({ code: 1, stdout: '', stderr: expect.stringContaining('schema.graphql') });
    expect(broken.stderr).not.toMatch(/^\s+at /m);
    expect(
      await run('generate', '--schema', 'catalog.json', '--all', '--out', './catalog.json'),
    ).toMatchObject({
      code: 2,
      stderr: 'error: ./catalog.json is an input, and would be overwritten. Choose another --out.\n',
    });
    expect(read('catalog.json')).toBe('earlier');
  });
});

test('check says which tools changed, which broke and which role gained a write', async () => {
  const { run, read, write } = project(FILES);
  await run('generate');
  write('catalog.json', JSON.stringify(JSON.parse(read('catalog.json')), null, 4).replaceAll('\n', '\r\n'));
  expect((await run('check')).code).toBe(0);

  write('tools.allow', 'book\nrenameBook: editor, intern\ndeleteBook\n');
  write('schema.graphql', SDL.replace('book(id: ID!)', 'book(isbn: ID!)'));
  const stale = await run('check');
  expect(stale.code).toBe(1);
  expect(stale.stdout).toMatch(/Broken by the schema:\n {2}book: .*"id"/);
  expect(stale.stdout).toContain('Added:\n  deleteBook\nRemoved:\n  books\nChanged:\n  book (');
  expect(stale.stdout).toContain('role intern can now call renameBook');
  expect(stale.stdout).toContain('everyone can now call deleteBook');

  write('schema.graphql', SDL.replace('book(id', 'volume(id'));
  expect((await run('check', '--json')).json()).toMatchObject({
    ok: false,
    broken: [{ tool: 'book' }],
    error: expect.stringContaining('tools.allow:1'),
  });
});

test('check names each field that a model would gain or lose', async () => {
  const sdl = (fields: string) => `type Query { payee(${fields}): Payee } type Payee { id: ID! ${fields} }`;
  const { run, write } = project({ ...FILES, 'schema.graphql': sdl('total: Int'), 'tools.allow': 'payee' });
  await run('generate');
  write('schema.graphql', sdl('salary: Int'));
  expect((await run('check')).stdout).toContain(
    'payee (document, arguments)\n    + payee.salary\n    + $salary\n    - payee.total\n    - $total\n',
  );
});

test('eject writes operations that take the place of the generated ones, and overwrites nothing', async () => {
  const generate = { ...GENERATE, operations: 'operations' };
  const { run, read, write } = project({
    ...FILES,
    'movie-agent.config.json': { generate },
    'operations/other.graphql': 'query other { __typename }',
  });
  expect(await run('eject', 'bok')).toMatchObject({ code: 2, stderr: expect.stringContaining('"book"?') });
  expect((await run('eject', 'book')).stdout).toContain('Wrote 1 operation to operations.');
  write('operations/book.graphql', read('operations/book.graphql').replace('title', 'title @private'));
  await run('generate');
  expect(JSON.parse(read('catalog.json')).tools[0].privatePaths).toEqual([['book', 'title']]);

  expect((await run('eject', '--dir', 'elsewhere')).stderr).toContain('Not in use yet');
  expect((await run('eject', '--dir', 'elsewhere')).stderr).toContain(
    'already exists, so nothing was written',
  );
});

describe('init', () => {
  test('sets a CommonJS project up from an endpoint, with reads only and no saved credential', async () => {
    const api = await startApi({ token: 'Bearer s3cret' });
    const { run, runWith, read } = project({ 'package.json': { type: 'commonjs' } });
    const init = await run(
      'init',
      '--endpoint',
      api.endpoint,
      '--header',
      'Authorization: Bearer s3cret',
      '--json',
    );
    expect(init.json().tools).toEqual(['book', 'books']);
    expect(read('tools.allow')).toContain('\n# renameBook\n');
    expect(read('movie-agent.config.ts') + init.stderr).not.toContain('s3cret');

    const env = { GRAPHQL_AUTHORIZATION: 'Bearer s3cret' };
    expect(await runWith(env, 'call', 'book', '{"id":"1"}')).toMatchObject({ code: 0, stderr: '' });
    expect(await runWith(env, 'check')).toMatchObject({ code: 0, stderr: '' });
  });

  test.each([
    ['its user', (url: string) => url.replace('//', '//svc:s3cret@')],
    ['its query', (url: string) => `${url}?k=s3cret`],
    ['its path', (url: string) => url.replace('/graphql', '/s3cret0123456789abcdef/graphql')],
  ])('saves no URL that has a credential in %s', async (_, withCredential) => {
    const url = withCredential((await startApi()).endpoint);
    const { run, runWith, read } = project({ 'more.graphql': 'type Query { more: Int }' });
    const { stdout, stderr } = await run('init', '--schema', url, '--schema', 'more.graphql');
    expect(stderr).toContain('Set GRAPHQL_ENDPOINT to the whole URL');
    expect(read('movie-agent.config.ts') + read('generated/tools.ts') + stdout + stderr).not.toContain(
      's3cret',
    );
    expect((await run('tools')).code).toBe(0);
    expect((await runWith({ GRAPHQL_ENDPOINT: url }, 'check')).code).toBe(0);
  });

  test('falls back on the URL without its credentials, but not on one that lost anything else', async () => {
    const { endpoint } = await startApi();
    const codes = ['api_key=s3cret', 'api_key=s3cret&tenant=a'].map(async (query) => {
      const { run } = project();
      await run('init', '--endpoint', `${endpoint}?${query}`);
      return (await run('call', 'book', '{"id":"1"}')).code;
    });
    expect(await Promise.all(codes)).toEqual([0, 2]);
  });

  test('overwrites nothing', async () => {
    const { run, read, has } = project({ 'schema.graphql': SDL, 'tools.allow': 'mine' });
    expect((await run('init', '--schema', 'schema.graphql')).stderr).toContain('tools.allow already exists');
    expect([read('tools.allow'), has('generated')]).toEqual(['mine', false]);
  });
});
