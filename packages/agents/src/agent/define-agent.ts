import { ConfigError, jsonSchemaOf, type Driver, type FunctionTool } from '@movie-agent/runtime';
import type { StandardSchemaV1 } from '@standard-schema/spec';
import { checkChoice, checkCount, checkDriver } from '../steps/check-options.ts';
import { createStep } from '../conversation/create-step.ts';
import { scopeOf } from '../steps/definition.ts';
import type { NoState, Scope } from '../steps/scope.ts';
import type { Step, StepOptions } from '../steps/step.ts';
import { runAgent } from './run-agent.ts';
import type { AnswerFormat } from './structured.ts';
import { DEFAULT_SYSTEM_MESSAGE } from './system-message.ts';

const EVERY_TOOL = '*';

export interface AgentOptions<
  Output = string,
  Key extends string = never,
  Reads = NoState,
> extends StepOptions<Key> {
  driver: Driver;
  /** @defaultValue `DEFAULT_SYSTEM_MESSAGE` */
  system?: string;
  /** Its only tools: the executor's by name, and function tools. `'*'` is all of the role's. @defaultValue `['*']` */
  tools?: readonly (string | FunctionTool)[];
  /** Makes the answer JSON of this schema. `result.output` is the validated value. */
  output?: StandardSchemaV1<unknown, Output>;
  /** How often the model may correct an answer that does not fit `output`. @defaultValue 1 */
  outputRetries?: number;
  /** Whether an invented tool name is answered with the closest ones, or stops the run. @defaultValue 'answer' */
  unknownTool?: 'answer' | 'fail';
  /** Words the agent's request from the scope. @defaultValue the step's input */
  prompt?: (scope: Scope<Reads>) => string;
}

/**
 * Makes an agent: a model, a system message and tools, on any adapter.
 *
 * @example
 * const agent = defineAgent({ driver, executor, tools: ['findBook', calculator] });
 * const { text } = await agent.chat('How long is Emma?', { memoryId: 'web', user: 'u1' });
 */
export function defineAgent<Output = string, Key extends string = never, Reads = NoState>(
  options: AgentOptions<Output, Key, Reads>,
): NoInfer<Step<Output, Record<Key, Output>, Reads>> {
  const { name = 'agent', driver, executor, tools, memory, unknownTool, prompt } = options;
  checkDriver(driver);
  checkChoice('unknownTool', unknownTool, ['answer', 'fail']);
  if (tools && !(Array.isArray(tools) && tools.every((tool) => typeof tool === 'string' || tool?.handler))) {
    throw new ConfigError("`tools` must be one flat list of tools' names and function tools.");
  }
  const add = tools?.filter((tool) => typeof tool !== 'string') ?? [];
  const names = tools?.filter((tool) => typeof tool === 'string');
  const only = names?.includes(EVERY_TOOL) ? undefined : names;
  const format = answerFormatOf(options);
  const formatRule =
    format && `Give your final answer as JSON alone, in this schema: ${JSON.stringify(format.schema)}`;
  const system = [options.system ?? DEFAULT_SYSTEM_MESSAGE, formatRule].filter(Boolean).join('\n');

  return createStep({
    ...options,
    kind: 'agent',
    name,
    toolNames: only,
    functions: add,
    perform(context, input, frame) {
      // A member that names neither tools nor an executor does not inherit its team's tools.
      const bare = !tools && !executor && !context.speaksToPerson;
      const view = { only: bare ? [] : only, add, window: memory, unknownTool };
      const request = prompt?.(scopeOf(context, input)) ?? input;
      return runAgent({ driver, system, view, format }, context, request, frame);
    },
  });
}

function answerFormatOf({
  output,
  outputRetries = 1,
}: Pick<AgentOptions<unknown>, 'output' | 'outputRetries'>): AnswerFormat | undefined {
  checkCount('outputRetries', outputRetries, 0);
  if (!output) return undefined;
  const validate: AnswerFormat['validate'] = (value) => output['~standard'].validate(value);
  return { schema: jsonSchemaOf(output), validate, retries: outputRetries };
}
