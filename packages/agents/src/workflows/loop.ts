import { checkCount } from '../steps/check-options.ts';
import { definitionsOf } from '../conversation/create-step.ts';
import { done, scopeOf } from '../steps/definition.ts';
import type { NoState, ReadsInOrder, WritesOf } from '../steps/scope.ts';
import type { Member } from '../steps/step.ts';
import { createWorkflow } from './engine.ts';
import type { OnScope, Workflow, WorkflowOptions } from './options.ts';

export interface LoopOptions<State, Output, Key extends string, Reads> extends WorkflowOptions<
  State,
  Output,
  Key,
  Reads
> {
  /** Asked after each pass. With none, every pass runs. */
  until?: OnScope<State, Reads, boolean | Promise<boolean>>;
  /** The loop stops with `max-iterations` when `until` is still false after this many. @defaultValue 5 */
  maxIterations?: number;
}

/** Runs the steps in order, again and again. Each is given the text of the one before. */
export function loop<
  const Steps extends readonly Member[],
  Output = string,
  Key extends string = never,
  Reads = NoState,
>(
  options: { steps: Steps } & LoopOptions<WritesOf<Steps[number]>, Output, Key, Reads>,
): Workflow<WritesOf<Steps[number]>, Output, Key, Reads, ReadsInOrder<Steps>> {
  const { until, maxIterations = 5 } = options;
  checkCount('maxIterations', maxIterations);
  const members = definitionsOf('steps', options.steps);
  return createWorkflow(options, {
    kind: 'loop',
    members,
    async next({ context, input, rounds, text }) {
      const index = rounds.length % members.length;
      if (index === 0 && rounds.length > 0) {
        if (await until?.(scopeOf(context, input))) return done(text);
        if (rounds.length >= maxIterations * members.length)
          return until ? { stopReason: 'max-iterations', text } : done(text);
      }
      return [{ index, input: text }];
    },
  });
}
