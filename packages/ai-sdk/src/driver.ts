import type { Driver } from '@movie-agent/runtime';
import { drive, type DriverOptions } from '@movie-agent/runtime/adapter';
import { generateText, streamText, type LanguageModelCallOptions, type ModelMessage } from 'ai';
import { settingsOf } from './guard.ts';
import { identify } from './identity.ts';
import { toSdkMessage } from './messages.ts';
import type { CallOptions, GivenModel } from './provider-types.ts';

export type DriverSettings = LanguageModelCallOptions &
  Pick<CallOptions, 'providerOptions' | 'headers'> &
  DriverOptions;

/**
 * The AI SDK's `generateText` loop, or `streamText` when the answer is streamed.
 *
 * @example
 * const driver = aiSdkDriver(openai('gpt-5-mini'), { temperature: 0 });
 */
export function aiSdkDriver(model: GivenModel, { guided, ...settings }: DriverSettings = {}): Driver {
  return {
    framework: 'ai-sdk',
    model: identify(model).name,
    run: (request) =>
      drive(
        request,
        async (steps, messages) => {
          const { onText, outputSchema } = request;
          const options = {
            ...settings,
            ...settingsOf(steps, model, outputSchema),
            // A Driver reports a parked write as a `pending` result.
            toolApproval: undefined,
            // The SDK drops an empty text part, and Ollama refuses the empty list that is left.
            messages: messages.map((message) =>
              message.role === 'user' ? message : toSdkMessage(message),
            ) as ModelMessage[],
            allowSystemInMessages: true,
          };
          if (!onText) return generateText(options);
          // Version 6 of the SDK has the stream under this name alone.
          for await (const part of streamText({ ...options, onError() {} }).fullStream) {
            if (part.type === 'error') throw part.error;
            if (part.type === 'text-delta') onText(part.text);
          }
          return undefined;
        },
        { guided },
      ),
  };
}
