import { createAmazonBedrock } from '@ai-sdk/amazon-bedrock';
import { createAnthropic } from '@ai-sdk/anthropic';
import { createGoogleGenerativeAI } from '@ai-sdk/google';
import { createOpenAI } from '@ai-sdk/openai';
import { ChatAnthropic } from '@langchain/anthropic';
import { ChatBedrockConverse } from '@langchain/aws';
import { ChatGoogle } from '@langchain/google';
import { ChatGoogleGenerativeAI } from '@langchain/google-genai';
import { ChatOpenAI } from '@langchain/openai';
import { aiSdkDriver } from '@movie-agent/ai-sdk';
import { catalogFromSdl } from '@movie-agent/codegen';
import { langchainDriver } from '@movie-agent/langchain';
import { createExecutor, finalText } from '@movie-agent/runtime';
import { describe, expect, it } from 'vitest';
import { anthropic, bedrock, gemini, responses, startHosted } from './hosted-protocols.ts';
import { question } from './loops.ts';
import { openShop } from '../shop/shop.ts';
import { call } from './script.ts';

const { shop, executor } = await openShop();
const key = { apiKey: 'test', maxRetries: 0 };
const aws = { region: 'us-east-1', accessKeyId: 'test', secretAccessKey: 'test' };
const [CLAUDE, GEMINI] = ['claude-fable-5-1', 'gemini-3-pro'];

const providers = {
  anthropic: {
    protocol: anthropic,
    endings: { model_context_window_exceeded: 'cut-off', refusal: 'refused' },
    'ai-sdk': (baseURL) => aiSdkDriver(createAnthropic({ ...key, baseURL })(CLAUDE)),
    langchain: (anthropicApiUrl) =>
      langchainDriver(new ChatAnthropic({ ...key, model: CLAUDE, anthropicApiUrl })),
  },
  'aws.bedrock': {
    protocol: bedrock,
    endings: { max_tokens: 'cut-off', guardrail_intervened: 'refused' },
    'ai-sdk': (baseURL) => aiSdkDriver(createAmazonBedrock({ ...aws, baseURL })('amazon.nova-pro-v1:0')),
    langchain: (endpoint) =>
      langchainDriver(
        new ChatBedrockConverse({
          ...aws,
          model: 'amazon.nova-pro-v1:0',
          credentials: aws,
          endpointHost: new URL(endpoint).host,
          // `endpointHost` alone means HTTPS.
          clientOptions: { endpointProvider: () => ({ url: new URL(endpoint) }) },
        }),
      ),
  },
  openai: {
    protocol: responses,
    endings: { max_output_tokens: 'cut-off', content_filter: 'refused' },
    'ai-sdk': (baseURL) => aiSdkDriver(createOpenAI({ ...key, baseURL })('gpt-6')),
    langchain: (baseURL) =>
      langchainDriver(
        new ChatOpenAI({ ...key, model: 'gpt-6', useResponsesApi: true, configuration: { baseURL } }),
      ),
  },
  'gcp.gemini': {
    protocol: gemini,
    endings: { MAX_TOKENS: 'cut-off', SAFETY: 'refused' },
    'ai-sdk': (baseURL) => aiSdkDriver(createGoogleGenerativeAI({ ...key, baseURL })(GEMINI)),
    langchain: (baseUrl) => langchainDriver(new ChatGoogleGenerativeAI({ ...key, model: GEMINI, baseUrl })),
    'langchain/google': (url) =>
      langchainDriver(
        new ChatGoogle({
          ...key,
          model: GEMINI,
          apiClient: {
            hasApiKey: () => true,
            fetch: async (request) =>
              fetch(url + new URL(request.url).pathname, { method: 'POST', body: await request.text() }),
          },
        }),
      ),
  },
};
const cases = Object.entries(providers).flatMap(([provider, { protocol, endings, ...clients }]) =>
  Object.entries(clients).flatMap(([client, makeDriver]) =>
    [false, true].map((streamed) => ({ provider, client, streamed, protocol, endings, makeDriver })),
  ),
);

const order = (id) => ({ call: call('order', { id }) });
const cancel = { call: call('cancelOrder', { id: '1' }) };
const done = { text: 'Done.' };

