import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { startScriptedModel } from '@movie-agent/testing';
import { describe, expect, test } from 'vitest';
import { startApi } from '../../packages/cli/test/api.ts';
import manifest from '../../package.json' with { type: 'json' };
import codegen from '../../packages/codegen/package.json' with { type: 'json' };
import { testBuilds } from './builds.ts';
import { outsideTheCheckout, type Outside } from './outside.ts';

const OURS = ['runtime', 'codegen', 'cli', 'agents', 'ollama', 'mcp', 'store'];
const THEIRS = ['@graphql-codegen/cli', 'typescript', '@types/node'];
const OLDEST_GRAPHQL = /[\d.]+/.exec(codegen.peerDependencies.graphql)[0];
const OLDEST_NODE = `${codegen.engines.node.slice(2)}.0`;

const APP = `
import { createExecutor } from '@movie-agent/runtime';
import { catalog } from './typed/tools.ts';

const executor = createExecutor({ catalog, endpoint: process.argv[2] });
const run = executor.startRun();
const title: string | undefined = (await run.call('book', { id: '7' })).data?.book?.title;
const write = await run.call('renameBook', { id: '7', title: 'New' });
// @ts-expect-error The id is required.
const refused = await run.call('book', {});
console.log(title, write.status, refused.status);
await executor.close();
`;

async function useAsANewUser({ run, env }: Outside, folder: string) {
  const { endpoint, writes } = await startApi();
  const bin = (name: string) => join(folder, 'node_modules/.bin', name);
  await run(folder, bin('movie-agent'), 'init', '--endpoint', endpoint);
  await run(folder, bin('movie-agent'), 'check');

  const generates = { 'typed/tools.ts': { plugins: ['@movie-agent/codegen'], config: { all: true } } };
  writeFileSync(
    join(folder, 'codegen.ts'),
    `export default ${JSON.stringify({ schema: endpoint, generates })};`,
  );
  await run(folder, bin('graphql-codegen'));
  writeFileSync(join(folder, 'app.ts'), APP);
  const flags = '--noEmit --strict --module nodenext --types node --allowImportingTsExtensions';
  await run(folder, bin('tsc'), ...flags.split(' '), 'app.ts', 'movie-agent.config.ts');
  expect(await run(folder, process.execPath, 'app.ts', endpoint)).toBe('Emma denied invalid\n');
  expect(writes).toEqual([]);

  await using model = await startScriptedModel([
    { calls: [{ name: 'book', arguments: { id: 7 } }] },
    'It is Emma.',
  ]);
  const ask = ['ask', 'Who wrote book 7?', '--base-url', model.baseUrl, '--store', 'store.db', '--json'];
  expect(JSON.parse(await run(folder, bin('movie-agent'), ...ask))).toMatchObject({
    text: 'It is Emma.',
    usage: { modelCalls: 2, toolCalls: 1 },
  });
  await expect(run(folder, bin('movie-agent'), ...ask, '--adapter', 'langchain')).rejects.toThrow(
    'This needs the package @movie-agent/langchain',
  );

  const client = new Client({ name: 'test', version: '1' });
  await client.connect(
    new StdioClientTransport({ command: bin('movie-agent'), args: ['mcp'], cwd: folder, env }),
  );
  expect(JSON.stringify(await client.callTool({ name: 'book', arguments: { id: '7' } }))).toContain('Emma');
  await client.close();
}

// These download packages and build the last commit, so only CI runs them unasked.
describe.skipIf(!process.env.MOVIE_AGENT_TEST_INSTALLS)('outside the checkout', { timeout: 900_000 }, () => {
  const outside = outsideTheCheckout();
  const { clone, run, emptyProject, tarball } = outside;

  test('the tarballs work, installed with npm beside the oldest graphql, and ask for no newer Node', async () => {
    const folder = emptyProject('from-tarballs');
    await run(folder, 'npm', 'install', ...OURS.map(tarball), ...THEIRS, `graphql@${OLDEST_GRAPHQL}`);
    await useAsANewUser(outside, folder);

    const ourDependencies = '[name^="@movie-agent/"] *:attr(engines, [node])';
    const found = async (query: string) =>
      JSON.parse(await run(folder, 'npm', 'query', query)).map(({ name }) => name);
    expect(await found(ourDependencies)).toContain('write-file-atomic');
    expect(await found(`${ourDependencies}:not(:semver(${OLDEST_NODE}, :attr(engines, [node])))`)).toEqual(
      [],
    );
  });

  test('the git URLs work, installed with pnpm', async () => {
    const folder = emptyProject('from-git');
    const repository = `git+${pathToFileURL(clone).href}`;
    const urls = OURS.flatMap((name) => [
      `--allow-build=@movie-agent/${name}@${repository}`,
      `${repository}#path:/packages/${name}`,
    ]);
    await run(
      folder,
      'npm',
      'exec',
      '--yes',
      '--',
      manifest.packageManager,
      'add',
      ...urls,
      ...THEIRS,
      'graphql',
    );
    await useAsANewUser(outside, folder);
  });

  test.each([
    ['ollama', 'ollama'],
    ['langchain', 'langchain'],
    ['ai-sdk', 'ai'],
  ])('the runtime and the %s adapter bring no other framework', async (adapter, framework) => {
    const folder = emptyProject(adapter);
    await run(folder, 'npm', 'install', tarball('runtime'), tarball(adapter));
    await run(folder, process.execPath, '--eval', `import('@movie-agent/${adapter}')`);
    const frameworks = ['ollama', 'langchain', 'ai', 'graphql', '@modelcontextprotocol'];
    expect(frameworks.filter((name) => existsSync(join(folder, 'node_modules', name)))).toEqual([framework]);
  });

  describe('a build', () => testBuilds(outside));
});
