import { askPerson, defineAgent, parallel, sequence, type ChatResult } from '@movie-agent/agents';
import { createExecutor, defineTool, memoryStore } from '@movie-agent/runtime';
import * as fc from 'fast-check';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { z } from 'zod';
import { ADAPTERS } from './drivers.ts';
import { catalog, clerk, crash, pay, said, setUp } from './setting.ts';

const later = { ...clerk, memoryId: 'm', approve: () => 'later' as const };
const WAITS =
  'This waits for approval, and has not been done yet: pay. You can ask for other things meanwhile.';
const PAID = expect.stringContaining('yes');
const credentials = () => ({});

describe.each(ADAPTERS)('a conversation on %s whose write waits', (adapter) => {
  async function start(script) {
    const setting = await setUp(adapter, [pay(5), ...script]);
    const agent = defineAgent(setting);
    const parked = await agent.chat('Pay 5', later);
    return { ...setting, ...setting.executor.approvals, agent, parked, id: parked.approvalIds[0]! };
  }

  it('says so, answers other things, and later tells how it ended', async () => {
    const { agent, parked, id, decide, executor, requests, payments } = await start([
      'Hello.',
      'Paid.',
      'Bye.',
    ]);
    expect(parked).toMatchObject({ stopReason: 'pending', text: WAITS });
    expect(await agent.chat('Hi', later)).toMatchObject({
      stopReason: 'done',
      text: 'Hello.',
      approvalIds: [id],
    });
    expect(said(requests[1])).toEqual(['Pay 5', '', expect.stringContaining('Waiting'), WAITS, 'Hi']);

    await decide(id, true);
    await executor.sendApproved({ credentials });
    let streamed = '';
    expect(await agent.chat('Thanks', { ...later, onText: (delta) => (streamed += delta) })).toMatchObject({
      text: 'Paid.\n\nBye.',
      output: 'Bye.',
      writes: [{ tool: 'pay', status: 'ok' }],
      earlier: [{ output: 'Paid.', runId: parked.runId }],
      approvalIds: [],
    });
    expect(said(requests[3])).toEqual(['Hi', 'Hello.', 'Pay 5', '', PAID, 'Paid.', 'Thanks']);
    expect([streamed, payments()]).toEqual(['Paid.\n\nBye.', [5]]);
  });

  it('parks no second write when it is asked for again', async () => {
    const { agent, id, list, decide, payments } = await start([pay('5'), 'Paid.']);
    expect(await agent.chat('Do pay those 5', later)).toMatchObject({ text: WAITS, approvalIds: [id] });
    expect(await list()).toHaveLength(1);
    await decide(id, true);
    expect([(await agent.resume(later)).text, payments()]).toEqual(['Paid.', [5]]);
    await expect(agent.resume(later)).rejects.toThrow('no unfinished turn');
  });

  it('tells the person who denied it and why, whatever the model says', async () => {
    const { agent, id, decide, requests } = await start(['Paid!', 'Hello.']);
    await decide(id, { deny: 'Over budget' }, { decidedBy: 'maria' });
    const denial = '"maria" denied it, with the reason "Over budget".';
    expect((await agent.chat('Hi', later)).text).toBe(
      `Paid!\nNote: a call of pay was not approved, so it changed nothing. ${denial}\n\nHello.`,
    );
    expect(said(requests[2])?.[2]).toContain(denial);
  });
});

