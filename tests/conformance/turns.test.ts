import { startScriptedModel } from '@movie-agent/testing';
import { describe, expect, it } from 'vitest';
import { eachMode, loops, question } from './loops.ts';
import { openShop } from '../shop/shop.ts';
import { call, calls, resultsIn, toolsIn } from './script.ts';

const { shop, executor } = await openShop();
const order = (id) => call('order', { id });
const endless = (request, index) => (request.tools?.length ? calls(order(`${index}`)) : 'I ran out.');

describe.each(eachMode(loops))('%s', (name, loop, streamed) => {
  async function converse(script, { narrow = {}, models, text, ...options } = {}) {
    await using model = await startScriptedModel(script, { models });
    const events = [];
    const run = executor.startRun({ ...options, onEvent: (event) => events.push(event) }).narrow(narrow);
    let shown = '';
    const onText = streamed ? (delta) => (shown += delta) : undefined;
    const outcome = await loop(
      { model: 'small', baseUrl: model.baseUrl },
      { run, messages: question(text), onText },
    );
    if (streamed) expect(shown).toBe(outcome.text);
    const results = model.requests.length > 0 ? resultsIn(model.requests.at(-1)) : [];
    return { ...outcome, requests: model.requests, results, usage: run.usage, events };
  }

  describe('calls', () => {
    it('answers a call, and counts and reports each model call', async () => {
      const usage = { inputTokens: 100, outputTokens: 7 };
      const seen = await converse([
        { ...calls(order('1')), usage },
        { text: 'It is on its way.', usage },
      ]);
      expect(seen).toMatchObject({ text: 'It is on its way.', stopReason: 'done' });
      expect(seen.usage).toMatchObject({ modelCalls: 2, toolCalls: 1, inputTokens: 200, outputTokens: 14 });
      expect(seen.results).toEqual([
        expect.objectContaining({ content: expect.stringContaining('parcel-1') }),
      ]);
      expect(seen.events.filter(({ type }) => type.startsWith('model'))).toMatchObject([
        { type: 'model-start', model: 'small', tools: 4 },
        { type: 'model-end', model: 'small', toolCalls: 1, ...usage },
        { type: 'model-start' },
        { type: 'model-end', toolCalls: 0 },
      ]);
    });

    it('hands raw arguments to repair, and sends an empty list back as text', async () => {
      const { results } = await converse([calls(call('orders', { state: 'open', limit: '5' })), 'None.']);
      expect(shop.seen).toEqual([{ field: 'orders', state: 'OPEN', limit: 5 }]);
      expect(results[0].content).toBeTypeOf('string');
    });

    it('never sends an integer that the model server has rounded', async () => {
      await converse([calls(call('order', { id: 2 ** 60 })), 'Sorry.']);
      expect(shop.seen).toEqual([]);
    });

    it('sends results in call order, each with the name and id of its call', async () => {
      const second = Promise.withResolvers();
      shop.beforeAnswer = async (id) => (id === '1' ? second.promise : id === '3' && second.resolve());
      const script = [calls(order('1'), call('cancelOrder', { id: '2' }), order('3')), 'Done.'];
      const { requests, results } = await converse(script, { approve: () => false });
      expect(results).toMatchObject([
        { tool_name: 'order', content: expect.stringContaining('parcel-1') },
        { tool_name: 'cancelOrder' },
        { tool_name: 'order', content: expect.stringContaining('parcel-3') },
      ]);
      const ids = requests[1].messages[2].tool_calls.map(({ id }) => id);
      expect(results.map((result) => result.tool_call_id)).toEqual(ids);
      expect(shop.writes).toEqual([]);
    });

    it('keeps ids unique when the provider repeats them', async () => {
      const same = (id) => call('order', { id }, 'call_0');
      const { results } = await converse([calls(same('1'), same('2')), calls(same('3')), 'Done.']);
      expect(new Set(results.map((result) => result.tool_call_id)).size).toBe(3);
      expect(shop.seen).toHaveLength(3);
    });

    it('answers an invented name with the nearest one, and counts it', async () => {
      const { results, usage } = await converse([calls(call('ordr', { id: '1' })), 'Sorry.']);
      expect(results).toMatchObject([{ tool_name: 'ordr', content: expect.stringMatching(/"ordr".*order/) }]);
      expect(usage.toolCalls).toBe(1);
    });

    it('answers an invented name that means something to the framework', async () => {
      const seen = await converse([calls(call('extract-1', {}), call('relayed_call', {})), 'Sorry.']);
      expect(seen).toMatchObject({ stopReason: 'done', usage: { toolCalls: 2 } });
    });

    it.each([
      '{"constructor": {"prototype": 1}}',
      '{"type": "tool_call", "args": {}}',
      '{"__raw": {}, "state": "OPEN"}',
    ])('hands the executor %s, which means something to a framework', async (given) => {
      const { results, usage } = await converse([`{"name": "orders", "arguments": ${given}}`, 'Sorry.']);
      expect(results).toMatchObject([{ content: expect.stringContaining('unknown key') }]);
      expect([usage.toolCalls, shop.seen]).toEqual([1, []]);
    });

    it('stops at an invented name when told to fail', async () => {
      const seen = await converse([calls(call('ordr', {}))], { narrow: { unknownTool: 'fail' } });
      expect([seen.stopReason, seen.requests.length]).toEqual(['unknown-tool', 1]);
    });

    it('neither shows nor runs a tool outside the role', async () => {
      const { requests, results } = await converse([calls(call('ledger', {})), 'Sorry.']);
      expect(toolsIn(requests[0]).toSorted((a, b) => a.localeCompare(b))).toEqual([
        'analyze_list',
        'cancelOrder',
        'order',
        'orders',
      ]);
      expect(results[0].content).toContain('No tool named');
      expect(shop.seen).toEqual([]);
    });

    it('counts a list with the built-in tool', async () => {
      const { results } = await converse([
        calls(call('analyze_list', { tool: 'orders', compute: 'count' })),
        'Done.',
      ]);
      expect(results[0].content).toBe('0 of all 0 rows fit.\n{"count":0}');
    });

    it('shows the approver the real operation and its repaired variables', async () => {
      // Ollama turns an invented `uncancelOrder` into `cancelOrder`; only the approver can tell.
      const asked = [];
      const approve = (request) => asked.push(request) > 0;
      await converse([calls(call('cancelOrder', { ID: '7' })), 'Done.'], { approve });
      expect(asked).toMatchObject([
        { document: expect.stringContaining('cancelOrder'), variables: { id: '7' } },
      ]);
      expect(shop.writes).toEqual(['7']);
    });

    it('recovers a call written as the whole reply, and never shows it', async () => {
      const written = '<tool_call>\n{"name": "order", "arguments": {"id": "4"}}\n</tool_call>';
      const { text, requests } = await converse([written, 'Found it.']);
      expect([text, shop.seen]).toEqual(['Found it.', [{ field: 'order', id: '4' }]]);
      expect(requests[1].messages[2]).toMatchObject({
        content: '',
        tool_calls: [{ function: { name: 'order' } }],
      });
    });

    it('asks again for a broken call, and shows the model the arguments that it wrote', async () => {
      const script = ['<|tool_call|>[{"name": "order"', '[order(id=4.10)]', '[order(id=4)]', 'Found it.'];
      const { text, requests, results } = await converse(script);
      expect([text, shop.seen]).toEqual(['Found it.', [{ field: 'order', id: '4' }]]);
      expect(results[0].content).toContain('expected an id');
      expect(requests[2].messages[2].tool_calls[0].function.arguments).toEqual({ id: 4.1 });
    });

    it('takes a call inside prose for prose', async () => {
      const prose = '{"name": "order", "arguments": {"id": "4"}} is what I would send.';
      expect(await converse([prose])).toMatchObject({ text: prose, stopReason: 'done' });
      expect(shop.seen).toEqual([]);
    });

    it('never splits a call from its result in a window', async () => {
      const script = [calls(order('1'), order('2')), calls(order('3'), order('4')), 'Done.'];
      const { requests } = await converse(script, { narrow: { window: { messages: 3 } } });
      expect(requests[2].messages.map(({ role }) => role)).toEqual([
        'system',
        'user',
        'assistant',
        'tool',
        'tool',
      ]);
      expect(requests[2].messages[3].content).toContain('parcel-3');
    });
  });

  describe('budgets', () => {
    it('lets the first of three parallel calls through a budget of one', async () => {
      const script = [calls(order('1'), order('2'), order('3')), 'Only one.'];
      const seen = await converse(script, { budget: { toolCalls: 1 } });
      expect(shop.seen).toEqual([{ field: 'order', id: '1' }]);
      expect(seen).toMatchObject({ text: 'Only one.', stopReason: 'max-tool-calls', results: { length: 3 } });
      expect(toolsIn(seen.requests[1])).toEqual([]);
    });

    it('spends the last model call on an answer, before any limit of the framework', async () => {
      const seen = await converse(endless);
      expect(seen).toMatchObject({
        text: 'I ran out.',
        stopReason: 'max-model-calls',
        requests: { length: 12 },
      });
    });

    it('runs no call from the last turn', async () => {
      const seen = await converse((_, index) => calls(order(`${index}`)), { budget: { modelCalls: 2 } });
      expect(seen).toMatchObject({ text: '', stopReason: 'max-model-calls', requests: { length: 2 } });
      expect(shop.seen).toHaveLength(1);
    });

    it('asks nothing of the model with a budget of none', async () => {
      const seen = await converse([], { budget: { modelCalls: 0 } });
      expect(seen).toMatchObject({ stopReason: 'max-model-calls', requests: [] });
    });

    it('caps tokens by an estimate when the provider reports none', async () => {
      const seen = await converse((_, index) => ({ ...calls(order(`${index}`)), usage: null }), {
        budget: { tokens: 20 },
      });
      expect(seen).toMatchObject({ stopReason: 'max-tokens', requests: { length: 1 } });
    });

    it('points out a repeated call, then ends the repetition', async () => {
      const seen = await converse((request) => (request.tools?.length ? calls(order('1')) : 'Stuck.'));
      expect(seen).toMatchObject({ text: 'Stuck.', stopReason: 'repeated-calls', requests: { length: 4 } });
      expect(seen.requests[2].messages.at(-1).content).toContain('already made that call');
    });
  });

  describe('faults', () => {
    it('asks once more after an empty reply', async () => {
      const seen = await converse(['', 'Here.']);
      expect(seen).toMatchObject({ text: 'Here.', stopReason: 'done', usage: { modelCalls: 2 } });
      expect(seen.requests[1].messages.at(-1).content).toContain('empty');
      expect(await converse(['', ''])).toMatchObject({ text: '', stopReason: 'empty-reply' });
    });

    it("asks once more after the parser's 500", async () => {
      const broken = { error: "error parsing tool call: invalid character '}'" };
      expect(await converse([broken, 'Here.'])).toMatchObject({ text: 'Here.', stopReason: 'done' });
      await expect(converse([broken, broken])).rejects.toThrow(`failed with HTTP 500: ${broken.error}`);
    });

    it('reports context overflow', async () => {
      const seen = await converse(['Made up.'], {
        models: { small: { contextTokens: 500 } },
        text: 'why '.repeat(900),
      });
      expect(seen).toMatchObject({ text: '', stopReason: 'context-overflow' });
    });

    it('reports a reply that was cut off', async () => {
      const seen = await converse([{ text: 'It is', doneReason: 'length' }]);
      expect(seen).toMatchObject({ text: 'It is', stopReason: 'cut-off' });
    });

    it('runs no call of a reply that was cut off', async () => {
      const seen = await converse([{ ...calls(order('1')), doneReason: 'length' }, 'Done.']);
      expect([seen.stopReason, shop.seen]).toEqual(['cut-off', []]);
    });

    it('never takes half an answer for a whole one', async () => {
      await expect(converse([{ text: 'It is', error: 'runner crashed' }])).rejects.toThrow('runner crashed');
      await expect(converse([{ text: 'It is', fault: 'disconnect' }])).rejects.toThrow(
        'The model "small" failed',
      );
    });

    it('says how to get a model that is not pulled, or that can call tools', async () => {
      await expect(converse([], { models: {} })).rejects.toThrow(
        'Ollama has no model "small". Get it with "ollama pull small".',
      );
      // A Driver guides such a model.
      if (name.includes('Driver')) return;
      await expect(converse([], { models: { small: { capabilities: ['completion'] } } })).rejects.toThrow(
        'The model "small" cannot call tools. Choose one that can',
      );
    });
  });
});
