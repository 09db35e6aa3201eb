import { definitionsOf } from '../conversation/create-step.ts';
import { done } from '../steps/definition.ts';
import type { NoState, ReadsInOrder, WritesOf } from '../steps/scope.ts';
import type { Member } from '../steps/step.ts';
import { createWorkflow } from './engine.ts';
import type { Workflow, WorkflowOptions } from './options.ts';

/**
 * Runs the steps in order. Each is given the text of the one before.
 *
 * @example
 * const { state } = await sequence({ steps: [writer, editor] }).chat('A note on tides');
 */
export function sequence<
  const Steps extends readonly Member[],
  Output = string,
  Key extends string = never,
  Reads = NoState,
>(
  options: { steps: Steps } & WorkflowOptions<WritesOf<Steps[number]>, Output, Key, Reads>,
): Workflow<WritesOf<Steps[number]>, Output, Key, Reads, ReadsInOrder<Steps>> {
  const members = definitionsOf('steps', options.steps);
  return createWorkflow(options, {
    kind: 'sequence',
    members,
    next: ({ rounds: { length: index }, text }) =>
      index < members.length ? [{ index, input: text, last: index === members.length - 1 }] : done(text),
  });
}
