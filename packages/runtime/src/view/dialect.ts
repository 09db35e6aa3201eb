import type { Dialect, OfferedTool, ToolDefinition } from '../catalog/catalog.ts';
import { memoize } from '../base/memoize.ts';
import { MAX_TOOL_TOKENS } from './input-schema.ts';
import { canBeStrict, toStrict } from './strict.ts';
import { estimateTokens } from './tokens.ts';
import { joinSentences } from './wording.ts';

const inDefault = memoize(({ name, description, inputSchema }: ToolDefinition): OfferedTool => {
  // Ollama drops the description of the schema's root, so the tool's own carries it.
  const { description: note, ...view } = inputSchema;
  return { name, description: joinSentences(description, note), inputSchema: view };
});

const inStrict = memoize((tool: ToolDefinition): OfferedTool => {
  const offered = inDefault(tool);
  // A strict model could not write what a partial view leaves out.
  if (tool.partial || !canBeStrict(offered.inputSchema, tool.kind === 'mutation')) return offered;
  const strict: OfferedTool = { ...offered, inputSchema: toStrict(offered.inputSchema), strict: true };
  return estimateTokens(JSON.stringify(strict)) > MAX_TOOL_TOKENS ? offered : strict;
});

/** What a model is shown of a tool. One that cannot be strict without harm keeps its default view. */
export function inDialect(tool: ToolDefinition, dialect: Dialect = 'default'): OfferedTool {
  return dialect === 'openai-strict' ? inStrict(tool) : inDefault(tool);
}
