import { hash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { defineTool, type FunctionTool } from '@movie-agent/runtime';
import { parse } from 'csv-parse/sync';
import { z } from 'zod';

// MetaTool (github.com/HowieHwong/MetaTool, MIT), by Huang et al., arXiv 2310.03128: 199 tools and 20,550 requests.

/** Each request, with the tools that would serve it. */
export type Requests = Record<string, string[]>;

/** In the order of their hashes, the first requests are reported. Search was tuned on the last 1,500. */
const REPORTED = 5000;

const toolName = (name: string): string => name.replaceAll(/\W/g, '_');

/** Reads a clone of MetaTool. */
export function readMetaTool(folder: string): { tools: FunctionTool[]; requests: Requests } {
  const read = (path: string): string => readFileSync(join(folder, 'dataset', path), 'utf8');
  const tools = Object.entries<string>(JSON.parse(read('plugin_des.json'))).map(([name, description]) =>
    defineTool({ name: toolName(name), description, input: z.object({}), execute: () => '' }),
  );
  const rows = parse<{ Query: string; Tool: string }>(read('data/all_clean_data.csv'), { columns: true });
  const labelled = Array.from(
    Map.groupBy(rows, ({ Query }) => Query),
    ([request, same]) => ({
      request,
      wanted: same.map(({ Tool }) => toolName(Tool)),
      order: hash('sha256', request),
    }),
  );
  const reported = labelled.sort((a, b) => (a.order < b.order ? -1 : 1)).slice(0, REPORTED);
  return { tools, requests: Object.fromEntries(reported.map(({ request, wanted }) => [request, wanted])) };
}
