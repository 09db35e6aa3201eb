import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { text } from 'node:stream/consumers';
import { startScriptedModel } from '@movie-agent/testing';
import { expect, it, onTestFinished } from 'vitest';

async function demo(ollamaHost: string, ...args: string[]) {
  const child = spawn(process.execPath, [join(import.meta.dirname, 'main.ts'), ...args], {
    env: { OLLAMA_HOST: ollamaHost },
    stdio: ['ignore', 'pipe', 'pipe'],
  });
  const [stdout, stderr, [code]] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, 'close'),
  ]);
  return { code, stdout, stderr };
}

const NO_TOOLS = { plain: { capabilities: ['completion'] } };
const MODELS = { ...NO_TOOLS, able: { capabilities: ['completion', 'tools'] } };

it.each(['ollama', 'langchain', 'ai-sdk'])(
  'adds the movie under %s, and says that its turns are replayed',
  async (adapter) => {
    await using ollama = await startScriptedModel([], { models: NO_TOOLS });
    const { code, stdout, stderr } = await demo(ollama.baseUrl, '--adapter', adapter);
    expect([code, stdout]).toEqual([
      0,
      expect.stringMatching(/The Matrix[^]*in the database[^]*w2 +m1 +The Matrix\n$/),
    ]);
    expect(stderr).toMatch(
      /npm run model[^]*are replayed[^]*Needs approval: .*addToWatchlist[^]*no terminal[^]*Changed: addToWatchlist/,
    );
    expect(stderr).toContain(`${adapter} · replayed`);
  },
);

it('uses a local model that can call tools, and fails when it only claims success', async () => {
  await using ollama = await startScriptedModel(['I added it.'], { models: MODELS });
  const { code, stdout, stderr } = await demo(ollama.baseUrl);
  expect([code, stdout.includes('The Matrix')]).toEqual([1, false]);
  expect(stderr).toMatch(/^ollama · able[^]*did not add The Matrix/m);
});

it('explains a model that is not pulled, and a wrong flag', async () => {
  await using ollama = await startScriptedModel([], { models: MODELS });
  expect(await demo(ollama.baseUrl, '--model', 'other')).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('ollama pull other'),
  });
  expect(await demo(ollama.baseUrl, '--adapter', 'x')).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('Usage:'),
  });
});

it('serves the inspect page on its own run and database', async () => {
  await using ollama = await startScriptedModel([], { models: NO_TOOLS });
  const child = spawn(process.execPath, [join(import.meta.dirname, 'main.ts'), '--inspect'], {
    env: { OLLAMA_HOST: ollama.baseUrl },
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  onTestFinished(() => void child.kill());
  let url!: URL;
  for await (const line of createInterface(child.stdout)) {
    if (!line.startsWith('http://')) continue;
    url = new URL(line);
    break;
  }
  const headers = { authorization: `Bearer ${url.searchParams.get('token')}` };
  const ask = async (name, input = {}) =>
    (
      await fetch(new URL(`/api/${name}`, url), { method: 'POST', headers, body: JSON.stringify(input) })
    ).json();
  expect(await ask('runs')).toMatchObject([{ user: 'demo', toolCalls: 1 }]);
  expect(await ask('call', { role: 'concierge', tool: 'myWatchlists', args: '{}' })).toMatchObject({
    result: { status: 'ok', text: expect.stringContaining('The Matrix') },
  });
  child.kill('SIGINT');
  expect(await once(child, 'exit')).toEqual([0, null]);
});
