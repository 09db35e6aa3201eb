import { finalText } from '@movie-agent/runtime';
import { createStep, definitionsOf } from './conversation/create-step.ts';
import {
  done,
  scopeOf,
  type Context,
  type Definition,
  type Frame,
  type Outcome,
} from './steps/definition.ts';
import { invoke } from './steps/invoke.ts';
import type { Merge, Scope } from './steps/scope.ts';
import type { Member, Step, StepOptions } from './steps/step.ts';

type Awaitable<Value> = Value | Promise<Value>;

/** Returns new text, nothing to leave it as it is, or `{ answer }` to skip the agent. */
export type BeforeStage = (
  text: string,
  scope: Scope & { readonly previousAnswer?: string },
) => Awaitable<string | { answer: string } | undefined>;

export type AfterStage = (text: string, scope: Scope) => Awaitable<string>;

export interface ChainOptions<Writes, Reads, Key extends string> extends StepOptions<Key> {
  before?: readonly BeforeStage[];
  /** An agent or a workflow. */
  agent: Member<Writes, Reads>;
  /** With any, the answer is given whole in place of streamed, since they may change it. */
  after?: readonly AfterStage[];
}

/**
 * Puts deterministic stages around an agent. It takes the agent's name, description and memory.
 *
 * @example
 * const { text } = await chain({ before: [arithmetic], agent }).chat('0.1 + 0.2');
 */
export function chain<Writes, Reads, Key extends string = never>(
  options: ChainOptions<Writes, Reads, Key>,
): NoInfer<Step<string, Merge<Partial<Writes> & Record<Key, string>>, Reads>> {
  const { before = [], after = [] } = options;
  const [agent] = definitionsOf('agent', [options.agent]) as [Definition];
  const { name = agent.name, description = agent.description, memory = agent.memory } = options;

  async function answer(context: Context, input: string, frame: Frame): Promise<Outcome> {
    if (!frame.chain) {
      const scope = { ...scopeOf(context, input), previousAnswer: finalText(context.history) };
      let text = input;
      for (const stage of before) {
        const result = (await stage(text, scope)) ?? text;
        if (typeof result !== 'string') return done(result.answer);
        text = result;
      }
      frame.chain = { input: text, frame: {} };
    }
    const onText = after.length === 0 ? context.onText : undefined;
    return invoke(agent, { ...context, onText }, frame.chain.input, frame.chain.frame);
  }

  return createStep({
    ...options,
    kind: 'chain',
    name,
    description,
    memory,
    members: [agent],
    async perform(context, input, frame) {
      const outcome = await answer(context, input, frame);
      let { text } = outcome;
      if (text !== '') for (const stage of after) text = await stage(text, scopeOf(context, input));
      return { ...outcome, text, output: text };
    },
  });
}
