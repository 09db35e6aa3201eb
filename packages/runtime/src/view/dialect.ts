import type { Dialect, JsonSchema, OfferedTool, ToolDefinition } from '../catalog/catalog.ts';
import { memoize } from '../base/memoize.ts';
import { MAX_TOOL_TOKENS } from './input-schema.ts';
import { estimateTokens } from './tokens.ts';
import { joinSentences } from './wording.ts';

const MAX_STRICT_LEVELS = 10;

/** Strict mode has no such keywords. The view says them in words as well. */
const NOT_IN_STRICT_MODE = new Set(['default', 'minLength', 'maxLength', 'maxProperties']);

function subschemas({ anyOf = [], items, properties = {} }: JsonSchema): JsonSchema[] {
  return [...anyOf, ...(items ? [items] : []), ...Object.values(properties)];
}

/**
 * Strict mode has no free-form object, and forces a null for each input that is not given.
 * A write must not have such inputs, since its null may erase a value.
 */
function canBeStrict(schema: JsonSchema, writes: boolean, level = 1): boolean {
  const { type, properties, required = [] } = schema;
  if (level > MAX_STRICT_LEVELS || (type === 'object' && !properties)) return false;
  // The executor reads every null of a strict tool as "not given", so none may be a value.
  if (type === 'null' || (writes && Object.keys(properties ?? {}).length > required.length)) return false;
  return subschemas(schema).every((part) => canBeStrict(part, writes, schema.anyOf ? level : level + 1));
}

function orNull({ description, ...schema }: JsonSchema): JsonSchema {
  return { anyOf: [...(schema.anyOf ?? [schema]), { type: 'null' }], ...(description && { description }) };
}

function toStrict(schema: JsonSchema): JsonSchema {
  const { anyOf, items, properties, required = [] } = schema;
  const strict: JsonSchema = Object.fromEntries(
    Object.entries(schema).filter(([keyword]) => !NOT_IN_STRICT_MODE.has(keyword)),
  );
  if (anyOf) strict.anyOf = anyOf.map(toStrict);
  if (items) strict.items = toStrict(items);
  if (!properties) return strict;
  const entries = Object.entries(properties).map(([name, property]): [string, JsonSchema] => [
    name,
    required.includes(name) ? toStrict(property) : orNull(toStrict(property)),
  ]);
  return {
    ...strict,
    properties: Object.fromEntries(entries),
    required: Object.keys(properties),
    additionalProperties: false,
  };
}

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
