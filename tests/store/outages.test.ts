import { setImmediate as nextTurn } from 'node:timers/promises';
import { createExecutor, memoryStore } from '@movie-agent/runtime';
import { openStore } from '@movie-agent/store';
import { expect, it, onTestFinished, vi } from 'vitest';
import { shopCatalog, startShop } from '../shop/shop.ts';

const catalog = shopCatalog();
const clerk = { user: 'u1', role: 'clerk', approve: () => true };

it('never says that a stored write did not run when it cannot look', async () => {
  await using shop = await startShop();
  const store = memoryStore();
  const executor = createExecutor({ catalog, ...shop, store });
  const replay = () => executor.startRun(clerk).call('pay', { amount: 1 }, { key: 'k' });
  const { approvalId = '' } = await replay();
  const aborted = executor.startRun({ ...clerk, signal: AbortSignal.abort() });
  expect(await aborted.resume(approvalId)).toMatchObject({ status: 'pending', approvalId });

  const get = vi.spyOn(store.approvals, 'get').mockRejectedValue(new Error('down'));
  expect(await executor.startRun(clerk).resume(approvalId)).toMatchObject({ status: 'pending', approvalId });
  expect((await replay()).status).toBe('uncertain');
  get.mockRestore();
  expect((await replay()).status).toBe('ok');
  expect(shop.received).toHaveLength(1);
});

it('tries a store that hangs twice, however many writes wait for the audit trail', async () => {
  await using shop = await startShop();
  const store = memoryStore();
  const hang = Promise.withResolvers<void>();
  const append = vi.spyOn(store.audit, 'append').mockReturnValue(hang.promise);
  const executor = createExecutor({ catalog, ...shop, store });
  const writes: Promise<{ status: string }>[] = [];
  for (let amount = 0; amount < 30; amount++) {
    writes.push(executor.startRun(clerk).call('pay', { amount }));
    await nextTurn();
  }
  hang.reject(new Error('timed out'));
  for (const { status } of await Promise.all(writes)) expect(status).toBe('failed');
  // Twice for the approvals, and at most twice more for the calls' ends.
  expect(append.mock.calls.length).toBeLessThanOrEqual(4);
  expect(shop.received).toEqual([]);
});

it('records a write in flight before close returns', async () => {
  const arrived = Promise.withResolvers<void>();
  await using shop = await startShop(() => (arrived.resolve(), { data: { done: 'yes' } }));
  const store = memoryStore();
  const update = store.approvals.update.bind(store.approvals);
  store.approvals.update = (...args) =>
    nextTurn()
      .then(() => nextTurn())
      .then(() => update(...args));
  const append = vi.spyOn(store.audit, 'append');
  const executor = createExecutor({ catalog, ...shop, store, fetch });
  const write = executor.startRun(clerk).call('pay', { amount: 1 }, { key: 'k' });
  await arrived.promise;
  await executor.close();
  expect(await store.approvals.list()).toMatchObject([{ state: 'done' }]);
  expect(append.mock.lastCall?.[0]).toMatchObject([{ type: 'tool-end', status: 'ok' }]);
  await write;
});

it('lists a lapsed write under the state that it is in now', async () => {
  onTestFinished(() => void vi.useRealTimers());
  const executor = createExecutor({ catalog, store: memoryStore() });
  await executor.startRun({ ...clerk, approve: () => 'later' }).call('pay', { amount: 1 });
  vi.setSystemTime(Date.now() + 25 * 60 * 60 * 1000);
  expect(await executor.approvals.list({ states: ['expired'] })).toHaveLength(1);
});

it('outlives a listener that rejects', async () => {
  const warning = vi.spyOn(process, 'emitWarning').mockImplementation(() => {});
  onTestFinished(() => warning.mockRestore());
  const onEvent = (() => Promise.reject(new Error('down'))) as () => unknown;
  await createExecutor({ catalog, onEvent }).startRun().call('nothing');
  await nextTurn();
  expect(warning).toHaveBeenCalledTimes(2);
});

it.each([' postgres://u:p@db/app', 'jdbc:postgresql://db/app'])(
  'does not take %j for a file',
  async (url) => {
    await expect(openStore(url)).rejects.toThrow('or a postgres:// URL');
  },
);
