import { chain, defineAgent, documentSearch, sequence } from '@movie-agent/agents';
import { createExecutor, defineTool, memoryStore, ToolError } from '@movie-agent/runtime';
import { describe, expect, it, vi } from 'vitest';
import { z } from 'zod';
import { ADAPTERS } from './drivers.ts';
import { catalog, choose, clerk, crash, pay, said, setUp } from './setting.ts';
import { createTeam } from './team.ts';

const later = { ...clerk, memoryId: 'm', approve: () => 'later' as const };
const who = { user: 'u1', memoryId: 'm', approve: () => true };

function payTool(execute: () => unknown) {
  const input = z.object({ amount: z.number() });
  return defineTool({ name: 'pay', description: 'Pays.', input, writes: true, execute });
}

describe.each(ADAPTERS)('a process on %s that dies while it sends a write', (adapter) => {
  /** Gives an agent on what the store held at that moment. */
  async function afterDeath(script) {
    const { driver, requests } = await setUp(adapter, [pay(5), 'Paid.', ...script]);
    const [store, leftBehind] = [memoryStore(), memoryStore()];
    const save = vi.spyOn(store.conversations, 'save');
    let sent = 0;
    const tool = payTool(async () => {
      sent++;
      const [key] = save.mock.lastCall!;
      await leftBehind.conversations.acquire(key, 'dead', 0);
      await leftBehind.conversations.save(key, 'dead', await store.conversations.load(key));
      for (const entry of await store.approvals.list()) await leftBehind.approvals.create(entry);
    });
    const agentOn = (store) => defineAgent({ driver, executor: createExecutor({ tools: [tool], store }) });
    await agentOn(store).chat('Pay 5', who);
    return { agent: agentOn(leftBehind), requests, sent: () => sent };
  }

  it('does not send it again', async () => {
    const { agent, sent } = await afterDeath([pay(5), 'It may be paid.']);
    expect([(await agent.chat('Pay 5', who)).text, sent()]).toEqual([
      'It may be paid.\nNote: a call of pay got no clear answer, so its change may or may not have been made.',
      1,
    ]);
  });

  it('leaves it in memory, as uncertain', async () => {
    const { agent, requests } = await afterDeath(['Perhaps.']);
    await agent.chat('Well?', who);
    expect(said(requests[2])).toEqual(['Pay 5', '', expect.stringContaining('may or may not'), 'Well?']);
    expect(requests[2]?.messages[2]).toMatchObject({
      tool_calls: [{ function: { name: 'pay', arguments: { amount: 5 } } }],
    });
  });
});

it('a write that was refused is sent by a retry', async () => {
  const { driver } = await setUp('ollama', [pay(5), crash, pay(5), 'Paid.']);
  let tries = 0;
  const tool = payTool(() => {
    if (++tries === 1) throw new ToolError('The till is closed.');
  });
  const steps = [defineAgent({ driver, tools: [tool] })];
  await sequence({ steps, onError: () => 'retry' }).chat('Pay 5', who);
  expect(tries).toBe(2);
});

it('a supervisor that asks again after a substitute does not repeat the write', async () => {
  const script = [choose('payer'), pay(5), crash, choose('payer'), pay(5), 'Paid.', choose('done')];
  const setting = await setUp('ollama', script);
  const team = createTeam(setting, { onError: () => ({ result: 'The payer is down.' }) });
  expect([(await team.chat('Pay', clerk)).text, setting.payments()]).toEqual(['Paid.', [5]]);
});

describe('a parked turn', () => {
  async function parkedAndApproved() {
    const store = memoryStore();
    const setting = await setUp('ollama', [pay(5), 'Paid.'], store);
    const agent = defineAgent(setting);
    const { approvalIds } = await agent.chat('Pay 5', later);
    await setting.executor.approvals.decide(approvalIds[0]!, true);
    return { ...setting, store, agent, approvalIds };
  }

  it('is not used up by a run that cannot send its write', async () => {
    const { driver, store, agent, approvalIds, payments } = await parkedAndApproved();
    const elsewhere = defineAgent({ driver, executor: createExecutor({ catalog, store }) });
    expect(await elsewhere.resume(later)).toMatchObject({
      stopReason: 'pending',
      text: expect.stringContaining('cannot be sent from here'),
      approvalIds,
    });
    expect([(await agent.resume(later)).text, payments()]).toEqual(['Paid.', [5]]);
  });

  it('is not started over by a chain that shares its name', async () => {
    const { agent } = await parkedAndApproved();
    await expect(chain({ agent }).resume(later)).rejects.toThrow('belongs to the agent of this name');
  });

  it('still waits when it is aborted as it parks', async () => {
    const agent = defineAgent(await setUp('ollama', [pay(5)]));
    const stop = new AbortController();
    const { stopReason, approvalIds } = await agent.chat('Pay 5', {
      ...later,
      signal: stop.signal,
      onEvent: ({ type }) => (type === 'tool-end' ? stop.abort() : undefined),
    });
    expect([stopReason, approvalIds.length]).toEqual(['pending', 1]);
  });
});

it('members with no executor may each have a tool of one name', async () => {
  const { driver } = await setUp('ollama', () => 'Yes.');
  const reader = () => defineAgent({ driver, tools: documentSearch({ folder: import.meta.dirname }).tools });
  expect((await sequence({ steps: [reader(), reader()] }).chat('Hi')).text).toBe('Yes.');
});
