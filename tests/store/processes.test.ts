import { fork } from 'node:child_process';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { createExecutor } from '@movie-agent/runtime';
import { openStore } from '@movie-agent/store';
import * as fc from 'fast-check';
import { describe, expect, it, onTestFinished } from 'vitest';
import { shopCatalog, startShop, type Received } from '../shop/shop.ts';
import { DATABASES } from './databases.ts';

// CI runs the full size.
const [APPROVALS, KILLS] = process.env.CI ? [1000, 100] : [100, 12];
const PROCESSES = 8;
const catalog = shopCatalog();
const clerk = { user: 'u1', role: 'clerk', approve: () => 'later' as const };

async function startWorker(job: object) {
  const worker = fork(new URL('worker.mjs', import.meta.url), {
    stdio: ['ignore', 'pipe', 'inherit', 'ipc'],
    execArgv: [],
  });
  onTestFinished(() => void worker.kill('SIGKILL'));
  const lines = text(worker.stdout!).then((output) =>
    output
      .split('\n')
      .filter(Boolean)
      .map((line) => line.split(' ')),
  );
  worker.send({ catalog, ...job });
  const [first] = await Promise.race([once(worker, 'message'), once(worker, 'exit')]);
  expect(first).toBe('ready');
  return { worker, lines };
}

const amountsIn = (received: Received[]) => received.flatMap(({ variables }) => variables.amount ?? []);

describe.each(DATABASES)('replicas on $engine', { timeout: 900_000 }, ({ fresh }) => {
  it('migrate an empty store together', async () => {
    await using shop = await startShop();
    const job = { endpoint: shop.endpoint, location: await fresh() };
    const workers = await Promise.all(Array.from({ length: PROCESSES }, () => startWorker(job)));
    for (const { worker } of workers) worker.send('go');
    await Promise.all(workers.map(({ lines }) => lines));
    expect(shop.received).toHaveLength(PROCESSES);
  });

  it(`send each of ${APPROVALS} approved writes exactly once, racing ${PROCESSES} at a time`, async () => {
    await using shop = await startShop();
    const location = await fresh();
    const store = await openStore(location);
    const executor = createExecutor({ catalog, ...shop, store });
    const ids: string[] = [];
    for (let amount = 0; amount < APPROVALS; amount++) {
      const { approvalId } = await executor.startRun(clerk).call('pay', { amount });
      ids.push((await executor.approvals.decide(approvalId!, true)).id);
    }

    const job = { endpoint: shop.endpoint, location, ids };
    const workers = await Promise.all(Array.from({ length: PROCESSES }, () => startWorker(job)));
    for (const { worker } of workers) worker.send('go');
    const reports = (await Promise.all(workers.map(({ lines }) => lines))).flat();

    expect(amountsIn(shop.received).sort((a, b) => Number(a) - Number(b))).toEqual(
      ids.map((_, amount) => amount),
    );
    expect(reports).toHaveLength(PROCESSES * APPROVALS);
    const outcomes = (await executor.approvals.list()).map(({ result }) => result?.status);
    expect(outcomes).toEqual(ids.map(() => 'ok'));
    await executor.close();
    await store.close();
  });

  it(`send nothing twice and lose no approval over ${KILLS} SIGKILLs`, async ({ annotate }) => {
    await using shop = await startShop(() => sleep(3, { data: { done: 'yes' } }));
    const location = await fresh();
    const delays = await fc.sample(fc.noBias(fc.integer({ min: 0, max: 120 })), { seed: 5, numRuns: KILLS });
    const reports: string[][] = [];
    const killer = async () => {
      for (let delay = delays.pop(); delay !== undefined; delay = delays.pop()) {
        const job = { endpoint: shop.endpoint, location, firstAmount: delays.length * 10_000 };
        const { worker, lines } = await startWorker(job);
        worker.send('go');
        await sleep(delay);
        worker.kill('SIGKILL');
        reports.push(...(await lines));
      }
    };
    await Promise.all([killer(), killer()]);

    const store = await openStore(location);
    const executor = createExecutor({ catalog, ...shop, store });
    const approvals = await executor.approvals.list();
    const results = new Map(
      await Promise.all(
        approvals.map(async ({ id }) => [id, (await executor.startRun(clerk).resume(id)).status] as const),
      ),
    );
    const amounts = amountsIn(shop.received);
    expect(new Set(amounts).size).toBe(amounts.length);
    expect(reports.length).toBeGreaterThan(0);
    for (const [step, id] of reports) {
      expect(step === 'approved' ? ['ok', 'uncertain'] : ['ok', 'uncertain', 'pending']).toContain(
        results.get(id!),
      );
    }
    for (const { id, variables } of approvals) {
      if (results.get(id) !== 'uncertain')
        expect(amounts.includes(variables.amount!)).toBe(results.get(id) === 'ok');
    }
    const uncertain = [...results.values()].filter((status) => status === 'uncertain').length;
    await annotate(`${approvals.length} parked, ${amounts.length} sent, ${uncertain} uncertain`);
    await executor.close();
    await store.close();
  });
});
