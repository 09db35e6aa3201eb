import { cpSync, mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { catalogFromSdl } from '@movie-agent/codegen';
import { expect, test } from 'vitest';
import { CATALOG, SDL, startApi } from './api.ts';
import { connectedProject, ENV, MAIN, project } from './project.ts';

test('lists every mistake in the config, and quotes no value', async () => {
  const config = {
    endpiont: 'x',
    schema: 'a.graphql',
    headers: 'Bearer s3cret',
    generate: { all: 'yes', pagesize: 5 },
  };
  const { run } = project({ 'movie-agent.config.json': `\ufeff${JSON.stringify(config)}` });
  expect((await run('tools')).stderr).toBe(`error: Fix movie-agent.config.json:
  "headers" must be an object whose values are text. A function goes in "login".
  "generate.all" must be true or false.
  "generate.pagesize" is not a setting. Did you mean "pageSize"?
  "endpiont" is not a setting. Did you mean "endpoint"?
  "schema" is not a setting. It belongs inside "generate".
`);
});

test("logs in again after a 401, and keeps the config's credentials from any other endpoint", async () => {
  const [own, other] = [await startApi({ token: 'u1 fresh' }), await startApi()];
  const { run } = project({
    'api/catalog.json': CATALOG,
    'api/settings.ts': `export default {
      catalog: 'catalog.json',
      endpoint: '${own.endpoint}',
      headers: { Authorization: 'static' },
      login: ({ user, refresh }: any) => ({ authorization: user + (refresh ? ' fresh' : ' stale') }),
    };`,
  });
  const flags = ['--config', 'api/settings.ts', '--user', 'u1'];
  expect((await run('call', 'book', '{"id":"1"}', ...flags)).code).toBe(0);
  expect(own.authorizations).toEqual(['u1 stale', 'u1 fresh']);

  await run('call', 'book', '{"id":"1"}', ...flags, '--endpoint', other.endpoint);
  await run('generate', ...flags, '--schema', other.endpoint, '--all', '--out', 'other.json');
  expect(new Set(other.authorizations)).toEqual(new Set([undefined]));
  expect(other.authorizations.length).toBeGreaterThan(1);
});

test("the config's role applies to another catalog only if that has it", async () => {
  const { run } = project({
    'movie-agent.config.json': { role: 'Editor' },
    'same.json': CATALOG,
    'other.json': catalogFromSdl(SDL),
  });
  expect((await run('tools', '--catalog', 'same.json')).stdout).toContain('3 tools for the role Editor,');
  expect((await run('tools', '--catalog', 'other.json')).stdout).toContain('\n4 tools, ');
});

test('supplies bound values and function tools', async () => {
  const api = await startApi();
  const operations = 'query Mine($id: ID! @bind(to: "owner")) { book(id: $id) { id } }';
  const { run, root } = project({
    'catalog.json': catalogFromSdl(SDL, { operations }),
    'movie-agent.config.mjs': `import { defineTool } from '@movie-agent/runtime';
      import { z } from 'zod';
      const input = z.object({ text: z.string() });
      export default {
        catalog: 'catalog.json',
        endpoint: '${api.endpoint}',
        bind: ({ user }) => ({ owner: user }),
        tools: [defineTool({ name: 'shout', description: 'Shouts.', input, execute: ({ text }) => text.toUpperCase() })],
      };`,
  });
  symlinkSync(join(MAIN, '../../node_modules'), join(root, 'node_modules'), 'junction');
  expect((await run('call', 'Mine', '--user', 'u7', '--json')).json().data).toEqual({ book: { id: 'u7' } });
  expect((await run('call', 'shout', '{"text":"hi"}', '--json')).json().data).toBe('HI');
});

test('says what to install when an optional peer is missing', () => {
  const { root } = project({ 'package.json': { type: 'module' } });
  cpSync(join(MAIN, '..'), join(root, 'dist'), { recursive: true });
  mkdirSync(join(root, 'node_modules/@movie-agent'), { recursive: true });
  for (const name of ['commander', '@movie-agent/runtime', '@movie-agent/agents', '@movie-agent/ai-sdk']) {
    symlinkSync(join(MAIN, '../../node_modules', name), join(root, 'node_modules', name), 'junction');
  }
  const stderr = (...args: string[]) =>
    spawnSync(process.execPath, ['dist/main.js', ...args], {
      cwd: root,
      env: { ...ENV, OPENAI_API_KEY: 'k' },
    }).stderr.toString();
  expect(stderr('ask', '1 + 1', '--provider', 'openai', '--model', 'm')).toBe(
    'error: This needs the package @ai-sdk/openai, which is not installed. Run: npm install @ai-sdk/openai\n',
  );
  expect(stderr('approvals', 'list')).toMatch(/@movie-agent\/store.*tarball or git URL/);
});

test.each(['20.19.0', '22.17.1'])('says that Node %s is too old', (version) => {
  const pretend = `data:text/javascript,Object.defineProperty(process.versions,'node',{value:'${version}'})`;
  const { status, stderr } = spawnSync(process.execPath, ['--import', pretend, MAIN, '--help'], { env: ENV });
  expect([status, stderr.toString()]).toEqual([
    1,
    expect.stringContaining(`22.18 or newer, and this is ${version}`),
  ]);
});

test('keeps the store out of git, and deletes what is past its retention', async () => {
  const { run, read, write } = await connectedProject({ approve: 'later', approvalTtlMs: 1 });
  await run('call', 'renameBook', '{"id":"1","title":"Emma"}');
  expect(read('.movie-agent/.gitignore')).toBe('*\n');
  const listed = async (...flags: string[]) =>
    (await run('approvals', 'list', '--all', '--json', ...flags)).json();
  write('movie-agent.config.json', { retentionDays: 1e-9 });
  expect(await listed('--retention-days', '30')).toHaveLength(1);
  expect(await listed()).toEqual([]);
});

test('refuses a config that is not UTF-8 or not JSON, and quotes none of it', async () => {
  const { run, root } = project({ 'broken.json': '{ "headers": { "x-key": s3cret } }' });
  writeFileSync(join(root, 'ansi.mjs'), 'export default { user: "Zoë" }', 'latin1');
  const errorOf = async (file: string) => (await run('tools', '--config', file)).stderr;
  expect(await errorOf('ansi.mjs')).toBe(
    'error: Could not load ansi.mjs: It is not UTF-8. Save it as UTF-8.\n',
  );
  expect(await errorOf('broken.json')).toBe(
    "error: Could not load broken.json: Unexpected token 's' in JSON\n",
  );
});
