import { defineAgent } from '@movie-agent/agents';
import { catalogFromSdl } from '@movie-agent/codegen';
import { ollamaDriver, ollamaGuard } from '@movie-agent/ollama';
import { createExecutor, type RunEvent } from '@movie-agent/runtime';
import { openStore } from '@movie-agent/store';
import { startScriptedModel } from '@movie-agent/testing';
import { buildSchema, graphql } from 'graphql';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { startShop } from '../shop/shop.ts';
import { DATABASES } from './databases.ts';

const SDL = `
  enum Reason { DAMAGED LATE }
  type Customer { id: ID!, name: String! }
  type Receipt { note: String! }
  type Query { customers: [Customer!]! }
  type Mutation {
    refund(customerId: ID!, order: Int!, reason: Reason): Receipt
    setPassword(password: String!): Receipt
  }`;
const catalog = catalogFromSdl(SDL, { allow: 'customers\nrefund\nsetPassword' });
const rootValue = {
  customers: [
    { id: 'c1', name: 'Ada Byron' },
    { id: 'c2', name: 'Kofi Mensah' },
  ],
  refund: { note: 'Paid back by cheque.' },
  setPassword: ({ password }) => ({ note: `It is now ${password}` }),
};
const call = (name: string, args: unknown) => ({ calls: [{ name, arguments: args }] });
const ann = { user: 'ann', memoryId: 'chat', approve: () => true };

