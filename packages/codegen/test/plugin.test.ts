import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { executeCodegen } from '@graphql-codegen/cli';
import { expect, onTestFinished, test, vi } from 'vitest';
import * as plugin from '../src/index.ts';
import { OPERATIONS, SHOP } from '../../../tests/shop/schema.ts';
import { project, ROOT } from './support.ts';

const FILES = {
  'schema.graphql': SHOP,
  'ops.graphql': OPERATIONS,
  'allow.txt': 'myOrders\nsearch\nannotate: clerk',
};

async function runCodegen(cwd, outputs, config) {
  const generates = Object.fromEntries(
    outputs.map((path) => [path, { plugins: ['@movie-agent/codegen'], config }]),
  );
  const { result, error } = await executeCodegen({
    schema: join(cwd, 'schema.graphql'),
    documents: join(cwd, 'ops.graphql'),
    generates,
    silent: true,
    pluginLoader: () => plugin,
  });
  if (error) throw error;
  return Object.fromEntries(result.map(({ filename, content }) => [filename, content]));
}

test('graphql-codegen writes the same bytes as generate, in every format', async () => {
  const cwd = project(FILES);
  const allow = join(cwd, 'allow.txt');
  const outputs = ['tools.ts', 'catalog.json', 'tools.zod.ts', 'a.apollo.json', 'a.persisted.json'];
  const written = await runCodegen(cwd, outputs, { allow });
  const generation = await plugin.generate({
    cwd,
    schema: 'schema.graphql',
    operations: 'ops.graphql',
    allow,
  });
  for (const path of outputs)
    expect(written[path]).toBe(await plugin.renderOutput(generation, plugin.formatOf(path)));

  const [{ hash, document }] = generation.catalog.tools;
  expect(JSON.parse(written['a.persisted.json'])[hash]).toBe(document);
  expect(JSON.parse(written['a.apollo.json'])).toMatchObject({
    format: 'apollo-persisted-query-manifest',
    version: 1,
    operations: [{ id: hash, name: 'annotate', type: 'mutation', body: document }, {}, {}],
  });
});

test.each([
  ['query a($x: Int) { ping }', 'ops.graphql:1:9: Variable "$x" is never used', {}],
  ['query a @aproval { ping }', 'ops.graphql:1:9: Unknown directive "@aproval".', {}],
  ['query a { ...F } fragment F on Query { ping @bind }', 'ops.graphql:1:45: Unknown directive "@bind".', {}],
  ['query a { pong }', 'ops.graphql:1:11: Cannot query field "pong"', { skipDocumentsValidation: true }],
])('refuses %s, which graphql-codegen lets pass', async (operations, message, config) => {
  await expect(
    runCodegen(project({ ...FILES, 'ops.graphql': operations }), ['tools.ts'], config),
  ).rejects.toThrow(message);
});

test('watch mode follows the operations and the allow-list', async () => {
  const config = {
    schema: 'schema.graphql',
    documents: 'ops.graphql',

    generates: {
      'catalog.json': {
        plugins: ['@movie-agent/codegen'],
        config: { allow: 'allow.txt' },
        watchPattern: 'allow.txt',
      },
    },
  };
  const cwd = project({ ...FILES, 'codegen.json': JSON.stringify(config) });
  const bin = join(ROOT, 'node_modules/@graphql-codegen/cli/esm/bin.js');
  const watcher = spawn(process.execPath, ['--conditions=movie-agent-source', bin, '--watch'], {
    cwd,
    stdio: 'ignore',
  });
  onTestFinished(async () => {
    if (watcher.kill('SIGKILL')) await once(watcher, 'exit');
  });
  // The change is made again on each try, since the watcher may not be listening yet.
  const afterWriting = (file, text, check) =>
    vi.waitFor(
      () => {
        writeFileSync(join(cwd, file), text);
        check(JSON.parse(readFileSync(join(cwd, 'catalog.json'), 'utf8')).tools);
      },
      { timeout: 25_000, interval: 500 },
    );

  await afterWriting('allow.txt', FILES['allow.txt'], (tools) => expect(tools).toHaveLength(3));
  await afterWriting('allow.txt', 'myOrders', (tools) => expect(tools).toHaveLength(1));
  await afterWriting('ops.graphql', '# New.\nquery myOrders { ping }', ([tool]) =>
    expect(tool.description).toBe('New.'),
  );
});
