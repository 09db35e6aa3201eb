import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ollamaEmbedder } from '@movie-agent/ollama';
import { type Catalog, createExecutor, type ExecutorOptions, type Run } from '@movie-agent/runtime';
import { splitWords } from '@movie-agent/runtime/internal';
import MiniSearch from 'minisearch';
import { countTokens, cpuPerCall, type Row } from '../measure.ts';
import { readMetaTool, type Requests } from '../search/metatool.ts';
import { catalogs } from '../tokens/schemas.ts';

type Search = (request: string) => Promise<string[]>;

const TOP = 8;
const baselineName = 'plain MiniSearch';
const folder = process.env.BENCH_REQUESTS ?? join(import.meta.dirname, '../search/tuning');
const models = process.env.BENCH_EMBEDDERS?.split(',') ?? [];

const startRun = (options: ExecutorOptions): Run =>
  createExecutor({ endpoint: 'http://unused.invalid', ...options }).startRun();

const ours =
  (run: Run): Search =>
  async (request) =>
    (await run.search(request, { limit: TOP })).map(({ name }) => name);

function plain({ tools }: { tools: readonly { name: string }[] }): Search {
  const index = new MiniSearch({ idField: 'name', fields: ['name', 'description'], tokenize: splitWords });
  index.addAll(tools);
  return async (request) =>
    index
      .search(request)
      .slice(0, TOP)
      .map(({ id }) => id);
}

async function missed(search: Search, requests: Requests): Promise<number> {
  let misses = 0;
  for (const [request, wanted] of Object.entries(requests)) {
    if (!(await search(request)).some((name) => wanted.includes(name))) misses++;
  }
  return (100 * misses) / Object.keys(requests).length;
}

async function recall(api: string, options: ExecutorOptions, requests: Requests): Promise<Row[]> {
  const baseline = await missed(plain(startRun(options)), requests);
  const rows: Row[] = [];
  for (const model of [undefined, ...models]) {
    const embedder =
      model === undefined ? undefined : ollamaEmbedder({ model, baseUrl: process.env.OLLAMA_HOST });
    rows.push({
      name: `${api}, ${Object.keys(requests).length} requests, ${model ?? 'no model'}`,
      unit: `% not in the top ${TOP}`,
      ours: await missed(ours(startRun({ ...options, embedder })), requests),
      baseline,
      baselineName,
    });
  }
  return rows;
}

async function largestOffer(run: Run, requests: string[]): Promise<number> {
  const offers = await Promise.all(requests.map((content) => run.offerTools([{ role: 'user', content }])));
  const wrapped = offers.map((tools) =>
    tools.map(({ inputSchema, ...tool }) => ({
      type: 'function',
      function: { ...tool, parameters: inputSchema },
    })),
  );
  return Math.max(...wrapped.map((tools) => countTokens(JSON.stringify(tools))));
}

async function speed(api: string, catalog: Catalog, requests: string[]): Promise<Row[]> {
  let next = 0;
  const request = (): string => requests[next++ % requests.length] ?? '';
  const [search, baseline] = [ours(startRun({ catalog })), plain(catalog)];
  const name = `${api}, ${catalog.tools.length} tools`;
  return [
    {
      name: `${name}: indexing and a first search`,
      unit: 'µs',
      ours: await cpuPerCall(() => ours(startRun({ catalog }))(request()), 5),
      baseline: await cpuPerCall(() => plain(catalog)(request()), 5),
      baselineName,
    },
    {
      name: `${name}: one search`,
      unit: 'µs',
      ours: await cpuPerCall(() => search(request()), 200),
      baseline: await cpuPerCall(() => baseline(request()), 200),
      baselineName,
    },
  ];
}

export default async function search(): Promise<Row[]> {
  const rows: Row[] = [];
  if (process.env.BENCH_METATOOL) {
    const { tools, requests } = readMetaTool(process.env.BENCH_METATOOL);
    rows.push(...(await recall('MetaTool (Huang et al., 2023)', { tools }, requests)));
  }
  for await (const [api, { catalog }] of catalogs()) {
    const file = join(folder, `${api}.json`);
    if (!existsSync(file)) continue;
    const labelled: Requests = JSON.parse(readFileSync(file, 'utf8')).requests;
    const requests = Object.keys(labelled);
    rows.push(...(await recall(api, { catalog }, labelled)));
    const tools = Array.from({ length: 10 }, (_, copy) =>
      catalog.tools.map((tool) => ({ ...tool, name: `v${copy}_${tool.name}` })),
    );
    rows.push(
      {
        name: `${api}, largest first request`,
        unit: 'tokens of tools',
        ours: await largestOffer(startRun({ catalog }), requests),
      },
      ...(await speed(api, catalog, requests)),
      ...(await speed(api, { ...catalog, tools: tools.flat() }, requests)),
    );
  }
  return rows;
}