describe.each(DATABASES)('transcripts on $engine', ({ fresh }) => {
  async function open(script, { transcripts = true, guided = false } = {}) {
    const store = await openStore(await fresh());
    const model = await startScriptedModel(script);
    const schema = buildSchema(SDL);
    const api = await startShop(({ query, variables }) =>
      graphql({ schema, source: query, variableValues: variables, rootValue }),
    );
    const heard: RunEvent[] = [];
    const executor = createExecutor({
      catalog,
      ...api,
      store,
      transcripts,
      onEvent: (event) => heard.push(event),
    });
    onTestFinished(async () => {
      await executor.close();
      await Promise.all([store.close(), model.close(), api[Symbol.asyncDispose]()]);
    });
    const settings = { model: 'scripted', baseUrl: model.baseUrl };
    const agent = defineAgent({ executor, driver: ollamaDriver({ ...settings, guided }) });
    const { audit } = store;
    const stored = async () =>
      (await Promise.all((await audit.runs()).map(({ runId }) => audit.events(runId)))).flat();
    const ofType = async (type: string) => (await stored()).filter((event) => event.type === type);
    return { agent, executor, audit, settings, heard, stored, ofType };
  }

  it('keeps the question, refused arguments, look-ups, repairs, results and the answer', async () => {
    const { agent, audit, ofType, heard } = await open([
      call('refund', { customerId: 'Kofi', order: 'five' }),
      call('refund', { customerId: 'Kofi', order: '5', reason: 'late' }),
      'I refunded it.',
    ]);
    await agent.chat('Refund order 5 of Kofi.', ann);

    expect(await audit.runs()).toMatchObject([{ question: 'Refund order 5 of Kofi.', stopReason: 'done' }]);
    expect(await ofType('question')).toHaveLength(1);
    expect(await ofType('answer')).toMatchObject([{ content: { text: 'I refunded it.' } }]);
    expect(await ofType('look-up')).toMatchObject([
      { tool: 'customers', rows: 2, content: { firstRows: ['c1 Ada Byron', 'c2 Kofi Mensah'] } },
    ]);
    expect(await ofType('tool-text')).toMatchObject([
      {
        content: {
          arguments: '{"customerId":"Kofi","order":"five"}',
          result: expect.stringContaining('order'),
        },
      },
      {
        content: {
          before: ['"5"', '"late"'],
          after: ['5', '"LATE"'],
          result: expect.stringContaining('cheque'),
        },
      },
    ]);
    expect(JSON.stringify(heard)).not.toMatch(/cheque|I refunded/);
  });

  it('keeps none of that unless it is asked to', async () => {
    const { agent, executor, audit, stored } = await open([call('customers', {}), 'Two.'], {
      transcripts: false,
    });
    await agent.chat('How many?', ann);
    await executor.close();
    expect(JSON.stringify(await stored())).not.toMatch(/How many|Two\.|Kofi/);
    expect(await audit.runs()).toMatchObject([
      { stopReason: 'done', calls: [{ tool: 'customers', status: 'ok' }] },
    ]);
  });

  it('keeps what a guided model was asked, and chose', async () => {
    const { agent, ofType } = await open(
      (request) => (request.format ? '{"tool":"customers"}' : 'Ada and Kofi.'),
      { guided: true },
    );
    await agent.chat('Who are the customers?', ann);
    expect((await ofType('model-text'))[0]).toMatchObject({
      isChoice: true,
      content: { prompt: expect.stringContaining('customers'), reply: '{"tool":"customers"}' },
    });
  });

  it('keeps why a turn failed', async () => {
    const { agent, audit, ofType } = await open(() => ({ error: 'out of memory' }));
    await expect(agent.chat('Hello', ann)).rejects.toThrow('out of memory');
    expect(await audit.runs({ status: 'error' })).toMatchObject([{ question: 'Hello' }]);
    expect(JSON.stringify(await ofType('answer'))).toContain('out of memory');
  });

  it.each([
    ['a call', { password: 'open sesame' }],
    ['a misspelt call', { Password: 'open sesame' }],
    ['a refused call', { password: 'open sesame', extra: 1 }],
    ['a wrapped call', { arguments: '{"password": "open sesame"}' }],
    ['broken JSON', { input: "{'password': 'open sesame" }],
  ])('never stores a secret that %s brings to light', async (_kind, args) => {
    const { agent, audit, ofType } = await open([call('setPassword', args), 'You have open sesame.']);
    const append = vi.spyOn(audit, 'append');
    await agent.chat('Make it open sesame', ann);
    expect(JSON.stringify(append.mock.calls)).not.toContain('sesame');
    expect(await ofType('question')).toMatchObject([{ content: { text: 'Make it [masked]' } }]);
  });

  it('masks a secret in earlier turns and their index, and one that only its name gives away', async () => {
    const { agent, audit, stored } = await open([
      'Sure?',
      call('setPassword', { password: 'sesame' }),
      'Done.',
    ]);
    await agent.chat('Make it sesame. My token is abc123xyz, and my password is wrong.', ann);
    expect(await audit.runs({ text: 'sesame' })).toHaveLength(1);
    await agent.chat('Yes', ann);
    expect(JSON.stringify(await stored())).not.toMatch(/sesame|abc123/);
    expect(await audit.runs({ text: 'sesame' })).toEqual([]);
    expect(await audit.runs({ text: 'password wrong' })).toHaveLength(1);
  });

  it('deletes the transcript of a conversation that is forgotten, and keeps its audit trail', async () => {
    const { agent, audit, ofType } = await open([call('customers', {}), 'Two.', 'Hi.']);
    await agent.chat('Count them', ann);
    await agent.chat('Hello', { ...ann, memoryId: 'other' });
    await agent.forget(ann);
    expect((await audit.runs()).map(({ question }) => question)).toEqual(['Hello', undefined]);
    expect([await ofType('tool-text'), await audit.runs({ text: 'Kofi' })]).toEqual([[], []]);
    expect(await ofType('tool-end')).toHaveLength(1);
  });

  it("follows a loop of the application's, even one that breaks off", async () => {
    const { executor, audit, settings } = await open([call('customers', {}), 'Two.', call('customers', {})]);
    const whole = ollamaGuard(executor.startRun(), settings);
    const messages = [{ role: 'user', content: 'How many?' }];
    while (!(await whole.chat(messages))) await whole.callTools(messages);
    await ollamaGuard(executor.startRun(), settings).chat([{ role: 'user', content: 'Again?' }]);
    await executor.close();
    expect((await audit.runs()).map(({ question, stopReason }) => [question, stopReason])).toEqual([
      ['Again?', undefined],
      ['How many?', 'done'],
    ]);
  });
});

it('refuses transcripts with no store to keep them', () => {
  expect(() => createExecutor({ catalog, transcripts: true })).toThrow('Give `store` too.');
});
