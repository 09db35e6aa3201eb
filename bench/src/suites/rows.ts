import { deepEqual } from 'node:assert/strict';
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as pause } from 'node:timers/promises';
import { catalogFromSdl } from '@movie-agent/codegen';
import { createExecutor, type AnalysisResult } from '@movie-agent/runtime';
import { cpuPerCall, median, type Row } from '../measure.ts';

const ROUNDS = 3;
const PAGE_SIZE = 100;
const SIZES: [rows: number, calls: number][] = [
  [1000, 50],
  [100_000, 1],
];
const SINCE = '2024-01-02T00:00:00Z';
const TOP_CUSTOMERS = {
  tool: 'orders',
  where: [
    { field: 'state', op: 'eq', value: 'PAID' },
    { field: 'placedAt', op: 'gte', value: SINCE },
  ],
  compute: 'sum',
  of: 'total',
  groupBy: ['customer'],
  limit: 5,
};

const catalog = catalogFromSdl(`
  scalar DateTime
  enum State { OPEN PAID }
  type Customer { id: ID! name: String! }
  type Order { id: ID! state: State! total: Float! placedAt: DateTime! customer: Customer! }
  type Orders { totalItems: Int! items: [Order!]! }
  type Query { orders(count: Int!, take: Int, skip: Int): Orders! }`);

interface Order {
  state: string;
  total: number;
  placedAt: string;
  customer: { id: string };
}

/** What one would write by hand. It checks nothing. */
async function plainLoop(endpoint: string, count: number, onPage: (orders: Order[]) => void): Promise<void> {
  for (let skip = 0, total = 1; skip < total; skip += PAGE_SIZE) {
    const body = JSON.stringify({
      query: catalog.tools[0]?.document,
      variables: { count, take: PAGE_SIZE, skip },
    });
    const response = await fetch(endpoint, {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body,
    });
    const { data } = (await response.json()) as { data: { orders: { totalItems: number; items: Order[] } } };
    total = data.orders.totalItems;
    onPage(data.orders.items);
  }
}

async function plainRows(endpoint: string, count: number): Promise<Order[]> {
  const rows: Order[] = [];
  await plainLoop(endpoint, count, (orders) => rows.push(...orders));
  return rows;
}

async function plainTopSums(endpoint: string, count: number): Promise<number[]> {
  const since = Date.parse(SINCE);
  const cents = new Map<string, number>();
  await plainLoop(endpoint, count, (orders) => {
    for (const { state, placedAt, total, customer } of orders) {
      if (state !== 'PAID' || Date.parse(placedAt) < since) continue;
      cents.set(customer.id, (cents.get(customer.id) ?? 0) + Math.round(total * 100));
    }
  });
  return [...cents.values()]
    .sort((a, b) => b - a)
    .slice(0, 5)
    .map((sum) => sum / 100);
}

/** The most that the live heap grows while `work` runs. */
async function peakMegabytes(work: () => Promise<unknown>): Promise<number> {
  const live = (): number => {
    if (!globalThis.gc) throw new Error('Run this benchmark with --expose-gc.');
    globalThis.gc();
    return process.memoryUsage().heapUsed / 1e6;
  };
  // The last reply of an earlier measurement is let go a moment later.
  await pause(50);
  const before = live();
  let peak = before;
  let timer: NodeJS.Timeout;
  const sample = (): void => {
    peak = Math.max(peak, live());
    timer = setTimeout(sample, 100);
  };
  timer = setTimeout(sample, 1);
  const kept = [await work()];
  clearTimeout(timer);
  peak = Math.max(peak, live());
  // The result counts, so it is let go only now.
  kept.pop();
  return peak - before;
}

export default async function rows(): Promise<Row[]> {
  const server = fork(new URL('../rows/server.ts', import.meta.url));
  const endpoint = `http://127.0.0.1:${(await once(server, 'message'))[0]}/graphql`;
  const executors = {
    '': createExecutor({ catalog, endpoint }),
    ', both over fetch': createExecutor({ catalog, endpoint, fetch }),
  };
  const results: Row[] = [];
  for (const [wire, executor] of Object.entries(executors)) {
    for (const [count, calls] of SIZES) {
      const topSums = async (): Promise<unknown> => {
        const { data } = await executor
          .startRun()
          .call('analyze_list' as string, { ...TOP_CUSTOMERS, arguments: { count } });
        return (data as AnalysisResult).rows?.map(({ sum }) => sum);
      };
      const pairs = {
        'run.rows': [
          async () => (await executor.startRun().rows('orders' as string, { count })).rows,
          () => plainRows(endpoint, count),
        ],
        'Top five by sum': [topSums, () => plainTopSums(endpoint, count)],
      } as const;
      for (const [label, [ours, plain]] of Object.entries(pairs)) {
        deepEqual(await ours(), await plain());
        const rounds: [number, number][] = [];
        while (rounds.length < ROUNDS)
          rounds.push([await cpuPerCall(ours, calls), await cpuPerCall(plain, calls)]);
        const [own, baseline] = [0, 1].map((side) => median(rounds.map((round) => round[side] ?? 0)) / 1000);
        const [name, baselineName] = [
          `${label}, ${count.toLocaleString('en-US')} rows${wire}`,
          'a fetch loop',
        ];
        results.push({ name, unit: 'ms CPU', ours: own ?? 0, baseline, baselineName });
        if (wire !== '') continue;
        results.push({
          name,
          unit: 'MB',
          ours: await peakMegabytes(ours),
          baseline: await peakMegabytes(plain),
          baselineName,
        });
      }
    }
    await executor.close();
  }
  server.disconnect();
  return results;
}
