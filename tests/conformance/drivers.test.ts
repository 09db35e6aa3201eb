import { createExecutor, defineTool, finalText, ModelError } from '@movie-agent/runtime';
import { catalogFromSdl } from '@movie-agent/codegen';
import { startScriptedModel } from '@movie-agent/testing';
import { describe, expect, it } from 'vitest';
import { z } from 'zod';
import { drivers, eachMode, question } from './loops.ts';
import { openShop } from '../shop/shop.ts';
import { call, calls, resultsIn, toolsIn } from './script.ts';

const { shop, executor } = await openShop();
const cancel = call('cancelOrder', { id: '7' });

describe.each(eachMode(drivers))('%s', (_name, makeDriver, streamed) => {
  const drive = ({ baseUrl }, run, messages = question(), more = {}) =>
    makeDriver({ model: 'small', baseUrl }).run({
      run,
      messages,
      onText: streamed ? () => {} : undefined,
      ...more,
    });

  it('returns the whole conversation as plain JSON', async () => {
    await using model = await startScriptedModel([
      { thinking: 'Hm.', ...calls(call('order', { id: '1' })) },
      'Sent.',
    ]);
    const { messages } = await drive(model, executor.startRun());
    const { id } = messages[2].toolCalls[0];
    expect(model.requests[1].messages[2].thinking).toBe('Hm.');
    expect(JSON.parse(JSON.stringify(messages))).toEqual([
      ...question(),
      {
        role: 'assistant',
        content: '',
        providerData: expect.objectContaining({ provider: 'ollama' }),
        toolCalls: [{ id, name: 'order', arguments: { id: '1' } }],
      },
      { role: 'tool', callId: id, name: 'order', status: 'ok', content: expect.stringContaining('parcel-1') },
      { role: 'assistant', content: 'Sent.' },
    ]);
  });

  it.runIf(streamed)('streams words before the reply ends, and no thinking', async () => {
    await using model = await startScriptedModel([{ thinking: 'Hm.', text: 'It is', fault: 'hang' }]);
    const controller = new AbortController();
    const deltas = [];
    const onText = (delta) => deltas.push(delta) === 2 && controller.abort();
    const { stopReason } = await drive(model, executor.startRun({ signal: controller.signal }), question(), {
      onText,
    });
    expect([deltas, stopReason]).toEqual([['It', ' is'], 'aborted']);
  });

  it('keeps a finished write in the error of a later failure', async () => {
    await using model = await startScriptedModel([calls(cancel), { error: 'out of memory' }]);
    const error = await drive(model, executor.startRun({ approve: () => true })).catch((thrown) => thrown);
    expect(error).toBeInstanceOf(ModelError);
    expect(error).toMatchObject({ code: 'MODEL_FAILED', message: expect.stringContaining('out of memory') });
    expect(error.messages.at(-1)).toMatchObject({ name: 'cancelOrder', status: 'ok' });
  });

  it("keeps a thrown error's message from the model", async () => {
    await using model = await startScriptedModel([calls(call('weigh', {})), 'Sorry.']);
    const execute = () => Promise.reject(new Error('password is hunter2'));
    const weigh = defineTool({ name: 'weigh', description: 'Weighs.', input: z.object({}), execute });
    const { messages } = await drive(model, executor.startRun().narrow({ add: [weigh] }));
    expect(messages[3].status).toBe('failed');
    expect(JSON.stringify(model.requests)).not.toContain('hunter2');
  });

  it('asks for thinking only when told to, and passes a refusal of it on', async () => {
    await using model = await startScriptedModel(['Fine.'], {
      models: { small: { capabilities: ['tools'] } },
    });
    expect((await drive(model, executor.startRun())).stopReason).toBe('done');
    const thinker = makeDriver({ model: 'small', baseUrl: model.baseUrl, think: true });
    await expect(thinker.run({ run: executor.startRun(), messages: question() })).rejects.toThrow(
      'does not support thinking',
    );
  });

  it('says how to start a server that is down', async () => {
    const model = await startScriptedModel([]);
    await model.close();
    await expect(drive(model, executor.startRun())).rejects.toMatchObject({
      code: 'MODEL_UNREACHABLE',
      message: `Cannot reach Ollama at ${model.baseUrl}. Start it with "ollama serve", or correct the base URL.`,
    });
  });

  it('aborts one run of a shared model, and leaves the other alone', async () => {
    const controller = new AbortController();
    const aborted = Promise.withResolvers();
    await using model = await startScriptedModel(async ({ messages }, index) => {
      if (index === 1) controller.abort();
      return messages[1].content === 'first' ? { fault: 'hang' } : aborted.promise;
    });
    const driver = makeDriver({ model: 'small', baseUrl: model.baseUrl });
    const onText = streamed ? () => {} : undefined;
    const first = driver.run({
      run: executor.startRun({ signal: controller.signal }),
      messages: question('first'),
      onText,
    });
    const second = driver.run({ run: executor.startRun(), messages: question('second'), onText });
    expect(await first).toEqual({ messages: question('first'), stopReason: 'aborted' });
    aborted.resolve('Still here.');
    expect(finalText((await second).messages)).toBe('Still here.');
  });

  it('reports a write that was in flight at an abort', async () => {
    await using model = await startScriptedModel([calls(cancel)]);
    const controller = new AbortController();
    shop.beforeAnswer = async () => controller.abort();
    const run = executor.startRun({ approve: () => true, signal: controller.signal });
    const { messages, stopReason } = await drive(model, run);
    expect([stopReason, shop.writes, model.requests.length]).toEqual(['aborted', ['7'], 1]);
    expect(messages.at(-1)).toMatchObject({
      name: 'cancelOrder',
      status: expect.stringMatching(/^(uncertain|ok)$/),
    });
  });

  it('mends a history with a missing result, a stray one and broken arguments', async () => {
    await using model = await startScriptedModel(['Noted.']);
    const toolCalls = [call('order', '{"id": ', 'a'), call('order', { id: '2' }, 'b')];
    const result = (callId) => ({ role: 'tool', callId, name: 'order', content: callId, status: 'ok' });
    await drive(model, executor.startRun(), [
      ...question(),
      { role: 'assistant', content: '', toolCalls },
      result('b'),
      result('stray'),
      { role: 'user', content: 'Well?' },
    ]);
    expect(resultsIn(model.requests[0]).map(({ content }) => content)).toEqual([
      'No result was recorded for this call. It may or may not have run.',
      'b',
    ]);
    expect(shop.seen).toEqual([]);
  });

  it('sends an empty question as it is', async () => {
    await using model = await startScriptedModel(['Yes?']);
    expect((await drive(model, executor.startRun(), question(''))).stopReason).toBe('done');
  });

  it('goes on after a call whose arguments its client cannot read', async () => {
    await using model = await startScriptedModel([calls(call('order', '{"id": ')), 'Sorry.']);
    const { messages } = await drive(model, executor.startRun());
    expect([finalText(messages), shop.seen]).toEqual(['Sorry.', []]);
  });

  it('asks for a format only on turns without tools', async () => {
    await using model = await startScriptedModel([calls(call('order', { id: '1' })), '{"sent": true}']);
    const outputSchema = { type: 'object', properties: { sent: { type: 'boolean' } } };
    const { messages } = await drive(model, executor.startRun({ budget: { toolCalls: 1 } }), question(), {
      outputSchema,
    });
    expect(model.requests.map(({ format }) => format)).toEqual([undefined, outputSchema]);
    expect(finalText(messages)).toBe('{"sent": true}');
  });

  it('waits for a parked write, and sends it once however often it is resumed', async () => {
    await using model = await startScriptedModel((_, index) => (index === 0 ? calls(cancel) : 'Cancelled.'));
    const start = () => executor.startRun({ user: 'ada', approve: () => 'later' });
    const { messages, stopReason } = await drive(model, start());
    expect(await drive(model, start(), messages)).toEqual({ messages, stopReason: 'pending' });
    expect([stopReason, shop.writes, model.requests.length]).toEqual(['pending', [], 1]);

    await executor.approvals.decide(messages.at(-1).approvalId, true);
    for (const resumed of await Promise.all([1, 2, 3].map(() => drive(model, start(), messages)))) {
      expect(resumed.messages.slice(-2)).toMatchObject([{ status: 'ok' }, { content: 'Cancelled.' }]);
    }
    expect(shop.writes).toEqual(['7']);
  });

  it('offers a large catalog by search, and then what was found', async () => {
    const fields = Array.from(
      { length: 300 },
      (_, index) => `"Reads report ${index}." report${index}(id: ID!): String`,
    );
    const catalog = catalogFromSdl(`type Query { ${fields.join('\n')} "Counts pallets." pallets: Int }`);
    await using model = await startScriptedModel([
      calls(call('search_tools', { query: 'pallets' })),
      'Found.',
    ]);
    await drive(model, createExecutor({ catalog }).startRun(), question('Read report 5'));
    const [first, second] = model.requests;
    expect(JSON.stringify(first.tools).length).toBeLessThan(15_000);
    expect(toolsIn(first)).toContain('search_tools');
    expect(toolsIn(first)).not.toContain('pallets');
    expect(toolsIn(second)).toContain('pallets');
  });
});

