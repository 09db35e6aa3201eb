import { ConfigError } from '@movie-agent/runtime';
import {
  done,
  isWaiting,
  type Context,
  type Definition,
  type Outcome,
  type Slot,
} from '../steps/definition.ts';
import { invoke, markDone } from '../steps/invoke.ts';
import type { Invocation } from '../steps/scope.ts';
import type { AgentStopReason } from '../steps/step.ts';
import type { Failure, Recovery } from './options.ts';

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
export async function runRound(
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
