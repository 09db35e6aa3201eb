import { messageOf } from '../base/errors.ts';
import type { CallOptions } from '../call/call.ts';
import type { Run } from './run.ts';
import { answerCall, resumePending } from './answer-calls.ts';
import { askModel, type ModelRequest } from './ask-model.ts';
import type { DriverRequest, DriverResult } from './driver.ts';
import { pairCallsWithResults } from './history.ts';
import type { LoopStep, StopReason } from './hooks.ts';
import type { Message, ToolCall, ToolMessage } from './messages.ts';
import { causeChain, ModelError } from './model-error.ts';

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
    ask: (messages, request) => askModel(run, messages, request),
    answer: (call, options) => answerCall(run, call, options),
  };
}

/**
 * Runs a framework's loop for a Driver. The conversation is written down here as the steps are
 * taken, so it survives a framework that throws, or that gives up on a tool that is still running.
 */
export async function drive(
  { run, messages: given }: DriverRequest,
  loop: (steps: LoopSteps, messages: Message[]) => Promise<unknown>,
): Promise<DriverResult> {
  const start = await resumePending(run, given);
  const added: Promise<Message>[] = [];
  const asked: Promise<unknown>[] = [];
  let stopReason: StopReason | undefined;

  const steps: LoopSteps = {
    run,
    resume: async (messages) => messages,
    ask(messages, request) {
      const asking = askModel(run, messages, request).then((step) => {
        if (step.reply) added.push(Promise.resolve(step.reply));
        stopReason = step.stop;
        return step;
      });
      asked.push(asking);
      return asking;
    },
    answer(call, options) {
      const result = answerCall(run, call, options);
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
