import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, it } from 'vitest';
import { startRecorder, startReplay, startScriptedModel } from '../src/index.ts';

const folder = await mkdtemp(join(tmpdir(), 'replay-'));
afterAll(() => rm(folder, { recursive: true }));

async function ask({ baseUrl }, content) {
  const body = JSON.stringify({ model: 'small', stream: false, messages: [{ role: 'user', content }] });
  const reply = await (await fetch(`${baseUrl}/api/chat`, { method: 'POST', body })).json();
  return reply.error ?? reply.message.tool_calls?.[0].function.name ?? reply.message.content;
}

async function record(path) {
  await using upstream = await startScriptedModel([
    { calls: [{ name: 'order' }] },
    'Two.',
    { error: 'no memory' },
  ]);
  await using recorder = await startRecorder({
    upstream: upstream.baseUrl,
    headers: { authorization: 'secret' },
  });
  for (const content of ['one', 'two', 'three']) await ask(recorder, content);
  await recorder.save(path);
  return recorder.recording();
}

const path = join(folder, 'new', 'turns.json');
const recording = await record(path);

it('saves the format version and the model, and no header', async () => {
  const text = await readFile(path, 'utf8');
  expect(JSON.parse(text)).toMatchObject({ formatVersion: 2, model: 'small', turns: { length: 3 } });
  expect(text).not.toContain('secret');
});

it('replays each turn once, for its own request, in any order', async () => {
  await using replay = await startReplay(path);
  expect([await ask(replay, 'two'), await ask(replay, 'three'), await ask(replay, 'one')]).toEqual([
    'Two.',
    'no memory',
    'order',
  ]);
  expect(await ask(replay, 'one')).toContain('Every recorded turn has been used.');
});

it('shows where a request parts from the recording', async () => {
  await using replay = await startReplay(recording);
  expect(await ask(replay, 'once')).toBe(
    'This request is not in the recording; record it again. Message 1 has {"role":"user","content":"once"} where the next turn has {"role":"user","content":"one"}',
  );
});

it('serves the turns in order when it is not strict', async () => {
  await using replay = await startReplay(recording, { strict: false });
  expect([await ask(replay, 'x'), await ask(replay, 'y')]).toEqual(['order', 'Two.']);
});

it('reads a file with a BOM, and refuses a missing one or another version', async () => {
  const marked = join(folder, 'marked.json');
  await writeFile(marked, `\uFEFF${JSON.stringify(recording)}`);
  await using replay = await startReplay(marked);
  expect(await ask(replay, 'two')).toBe('Two.');
  await expect(startReplay(join(folder, 'absent.json'))).rejects.toThrow('Make it with startRecorder.');
  await expect(startReplay({ ...recording, formatVersion: 3 })).rejects.toThrow('is not in format version 2');
});

it('replays a recording of format 1, whose tables were padded', async () => {
  const resultOf = (content) => ({ messages: [{ role: 'tool', content }], tools: [] });
  const padded = '[2 rows:\n| a | b | c |\n|  | "x | y" |  |\n| 1 |  | z |\n]';
  const turns = [{ request: resultOf(padded), reply: 'Two.' }];
  await using replay = await startReplay({ formatVersion: 1, model: 'small', turns });
  const request = resultOf('[2 rows:\na|b|c\n|"x | y"|\n1||z\n]');
  const body = JSON.stringify({ ...request, model: 'small', stream: false });
  const reply = await (await fetch(`${replay.baseUrl}/api/chat`, { method: 'POST', body })).json();
  expect(reply.message.content).toBe('Two.');
});
