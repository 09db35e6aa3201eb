import { arithmetic, calculator, chain, DEFAULT_SYSTEM_MESSAGE, defineAgent } from '@movie-agent/agents';
import { describe, expect, it } from 'vitest';
import { z } from 'zod';
import { ADAPTERS } from './drivers.ts';
import { clerk, crash, offered, pay, said, setUp } from './setting.ts';

const sum = { calls: [{ name: 'calculator', arguments: { expression: '0.1 + 0.2' } }] };
const verdict = z.object({ score: z.number().max(10) });

describe.each(ADAPTERS)('an agent on %s', (adapter) => {
  it('calls a function tool with no executor, and streams its answer', async () => {
    const { driver, requests } = await setUp(adapter, [sum, 'It comes to 0.3 in all.']);
    const deltas: string[] = [];
    const agent = defineAgent({ driver, tools: [calculator] });
    const result = await agent.chat('Add them', { onText: (delta) => deltas.push(delta) });
    expect(result).toMatchObject({ text: 'It comes to 0.3 in all.', stopReason: 'done' });
    expect(result.usage).toMatchObject({ modelCalls: 2, toolCalls: 1 });
    expect(deltas.length).toBeGreaterThan(1);
    expect(deltas.join('')).toBe(result.text);
    expect(requests[0]?.messages[0]).toMatchObject({
      role: 'system',
      content: expect.stringContaining(DEFAULT_SYSTEM_MESSAGE),
    });
    expect(said(requests[1])?.at(-1)).toBe('0.3');
  });

  it('is offered exactly the tools that it lists, inside the role', async () => {
    const { driver, executor, requests } = await setUp(adapter, () => 'Hello.');
    await defineAgent({ driver, executor, tools: ['pay', 'salaries', calculator] }).chat('Hi', clerk);
    await defineAgent({ driver, executor, tools: ['*', calculator] }).chat('Hi');
    expect(requests.map(offered)).toEqual([
      ['pay', 'calculator'],
      ['order', 'orders', 'calculator', 'describe_tool', 'analyze_list'],
    ]);
  });

  it('has an answer that does not fit its schema corrected, with no tools', async () => {
    const script = ['{"score": 11}', '```json\n{"score": 9}\n```', '{"score": 1}'];
    const { driver, executor, requests } = await setUp(adapter, script);
    const agent = defineAgent({ driver, executor, output: verdict, outputKey: 'verdict' });
    const result = await agent.chat('Rate it', { memoryId: 'm' });
    expect(result).toMatchObject({ output: { score: 9 }, state: { verdict: { score: 9 } } });
    expect(said(requests[1])?.at(-1)).toContain('- score: Too big');
    expect(offered(requests[1])).toEqual([]);
    expect(requests[1]?.format).toMatchObject({ required: ['score'] });
    await agent.chat('Again', { memoryId: 'm' });
    expect(said(requests[2])).toEqual(['Rate it', script[1], 'Again']);
  });

  it('stops when the correction does not fit either', async () => {
    const { driver, requests } = await setUp(adapter, () => 'Nine.');
    const result = await defineAgent({ driver, output: verdict }).chat('Rate it');
    expect([result.stopReason, result.output, requests.length]).toEqual(['invalid-output', undefined, 2]);
  });

  it.each([
    ['answer', 'done'],
    ['fail', 'unknown-tool'],
  ] as const)('meets an invented tool name with the strategy "%s"', async (unknownTool, stopReason) => {
    const { driver } = await setUp(adapter, [{ calls: [{ name: 'calculate' }] }, 'Sorry.']);
    const result = await defineAgent({ driver, tools: [calculator], unknownTool }).chat('Add');
    expect(result.stopReason).toBe(stopReason);
    expect(result.messages[2]?.content).toContain('Closest: calculator');
  });

  it('remembers a write whose turn then failed', async () => {
    const { driver, executor, requests } = await setUp(adapter, [pay(5), crash, 'You paid 5.']);
    const agent = defineAgent({ driver, executor });
    await expect(agent.chat('Pay 5', { ...clerk, memoryId: 'm' })).rejects.toThrow('out of memory');
    await agent.chat('Did it work?', { ...clerk, memoryId: 'm' });
    expect(said(requests[2])).toEqual(['Pay 5', '', expect.stringContaining('yes'), 'Did it work?']);
  });

  it('does not write again when a failed message is sent again, however the model spells it', async () => {
    const { driver, executor, payments } = await setUp(adapter, [pay(5), crash, pay('5'), pay(6), 'Paid.']);
    const agent = defineAgent({ driver, executor });
    await expect(agent.chat('Pay 5, then 6', { ...clerk, memoryId: 'm' })).rejects.toThrow('out of memory');
    expect((await agent.chat('Pay 5, then 6', { ...clerk, memoryId: 'm' })).text).toBe('Paid.');
    expect(payments()).toEqual([5, 6]);
  });

  it('parks a write, and resumes on the same budget once it is decided', async () => {
    const { driver, executor, payments } = await setUp(adapter, [pay(5), 'Paid.']);
    const agent = defineAgent({ driver, executor });
    const parked = await agent.chat('Pay 5', { ...clerk, approve: () => 'later', budget: { modelCalls: 3 } });
    const again = { user: 'u1', role: 'clerk', memoryId: parked.memoryId };
    expect(await agent.resume(again)).toMatchObject({
      stopReason: 'pending',
      approvalIds: parked.approvalIds,
    });
    await executor.approvals.decide(parked.approvalIds[0]!, true);
    await expect(agent.resume({ ...again, user: 'u2' })).rejects.toThrow('no unfinished turn');
    await expect(agent.resume({ ...again, role: 'admin' })).rejects.toThrow('has no unfinished turn');
    expect(await agent.resume(again)).toMatchObject({
      text: 'Paid.',
      runId: parked.runId,
      usage: { modelCalls: 2, toolCalls: 1 },
      budget: { modelCalls: 3 },
    });
    expect(payments()).toEqual([5]);
  });

  it('is skipped by a chain for pure arithmetic, and remembers the answer', async () => {
    const { driver, requests } = await setUp(adapter, ['0.9']);
    const assistant = chain({ before: [arithmetic], agent: defineAgent({ driver }) });
    const result = await assistant.chat('0.1 + 0.2', { memoryId: 'm' });
    expect([result.text, result.usage.modelCalls]).toEqual(['0.3', 0]);
    await assistant.chat('What is that times 3?', { memoryId: 'm' });
    expect(requests.map(said)).toEqual([['0.1 + 0.2', '0.3', 'What is that times 3?']]);
  });
});
