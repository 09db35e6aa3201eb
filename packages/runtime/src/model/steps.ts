import { messageOf } from '../base/errors.ts';
import type { CallOptions } from '../call/call.ts';
import { announceStep } from '../call/step.ts';
import type { Run } from './run.ts';
import { answerCall, resumePending } from './answer-calls.ts';
import { askModel, type ModelRequest } from './ask-model.ts';
import type { DriverOptions, DriverRequest, DriverResult } from './driver.ts';
import type { Guide } from './guided/guide.ts';
import { finalText, pairCallsWithResults } from './history.ts';
import type { LoopStep, StopReason } from './hooks.ts';
import type { Message, ToolCall, ToolMessage } from './messages.ts';
import { causeChain, ModelError, type ModelDescription } from './model-error.ts';
import { lastPrompt, transcribeStep } from './transcribe.ts';

const SMALL_MODEL_PARAMETERS = 5e9;

/** The moves of a loop, which an adapter puts into its framework's types. */
export interface LoopSteps {
  run: Run;
  resume(messages: readonly Message[]): Promise<readonly Message[]>;
  ask(messages: readonly Message[], request: ModelRequest): Promise<LoopStep>;
  answer(call: ToolCall, options?: CallOptions): Promise<ToolMessage>;
}

export function loopSteps(run: Run): LoopSteps {
  return {
    run,
    resume: (messages) => resumePending(run, messages),
    ask: (messages, request) =>
      transcribeStep(run['~context'], messages, () => askModel(run, messages, request)),
    answer: (call, options) => answerCall(run, call, options),
  };
}

type Loop = (steps: LoopSteps, messages: Message[]) => Promise<unknown>;

export function needsGuiding({ parameters = Infinity, callsTools }: ModelDescription = {}): boolean {
  return callsTools === false || parameters < SMALL_MODEL_PARAMETERS;
}

/** Runs a framework's loop for a Driver. */
export function drive(request: DriverRequest, loop: Loop, options?: DriverOptions): Promise<DriverResult> {
  const context = request.run['~context'];
  const work = (): Promise<DriverResult> => runLoop(request, loop, options);
  if (!context.transcript) return work();
  return context.transcript.turn(context, lastPrompt(request.messages), work, ({ messages, stopReason }) => ({
    text: finalText(messages),
    stopReason,
  }));
}

/**
 * The conversation is written down here as the steps are taken, so it survives a framework that throws,
 * or that gives up on a tool that is still running.
 */
async function runLoop(
  { run, messages: given, outputSchema, team }: DriverRequest,
  loop: Loop,
  { guided }: DriverOptions = {},
): Promise<DriverResult> {
  const start = await resumePending(run, given);
  const added: Promise<Message>[] = [];
  const asked: Promise<unknown>[] = [];
  let stopReason: StopReason | undefined;
  let guide: Promise<Guide | undefined> | undefined;
  const openGuide = async ({ model }: ModelRequest): Promise<Guide | undefined> =>
    (run.tools.length > 0 || team) && (guided ?? needsGuiding(await model.describe?.()))
      ? new (await import('./guided/guide.ts')).Guide(run, { outputSchema, team })
      : undefined;
  const nextStep = async (messages: readonly Message[], request: ModelRequest): Promise<LoopStep> =>
    (await (guide ??= openGuide(request)))?.next(messages, request) ?? askModel(run, messages, request);

  const steps: LoopSteps = {
    run,
    resume: async (messages) => messages,
    ask(messages, request) {
      const asking = nextStep(messages, request).then((step) => {
        if (step.reply) added.push(Promise.resolve(step.reply));
        // The calls of a guided turn are not in any reply of the model's.
        announceStep(run['~context'], step.reply?.toolCalls);
        stopReason = step.stop;
        return step;
      });
      asked.push(asking);
      return asking;
    },
    answer(call, options) {
      const result = answerCall(run, call, options, async (whole) =>
        (await guide)?.findings.hear(call, whole),
      );
      added.push(result);
      return result;
    },
  };
  const conversation = async (): Promise<Message[]> => {
    await Promise.allSettled(asked);
    return [...start, ...(await Promise.all(added))];
  };

  try {
    await loop(steps, pairCallsWithResults(start));
  } catch (cause) {
    if (!run.signal?.aborted) {
      const error =
        causeChain(cause).find((link) => link instanceof ModelError) ??
        new ModelError('MODEL_FAILED', `The loop failed: ${messageOf(cause)}`, { cause });
      throw Object.assign(error, { messages: await conversation() });
    }
  }
  return { messages: await conversation(), stopReason: stopReason ?? 'aborted' };
}
