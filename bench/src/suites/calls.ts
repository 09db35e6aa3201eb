import { fork } from 'node:child_process';
import { once } from 'node:events';
import { createExecutor } from '@movie-agent/runtime';
import { catalogOf, guarded, RUN, SMALL_QUERY, startApi, type Load } from '../calls/api.ts';
import { cpuPerCall, median, type Row } from '../measure.ts';

const ROUNDS = 3;

const newBooks = (length: number): object => ({
  books: Array.from({ length }, (_, id) => ({
    title: `Book ${id}`,
    year: 2000,
    genre: 'POETRY',
    tags: ['new'],
  })),
});

const CASES: [label: string, ...Load][] = [
  ['5 rows, 32 at a time', 'books', SMALL_QUERY, 20_000, 32],
  ['5 rows, one at a time', 'books', SMALL_QUERY, 8000, 1],
  ['50 rows, 32 at a time', 'books', { first: 50 }, 3000, 32],
  ['an approved write', 'addBooks', newBooks(1), 1000, 1],
  ['arguments of 1,000 objects', 'addBooks', newBooks(1000), 100, 1],
  ['arguments of 10,000 objects', 'addBooks', newBooks(10_000), 15, 1],
  ['a 5 MB result', 'books', { first: 35_000 }, 8, 1],
];

/** Medians of alternating rounds, so that a busy spell of the machine falls on both sides. */
async function sideBySide(
  ours: () => Promise<number>,
  baseline: () => Promise<number>,
): Promise<Pick<Row, 'ours' | 'baseline'>> {
  const rounds: [number, number][] = [];
  while (rounds.length < ROUNDS) rounds.push([await ours(), await baseline()]);
  return {
    ours: median(rounds.map(([first]) => first)),
    baseline: median(rounds.map(([, second]) => second)),
  };
}

function heapMegabytes(): number {
  if (!globalThis.gc) throw new Error('Run this benchmark with --expose-gc.');
  globalThis.gc();
  return process.memoryUsage().heapUsed / 1e6;
}

/** Starts a side in a process of its own. */
function startSide(
  side: 'ours' | 'baseline',
  endpoint: string,
): { cpuOf(load: Load): Promise<number>; stop(): void } {
  const child = fork(new URL('../calls/side.ts', import.meta.url), [side, endpoint]);
  child.on('exit', (code) => code && process.exit(code));
  return {
    async cpuOf(load) {
      child.send(load);
      const [cpu] = await once(child, 'message');
      return cpu;
    },
    stop: () => child.disconnect(),
  };
}

export default async function calls(): Promise<Row[]> {
  const api = await startApi();
  const ours = startSide('ours', api.endpoint);
  const baseline = startSide('baseline', api.endpoint);
  const rows: Row[] = [];

  for (const [label, ...load] of CASES) {
    const figures = await sideBySide(
      () => ours.cpuOf(load),
      () => baseline.cpuOf(load),
    );
    rows.push({
      name: `CPU per call: ${label}`,
      unit: 'µs',
      baselineName: 'graphql-request + zod',
      ...figures,
    });
  }
  ours.stop();
  baseline.stop();

  const small = createExecutor({ catalog: catalogOf(10), endpoint: api.endpoint });
  const large = createExecutor({ catalog: catalogOf(3000), endpoint: api.endpoint });
  const starts = await sideBySide(
    () => cpuPerCall(() => large.startRun(RUN), 30_000),
    () => cpuPerCall(() => small.startRun(RUN), 30_000),
  );
  rows.push({ name: 'CPU to start a run: 3,000 tools', unit: 'µs', baselineName: '10 tools', ...starts });

  const call = guarded(small.startRun(RUN));
  await cpuPerCall(() => call('books', SMALL_QUERY), 10_000, 32);
  const before = heapMegabytes();
  const perRun = await cpuPerCall(() => guarded(small.startRun(RUN))('books', SMALL_QUERY), 100_000, 32);
  await cpuPerCall(() => call('books', SMALL_QUERY), 100_000, 32);
  rows.push(
    { name: 'CPU per call: 5 rows, 32 at a time, a new run for each', unit: 'µs', ours: perRun },
    {
      name: 'Heap after 240,000 more calls',
      unit: 'MB',
      ours: heapMegabytes(),
      baseline: before,
      baselineName: 'before',
    },
  );

  await Promise.all([small.close(), large.close()]);
  api.stop();
  return rows;
}
