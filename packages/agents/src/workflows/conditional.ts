import { ConfigError } from '@movie-agent/runtime';
import { definitionsOf } from '../conversation/create-step.ts';
import { done, scopeOf } from '../steps/definition.ts';
import type { NoState, ReadsOf, SomeWritesOf } from '../steps/scope.ts';
import type { Member } from '../steps/step.ts';
import { createWorkflow } from './engine.ts';
import type { OnScope, Workflow, WorkflowOptions } from './options.ts';

type Choice<Branches> = NoInfer<keyof Branches & string> | undefined;

/** Runs the branch that `choose` names. When it names none, the input passes through. */
export function conditional<
  Branches extends Record<string, Member>,
  Output = string,
  Key extends string = never,
  Reads = NoState,
>(
  options: {
    branches: Branches;
    choose: OnScope<NoState, Reads, Choice<Branches> | Promise<Choice<Branches>>>;
  } & WorkflowOptions<SomeWritesOf<Branches[keyof Branches]>, Output, Key, Reads>,
): Workflow<SomeWritesOf<Branches[keyof Branches]>, Output, Key, Reads, ReadsOf<Branches[keyof Branches]>> {
  const { branches, choose } = options;
  const names = Object.keys(branches);
  return createWorkflow(options, {
    kind: 'conditional',
    members: definitionsOf('branches', Object.values(branches)),
    async next({ context, input, rounds, text }) {
      const choice = rounds.length === 0 ? await choose(scopeOf(context, input)) : undefined;
      if (choice === undefined) return done(text);
      if (names.includes(choice)) return [{ index: names.indexOf(choice), input, last: true }];
      throw new ConfigError(
        `\`choose\` gave ${JSON.stringify(choice)}. The branches are: ${names.join(', ')}.`,
      );
    },
  });
}