describe.each(cases)('$provider through $client (streamed: $streamed)', (setting) => {
  const { provider, client, streamed, protocol, endings, makeDriver } = setting;

  async function start(...replies) {
    const server = await startHosted(protocol, replies, {
      http2: protocol === bedrock && client === 'langchain',
    });
    const driver = makeDriver(server.url);
    async function converse(run, messages = question(), outputSchema?) {
      const outcome = await driver.run({
        run,
        messages,
        outputSchema,
        onText: streamed ? () => {} : undefined,
      });
      expect(server.refusals).toEqual([]);
      // A conversation is stored as JSON.
      return JSON.parse(JSON.stringify(outcome));
    }
    return { ...server, converse, lastRequest: () => JSON.stringify(server.requests.at(-1)) };
  }

  it('gives the provider its data back after parking and in the next turn, and names it in events', async () => {
    const { converse, lastRequest } = await start(cancel, done, done);
    const events = [];
    const run = () =>
      executor.startRun({ user: 'ada', approve: () => 'later', onEvent: (event) => events.push(event) });
    const parked = await converse(run());
    await executor.approvals.decide(parked.messages.at(-1).approvalId, true);
    const { messages } = await converse(run(), parked.messages);
    const next = await converse(run(), [...messages, { role: 'user', content: 'Thanks.' }]);
    expect([next.stopReason, shop.writes]).toEqual(['done', ['1']]);
    expect(events.find(({ type }) => type === 'model-end').provider).toBe(provider);
    if (protocol === responses) expect(lastRequest()).toContain('rs_id_1');
    if (protocol === anthropic) expect(lastRequest().match(/"signature"|"cache_control"/g)).toHaveLength(3);
  });

  it('shows the result of a write on the last turn', async () => {
    const { converse, lastRequest } = await start(cancel, done);
    const { messages } = await converse(executor.startRun({ approve: () => true, budget: { toolCalls: 1 } }));
    expect([finalText(messages), lastRequest()]).toEqual(['Done.', expect.stringContaining('parcel-1')]);
    if (protocol === anthropic) expect(lastRequest()).toMatch(/^(?=.*"signature")(?=.*"type":"none")/);
  });

  it.runIf(protocol === anthropic).each([
    ['a passing note', {}, ['1', '1', '2', '3']],
    ['the window drops a step', { window: { messages: 4 } }, ['1', '2', '3']],
  ])('goes on after %s', async (_name, view, ids) => {
    const { converse } = await start(...ids.map(order), done);
    expect((await converse(executor.startRun().narrow(view))).stopReason).toBe('done');
  });

  it('goes on after a tool search, which finds a @oneOf input', async () => {
    const { converse, url, lastRequest } = await start(
      { call: call('search_tools', { query: 'parrot' }) },
      done,
    );
    const others = Array.from({ length: 60 }, (_, index) => `order${index}(id: ID!): Int`);
    const sdl = `input By @oneOf { id: ID, ring: Int } type Query { parrot(by: By!, n: Int): Int ${others.join(' ')} }`;
    const large = createExecutor({
      catalog: catalogFromSdl(sdl, { all: true }),
      endpoint: url,
      maxToolTokens: 700,
    });
    expect((await converse(large.startRun())).stopReason).toBe('done');
    expect(lastRequest()).toContain('"ring":');
  });

  it.runIf(protocol === responses)('takes an output schema that has an optional key', async () => {
    const { converse, lastRequest } = await start({ text: '{}' });
    const schema = { type: 'object', properties: { late: { type: 'boolean' } } };
    await converse(executor.startRun().narrow({ only: [] }), question(), schema);
    expect(lastRequest()).toContain('"late"');
  });

  it.runIf(protocol !== bedrock)("sends a turn's format as the provider's schema", async () => {
    const { converse, lastRequest } = await start({ text: '{}' });
    const run = executor.startRun();
    const format = { type: 'object', properties: { late: { type: 'integer', minimum: 0 } } };
    await converse({
      ...run,
      beforeModel: async (...given) => ({ ...(await run.beforeModel(...given)), format }),
    });
    expect(lastRequest()).toContain('"late":');
    expect(lastRequest()).not.toContain('cancelOrder');
  });

  it.runIf(protocol === anthropic)('asks again without thinking that is refused all the same', async () => {
    const { converse, url, refusals } = await start(done, done);
    const { messages } = await converse(executor.startRun());
    const tampered = JSON.parse(JSON.stringify(messages).replace('"signature":"', '$&x'));
    const request = { run: executor.startRun(), messages: [...tampered, { role: 'user', content: 'And?' }] };
    expect([(await makeDriver(url).run(request)).stopReason, refusals.length]).toEqual(['done', 1]);
  });

  it.each(Object.entries(endings))('ends a reply with the reason %s as %s', async (finish, stopReason) => {
    const { converse } = await start({ text: 'It is', finish });
    expect((await converse(executor.startRun())).stopReason).toBe(stopReason);
  });
});

describe.each([
  ['ai-sdk', (baseURL, model) => aiSdkDriver(createAnthropic({ ...key, baseURL })(model))],
  [
    'langchain',
    (anthropicApiUrl, model) => langchainDriver(new ChatAnthropic({ ...key, model, anthropicApiUrl })),
  ],
])("Ollama's /v1/messages through %s", (_adapter, makeDriver) => {
  /** The mock reads 9 tokens of any prompt, as if it had cut the rest. */
  async function ask(id: string, model: string, text: string) {
    const protocol = { ...anthropic, answer: (body, reply) => anthropic.answer(body, reply, id) };
    const { url } = await startHosted(protocol, [{ text: 'Here.' }]);
    return makeDriver(url, model).run({
      run: createExecutor({ tools: [] }).startRun(),
      messages: question(text),
    });
  }
  const [ollamaId, long] = [`msg_${'0a'.repeat(12)}`, 'Where is it? '.repeat(2000)];

  it.each(['qwen3:4b', 'mistral'])('refuses the reply of %s to a prompt that was cut', async (model) => {
    await expect(ask(ollamaId, model, long)).rejects.toThrow("Use Ollama's own API");
  });

  it('leaves a short prompt and other servers alone', async () => {
    expect((await ask(ollamaId, 'mistral', 'Where?')).stopReason).toBe('done');
    expect((await ask('msg_01XFDUDYJgAACzvnptvVoYEL', CLAUDE, long)).stopReason).toBe('done');
  });
});
