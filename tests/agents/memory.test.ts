import { setTimeout as sleep } from 'node:timers/promises';
import { chain, defineAgent } from '@movie-agent/agents';
import { memoryStore } from '@movie-agent/runtime';
import { describe, expect, it, vi } from 'vitest';
import { clerk, crash, pay, said, setUp } from './setting.ts';

describe('memory', () => {
  it('keeps users, conversations and agents apart, and keeps nothing without a memoryId', async () => {
    const { driver, executor, requests } = await setUp('ollama', () => 'Yes.');
    const agent = defineAgent({ driver, executor });
    const names = [
      { user: 'a', memoryId: 'b:c' },
      { user: 'a:b', memoryId: 'c' },
      { memoryId: 'c' },
      { user: 'null', memoryId: 'c' },
      {},
      {},
    ];
    for (const name of names) await agent.chat('Hi', name);
    await defineAgent({ name: 'other', driver, executor }).chat('Hi', names[0]);
    expect(requests.map((request) => said(request)?.length)).toEqual([1, 1, 1, 1, 1, 1, 1]);
    await defineAgent({ driver, executor }).chat('More', names[0]);
    await agent.forget({ user: 'a', memoryId: 'b:c' });
    await agent.chat('Anew', names[0]);
    expect(requests.slice(-2).map(said)).toEqual([['Hi', 'Yes.', 'More'], ['Anew']]);
  });

  it('takes turns that arrive together one at a time, in order', async () => {
    const { driver, requests } = await setUp('ollama', (_, index) => sleep(20 - 5 * index, `A${index}`));
    const agent = defineAgent({ driver });
    await Promise.all([0, 1, 2].map((index) => agent.chat(`Q${index}`, { memoryId: 'm' })));
    expect(said(requests[2])).toEqual(['Q0', 'A0', 'Q1', 'A1', 'Q2']);
  });

  it('gives up waiting for its turn when aborted', async () => {
    const reply = Promise.withResolvers<string>();
    const { driver } = await setUp('ollama', () => reply.promise);
    const agent = defineAgent({ driver });
    const first = agent.chat('One', { memoryId: 'm' });
    await expect(agent.chat('Two', { memoryId: 'm', signal: AbortSignal.timeout(10) })).rejects.toThrow(
      'aborted',
    );
    reply.resolve('Done.');
    expect((await first).text).toBe('Done.');
  });

  it.each([{ messages: 4 }, { tokens: 45 }])('sends the newest turns that fit %j', async (memory) => {
    const { driver, requests } = await setUp(
      'ollama',
      (_, index) => `The answer to that question is number ${index}.`,
    );
    const agent = defineAgent({ driver, system: 'Be brief.', memory });
    for (const text of ['One', 'Two', 'Three', 'Four']) await agent.chat(text, { memoryId: 'm' });
    const contents = requests[3]?.messages.map(({ content }) => content);
    expect(contents).toEqual([
      expect.stringMatching(/^Be brief/),
      'Three',
      'The answer to that question is number 2.',
      'Four',
    ]);
  });

  it('keeps arguments that came as JSON text, masked, and none that are broken', async () => {
    const toolCalls = ['{"id":"7","password":"hunter-two"}', '{"password": hunter'].map((text, at) => ({
      id: `c${at}`,
      name: 'order',
      arguments: text,
    }));
    const run = vi.fn(async ({ messages }) => ({
      stopReason: 'done' as const,
      messages: [
        ...messages,
        { role: 'assistant', content: '', toolCalls },
        { role: 'assistant', content: 'No.' },
      ],
    }));
    const agent = defineAgent({ driver: { framework: 'none', model: 'scripted', run } });
    for (const text of ['One', 'Two']) await agent.chat(text, { memoryId: 'm' });
    expect(run.mock.lastCall![0].messages[2].toolCalls.map((call) => call.arguments)).toEqual([
      { id: '7', password: '[masked]' },
      {},
    ]);
  });

  it('keeps no trace of a turn that failed before it wrote', async () => {
    const { driver, requests } = await setUp('ollama', [crash, 'Hello.']);
    const agent = defineAgent({ driver });
    await expect(agent.chat('One', { memoryId: 'm' })).rejects.toThrow('out of memory');
    await agent.chat('Two', { memoryId: 'm' });
    expect(said(requests[1])).toEqual(['Two']);
  });

  it('remembers a write whose turn was aborted', async () => {
    const stop = new AbortController();
    const { driver, executor, requests } = await setUp('ollama', (_, index) => {
      if (index === 1) stop.abort();
      return index === 0 ? pay(5) : 'Yes.';
    });
    const agent = defineAgent({ driver, executor });
    const { stopReason } = await agent.chat('Pay 5', { ...clerk, memoryId: 'm', signal: stop.signal });
    await agent.chat('Well?', { ...clerk, memoryId: 'm' });
    expect([stopReason, ...said(requests.at(-1))!]).toEqual([
      'aborted',
      'Pay 5',
      '',
      expect.any(String),
      'Well?',
    ]);
  });

  it('opens a conversation of format 1 only for a role that has the tools of its results', async () => {
    const store = memoryStore();
    const { driver, executor, requests } = await setUp('ollama', () => 'Yes.', store);
    const key = JSON.stringify(['u1', 'agent', 'm']);
    const messages = [
      { role: 'user', content: 'Salaries?' },
      { role: 'assistant', content: '', toolCalls: [{ id: 'c', name: 'salaries', arguments: {} }] },
      { role: 'tool', callId: 'c', name: 'salaries', content: 'High', status: 'ok' },
    ];
    await store.conversations.acquire(key, 'test', 0);
    await store.conversations.save(key, 'test', { formatVersion: 1, messages });
    for (const role of ['clerk', 'admin'])
      await defineAgent({ driver, executor }).chat('Hi', { user: 'u1', role, memoryId: 'm' });
    expect(requests.map(said)).toEqual([['Hi'], ['Salaries?', '', 'High', 'Hi']]);
  });

  it('refuses a conversation in another format, and leaves it as it is', async () => {
    const store = memoryStore();
    const { driver, executor } = await setUp('ollama', [], store);
    const key = JSON.stringify([null, 'agent', 'm']);
    await store.conversations.acquire(key, 'test', 1000);
    await store.conversations.save(key, 'test', { formatVersion: 3 });
    await store.conversations.release(key, 'test');
    await expect(defineAgent({ driver, executor }).chat('Hi', { memoryId: 'm' })).rejects.toThrow(
      'stored in format 3',
    );
    expect(await store.conversations.load(key)).toEqual({ formatVersion: 3 });
  });
});

