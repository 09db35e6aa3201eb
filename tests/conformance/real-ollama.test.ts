import { startScriptedModel } from '@movie-agent/testing';
import { describe, expect, it } from 'vitest';
import { drivers, eachMode, question } from './loops.ts';
import { openShop } from '../shop/shop.ts';
import { call } from './script.ts';

// OLLAMA_TEST_URL=http://127.0.0.1:11434 OLLAMA_TEST_MODEL=qwen3 vitest run tests/conformance/real-ollama
const { OLLAMA_TEST_URL: baseUrl, OLLAMA_TEST_MODEL: model } = process.env;
const { shop, executor } = await openShop();
const options = { temperature: 0, seed: 1, num_predict: 60 };

async function post(body) {
  const response = await fetch(`${baseUrl}/api/chat`, {
    method: 'POST',
    body: JSON.stringify({ model, stream: false, ...body }),
  });
  return { status: response.status, ...(await response.json()) };
}

/** The prompt that the model would read, which costs no generation. */
const render = async (body) =>
  (await post({ ...body, stream: false, _debug_render_only: true }))._debug_info.rendered_template;

describe.runIf(baseUrl && model)('a real Ollama', { timeout: 600_000 }, () => {
  describe.each(eachMode(drivers))('%s', (_name, makeDriver, streamed) => {
    const drive = (messages, { budget, ...settings } = {}) =>
      makeDriver({ model, baseUrl, options, ...settings }).run({
        run: executor.startRun({ budget }).narrow({ only: ['order'] }),
        messages,
        onText: streamed ? () => {} : undefined,
      });

    it('calls a tool, then ends with a turn without tools', async () => {
      const { stopReason } = await drive(question('Look up the order with id "A7".'), {
        budget: { toolCalls: 1 },
      });
      expect([stopReason, shop.seen]).toEqual(['max-tool-calls', [{ field: 'order', id: 'A7' }]]);
    });

    it('reports context overflow', async () => {
      expect((await drive(question('1 2 3 4 5 6 7 8 9 '.repeat(20_000)))).stopReason).toBe(
        'context-overflow',
      );
    });

    it('reports a reply that was cut off', async () => {
      expect((await drive(question(), { options: { ...options, num_predict: 1 } })).stopReason).toBe(
        'cut-off',
      );
    });

    it('says how to pull a missing model', async () => {
      await expect(drive(question(), { model: 'absent' })).rejects.toMatchObject({ code: 'MODEL_NOT_FOUND' });
    });
  });

  it('renders one prompt for the three adapters, with results in call order', async () => {
    const toolCalls = [call('order', '{"id": ', 'a'), call('order', { id: '2' }, 'b')];
    const result = (callId) => ({
      role: 'tool',
      callId,
      name: 'order',
      content: `result-${callId}`,
      status: 'ok',
    });
    const messages = [...question(), { role: 'assistant', content: '', toolCalls }, result('b'), result('a')];
    await using scripted = await startScriptedModel(() => 'Noted.');
    for (const makeDriver of Object.values(drivers)) {
      await makeDriver({ model, baseUrl: scripted.baseUrl }).run({ run: executor.startRun(), messages });
    }
    const prompts = await Promise.all(scripted.requests.map(render));
    expect(new Set(prompts).size).toBe(1);
    expect(prompts[0]).toMatch(/SHIPPED[^]*result-a[^]*result-b/);
  });

  it('refuses what the scripted server refuses', async () => {
    const brokenCall = {
      role: 'assistant',
      content: '',
      tool_calls: [{ function: { name: 'order', arguments: '{' } }],
    };
    for (const message of [brokenCall, { role: 'tool', content: [] }]) {
      expect((await post({ messages: [...question(), message] })).status).toBe(400);
    }
  });
});
