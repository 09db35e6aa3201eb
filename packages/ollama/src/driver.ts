import type { Driver } from '@movie-agent/runtime';
import { ollamaUrl } from './wire.ts';
import { drive, type DriverOptions, type OllamaSettings } from '@movie-agent/runtime/adapter';
import { guardSteps } from './guard.ts';
import { toOllama } from './messages.ts';

/**
 * A plain loop on the `ollama` client.
 *
 * @example
 * const driver = ollamaDriver({ model: 'qwen3', options: { num_ctx: 8192 } });
 */
export function ollamaDriver({ guided, ...given }: OllamaSettings & DriverOptions): Driver {
  const settings = { ...given, baseUrl: ollamaUrl(given.baseUrl) };
  return {
    framework: 'ollama',
    model: settings.model,
    run: (request) =>
      drive(
        request,
        async (steps, start) => {
          const guard = guardSteps(steps, settings);
          const messages = start.map(toOllama);
          while (!(await guard.chat(messages, request))) await guard.callTools(messages);
        },
        { guided },
      ),
  };
}
