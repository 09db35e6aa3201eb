import { execFile } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { startScriptedModel, type Script } from '@movie-agent/testing';
import { expect, it, onTestFinished } from 'vitest';
import { catalog } from '../../../generated/tools.ts';
import { SCHEMAS } from './baseline-schemas.ts';

const root = join(import.meta.dirname, '../../..');

async function evaluate(script: Script, ...args: string[]) {
  const folder = mkdtempSync(join(tmpdir(), 'movie-evaluation-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  await using model = await startScriptedModel(script);
  const command = [
    'packages/cli/dist/main.js',
    'eval',
    '--json',
    '--model',
    'm',
    '--base-url',
    model.baseUrl,
  ];
  const { stdout } = await promisify(execFile)(process.execPath, [...command, '--report', folder, ...args], {
    cwd: root,
  });
  return { requests: model.requests, ...JSON.parse(stdout) };
}

it('fails a model that only claims success, on every task', async () => {
  const { passed, total, arms } = await evaluate(
    () => 'Done. I added The Matrix, by Nolan, from 1975. Do not hesitate to say which other you want.',
  );
  expect(passed).toBe(0);
  expect(total).toBeGreaterThanOrEqual(80);
  expect(arms[0].tasks.filter(({ tags }) => tags.includes('tuning'))).toHaveLength(20);
});

it('grades the baseline as it does an adapter, with the same prompt, tools and settings', async () => {
  const add = { calls: [{ name: 'addToWatchlist', arguments: { watchlistId: 'w2', titleId: 'm1' } }] };
  const create = { calls: [{ name: 'createWatchlist', arguments: { name: 'Musicals' } }] };
  const lookUps = [{ name: 'search', arguments: { text: 'Matrix' } }, { name: 'myWatchlists' }];
  const script = [
    { calls: [...lookUps, { name: 'search', arguments: {} }] },
    add,
    'Added.',
    create,
    'It was denied.',
  ];
  const tasks = ['--tag', 'add-matrix', '--tag', 'denied-create'];
  const { arms, requests } = await evaluate([...script, ...script], '--adapter', 'ollama,baseline', ...tasks);

  for (const arm of arms)
    expect(arm).toMatchObject({ passed: 2, toolCalls: 5, validCalls: 4, modelCalls: 5 });
  const [ours, theirs] = [requests[0], requests[5]].map(({ messages, tools, options }) => ({
    messages: messages.map(({ role, content }) => [role, content.replace(/\nToday is .*/, '')]),
    // The built-in tool, the date and names for ids are part of what is compared with the baseline.
    tools: tools
      .filter((tool) => tool.function.name !== 'analyze_list')
      .map((tool) => [tool.function.name, tool.function.description.replace(/ Ids may be names.*/, '')]),
    options,
  }));
  expect(theirs).toEqual(ours);
  expect(requests[6].messages.at(-1).content).toContain('expected string');
  expect(requests[7].messages.at(-1).content).toMatch(/^\{\n {2}"addToWatchlist"/);
});

it('gives the baseline the variables of each operation', () => {
  for (const { name, variables } of catalog.tools) {
    expect(Object.keys(SCHEMAS[name]!.shape).sort()).toEqual(Object.keys(variables).sort());
  }
});