describe('turns that wait', () => {
  async function start(script, store = memoryStore()) {
    const setting = await setUp('ollama', script, store);
    return { ...setting, ...setting.executor.approvals, agent: defineAgent(setting) };
  }

  it('go on in the order in which they are decided', async () => {
    const { agent, decide, payments } = await start([pay(5), pay(6), 'Hello.', 'Paid 6.', 'Paid 5.']);
    await agent.chat('Pay 5', later);
    const [six, five] = (await agent.chat('Pay 6', later)).approvalIds;
    await agent.chat('Hi', later);
    expect((await agent.resume(later)).stopReason).toBe('pending');
    await decide(six!, true);
    expect(await agent.resume(later)).toMatchObject({ text: 'Paid 6.', approvalIds: [five] });
    await decide(five!, true);
    expect([(await agent.resume(later)).text, payments()]).toEqual(['Paid 5.', [6, 5]]);
  });

  it('do not take a later message with the same words for a retry', async () => {
    const { agent } = await start([pay(5), 'Shall I look?', 'Looked.']);
    await agent.chat('Yes', later);
    await agent.chat('Where is my order?', later);
    expect((await agent.chat('Yes', later)).text).toBe('Looked.');
  });

  it('keep two equal writes of one request apart, also when both are asked for again', async () => {
    const twice = { calls: [...pay(5).calls, ...pay(5).calls] };
    const { agent, driver, executor, list } = await start([twice, twice, pay(7), pay(7)]);
    const { approvalIds } = await agent.chat('Pay 5 twice', later);
    expect(new Set((await agent.chat('Well?', later)).approvalIds)).toEqual(new Set(approvalIds));
    const steps = ['a', 'b'].map((name) => defineAgent({ name, driver, executor }));
    await parallel({ steps }).chat('Each pay 7', later);
    expect(await list()).toHaveLength(4);
  });

  it('report one write in each conversation that asked for it', async () => {
    const { agent, executor, decide, payments } = await start([pay(5), pay(5), 'Paid.', 'Paid.']);
    const chats = [later, { ...later, memoryId: 'other' }];
    for (const chat of chats) await agent.chat('Pay 5', chat);
    await decide((await agent.resume(later)).approvalIds[0]!, true);
    await executor.sendApproved({ credentials });
    for (const chat of chats) {
      expect(await agent.resume(chat)).toMatchObject({ writes: [{ tool: 'pay' }], messages: { length: 4 } });
    }
    expect(payments()).toEqual([5]);
  });

  it('report the writes that a worker made on the way', async () => {
    const { driver, endpoint } = await start([{ calls: [{ name: 'payTwice', arguments: {} }] }, 'Paid.']);
    const payTwice = defineTool({
      name: 'payTwice',
      description: 'Pays twice.',
      input: z.object({}),
      writes: true,
      execute: (_args, { call }) => Promise.all([1, 2].map((amount) => call('pay', { amount }))),
    });
    const executor = createExecutor({ catalog, endpoint, tools: [payTwice], store: memoryStore() });
    onTestFinished(() => executor.close());
    const agent = defineAgent({ driver, executor });
    await executor.approvals.decide((await agent.chat('Pay twice', later)).approvalIds[0]!, true);
    await executor.sendApproved({ credentials: () => ({ approve: () => true }) });
    expect((await agent.resume(later)).writes.map(({ tool }) => tool)).toEqual(['payTwice', 'pay', 'pay']);
  });

  it('tell of a write that expired', async () => {
    const { agent } = await start([pay(5), 'Hello.', 'It expired.', 'Bye.']);
    await agent.chat('Pay 5', later);
    await agent.chat('Hi', later);
    vi.setSystemTime(Date.now() + 25 * 60 * 60 * 1000);
    const { text } = await agent.chat('Bye', later).finally(() => vi.useRealTimers());
    expect(text).toMatch(/^It expired\.\nNote: a call of pay was not approved.*\n\nBye\.$/);
  });

  it('keep a denial in memory when the model fails on it', async () => {
    const { agent, decide, requests } = await start([pay(5), crash, 'Hello.']);
    await decide(
      (await agent.chat('Pay 5', later)).approvalIds[0]!,
      { deny: 'No funds' },
      { decidedBy: 'maria' },
    );
    await expect(agent.chat('Hi', later)).rejects.toThrow('out of memory');
    await agent.chat('Hi', later);
    expect(said(requests[2])?.join()).toContain('No funds');
  });

  it("run a team's later steps once, and let one of them ask the person", async () => {
    const { agent, decide, payments } = await start([pay(5), pay(5), 'Paid.']);
    const team = sequence({ steps: [agent, askPerson({ question: 'A receipt?' })] });
    await team.chat('Pay 5', later);
    await decide((await team.chat('Pay the 5', later)).approvalIds[0]!, true);
    expect(await team.resume(later)).toMatchObject({ stopReason: 'question', text: 'A receipt?' });
    expect([(await team.chat('No', later)).text, payments()]).toEqual(['No', [5]]);
  });

  it('leave a structured answer as JSON', async () => {
    const { driver, executor, decide } = await start([pay(5), '{"paid":true}', '{"paid":false}']);
    const agent = defineAgent({ driver, executor, output: z.object({ paid: z.boolean() }) });
    await decide((await agent.chat('Pay 5', later)).approvalIds[0]!, true);
    expect(await agent.chat('And 6?', later)).toMatchObject({
      text: '{"paid":false}',
      earlier: [{ output: { paid: true } }],
    });
  });

  it('keep secrets out of the stored conversation, and tell two secrets apart', async () => {
    const store = memoryStore();
    const save = vi.spyOn(store.conversations, 'save');
    const payWith = (password) => ({ calls: [{ name: 'pay', arguments: { amount: 5, password } }] });
    const { agent, list } = await start([payWith('hunter-one'), payWith('hunter-two'), 'Hello.'], store);
    for (const text of ['Pay with hunter-one', 'Pay with hunter-two', 'Hi']) await agent.chat(text, later);
    expect(JSON.stringify(save.mock.calls)).not.toContain('hunter');
    expect(await list()).toHaveLength(2);
  });
});

it('in any order of asking, deciding and sending, each approval is one payment and each decision is told', async () => {
  const { driver, executor, payments } = await setUp('ollama', ({ messages }) => {
    const amount = messages.at(-1)?.role === 'user' && /^Pay (\d+)/.exec(messages.at(-1)!.content)?.[1];
    return amount ? pay(Number(amount)) : 'Fine.';
  });
  const agent = defineAgent({ driver, executor });
  const moves = fc.array(fc.tuple(fc.constantFrom('pay', 'pay', 'chat', 'yes', 'no', 'send'), fc.nat(2)), {
    minLength: 6,
    maxLength: 14,
  });
  const property = fc.asyncProperty(moves, async (list) => {
    const chat = { ...later, user: crypto.randomUUID() };
    const paidBefore = payments().length;
    const [approved, denied, results] = [[], [], []] as [string[], string[], ChatResult[]];
    for (const [at, [move, pick]] of [...list, ['chat', 0] as const].entries()) {
      const open = await executor.approvals.list({ user: chat.user, states: ['pending'] });
      expect(new Set(open.map(({ variables }) => variables.amount)).size).toBe(open.length);
      const id = open[pick % open.length]?.id;
      if (move === 'pay') results.push(await agent.chat(`Pay ${pick}, message ${at}`, chat));
      if (move === 'chat') results.push(await agent.chat(`Message ${at}`, chat));
      if (move === 'send') await executor.sendApproved({ credentials });
      if (move === 'yes' && id) approved.push((await executor.approvals.decide(id, true)).id);
      if (move === 'no' && id) denied.push((await executor.approvals.decide(id, { deny: id })).id);
    }
    const reported = results.flatMap(({ writes }) => writes.map(({ approvalId }) => approvalId!));
    expect([payments().length - paidBefore, reported.sort()]).toEqual([approved.length, approved.sort()]);
    for (const id of denied) expect(results.filter(({ text }) => text.includes(id))).toHaveLength(1);
  });
  await fc.assert(property, { seed: 15, numRuns: 25 });
});
