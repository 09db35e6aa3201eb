import { fork } from 'node:child_process';
import { on, once } from 'node:events';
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
const STEP = 4;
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

async function race(jobs: object[]) {
  const workers = await Promise.all(jobs.map(startWorker));
  for (const { worker } of workers) worker.send('go');
  return (await Promise.all(workers.map(({ lines }) => lines))).flat();
}

const byValue = (a: unknown, b: unknown) => Number(a) - Number(b);
const amountsIn = (received: Received[]) => received.flatMap(({ variables }) => variables.amount ?? []);

describe.each(DATABASES)('replicas on $engine', { timeout: 900_000 }, ({ fresh }) => {
  it('migrate an empty store together', async () => {
    await using shop = await startShop();
    const job = { endpoint: shop.endpoint, location: await fresh() };
    await race(Array.from({ length: PROCESSES }, () => job));
    expect(shop.received).toHaveLength(PROCESSES);
  });

  it(`send each of ${APPROVALS} approved writes exactly once, racing ${PROCESSES} at a time`, async () => {
    await using shop = await startShop();
    const location = await fresh();
    const store = await openStore(location);
    const executor = createExecutor({ catalog, ...shop, store });
    const ids: string[] = [];
    const expected: number[] = [];
    for (let first = 1; first <= APPROVALS; first += STEP) {
      const run = executor.startRun({
        ...clerk,
        approve: async ({ summary }) => Boolean(await summary()) && 'later',
      });
      const amounts = Array.from({ length: STEP }, (_, at) => first + at);
      const parked = await Promise.all(amounts.map((amount) => run.call('pay', { amount })));
      for (const [at, { approvalId }] of parked.entries()) {
        const amount = at % 2 === 0 ? first + at : -(first + at);
        ids.push((await executor.approvals.decide(approvalId!, amount > 0 || { variables: { amount } })).id);
        expected.push(amount);
      }
    }

    const job = { endpoint: shop.endpoint, location, ids };
    // Half of the replicas resume each write, and half are workers.
    const jobs = Array.from({ length: PROCESSES }, (_, at) =>
      at % 2 ? { ...job, ids: [], sweeps: true } : job,
    );
    const reports = await race(jobs);

    expect(amountsIn(shop.received).sort(byValue)).toEqual(expected.sort(byValue));
    expect(reports.filter(([status]) => status === 'ok')).toHaveLength((PROCESSES / 2) * APPROVALS);
    const outcomes = (await executor.approvals.list()).map(({ result }) => result?.status);
    expect(outcomes).toEqual(ids.map(() => 'ok'));
    await executor.close();
    await store.close();
  });

  it(`keep to a rule's limit of ${APPROVALS / 10} writes, racing ${PROCESSES} at a time`, async () => {
    await using shop = await startShop();
    const limit = APPROVALS / 10;
    const job = { endpoint: shop.endpoint, location: await fresh(), limit };
    await race(Array.from({ length: PROCESSES }, () => job));
    expect(amountsIn(shop.received)).toHaveLength(limit);
  });

  it(`send nothing twice and lose no approval over ${KILLS} SIGKILLs`, async ({ annotate }) => {
    await using shop = await startShop(() => sleep(3, { data: { done: 'yes' } }));
    const location = await fresh();
    const delays = await fc.sample(fc.noBias(fc.integer({ min: 0, max: 239 })), { seed: 5, numRuns: KILLS });
    const reports: string[][] = [];
    const killer = async () => {
      for (let delay = delays.pop(); delay !== undefined; delay = delays.pop()) {
        const job = { endpoint: shop.endpoint, location, firstAmount: 1 + delays.length * 10_000 };
        const { worker, lines } = await startWorker(job);
        worker.send('go');
        // Counting a replica's writes, and not only time, spreads the kills over its steps on a slow machine too.
        const progress = on(worker, 'message');
        for (let left = delay % 12; left > 0; left--) await progress.next();
        await sleep(Math.floor(delay / 12));
        worker.kill('SIGKILL');
        reports.push(...(await lines));
      }
    };
    await Promise.all([killer(), killer()]);

    const store = await openStore(location);
    const executor = createExecutor({ catalog, ...shop, store });
    // A worker sends what was left approved. Resuming the rest waits until their senders count as gone.
    await executor.sendApproved({ credentials: () => ({}) });
    const parked = await executor.approvals.list();
    await Promise.all(parked.map(({ id, user }) => executor.startRun({ ...clerk, user }).resume(id)));
    const entries = await store.approvals.list();
    const statusOf = new Map(
      entries.map(({ variables, result }) => [variables.amount, result?.status ?? 'pending']),
    );

    const amounts = amountsIn(shop.received);
    expect([new Set(amounts).size, statusOf.size]).toEqual([amounts.length, entries.length]);
    // Whatever arrived is in the ledger, with the values that were approved.
    for (const amount of amounts) expect(['ok', 'uncertain']).toContain(statusOf.get(amount));
    for (const [amount, status] of statusOf) if (status === 'ok') expect(amounts).toContain(amount);
    const changed = entries.filter(({ askedVariables }) => askedVariables);
    for (const { askedVariables } of changed) expect(amounts).not.toContain(askedVariables?.amount);
    // Whatever a replica was told still holds.
    const HOLDS = { ok: ['ok'], approved: ['ok', 'uncertain'], pending: ['ok', 'uncertain', 'pending'] };
    for (const [told, amount] of reports) {
      const status = statusOf.get(Number(amount)) ?? (told === 'pending' && statusOf.get(-Number(amount)));
      expect(HOLDS[told!]).toContain(status);
    }
    expect(Math.min(parked.length, changed.length)).toBeGreaterThan(0);
    const uncertain = [...statusOf.values()].filter((status) => status === 'uncertain').length;
    await annotate(
      `${entries.length} writes, ${parked.length} parked, ${changed.length} changed, ${amounts.length} sent, ${uncertain} uncertain`,
    );
    await executor.close();
    await store.close();
  });
});