describe('chat', () => {
  it('uses a run that is given, and refuses options that it would have to ignore', async () => {
    const { driver, executor } = await setUp('ollama', () => 'Yes.');
    const run = executor.startRun({ budget: { modelCalls: 1 } });
    const agent = defineAgent({ driver });
    expect((await agent.chat('One', { run })).runId).toBe(run.id);
    expect((await agent.chat('Two', { run })).stopReason).toBe('max-model-calls');
    await expect(agent.chat('Three', { run, role: 'admin' })).rejects.toThrow('`role` cannot change a run');
  });

  it('streams nothing that a later stage would change', async () => {
    const { driver, requests } = await setUp('ollama', ['The code is 1234 today.']);
    const deltas: string[] = [];
    await chain({
      before: [(text) => text.toUpperCase(), () => undefined],
      agent: defineAgent({ driver }),
      after: [(text) => text.replaceAll(/\d/g, '*')],
    }).chat('code?', { onText: (delta) => deltas.push(delta) });
    expect([said(requests[0]), deltas]).toEqual([['CODE?'], ['The code is **** today.']]);
  });

  it('refuses a wrong set-up at once', async () => {
    const { driver, executor } = await setUp('ollama', []);
    expect(() => defineAgent({ driver, executor, tools: ['ordr'] })).toThrow('Closest match: "order"');
    const clark = defineAgent({ driver, role: 'clark' });
    expect(() => chain({ executor, agent: clark })).toThrow('Closest match: "clerk"');
    expect(() => defineAgent({ driver, memory: { messages: 0 } })).toThrow('`memory.messages` must be');
    expect(() => defineAgent({ driver: undefined as never })).toThrow('`driver` must come from an adapter');
    await expect(defineAgent({ driver }).chat(' ')).rejects.toThrow('needs a message');
  });
});
