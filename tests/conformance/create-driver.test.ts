import { expect, it } from 'vitest';
import { createDriver } from '../../packages/cli/src/create-driver.ts';
import { responses, startHosted } from './hosted-protocols.ts';
import { question } from './loops.ts';
import { openShop } from '../shop/shop.ts';
import { call } from './script.ts';

const { executor } = await openShop();

it.each(['ai-sdk', 'langchain'])(
  'the CLI asks GPT-6 through Responses under %s, storing nothing',
  async (adapter) => {
    const { url, requests } = await startHosted(responses, [
      { call: call('order', { id: '1' }) },
      { text: 'Sent.' },
    ]);
    const driver = await createDriver({ provider: 'openai', adapter, model: 'gpt-6-mini', baseUrl: url });
    expect((await driver.run({ run: executor.startRun(), messages: question() })).stopReason).toBe('done');
    expect(requests[1].store).toBe(false);
    expect(JSON.stringify(requests[1].input)).toContain('"encrypted_content":"sealed"');
  },
);

it("the CLI chooses Ollama's own API for a server on its port", async () => {
  const driver = await createDriver({ provider: 'openai', model: 'small', baseUrl: 'http://box:11434/v1' });
  expect(driver.framework).toBe('ollama');
});
