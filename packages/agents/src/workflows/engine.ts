import { checkCount } from '../steps/check-options.ts';
import { createStep } from '../conversation/create-step.ts';
import { done, scopeOf, type Context, type Definition, type Outcome } from '../steps/definition.ts';
import type { Invocation } from '../steps/scope.ts';
import type { Step } from '../steps/step.ts';
import type { WorkflowOptions } from './options.ts';
import { runRound } from './round.ts';

/** One member to run. `last` lets it stream, since its text will be the answer. */
interface Call {
  index: number;
  input: string;
  last?: boolean;
}

export interface Progress {
  context: Context;
  input: string;
  /** The finished rounds. The calls of one round ran side by side. */
  rounds: readonly Invocation[][];
  /** The latest round's text, or at first the input. */
  text: string;
}

/** All that sets one kind of workflow apart. */
export interface Plan {
  kind: string;
  members: readonly Definition[];
  /** Hides the conversation's earlier turns from the members. */
  hidesHistory?: boolean;
  /** Chooses the next round, or ends the workflow. A choice is checkpointed, and never asked for again. */
  next(progress: Progress): Call[] | Outcome | Promise<Call[] | Outcome>;
}

/** The engine of every workflow: it runs rounds until the plan ends, or a member stops. */
export function createWorkflow<State, Output, Key extends string, Reads, Writes, Needs>(
  options: WorkflowOptions<State, Output, Key, Reads>,
  plan: Plan,
): Step<Output, Writes, Needs> {
  const { members } = plan;
  const { output, onError, maxRetries = 2 } = options;
  checkCount('maxRetries', maxRetries, 0);

  return createStep({
    ...options,
    kind: 'workflow',
    name: options.name ?? `${plan.kind}(${members.map(({ name }) => name).join(', ')})`,
    members,
    async perform(context, input, frame) {
      const state = (frame.workflow ??= { rounds: [] });
      const round = {
        members,
        maxRetries,
        context: {
          ...context,
          speaksToPerson: false,
          history: plan.hidesHistory ? [] : context.history,
          // Text that may yet be replaced is not streamed.
          onText: output || onError ? undefined : context.onText,
        },
        recover:
          onError && ((failure: Parameters<typeof onError>[0]) => onError(failure, scopeOf(context, input))),
      };
      for (;;) {
        if (!state.open) {
          const text =
            state.rounds
              .at(-1)
              ?.map((each) => each.text)
              .join('\n\n') ?? input;
          const move = await plan.next({ context, input, rounds: state.rounds, text });
          if (!Array.isArray(move)) {
            return output && move.stopReason === 'done' ? done(await output(scopeOf(context, input))) : move;
          }
          state.open = move.map((call) => ({ ...call, name: members[call.index]?.name ?? '', frame: {} }));
        }
        const finished = await runRound(round, state.open, state.rounds.length);
        if (!Array.isArray(finished)) return finished;
        state.rounds.push(finished);
        state.open = undefined;
      }
    },
  });
}
