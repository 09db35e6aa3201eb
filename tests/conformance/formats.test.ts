import { startScriptedModel } from '@movie-agent/testing';
import { describe, expect, it } from 'vitest';
import { eachMode, loops, question } from './loops.ts';
import { openShop } from '../shop/shop.ts';

const { executor } = await openShop();
const format = { type: 'object', properties: { say: { type: 'string' } }, required: ['say'] };
const messages = [
  { role: 'system', content: 'Fill in the form.' },
  { role: 'user', content: 'The form.' },
];

describe.each(eachMode(loops))('%s', (_name, loop, streamed) => {
  it('sends a turn with a format as it is, with no tools, and shows none of its JSON', async () => {
    await using server = await startScriptedModel(['{"say":"Hello."}']);
    const real = executor.startRun();
    const run = {
      ...real,
      beforeModel: async (...given) => ({ ...(await real.beforeModel(...given)), messages, format }),
      afterModel: (turn, reply) => real.afterModel(turn, { ...reply, text: JSON.parse(reply.text).say }),
    };
    let shown = '';
    const onText = streamed ? (delta) => (shown += delta) : undefined;
    const outcome = await loop(
      { model: 'large', baseUrl: server.baseUrl },
      { run, messages: question(), onText },
    );
    expect([outcome.text, shown]).toEqual(['Hello.', streamed ? 'Hello.' : '']);
    expect(server.requests).toMatchObject([{ messages, format }]);
    expect(server.requests[0].tools ?? []).toEqual([]);
  });
});
