import { createExecutor, defineTool, memoryStore } from '@movie-agent/runtime';
import { describe, expect, it, vi } from 'vitest';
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

it('sends the keyed write of each tenant once', async () => {
  const execute = vi.fn(() => 'Saved.');
  const executor = createExecutor({ tools: [saveTool(execute)], store: memoryStore() });
  const statuses: string[] = [];
  for (const tenant of ['acme', 'globex', 'acme', 'globex']) {
    const run = executor.startRun({ user: '1', headers: { 'x-tenant': tenant }, approve: () => true });
    statuses.push((await run.call('save', { text: 'a' }, { key: 'k' })).status);
  }
  expect([statuses, execute.mock.calls.length]).toEqual([['ok', 'ok', 'ok', 'ok'], 2]);
});

describe('writes that differ only in a secret', () => {
  const [first, second] = ['first-password', 'second-password'].map((password) => ({ text: 'a', password }));
  const retry = (store, execute) =>
    createExecutor({ tools: [saveTool(execute)], store })
      .startRun({ user: 'u', approve: () => true })
      .narrow({ scope: { id: 'chat', origin: 'step', reuses: () => true } });

  it('have one fingerprint, so that it gives no secret away, and are still told apart', async () => {
    const [store, execute] = [memoryStore(), vi.fn(() => 'Saved.')];
    for (const args of [first, second, first]) await retry(store, execute).call('save', args);
    const fingerprints = (await store.approvals.list()).map(({ fingerprint }) => fingerprint);
    expect(fingerprints).toEqual([fingerprints[0], fingerprints[0]]);
    expect(execute).toHaveBeenCalledTimes(2);
  });

  it('are neither repeated nor taken for done after another process sent one', async () => {
    const [store, leftBehind, execute] = [memoryStore(), memoryStore(), vi.fn(() => 'Saved.')];
    await retry(store, execute).call('save', first);
    for (const entry of await store.approvals.list())
      await leftBehind.approvals.create({ ...entry, secretsDigest: 'elsewhere:0' });
    expect((await retry(leftBehind, execute).call('save', second)).text).toContain('may have happened');
    expect(execute).toHaveBeenCalledOnce();
  });
});

it('closes only when the write in flight has been recorded', async () => {
  const store = memoryStore();
  const [started, answer] = [Promise.withResolvers<void>(), Promise.withResolvers<string>()];
  const executor = createExecutor({ tools: [saveTool(() => (started.resolve(), answer.promise))], store });
  void executor.startRun({ approve: () => true }).call('save', { text: 'a' });
  await started.promise;
  setTimeout(() => answer.resolve('Saved.'), 20);
  await executor.close();
  expect(await store.approvals.list()).toMatchObject([{ state: 'done', result: { status: 'ok' } }]);
});
