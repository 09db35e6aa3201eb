import { fetchWithSettings, ollamaUrl } from '@movie-agent/ollama/wire';
import type { OllamaSettings } from '@movie-agent/runtime/adapter';
import { createOllama } from 'ollama-ai-provider-v2';
import type { GivenModel } from './provider-types.ts';
import { strictModel } from './strict-model.ts';

/** An AI SDK model from the settings that `ollamaDriver` takes. */
export function ollamaModel(settings: OllamaSettings): GivenModel {
  const { model, baseUrl, headers } = settings;
  const provider = createOllama({
    baseURL: `${ollamaUrl(baseUrl)}/api`,
    headers,
    fetch: fetchWithSettings(settings),
  });
  return strictModel(provider(model));
}
