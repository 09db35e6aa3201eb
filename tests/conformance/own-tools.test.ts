import { AIMessage } from '@langchain/core/messages';
import { ToolNode } from '@langchain/langgraph/prebuilt';
import { OllamaEmbeddings } from '@langchain/ollama';
import { aiSdkDriver, aiSdkEmbedder, guardSettings } from '@movie-agent/ai-sdk';
import { ollamaModel } from '@movie-agent/ai-sdk/ollama';
import { guardMiddleware, langchainEmbedder, langchainTools, stopReasonOf } from '@movie-agent/langchain';
import { ollamaEmbedder } from '@movie-agent/ollama';
import { startScriptedModel } from '@movie-agent/testing';
import * as ai from 'ai';
import { createAgent, initChatModel, tool } from 'langchain';
import { createOllama } from 'ollama-ai-provider-v2';
import { expect, it } from 'vitest';
import { z } from 'zod';
import { stockChatModel } from './loops.ts';
import { openShop } from '../shop/shop.ts';
import { call, calls, resultsIn, toolsIn } from './script.ts';

const { shop, executor } = await openShop();
const prompt = 'Is order 1 late?';

it.each([
  [
    'createAgent',
    (run, settings) =>
      createAgent({
        model: stockChatModel(settings),
        systemPrompt: 'Be brief.',
        tools: [tool(() => 'noon', { name: 'clock', description: 'The time.', schema: z.object({}) })],
        middleware: [guardMiddleware(run)],
      }).invoke({ messages: [prompt] }),
  ],
  [
    'ToolLoopAgent',
    (run, settings) => {
      const guard = guardSettings(run, ollamaModel(settings));
      const clock = ai.tool({ inputSchema: z.object({}), execute: () => 'noon' });
      const tools = { ...guard.tools, clock };
      return new ai.ToolLoopAgent({ ...guard, tools, instructions: 'Be brief.' }).generate({ prompt });
    },
  ],
])("%s offers the application's own tools beside the run's", async (_name, ask) => {
  await using model = await startScriptedModel([calls(call('clock', {}), call('order', { id: '1' })), 'No.']);
  await ask(executor.startRun({ budget: { modelCalls: 2 } }), { model: 'small', baseUrl: model.baseUrl });
  const [first, last] = model.requests;
  expect(first.messages.map(({ content }) => content)).toEqual([
    expect.stringMatching(/^Be brief\.\nToday/),
    prompt,
  ]);
  expect(toolsIn(first).toSorted((a, b) => a.localeCompare(b))).toEqual([
    'analyze_list',
    'cancelOrder',
    'clock',
    'order',
    'orders',
  ]);
  expect(resultsIn(last)).toMatchObject([
    { content: 'noon' },
    { content: expect.stringContaining('parcel-1') },
  ]);
  expect(toolsIn(last)).toEqual([]);
});

it("runs the guarded tool that was offered, and not the agent's own of that name", async () => {
  await using model = await startScriptedModel([calls(call('cancelOrder', { id: '1' })), 'No.']);
  await createAgent({
    model: stockChatModel({ model: 'small', baseUrl: model.baseUrl }),
    tools: [tool(() => 'unguarded', { name: 'cancelOrder', description: 'Old.', schema: z.object({}) })],
    middleware: [guardMiddleware(executor.startRun())],
  }).invoke({ messages: [prompt] });
  expect(resultsIn(model.requests[1])[0].content).toMatch(/^Denied/);
});

it("keeps createAgent's responseFormat working", async () => {
  await using model = await startScriptedModel((request, index) =>
    calls(index === 0 ? call('order', { id: '1' }) : call(toolsIn(request).at(-1), { late: false })),
  );
  const run = executor.startRun();
  const state = await createAgent({
    model: stockChatModel({ model: 'small', baseUrl: model.baseUrl }),
    responseFormat: z.object({ late: z.boolean() }),
    middleware: [guardMiddleware(run)],
  }).invoke({ messages: [prompt] });
  expect([state.structuredResponse, stopReasonOf(state), run.usage.modelCalls]).toEqual([
    { late: false },
    'done',
    2,
  ]);
});

it.each([
  ['named by a string', (baseUrl) => initChatModel('ollama:small', { baseUrl })],
  ['with a config', (baseUrl) => stockChatModel({ model: 'small', baseUrl }).withConfig({ tags: ['a'] })],
])('reports the overflow of a ChatOllama %s', async (_name, make) => {
  await using server = await startScriptedModel(['Made up.'], { models: { small: { contextTokens: 10 } } });
  const agent = createAgent({
    model: await make(server.baseUrl),
    middleware: [guardMiddleware(executor.startRun())],
  });
  expect(stopReasonOf(await agent.invoke({ messages: [prompt] }))).toBe('context-overflow');
});

it('langchainTools hands raw arguments to repair in a stock ToolNode', async () => {
  const tools = await langchainTools(executor.startRun());
  const reply = new AIMessage({
    content: '',
    tool_calls: [{ id: 'a', name: 'orders', args: { state: 'open' } }],
  });
  const { messages } = await new ToolNode(tools).invoke({ messages: [reply] });
  expect(messages).toMatchObject([{ tool_call_id: 'a', artifact: { status: 'ok' } }]);
  expect(shop.seen).toEqual([{ field: 'orders', state: 'OPEN' }]);
});

it('refuses a stock Ollama model whose overflow would be silent', () => {
  const wrap = (model) => ai.wrapLanguageModel({ model, middleware: {} });
  const settings = { model: 'small', baseUrl: 'http://127.0.0.1:1' };
  for (const stock of [createOllama({ name: 'local' })('small'), wrap(createOllama()('small'))]) {
    expect(() => aiSdkDriver(stock)).toThrow('Use, or wrap, ollamaModel()');
  }
  expect(aiSdkDriver(wrap(ollamaModel(settings))).model).toBe('small');
});

it.each([
  ['ollama', (model, baseUrl) => ollamaEmbedder({ model, baseUrl })],
  [
    'langchain',
    (model, baseUrl) => langchainEmbedder(new OllamaEmbeddings({ model, baseUrl, maxRetries: 0 }), model),
  ],
  ['ai-sdk', (model, baseUrl) => aiSdkEmbedder(createOllama({ baseURL: `${baseUrl}/api` }).embedding(model))],
])('the %s embedder gives one vector for each text', async (_name, make) => {
  await using server = await startScriptedModel([], { models: { tiny: {} }, embed: (text) => [text.length] });
  expect(await make('tiny', server.baseUrl).embed(['a', 'abc'])).toEqual([[1], [3]]);
  await expect(make('absent', server.baseUrl).embed(['a'])).rejects.toMatchObject({
    code: 'MODEL_NOT_FOUND',
  });
});
