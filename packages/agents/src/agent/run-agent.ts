import { finalText, ModelError, type Driver, type Message, type NarrowOptions } from '@movie-agent/runtime';
import { windowMessages } from '@movie-agent/runtime/internal';
import type { Context, Frame, Outcome } from '../steps/definition.ts';
import { openJournal, type Progress } from './journal.ts';
import { parkedIds, resumeWrites } from './parked.ts';
import { readStructured, type Shape } from './structured.ts';

export interface AgentSettings {
  driver: Driver;
  system: string;
  view: NarrowOptions;
  shape: Shape | undefined;
}

/** Runs the model's loop from where the frame left off, writing down each step as it is taken. */
export async function runAgent(
  settings: AgentSettings,
  context: Context,
  input: string,
  frame: Frame,
): Promise<Outcome> {
  const { driver, system, view, shape } = settings;
  const question: Message = { role: 'user', content: input };
  const progress = (frame.agent ??= { id: crypto.randomUUID().slice(0, 8), messages: [question], sent: {} });
  const start: Message[] = [
    ...(system ? [{ role: 'system', content: system } as const] : []),
    ...context.history,
  ];

  const isWrite = (name: string): boolean =>
    run.tools.some((tool) => tool.name === name && tool.kind === 'mutation');
  const journal = openJournal(context, progress, isWrite);
  const record = (messages: readonly Message[]): Promise<void> =>
    journal.record(messages.slice(start.length));
  const run = context.run.narrow({ ...view, writeLog: journal.writeLog, onMessages: record });
  const waiting = (text: string): Outcome | undefined => {
    const approvalIds = parkedIds(progress.messages);
    return approvalIds.length > 0 ? { stopReason: 'pending', text, approvalIds } : undefined;
  };

  const resumed = await resumeWrites(run, context.approvals, progress.messages);
  await journal.record(resumed.messages);
  const stillWaiting = waiting(resumed.problem);
  if (stillWaiting) return stillWaiting;

  const { messages, stopReason } = await driver
    .run({
      run,
      messages: [...start, ...progress.messages, ...retryPrompt(progress, context.previousStop, input)],
      onText: shape ? undefined : context.onText,
      outputSchema: shape?.schema,
    })
    .catch(async (error: unknown) => {
      if (error instanceof ModelError && error.messages.length > 0) await record(error.messages);
      throw error;
    });
  await record(messages);

  const text = finalText(messages);
  // A wait outranks an abort, so that a parked write is never orphaned.
  if (stopReason !== 'done') return waiting(text) ?? { stopReason, text };
  if (!shape) return { stopReason, text, output: text };
  const sent = view.window ? windowMessages(messages, view.window) : messages;
  const outcome = await readStructured(driver, { run, messages: sent }, shape);
  if (outcome.text !== '') await record(messages.with(-1, { role: 'assistant', content: outcome.text }));
  return outcome;
}

/** An attempt that the model ended badly would end the same way again, with nothing new to read. */
function retryPrompt({ messages }: Progress, stoppedBy: Context['previousStop'], input: string): Message[] {
  const interrupted = stoppedBy === undefined || stoppedBy === 'pending' || stoppedBy === 'aborted';
  if (interrupted && messages.at(-1)?.role !== 'assistant') return [];
  return [
    { role: 'user', content: `That did not work. Finish this, without redoing what is done:\n${input}` },
  ];
}
