import { type Catalog, estimateTokens } from '@movie-agent/runtime';
import { buildView } from '@movie-agent/runtime/internal';
import { countTokens, cpuPerCall, type Row } from '../measure.ts';
import { catalogs } from '../tokens/schemas.ts';
import { zodTools } from '../tokens/zod-tools.ts';

const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);

/** Fresh copies each time, so that nothing is remembered from the time before. */
async function buildingCost(catalog: Catalog): Promise<number> {
  const copies = Array.from({ length: 6 }, () => structuredClone(catalog));
  const build = (): void => {
    const { tools, types } = copies.pop() ?? catalog;
    for (const tool of tools) buildView(tool, types);
  };
  return (await cpuPerCall(build, 5)) / catalog.tools.length;
}

export default async function tokens(): Promise<Row[]> {
  const rows: Row[] = [];
  for await (const [api, { catalog, schema }] of catalogs()) {
    const texts = catalog.tools.map(({ name, description, inputSchema }) =>
      JSON.stringify({ name, description, inputSchema }),
    );
    const ours = texts.map(countTokens);
    // On schemas with recursive filters the baseline runs to millions of tokens, and to minutes.
    const theirs =
      api === 'github'
        ? zodTools(schema, catalog.tools).map((tool) => countTokens(JSON.stringify(tool)))
        : undefined;
    const baselineName = 'Zod to JSON Schema';
    rows.push(
      {
        name: `${api}, all ${ours.length} tools`,
        unit: 'tokens',
        ours: sum(ours),
        baseline: theirs && sum(theirs),
        baselineName,
      },
      {
        name: `${api}, largest tool`,
        unit: 'tokens',
        ours: Math.max(...ours),
        baseline: theirs && Math.max(...theirs),
        baselineName,
      },
      {
        name: `${api}, estimate of all tools`,
        unit: 'tokens',
        ours: sum(texts.map(estimateTokens)),
        baseline: sum(ours),
        baselineName: 'o200k',
      },
      { name: `${api}, building one view`, unit: 'µs', ours: await buildingCost(catalog) },
    );
  }
  return rows;
}
