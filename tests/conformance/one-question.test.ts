import { defineAgent } from '@movie-agent/agents';
import { ToolError, type Approver } from '@movie-agent/runtime';
import { startScriptedModel } from '@movie-agent/testing';
import { describe, expect, it } from 'vitest';
import { openTill, underADay } from '../executor/till.ts';
import { drivers, eachMode, loops, question } from './loops.ts';
import { call, calls } from './script.ts';

const refunds = (...amounts: number[]) => calls(...amounts.map((amount) => call('refund', { amount })));

describe.each(eachMode(loops))("a step's writes under %s", (_name, loop, streamed) => {
  it('are one question, without those that a rule decides', async () => {
    await using model = await startScriptedModel([refunds(15, 16, 17, 18), refunds(30), 'Done.']);
    const { executor, sent } = openTill();
    const asked: unknown[] = [];
    const person: Approver = async ({ writes }) => {
      const amounts = (await writes()).map(({ variables }) => variables.amount);
      asked.push(amounts);
      return amounts.map((amount) => amount !== 17);
    };
    const run = executor.startRun({ approve: [underADay(20), person] });
    const onText = streamed ? () => {} : undefined;
    await loop({ model: 'large', baseUrl: model.baseUrl }, { run, messages: question(), onText });
    expect(asked).toEqual([[16, 17, 18], [30]]);
    expect(sent).toEqual([15, 16, 18, 30]);
  });
});

it.each(Object.entries(drivers))(
  'an agent on %s says which writes of a step ran',
  async (_name, makeDriver) => {
    await using model = await startScriptedModel([refunds(1, 2, 3, 4), 'All refunded.']);
    const { executor } = openTill({
      answer: (amount) => (amount === 2 ? Promise.reject(new ToolError('No.')) : 'Done.'),
    });
    const agent = defineAgent({ executor, driver: makeDriver({ model: 'large', baseUrl: model.baseUrl }) });
    const approve: Approver = async ({ writes }) =>
      (await writes()) && [true, true, false, { variables: { amount: 9 } }];
    const { text } = await agent.chat('Refund them.', { approve });
    expect(text.split('\n').filter(Boolean)).toEqual([
      'All refunded.',
      'Note: a call of refund with {"amount":1} was done.',
      'Note: a call of refund with {"amount":2} failed, and did not make its change.',
      'Note: a call of refund with {"amount":3} was not approved, so it changed nothing.',
      `Note: a call of refund, with the approver's values {"amount":9}, was done.`,
    ]);
  },
);
