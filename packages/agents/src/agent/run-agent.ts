import { finalText, ModelError, type Driver, type Message, type NarrowOptions } from '@movie-agent/runtime';
import {
  describeUndone,
  isOnlyInFreeText,
  windowMessages,
  type WriteScope,
} from '@movie-agent/runtime/internal';
import type { Context, Frame, Outcome } from '../steps/definition.ts';
import { parkedIds, withWrites, writesBy } from '../steps/writes.ts';
import { resumeWrites } from './parked.ts';
import { readStructured, type AnswerFormat } from './structured.ts';

export interface AgentSettings {
  driver: Driver;
  system: string;
  view: NarrowOptions;
  format: AnswerFormat | undefined;
}

/** Runs the model's loop from where the frame left off, writing down each step as it is taken. */
export async function runAgent(
  settings: AgentSettings,
  context: Context,
  input: string,
  frame: Frame,
): Promise<Outcome> {
  const { driver, system, view, format } = settings;
  const question: Message = { role: 'user', content: input };
  const isFirstAttempt = !frame.agent;
  const progress = (frame.agent ??= { messages: [question], attempt: 0 });
  // Going on after an approval is no retry.
  if (context.previousStop !== 'pending') progress.attempt++;
  const start: Message[] = [
    ...(system ? [{ role: 'system', content: system } as const] : []),
    ...context.history,
  ];

  const keep = (messages: Message[]): void => {
    progress.messages = messages;
    if (context.speaksToPerson) context.turn.messages = messages;
    else (context.turn.sources ??= {})[context.origin] = messages.filter(({ role }) => role === 'tool');
    const undone = describeUndone(messages, run.tools);
    if (undone.length > 0 || context.turn.undone) (context.turn.undone ??= {})[context.origin] = undone;
  };
  const record = (messages: readonly Message[]): void => keep(messages.slice(start.length));
  const run = context.run.narrow({
    ...view,
    scope: writeScope(context, progress.attempt),
    isOnlyInFreeText: context.speaksToPerson
      ? undefined
      : (id) => isOnlyInFreeText(sourcesOfTeam(context), id),
    onMessages: record,
  });
  const waiting = (text: string): Outcome | undefined => {
    const approvalIds = parkedIds(progress.messages);
    return approvalIds.length > 0 ? { stopReason: 'pending', text, approvalIds } : undefined;
  };

  const resumed = await resumeWrites(run, context.approvals, progress.messages);
  keep(withWrites(resumed.messages, isFirstAttempt ? [] : await writesBy(context)));
  const stillWaiting = waiting(resumed.problem);
  if (stillWaiting) return stillWaiting;

  const { messages, stopReason } = await driver
    .run({
      run,
      messages: [
        ...start,
        ...progress.messages,
        ...retryPrompt(progress.messages, context.previousStop, input),
      ],
      onText: format ? undefined : context.onText,
      outputSchema: format?.schema,
    })
    .catch((error: unknown) => {
      if (error instanceof ModelError && error.messages.length > 0) record(error.messages);
      throw error;
    });
  record(messages);

  const text = finalText(messages);
  // A wait outranks an abort, so that a parked write is never orphaned.
  if (stopReason !== 'done') return waiting(text) ?? { stopReason, text };
  if (!format) return { stopReason, text, output: text };
  const sent = view.window ? windowMessages(messages, view.window, run.tools) : messages;
  const outcome = await readStructured(driver, { run, messages: sent }, format);
  if (outcome.text !== '') record(messages.with(-1, { role: 'assistant', content: outcome.text }));
  return outcome;
}

/** A member's request may be another agent's words, so it vouches for no id. The person's words and the results do. */
function sourcesOfTeam({ turn, history }: Context): Message[] {
  return [...history, { role: 'user', content: turn.request }, ...Object.values(turn.sources ?? {}).flat()];
}

/** A retry gets the result of a write that an earlier attempt sent, and so does a step after an abandoned one. */
function writeScope(context: Context, attempt: number): WriteScope {
  const { run, turn } = context;
  const origin = `${context.origin}#${attempt}`;
  const earlier = [...(attempt > 1 ? [context.origin] : []), ...(turn.abandoned ?? [])];
  const reuses = (other: string): boolean =>
    other !== origin && earlier.some((start) => other.startsWith(start));
  return {
    ...run['~context'].scope,
    origin,
    reuses: earlier.length > 0 ? reuses : undefined,
    // The next message must find this turn, should the process die while the write is on its way.
    beforeSend: () => context.checkpoint(),
  };
}

/** An attempt that the model ended badly would end the same way again, with nothing new to read. */
function retryPrompt(messages: Message[], stoppedBy: Context['previousStop'], input: string): Message[] {
  const interrupted = stoppedBy === undefined || stoppedBy === 'pending' || stoppedBy === 'aborted';
  if (interrupted && messages.at(-1)?.role !== 'assistant') return [];
  return [
    { role: 'user', content: `That did not work. Finish this, without redoing what is done:\n${input}` },
  ];
}
