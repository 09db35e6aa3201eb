import { fetchWithSettings, ollamaIdentity, ollamaUrl, strictOllamaFetch } from '@movie-agent/ollama/wire';
import type { OllamaSettings } from '@movie-agent/runtime/adapter';
import { createOllama } from 'ollama-ai-provider-v2';
import { ollamaIdentities, STRICT_OLLAMA } from './identity.ts';
import type { GivenModel } from './provider-types.ts';

/** An AI SDK model from the settings that `ollamaDriver` takes. A prompt that does not fit is an error. */
export function ollamaModel(settings: OllamaSettings): GivenModel {
  const send = strictOllamaFetch(fetchWithSettings(settings));
  const model = createOllama({
    name: STRICT_OLLAMA,
    baseURL: `${ollamaUrl(settings.baseUrl)}/api`,
    headers: settings.headers,
    fetch: async (url, init) => checkStream(await send(url, init)),
  })(settings.model);
  ollamaIdentities.set(model, ollamaIdentity(settings));
  return model;
}

/** The provider skips an error in mid-stream, and takes a stream that ends early for a whole answer. */
function checkStream(response: Response): Response {
  if (!response.headers.get('content-type')?.includes('ndjson') || !response.body) return response;
  const decoder = new TextDecoder();
  let lastLine = '';
  const check = new TransformStream<Uint8Array, Uint8Array>({
    transform(bytes, controller) {
      const text = lastLine + decoder.decode(bytes, { stream: true });
      lastLine = text.slice(text.trimEnd().lastIndexOf('\n') + 1);
      if (!lastLine.startsWith('{"error"')) controller.enqueue(bytes);
    },
    flush() {
      const { error, done }: { error?: string; done?: boolean } = JSON.parse(lastLine);
      if (!done) throw new Error(error ?? 'The reply ended early.');
    },
  });
  return new Response(response.body.pipeThrough(check), response);
}
