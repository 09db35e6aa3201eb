import type { StandardSchemaV1 } from '@standard-schema/spec';
import { ConfigError, messageOf } from '../base/errors.ts';
import { readWording } from '../catalog/card-wording.ts';
import { functionTool, type FunctionTool } from './function-tool.ts';
import { toInputTypes } from './schema/input-types.ts';
import { jsonSchemaOf } from './schema/standard-schema.ts';
import { createValidator } from './schema/validator.ts';
import type { ToolContext } from './tool-context.ts';

/** What every model provider accepts. */
const TOOL_NAME = /^[a-zA-Z][a-zA-Z0-9_]{0,63}$/;

export interface ToolOptions<Name extends string, Input extends StandardSchemaV1, Data> {
  name: Name;
  description: string;
  /** An object schema from Zod or another Standard Schema library. */
  input: Input;
  /** It changes something, so each call needs approval. @defaultValue false */
  writes?: boolean;
  /** The roles that may call it. @defaultValue everyone */
  roles?: readonly string[];
  /** The first line of its card, such as `Email {to}`. Each `{path}` stands for that input. @defaultValue the description's first sentence */
  card?: string;
  /** More for the card to show, such as a diff. */
  preview?: (args: StandardSchemaV1.InferOutput<Input>, context: ToolContext) => string | Promise<string>;
  /** Throw a `ToolError` to tell the model why it failed. Other errors are hidden from it. */
  execute: (args: StandardSchemaV1.InferOutput<Input>, context: ToolContext) => Data | Promise<Data>;
}

function readInput(
  name: string,
  input: StandardSchemaV1,
): Pick<FunctionTool, 'variables' | 'types'> & { validate: ReturnType<typeof createValidator> } {
  try {
    const described = jsonSchemaOf(input);
    return { ...toInputTypes(described), validate: createValidator(name, input, described) };
  } catch (cause) {
    throw new ConfigError(`The input of tool "${name}" cannot be used. ${messageOf(cause)}`, { cause });
  }
}

/**
 * Makes a tool of a plain function. It gets the same roles, repair, approval and budget as an operation.
 *
 * @example
 * const add = defineTool({
 *   name: 'add',
 *   description: 'Adds two numbers.',
 *   input: z.object({ a: z.number(), b: z.number() }),
 *   execute: ({ a, b }) => a + b,
 * });
 */
export function defineTool<const Name extends string, Input extends StandardSchemaV1, Data>(
  options: ToolOptions<Name, Input, Data>,
): FunctionTool<Name, StandardSchemaV1.InferInput<Input>, Data> {
  const { name, description, input, writes, roles, card, preview, execute } = options;
  if (typeof name !== 'string' || !TOOL_NAME.test(name)) {
    throw new ConfigError(
      `${JSON.stringify(name)} cannot name a tool. Use a letter, then up to 63 letters, digits or underscores.`,
    );
  }
  if (!description?.trim()) throw new ConfigError(`Tool "${name}" needs a description: models choose by it.`);
  if (typeof execute !== 'function') throw new ConfigError(`Tool "${name}" needs an execute function.`);
  if (roles !== undefined && !(Array.isArray(roles) && roles.length > 0)) {
    throw new ConfigError(
      `Tool "${name}" needs a list of roles that is not empty. Leave it out for everyone.`,
    );
  }
  const inputs = readInput(name, input);
  const tool: FunctionTool<Name, StandardSchemaV1.InferInput<Input>, Data> = functionTool({
    name,
    description,
    writes,
    roles,
    preview,
    execute,
    ...inputs,
  });
  if (card === undefined) return tool;
  if (typeof card !== 'string' || !card.trim())
    throw new ConfigError(`The card of tool "${name}" must be a text.`);
  const { wording, problems } = readWording(card, inputs, inputs.types);
  if (problems.length > 0) throw new ConfigError(`In the card of tool "${name}", ${problems.join(' ')}`);
  return { ...tool, card: { wording } };
}
