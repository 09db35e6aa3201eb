import type { Context, Definition, Frame, Outcome } from './definition.ts';

/** Performs one step inside its role and its span, unless its frame says that it is done. */
export async function invoke(
  step: Definition,
  context: Context,
  input: string,
  frame: Frame,
): Promise<Outcome> {
  if (frame.outcome) return frame.outcome;
  if (context.run.signal?.aborted) return { stopReason: 'aborted', text: '' };
  const { name, role } = step;
  // A chain goes by its agent's name, and a second span would only repeat it.
  const span = step.kind === 'chain' ? undefined : { name, spanId: crypto.randomUUID() };
  const run = context.run.narrow({ role, agent: span });
  const startedAt = performance.now();
  const previousStop = frame.stoppedBy;
  frame.stoppedBy = undefined;
  if (span) context.run.emit({ type: 'agent-start', ...span });
  try {
    const outcome = await step.perform({ ...context, run, previousStop }, input, frame);
    frame.stoppedBy = outcome.stopReason;
    if (outcome.stopReason === 'done') markDone(step, context, input, frame, outcome);
    return outcome;
  } finally {
    const stopReason = frame.stoppedBy ?? 'error';
    const durationMs = performance.now() - startedAt;
    if (span) context.run.emit({ type: 'agent-end', ...span, stopReason, durationMs });
  }
}

/** Changes the frame and the scope together, so that no checkpoint holds one without the other. */
export function markDone(
  step: Definition,
  { turn }: Context,
  input: string,
  frame: Frame,
  outcome: Outcome,
): void {
  const { text, output } = outcome;
  frame.outcome = outcome;
  if (step.outputKey !== undefined) turn.state = { ...turn.state, [step.outputKey]: output };
  if (!step.members) turn.invocations.push({ name: step.name, input, text, output });
}
