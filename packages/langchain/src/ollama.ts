import { ChatOllama } from '@langchain/ollama';
import { fetchWithSettings, ollamaUrl } from '@movie-agent/ollama/wire';
import type { OllamaSettings } from '@movie-agent/runtime/adapter';

/** A ChatOllama from the settings that `ollamaDriver` takes. */
export function chatOllama(settings: OllamaSettings): ChatOllama {
  const { model, baseUrl, headers } = settings;
  return new ChatOllama({ model, baseUrl: ollamaUrl(baseUrl), headers, fetch: fetchWithSettings(settings) });
}
