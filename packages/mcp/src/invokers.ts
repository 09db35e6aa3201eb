import type { Tool as McpTool, ToolAnnotations } from '@modelcontextprotocol/server';
import { ConfigError, type Tool } from '@movie-agent/runtime';

export interface ToolRequest {
  name: string;
  args: unknown;
  /** Refuses a tool that needs approval. */
  readOnly?: boolean;
}

// Many clients list tools once and offer the model only those. It reaches the rest through these.
const CALL_TOOL = 'call_tool';
const CALL_READ_TOOL = 'call_read_tool';

const inputSchema: McpTool['inputSchema'] = {
  type: 'object',
  properties: {
    name: { type: 'string' },
    arguments: {
      type: 'object',
      description: "As the tool's input schema describes.",
      properties: {},
      additionalProperties: true,
    },
  },
  required: ['name'],
};

/** A schema does not say which mutations only add, so each counts as destructive. */
export function hintsFor(writes: boolean): ToolAnnotations {
  return { readOnlyHint: !writes, destructiveHint: writes };
}

/** Where there are writes, reads get an invoker of their own, which a client can allow without asking. */
export function invokersFor(tools: readonly Tool[]): McpTool[] {
  const writes = tools.some(({ kind }) => kind === 'mutation');
  const invoker = (name: string, description: string, mayWrite: boolean): McpTool => ({
    name,
    description,
    inputSchema,
    annotations: hintsFor(mayWrite),
  });
  const any = invoker(CALL_TOOL, 'Calls a tool that search_tools found.', writes);
  const read = invoker(CALL_READ_TOOL, 'Calls a read-only tool that search_tools found.', false);
  return writes ? [read, any] : [any];
}

export function checkInvokerNames(tools: readonly Tool[]): void {
  const taken = tools.find(({ name }) => name === CALL_TOOL || name === CALL_READ_TOOL);
  if (taken) throw new ConfigError(`"${taken.name}" is the name of a built-in MCP tool. Rename yours.`);
}

/** The call that a request stands for. */
export function unwrap(name: string, args: Record<string, unknown> | undefined): ToolRequest {
  if (name !== CALL_TOOL && name !== CALL_READ_TOOL) return { name, args };
  const { name: inner, ...rest } = args ?? {};
  // Keys beside `arguments` go on to the executor, which takes or refuses them. Dropping one could widen a filter.
  const wrapped = Object.keys(rest).length === 1 && 'arguments' in rest;
  return {
    name: typeof inner === 'string' ? inner : '',
    args: wrapped ? rest.arguments : rest,
    readOnly: name === CALL_READ_TOOL,
  };
}
