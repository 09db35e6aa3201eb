import { ConfigError } from '@movie-agent/runtime';
import { checkCount } from '../steps/check-options.ts';
import { definitionsOf } from '../conversation/create-step.ts';
import { done, scopeOf } from '../steps/definition.ts';
import type { Invocation, NoState, ReadsOf, Scope, SomeWritesOf } from '../steps/scope.ts';
import type { Member } from '../steps/step.ts';
import { createWorkflow } from './engine.ts';
import type { Workflow, WorkflowOptions } from './options.ts';

/** A step to run on the latest text, or on an input of its own. */
type Choice = (Member & { step?: never; input?: never }) | { step: Member; input: string };

/** Several run side by side. None ends the workflow. */
export type NextSteps = Choice | readonly Choice[] | undefined;

export interface PlannerOptions<State, Output, Key extends string, Reads> extends WorkflowOptions<
  State,
  Output,
  Key,
  Reads
> {
  /** Chooses what runs next. `finished` holds this planner's own steps so far. */
  next: (scope: Scope<NoInfer<State> & Reads>, finished: Invocation[]) => NextSteps | Promise<NextSteps>;
  /** The planner stops with `max-invocations` when it asks for more. @defaultValue 20 */
  maxInvocations?: number;
}

/** A workflow whose next step your own function chooses. */
export function planner<
  const Steps extends readonly Member[],
  Output = string,
  Key extends string = never,
  Reads = NoState,
>(
  options: { steps: Steps } & PlannerOptions<SomeWritesOf<Steps[number]>, Output, Key, Reads>,
): Workflow<SomeWritesOf<Steps[number]>, Output, Key, Reads, ReadsOf<Steps[number]>> {
  const { steps, next, maxInvocations = 20 } = options;
  checkCount('maxInvocations', maxInvocations);
  return createWorkflow(options, {
    kind: 'planner',
    members: definitionsOf('steps', steps),
    async next({ context, input, rounds, text }) {
      const finished = rounds.flat();
      const choices = [(await next(scopeOf(context, input), finished)) ?? []].flat();
      if (choices.length === 0) return done(text);
      if (finished.length + choices.length > maxInvocations) return { stopReason: 'max-invocations', text };
      return choices.map((choice) => {
        const index = steps.indexOf(choice.step ?? choice);
        if (index >= 0) return { index, input: choice.input ?? text };
        throw new ConfigError(
          "`next` must return the planner's own `steps`, or { step, input } with one of them.",
        );
      });
    },
  });
}
