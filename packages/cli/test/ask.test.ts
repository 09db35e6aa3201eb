import { startScriptedModel } from '@movie-agent/testing';
import { expect, test } from 'vitest';
import { deadServer, serve } from './api.ts';
import { startHostedModel } from './hosted-models.ts';
import { connectedProject, project } from './project.ts';

const LOOK_UP = { calls: [{ name: 'book', arguments: { id: '1' } }] };
const RENAME = { calls: [{ name: 'renameBook', arguments: { id: '1', title: 'Persuasion' } }] };

test('streams an escaped answer to stdout, and the heading, calls and budget to stderr', async () => {
  await using model = await startScriptedModel([LOOK_UP, 'It is \u001b[2JEmma.']);
  const { run } = await connectedProject({ baseUrl: model.baseUrl, system: 'Be brief.' });
  const { code, stdout, stderr } = await run('ask', 'What is', 'book 1?', '--max-tool-calls', '5');
  expect([code, stdout]).toEqual([0, 'It is \\u001b[2JEmma.\n']);
  expect(stderr.split('\n')).toEqual([
    'ollama · qwen3:4b-instruct · role: editor · 3 tools · user: u1',
    '→ book {"id":"1"} (ok)',
    'Nothing was changed.',
    expect.stringMatching(/^Budget: 1\/5 tool calls, 2\/12 model calls, [\d,]+\/200,000 tokens$/),
    '',
  ]);
  expect(model.requests[0].messages).toMatchObject([
    { content: expect.stringMatching(/^Be brief\.\s+Today is/) },
    { content: 'What is book 1?' },
  ]);
});

test.each(['langchain', 'ai-sdk'])('talks to Ollama through %s', async (adapter) => {
  await using model = await startScriptedModel([LOOK_UP, 'Emma.']);
  const { run } = await connectedProject();
  const result = await run('ask', 'Book 1?', '--adapter', adapter, '--base-url', model.baseUrl, '--json');
  expect(result.json()).toMatchObject({
    text: 'Emma.',
    stopReason: 'done',
    usage: { modelCalls: 2, toolCalls: 1 },
  });
});

test.each([
  ['openai', 'ai-sdk', '/v1', 'openai-key'],
  ['openai', 'langchain', '/v1/', 'openai-key'],
  ['anthropic', 'ai-sdk', '', 'anthropic-key'],
  ['anthropic', 'langchain', '/v1', 'anthropic-key'],
])('talks to %s through %s', async (provider, adapter, path, key) => {
  const model = await startHostedModel('Emma.');
  const { runWith } = await connectedProject();
  const flags = [
    '--provider',
    provider,
    '--adapter',
    adapter,
    '--model',
    'm',
    '--base-url',
    model.origin + path,
  ];
  const result = await runWith(
    { OPENAI_API_KEY: 'openai-key', ANTHROPIC_API_KEY: 'anthropic-key' },
    'ask',
    'Book 1?',
    ...flags,
  );
  expect(result).toMatchObject({
    code: 0,
    stdout: 'Emma.\n',
    stderr: expect.stringContaining(' 220/200,000 tokens'),
  });
  const keys = model.requests.map(({ headers }) => headers['x-api-key'] ?? headers.authorization);
  expect(keys).toEqual([expect.stringContaining(key), expect.stringContaining(key)]);
  expect(JSON.stringify(model.requests[1].body)).toContain('Emma');
});

test("another provider does not inherit the config's server", async () => {
  const { run } = await connectedProject({ baseUrl: await deadServer() });
  expect((await run('ask', '1 + 1', '--provider', 'openai', '--model', 'm')).stderr).toContain(
    'Set OPENAI_API_KEY',
  );
});

test('answers arithmetic with no model call and no project', async () => {
  await using model = await startScriptedModel([]);
  const result = await project().run('ask', '-3 * (0.1 + 0.2)', '--base-url', model.baseUrl, '--json');
  expect(result.json()).toMatchObject({ text: '-0.9', stopReason: 'done', usage: { modelCalls: 0 } });
  expect(model.requests).toEqual([]);
});

test('says how to get a model that is not pulled', async () => {
  await using model = await startScriptedModel([], { models: {} });
  const { run } = await connectedProject({ baseUrl: model.baseUrl });
  const { code, stderr } = await run('ask', 'Hello', '--model', 'tiny');
  expect([code, stderr]).toEqual([1, expect.stringMatching(/\nerror: .*ollama pull tiny.*\n$/)]);
});

test('names a base URL that is a web site, and a schema file that is missing', async () => {
  const site = await serve((_, response) => response.setHeader('content-type', 'text/html').end('<html>'));
  const { run } = await connectedProject({ baseUrl: site });
  expect((await run('ask', 'Hello')).stderr).toMatch(/^.+\nerror: .*not Ollama\. Check the base URL\.\n$/);
  expect(await run('ask', 'Hello', '--schema', 'gone.graphql')).toMatchObject({
    code: 1,
    stderr: 'error: There is no schema at gone.graphql. Check --schema.\n',
  });
});

test('a conversation that parked a write goes on in another process', async () => {
  await using model = await startScriptedModel([RENAME, 'Renamed.']);
  const { run, api } = await connectedProject({ baseUrl: model.baseUrl });
  const parked = (await run('ask', 'Rename book 1', '--approve', 'later', '--json')).json();
  expect([parked.stopReason, api.writes]).toEqual(['pending', []]);

  await run('approvals', 'approve', parked.approvalIds[0]);
  expect(await run('ask', '--conversation', parked.conversationId)).toMatchObject({
    code: 0,
    stdout: 'Renamed.\n',
  });
  expect(api.writes).toHaveLength(1);
});
