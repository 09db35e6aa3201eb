import { messageOf } from '../base/errors.ts';
import type { RunContext } from '../call/context.ts';
import { argumentsText } from '../call/transcribe.ts';
import type { Transcript } from '../call/transcript.ts';
import type { LoopStep, ModelReply, ModelTurn } from './hooks.ts';
import type { Message } from './messages.ts';

/** What the model was last told, unless that is a tool's result. */
export function lastPrompt(messages: readonly Message[]): string | undefined {
  const last = messages.at(-1);
  return last?.role === 'user' ? last.content : undefined;
}

/** Records one model call. Results are left to their own calls' events, and what did not change is left out. */
export function transcribeModelCall(
  transcript: Transcript,
  run: RunContext,
  { spanId, messages, tools, format }: ModelTurn,
  reply?: ModelReply,
): void {
  const system = messages.flatMap(({ role, content }) => (role === 'system' ? content : [])).join('\n');
  const offered = tools.map(({ name }) => name);
  const calls = (reply?.calls ?? []).map(
    ({ name, arguments: args }) => `${name} ${argumentsText(transcript, args, run.tools.get(name))}`,
  );
  transcript.add(run, {
    type: 'model-text',
    spanId,
    isChoice: format !== undefined,
    offered: transcript.hasChanged('offered', offered.join()) ? offered : undefined,
    content: {
      system: transcript.hasChanged('system', system) ? system : undefined,
      prompt: lastPrompt(messages),
      reply: reply?.text ?? '',
      calls,
    },
  });
}

/** In a loop of the application's, a turn runs from the person's message to the step that stops. */
export async function transcribeStep(
  run: RunContext,
  messages: readonly Message[],
  ask: () => Promise<LoopStep>,
): Promise<LoopStep> {
  const { transcript } = run;
  transcript?.begin(run, lastPrompt(messages));
  try {
    const step = await ask();
    if (step.stop) transcript?.end(run, { text: step.reply?.content ?? '', stopReason: step.stop });
    return step;
  } catch (error) {
    transcript?.end(run, { text: messageOf(error), stopReason: 'error' });
    throw error;
  }
}
