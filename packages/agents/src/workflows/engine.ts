import { ConfigError } from '@movie-agent/runtime';
import { checkCount } from '../steps/check-options.ts';
import { createStep } from '../conversation/create-step.ts';
import {
  done,
  isWaiting,
  scopeOf,
  type Context,
  type Definition,
  type Outcome,
  type Slot,
} from '../steps/definition.ts';
import { invoke, markDone } from '../steps/invoke.ts';
import type { Invocation } from '../steps/scope.ts';
import type { AgentStopReason, Step } from '../steps/step.ts';
import type { Failure, Recovery, WorkflowOptions } from './options.ts';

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

/** No handler may retry or paper over these: they are the run's own limits, or they wait for a person. */
const NOT_FAILURES: readonly AgentStopReason[] = [
  'done',
  'pending',
  'question',
  'aborted',
  'max-tool-calls',
  'max-model-calls',
  'max-tokens',
];

interface Round {
  members: readonly Definition[];
  context: Context;
  maxRetries: number;
  recover: ((failure: Failure) => Recovery | Promise<Recovery>) | undefined;
}

/** Runs the slots side by side, each to its end. Gives their results, or why the workflow stops. */
async function runRound(
  round: Round,
  slots: readonly Slot[],
  number: number,
): Promise<Invocation[] | Outcome> {
  const settled = await Promise.allSettled(
    slots.map((slot, place) => runSlot(round, slot, `${round.context.origin}${number}.${place}/`)),
  );
  const outcomes = settled.flatMap((each) => (each.status === 'fulfilled' ? [each.value] : []));
  // A wait outranks a failure, so that a parked write is never orphaned. Resuming retries what failed.
  const waiting = outcomes.filter(({ stopReason }) => isWaiting(stopReason));
  const first = waiting.find(({ question }) => question !== undefined) ?? waiting[0];
  if (first) return { ...first, approvalIds: waiting.flatMap(({ approvalIds }) => approvalIds ?? []) };
  for (const each of settled) if (each.status === 'rejected') throw each.reason;
  return (
    outcomes.find(({ stopReason }) => stopReason !== 'done') ??
    slots.map(({ name, input, frame }) => ({
      name,
      input,
      text: frame.outcome?.text ?? '',
      output: frame.outcome?.output,
    }))
  );
}

async function runSlot(
  { members, context, maxRetries, recover }: Round,
  slot: Slot,
  origin: string,
): Promise<Outcome> {
  const { name, input, frame } = slot;
  const step = members[slot.index];
  if (step?.name !== name) {
    throw new ConfigError(
      `This turn stopped at "${name}", and the team has changed since. Forget the conversation.`,
    );
  }
  const own: Context = { ...context, origin, onText: slot.last ? context.onText : undefined };
  for (let attempt = 1; ; attempt++) {
    const result = await invoke(step, own, input, frame).catch(
      (error: unknown) => ({ stopReason: 'error', text: '', error }) as const,
    );
    if (result.stopReason !== 'error' && NOT_FAILURES.includes(result.stopReason)) return result;
    const recovery = (await recover?.({ ...result, name, input, attempt })) ?? 'fail';
    if (typeof recovery === 'object') {
      const outcome = done(recovery.result);
      context.turn.abandoned = [...(context.turn.abandoned ?? []), origin];
      markDone(step, context, input, frame, outcome);
      return outcome;
    }
    if (recovery === 'retry' && attempt <= maxRetries) continue;
    if (result.stopReason === 'error') throw result.error;
    return result;
  }
}