it('sends equivalent requests under the three adapters, streamed and not', async () => {
  const script = [
    { text: 'Looking.', thinking: 'Hm.', ...calls(call('order', { id: 1 }), call('ordr', {})) },
    '',
    calls(cancel),
    'Cancelled.',
  ];
  const settings = {
    model: 'small',
    options: { num_ctx: 8192, num_thread: 1, seed: 1 },
    think: true,
    keepAlive: '1m',
  };
  const sent = [];
  for (const [, makeDriver, streamed] of eachMode(drivers)) {
    await using model = await startScriptedModel(script);
    const run = executor.startRun({ approve: () => true, budget: { modelCalls: 4 } });
    const onText = streamed ? () => {} : undefined;
    await makeDriver({ ...settings, baseUrl: model.baseUrl }).run({ run, messages: question(), onText });
    // Ids are random, and Ollama reads none of the others.
    const ignored = new Set(['id', 'tool_call_id', 'stream', 'tool_choice']);
    const keep = (key, value) =>
      (ignored.has(key) && typeof value !== 'object') || value === 'function' ? undefined : value;
    sent.push(JSON.parse(JSON.stringify(model.requests, keep)));
  }
  expect(sent[0]).toHaveLength(4);
  expect(sent[0][0]).toMatchObject({
    options: settings.options,
    think: true,
    keep_alive: '1m',
    truncate: false,
  });
  for (const requests of sent) expect(requests).toEqual(sent[0]);
});
