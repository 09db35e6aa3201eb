import { ConfigError } from '@movie-agent/runtime';
import { definitionsOf, flatten } from '../conversation/create-step.ts';
import { done } from '../steps/definition.ts';
import type { NoState, ReadsOf, WritesOf } from '../steps/scope.ts';
import type { Member } from '../steps/step.ts';
import { createWorkflow } from './engine.ts';
import type { Workflow, WorkflowOptions } from './options.ts';

/** Runs the steps side by side on the same input. Its text is theirs, in the order of `steps`. */
export function parallel<
  const Steps extends readonly Member[],
  Output = string,
  Key extends string = never,
  Reads = NoState,
>(
  options: { steps: Steps } & WorkflowOptions<WritesOf<Steps[number]>, Output, Key, Reads>,
): Workflow<WritesOf<Steps[number]>, Output, Key, Reads, ReadsOf<Steps[number]>> {
  const members = definitionsOf('steps', options.steps);
  const keys = members.flatMap((member) => [
    ...new Set(flatten(member).flatMap(({ outputKey }) => outputKey ?? [])),
  ]);
  const shared = keys.find((key, index) => keys.indexOf(key) !== index);
  if (shared !== undefined) {
    throw new ConfigError(`Two parallel steps have the outputKey "${shared}", so one output would be lost.`);
  }
  return createWorkflow(options, {
    kind: 'parallel',
    members,
    next: ({ rounds, input, text }) =>
      rounds.length === 0 ? members.map((_, index) => ({ index, input })) : done(text),
  });
}
