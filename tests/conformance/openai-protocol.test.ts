import { once } from 'node:events';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { createOpenAI } from '@ai-sdk/openai';
import { ChatOpenAI } from '@langchain/openai';
import { aiSdkDriver } from '@movie-agent/ai-sdk';
import { langchainDriver, stopReasonOf } from '@movie-agent/langchain';
import { finalText } from '@movie-agent/runtime';
import { describe, expect, it, onTestFinished } from 'vitest';
import { eachMode, guardedAgent, plainGraph, question } from './loops.ts';
import { openShop } from '../shop/shop.ts';
import { resultsIn } from './script.ts';

// Ollama parses arguments itself. Only this protocol hands a framework the model's own text.
const { shop, executor } = await openShop();

async function startOpenAi(replies) {
  const requests = [];
  async function respond(request, response) {
    const body = await json(request);
    const { status, error, content = null, written, finish, id, ...rest } = replies[requests.push(body) - 1];
    if (error)
      return response
        .writeHead(status, { 'content-type': 'application/json' })
        .end(JSON.stringify({ error }));
    const tool_calls = written?.map((text, index) => ({
      index,
      id: `call_${index}`,
      type: 'function',
      function: { name: 'order', arguments: text },
    }));
    const message = { role: 'assistant', content, tool_calls };
    const choice = { index: 0, finish_reason: finish ?? (written ? 'tool_calls' : 'stop') };
    const reply = JSON.stringify({
      id: id ?? `reply-${requests.length}`,
      model: 'large',
      ...rest,
      choices: [{ ...choice, [body.stream ? 'delta' : 'message']: message }],
    });
    response.writeHead(200, { 'content-type': body.stream ? 'text/event-stream' : 'application/json' });
    return response.end(body.stream ? `data: ${reply}\n\ndata: [DONE]\n\n` : reply);
  }
  const server = createServer((request, response) => void respond(request, response));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  return { baseURL: `http://127.0.0.1:${server.address().port}/v1`, requests };
}

const drivers = {
  langchain: (baseURL) =>
    langchainDriver(
      new ChatOpenAI({ model: 'large', apiKey: 'test', maxRetries: 0, configuration: { baseURL } }),
    ),
  'ai-sdk': (baseURL) => aiSdkDriver(createOpenAI({ baseURL, apiKey: 'test' }).chat('large')),
};

describe.each(eachMode(drivers))('%s', (_name, makeDriver, streamed) => {
  async function converse(...replies) {
    const { baseURL, requests } = await startOpenAi(replies);
    const onText = streamed ? () => {} : undefined;
    const outcome = await makeDriver(baseURL).run({ run: executor.startRun(), messages: question(), onText });
    return { ...outcome, requests };
  }

  it('feeds bad JSON back in its place among the calls, and goes on', async () => {
    const { messages, requests } = await converse(
      { written: ['{"id": "12', '{"id": "2"}'] },
      { content: 'Sorry.' },
    );
    expect(messages.slice(3)).toMatchObject([{ status: 'invalid' }, { status: 'ok' }, { content: 'Sorry.' }]);
    expect(shop.seen).toEqual([{ field: 'order', id: '2' }]);
    expect(resultsIn(requests[1]).map((result) => result.tool_call_id)).toEqual(['call_0', 'call_1']);
    expect(requests[1].messages[2].tool_calls[0].function).toEqual({ name: 'order', arguments: '{}' });
  });

  // Ollama's OpenAI-compatible server numbers its replies at random, below 1,000.
  it('keeps apart replies that share an id', async () => {
    const rounds = ['1', '2', '3'].map((order) => ({ id: 'same', written: [`{"id": "${order}"}`] }));
    const { stopReason, requests } = await converse(...rounds, { id: 'same', content: 'Sent.' });
    expect([stopReason, shop.seen.map(({ id }) => id)]).toEqual(['done', ['1', '2', '3']]);
    expect(resultsIn(requests[3])).toHaveLength(3);
  });

  it('keeps the digits of a 64-bit id', async () => {
    await converse({ written: ['{"id": 9007199254740993}'] }, { content: 'Sent.' });
    expect(shop.seen).toEqual([{ field: 'order', id: '9007199254740993' }]);
  });

  it('runs no call of a reply that was cut off', async () => {
    const { stopReason } = await converse({ written: ['{"id": "1"}'], finish: 'length' });
    expect([stopReason, shop.seen]).toEqual(['cut-off', []]);
  });

  it("trusts Ollama's /v1 with a short prompt alone, since it cuts a long one in silence", async () => {
    const reply = { written: ['{"id": "1"}'], system_fingerprint: 'fp_ollama' };
    const { baseURL } = await startOpenAi([reply, reply, { content: 'Here.' }]);
    const ask = (text) =>
      makeDriver(baseURL).run({
        run: executor.startRun(),
        messages: question(text),
        onText: streamed ? () => {} : undefined,
      });
    await expect(ask('Where is it? '.repeat(2000))).rejects.toThrow("Use Ollama's own API");
    expect(shop.seen).toEqual([]);
    expect((await ask('Where is it?')).stopReason).toBe('done');
  });

  it('ends a filtered reply as refused', async () => {
    expect((await converse({ content: 'It', finish: 'content_filter' })).stopReason).toBe('refused');
  });

  it('reports context overflow', async () => {
    const error = {
      message: "This model's maximum context length is 8192 tokens.",
      code: 'context_length_exceeded',
    };
    expect((await converse({ status: 400, error })).stopReason).toBe('context-overflow');
  });

  it('points at the key when it is refused', async () => {
    await expect(converse({ status: 401, error: { message: 'Incorrect key.' } })).rejects.toThrow(
      /401[^]*API key/,
    );
  });

  it.runIf(streamed)('asks a busy server once more', async () => {
    const { messages } = await converse({ status: 503, error: { message: 'Busy.' } }, { content: 'Here.' });
    expect(finalText(messages)).toBe('Here.');
  });
});

it.each([guardedAgent, plainGraph])("sees a cut-off reply in LangGraph's message stream", async (build) => {
  const { baseURL } = await startOpenAi([{ content: 'It is', finish: 'length' }]);
  const model = new ChatOpenAI({ model: 'large', apiKey: 'test', configuration: { baseURL } });
  const graph = build(executor.startRun(), model);
  const stream = await graph.stream({ messages: question() }, { streamMode: ['messages', 'values'] });
  const [, state] = (await Array.fromAsync(stream)).findLast(([mode]) => mode === 'values');
  expect(stopReasonOf(state)).toBe('cut-off');
});
