import type { Tool as McpTool } from '@modelcontextprotocol/server';
import {
  ConfigError,
  estimateTokens,
  inDialect,
  type CallResult,
  type Dialect,
  type Executor,
  type OfferedTool,
  type Run,
} from '@movie-agent/runtime';
import { BUILT_IN_TOOL_NAMES, SEARCH_TOOL } from '@movie-agent/runtime/internal';
import { hintsFor, invokersFor } from './invokers.ts';

/** A role's list never changes, so a client need never refresh it. */
export function createListings(
  executor: Executor,
  maxTokens = 10_000,
): (role: string | undefined) => Promise<McpTool[]> {
  if (!(maxTokens >= 0)) throw new ConfigError('maxListedTokens must be a number, 0 or more.');
  const byRole = new Map<string | undefined, McpTool[]>();
  return async (role) => {
    const run = executor.startRun({ role });
    const listing = byRole.get(run.role) ?? (await list(run, executor.dialect, maxTokens));
    byRole.set(run.role, listing);
    return listing;
  };
}

async function list(run: Run, dialect: Dialect, maxTokens: number): Promise<McpTool[]> {
  const builtIns = (await run.offerTools([]))
    .filter(({ name }) => BUILT_IN_TOOL_NAMES.includes(name))
    .map((tool) => toMcpTool(tool, false));
  const own = run.tools.map((tool) => {
    // A client that makes every tool strict forces each optional input, so the model needs null to omit one.
    const shown = inDialect(tool, dialect);
    return toMcpTool(shown.strict ? shown : tool, tool.kind === 'mutation');
  });
  const searches =
    builtIns.some(({ name }) => name === SEARCH_TOOL) && estimateTokens(JSON.stringify(own)) > maxTokens;
  return searches
    ? [...builtIns, ...invokersFor(run.tools)]
    : [...own, ...builtIns.filter(({ name }) => name !== SEARCH_TOOL)];
}

/** A search cannot add to the client's list, so its result carries what the list would have. */
export function withSchemas(result: CallResult, run: Run): CallResult {
  const tools = (result.data as { name: string }[])
    .flatMap(({ name }) => run.tools.find((tool) => tool.name === name) ?? [])
    .map(({ name, description, kind, inputSchema }) => ({
      name,
      description,
      readOnly: kind === 'query',
      inputSchema,
    }));
  const text = tools.map((tool) => JSON.stringify(tool)).join('\n') || result.text;
  return { ...result, text };
}

function toMcpTool({ name, description, inputSchema }: OfferedTool, writes: boolean): McpTool {
  return {
    name,
    description,
    inputSchema: inputSchema as McpTool['inputSchema'],
    annotations: hintsFor(writes),
  };
}
