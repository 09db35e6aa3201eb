import type { Embedder } from '@movie-agent/runtime';
import { ollamaUrl } from './wire.ts';
import { explainFailure, type OllamaSettings } from '@movie-agent/runtime/adapter';
import { openClient } from './chat.ts';

export function ollamaEmbedder(settings: OllamaSettings): Embedder {
  const { model, options, keepAlive } = settings;
  const identity = { name: model, ollamaUrl: ollamaUrl(settings.baseUrl) };
  const client = openClient(settings);
  return {
    id: `ollama/${model}`,
    embed: (input) =>
      explainFailure(identity, async () => {
        const { embeddings } = await client.embed({ model, input, options, keep_alive: keepAlive });
        return embeddings;
      }),
  };
}
