import type { Tool } from '@movie-agent/runtime';
import { parseJson } from '../../../packages/runtime/src/base/json.ts';
import { formatOutcome } from '../../../packages/runtime/src/results/format-outcome.ts';
import { countTokens, cpuPerCall, type Row } from '../measure.ts';
import { makeRows, SHAPES } from '../results/rows.ts';

const TOOL = { kind: 'query', document: '', paging: { size: 'first', after: 'after' } } as Tool;
const SIZES: [label: string, rows: number, calls: number][] = [
  ['5 rows', 5, 50_000],
  ['50 rows', 50, 5000],
  ['5 MB', 24_000, 30],
  ['50 MB', 240_000, 5],
];

const pretty = (data: unknown): string => JSON.stringify(data, null, 2);
const ours = (data: unknown): string =>
  formatOutcome({ status: 'ok', data }, TOOL, { resultFormat: 'compact' });

export default async function results(): Promise<Row[]> {
  const rows: Row[] = [];
  const baselines = { 'pretty JSON': pretty, 'minified JSON': JSON.stringify };
  for (const [baselineName, write] of Object.entries(baselines)) {
    for (const shape of Object.keys(SHAPES) as (keyof typeof SHAPES)[]) {
      const data = { items: makeRows(shape, 50) };
      const tokens = { ours: countTokens(ours(data)), baseline: countTokens(write(data)) };
      rows.push({ name: `50 rows, ${shape}`, unit: 'tokens', ...tokens, baselineName });
    }
    for (const [label, count, calls] of SIZES) {
      const data = { items: makeRows('nested objects and lists', count) };
      rows.push({
        name: `Writing ${label}${count > 50 ? ' (ours is cut)' : ''}`,
        unit: 'µs',
        ours: await cpuPerCall(() => ours(data), calls),
        baseline: await cpuPerCall(() => write(data), calls),
        baselineName,
      });
    }
  }
  const reply = JSON.stringify(makeRows('nested objects and lists', 24_000));
  const replies = {
    '5 MB': reply,
    '5 MB with 64-bit ids': reply.replaceAll(/"ISS_\w+"/g, '9007199254740993'),
  };
  for (const [label, text] of Object.entries(replies)) {
    rows.push({
      name: `Parsing ${label}`,
      unit: 'µs',
      ours: await cpuPerCall(() => parseJson(text), 10),
      baseline: await cpuPerCall(() => JSON.parse(text), 10),
      baselineName: 'JSON.parse, which rounds them',
    });
  }
  return rows;
}
