import type { DriverRequest, Run, StopReason } from '@movie-agent/runtime';
import { ollamaIdentity } from './wire.ts';
import { loopSteps, nativeHistory, type LoopSteps, type OllamaSettings } from '@movie-agent/runtime/adapter';
import { chat } from './chat.ts';
import { callsOf, fromOllama, toOllama, type OllamaMessage } from './messages.ts';

export type ChatOptions = Pick<DriverRequest, 'onText' | 'outputSchema'>;

/** The two halves of a turn. Each appends to `messages`. */
export interface OllamaGuard {
  /** Resumes parked writes and asks the model. It returns why the loop ends, or nothing when there are calls. */
  chat(messages: OllamaMessage[], options?: ChatOptions): Promise<StopReason | undefined>;
  /** Makes the calls of the last message. */
  callTools(messages: OllamaMessage[]): Promise<void>;
}

/**
 * A run's tools and hooks, for a loop of your own.
 *
 * @example
 * const guard = ollamaGuard(run, { model: 'qwen3' });
 * while (!(await guard.chat(messages))) await guard.callTools(messages);
 */
export function ollamaGuard(run: Run, settings: OllamaSettings): OllamaGuard {
  return guardSteps(loopSteps(run), settings);
}

export function guardSteps(steps: LoopSteps, settings: OllamaSettings): OllamaGuard {
  const model = ollamaIdentity(settings);
  return {
    async chat(messages, { onText, outputSchema } = {}) {
      const { messages: history, toNative } = nativeHistory(messages, fromOllama, toOllama);
      const resumed = await steps.resume(history);
      Object.assign(messages, resumed.map(toNative));
      const { reply, stop } = await steps.ask(resumed, {
        model,
        onText,
        generate: ({ messages: sent, tools, format }, write) =>
          chat(settings, {
            messages: sent.map(toNative),
            tools: format ? [] : tools,
            format: format ?? outputSchema,
            onText: format ? undefined : write,
            signal: steps.run.signal,
          }),
      });
      if (reply) messages.push(toOllama(reply));
      return stop;
    },

    async callTools(messages) {
      const calls = messages.slice(-1).flatMap(callsOf);
      const results = await Promise.all(calls.map((call) => steps.answer({ ...call, id: call.id ?? '' })));
      messages.push(...results.map(toOllama));
    },
  };
}
