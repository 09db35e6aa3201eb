import { createExecutor, defineTool, memoryStore } from '@movie-agent/runtime';
import { expect, it, vi } from 'vitest';
import { z } from 'zod';

function saveTool(execute: () => unknown = () => 'Saved.') {
  const input = z.object({
    text: z.string(),
    password: z
      .string()
      .refine((given) => given.length > 11, { error: ({ input }) => `${String(input)} is too short` })
      .optional(),
  });
  return defineTool({ name: 'save', description: 'Saves.', input, writes: true, execute });
}

it('does not repeat the write that a process died on, just before it restarted', async () => {
  const [store, leftBehind] = [memoryStore(), memoryStore()];
  const execute = vi.fn(async () => {
    for (const entry of await store.approvals.list())
      await leftBehind.approvals.create({ ...entry, leaseUntil: Date.now() + 50 });
  });
  const save = (store) =>
    createExecutor({ tools: [saveTool(execute)], store })
      .startRun({ user: 'u', approve: () => true })
      .call('save', { text: 'a' });
  await save(store);
  expect(await save(leftBehind)).toMatchObject({
    status: 'denied',
    text: expect.stringContaining('may have happened'),
  });
  expect(execute).toHaveBeenCalledOnce();
});

it('keeps no secret that another input quotes', async () => {
  const [store, onEvent] = [memoryStore(), vi.fn()];
  const run = createExecutor({ tools: [saveTool()], store, onEvent }).startRun({ approve: () => true });
  await run.call('save', { text: 'Yours is hunter-two-three.', password: 'hunter-two-three' });
  expect((await run.writes())[0]?.variables).toEqual({ text: 'Yours is [masked].', password: '[masked]' });
  expect(JSON.stringify([await store.approvals.list(), onEvent.mock.calls])).not.toContain('hunter');
});

it('gives the reason for a denial to the run that resumes', async () => {
  const executor = createExecutor({ tools: [saveTool()], store: memoryStore() });
  const run = executor.startRun({ user: 'u', approve: () => 'later' });
  const { approvalId } = await run.call('save', { text: 'a' });
  await executor.approvals.decide(approvalId!, { deny: 'Not on a Friday.' });
  expect(await run.resume(approvalId!)).toMatchObject({
    status: 'denied',
    text: expect.stringContaining('Friday'),
  });
});

it('with no store, lets large writes go, and not an uncertain one', async () => {
  const execute = vi.fn().mockRejectedValueOnce(new Error('Lost.'));
  const run = createExecutor({ tools: [saveTool(execute)] }).startRun({
    approve: () => true,
    budget: { toolCalls: 200 },
  });
  expect((await run.call('save', { text: 'first' })).status).toBe('uncertain');
  for (let count = 0; count < 100; count++) await run.call('save', { text: 'x'.repeat(500_000) });
  expect((await run.writes()).length).toBeLessThan(70);
  expect((await run.call('save', { text: 'first' })).status).toBe('denied');
});

it.each([
  ['denied', { text: 'x'.repeat(500_000) }, {}],
  ['invalid', { text: 'x'.repeat(500_000), password: 'hunter-two' }, {}],
  ['invalid', { ['k'.repeat(500_000)]: 1, password: 'hunter-two' }, {}],
  ['over_budget', { text: 'x'.repeat(500_000) }, { toolCalls: 0 }],
])('keeps the events of a call that is %s small, and free of its secrets', async (status, args, budget) => {
  const onEvent = vi.fn();
  const run = createExecutor({ tools: [saveTool()], store: memoryStore(), onEvent }).startRun({
    id: 'r',
    budget,
  });
  expect((await run.call('save', args)).status).toBe(status);
  const events = JSON.stringify(onEvent.mock.calls);
  expect(events.length).toBeLessThan(6000);
  expect(events).not.toContain('hunter');
});
