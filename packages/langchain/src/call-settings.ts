import type { JsonSchema, OfferedTool } from '@movie-agent/runtime';
import { toolSpec } from '@movie-agent/runtime/adapter';
import { identify, unbound } from './strict-model.ts';

/** LangGraph leaves a model call with this tag out of its stream of messages. */
export const NO_STREAM = { tags: ['nostream'] };

/** A turn's tools, in the form that this model's client passes on rightly. */
export function toolsFor(model: object, tools: readonly OfferedTool[]): object[] {
  const { provider = '' } = identify(model);
  if (provider.startsWith('gcp.')) {
    return tools.map((tool) => toolSpec({ ...tool, inputSchema: withoutUnions(tool.inputSchema) }));
  }
  // Responses makes a function strict unless told otherwise, and the model must then fill every input.
  // The client reads `strict` from beside `function`, where Chat Completions would refuse it.
  const usesResponses =
    provider.endsWith('openai') && 'text' in (unbound(model).invocationParams?.({}) ?? {});
  return tools.map((tool) => ({ ...toolSpec(tool), ...(usesResponses && { strict: tool.strict ?? false }) }));
}

/** Gemini's clients throw on `anyOf`. A `@oneOf` input becomes one object, whose description says the rule. */
function withoutUnions({ anyOf = [], ...rest }: JsonSchema): JsonSchema {
  const [first, ...others] = anyOf.filter(({ type }) => type !== 'null').map(withoutUnions);
  const { items, properties } = rest;
  const schema = { ...first, ...rest, ...(items && { items: withoutUnions(items) }) };
  if (properties) {
    schema.properties = Object.fromEntries(
      Object.entries(properties).map(([name, property]) => [name, withoutUnions(property)]),
    );
  }
  if (first?.properties && others.length > 0) {
    schema.properties = Object.assign({}, first.properties, ...others.map((other) => other.properties));
    delete schema.required;
  }
  return anyOf.some(({ type }) => type === 'null') ? ({ ...schema, nullable: true } as JsonSchema) : schema;
}

/** The call options that ask this model for JSON of one shape. */
export function formatSettings(model: object, schema: JsonSchema): object {
  if (identify(model).ollamaUrl) return { format: schema };
  return { response_format: { type: 'json_schema', json_schema: { name: 'answer', schema } } };
}

/** The same for a turn's own `format`, whose plain shape Claude and Gemini can take too. */
export function turnFormatSettings(model: object, format: JsonSchema): object {
  const { provider = '' } = identify(model);
  if (provider.startsWith('gcp.')) return { responseSchema: withoutUnions(plainShape(format)) };
  if (provider !== 'anthropic') return formatSettings(model, format);
  const schema = plainShape(format, { additionalProperties: false });
  return { outputConfig: { format: { type: 'json_schema', schema } } };
}

/** Leaves out the keywords that those providers refuse, such as bounds. */
function plainShape(schema: JsonSchema, onObjects: object = {}): JsonSchema {
  const { type, description, required, items, anyOf, properties } = schema;
  const plain = (part: JsonSchema): JsonSchema => plainShape(part, onObjects);
  const fields = Object.entries(properties ?? {}).map(([name, property]) => [name, plain(property)]);
  return {
    ...(type && { type }),
    ...(description && { description }),
    ...(schema.enum && { enum: schema.enum }),
    ...(items && { items: plain(items) }),
    ...(anyOf && { anyOf: anyOf.map(plain) }),
    ...(type === 'object' && { properties: Object.fromEntries(fields), required, ...onObjects }),
  };
}

/** Claude caches nothing unless it is asked to. An application's own breakpoints are left to do so. */
export function cacheSettings(model: object, messages: readonly { content: unknown }[]): object {
  if (identify(model).provider !== 'anthropic') return {};
  const hasOwn = messages.some(({ content }) => JSON.stringify(content).includes('"cache_control":'));
  return hasOwn ? {} : { cache_control: { type: 'ephemeral' } };
}
