import { ConfigError } from '@movie-agent/runtime';
import { ollamaIdentity, strictOllamaFetch } from '@movie-agent/ollama/wire';
import type { ModelIdentity } from '@movie-agent/runtime/adapter';
import type { GivenModel } from './provider-types.ts';

const STRICT_PROVIDER = 'strict-ollama';

interface OllamaConfig {
  url(options: { path: string }): string;
  headers(): Record<string, string | undefined>;
  fetch?: typeof fetch;
}

/** The settings of a model of ollama-ai-provider-v2. */
function ollamaConfig(model: GivenModel): OllamaConfig | undefined {
  return 'responseProcessor' in model && 'config' in model ? (model.config as OllamaConfig) : undefined;
}

export function identify(model: GivenModel): ModelIdentity {
  const config = ollamaConfig(model);
  if (!config) return { name: model.modelId };
  const given = Object.entries(config.headers()).filter(([, value]) => value !== undefined);
  const headers = Object.fromEntries(given) as Record<string, string>;
  return ollamaIdentity({ model: model.modelId, baseUrl: config.url({ path: '' }), headers }, config.fetch);
}

/** Ollama's providers cannot send `truncate: false`, so overflow would be silent. This one's `fetch` does. */
export function strictModel<Model extends GivenModel>(model: Model): Model {
  if (model.provider === STRICT_PROVIDER) return model;
  const config = ollamaConfig(model);
  if (config) {
    const send = strictOllamaFetch(config.fetch);
    const sendChecked: typeof fetch = async (url, init) => checkStream(await send(url, init));
    return Object.assign(Object.create(model), {
      provider: STRICT_PROVIDER,
      config: { ...config, fetch: sendChecked },
    });
  }
  if (/^ollama(\.responses)?$/.test(model.provider)) {
    throw new ConfigError(
      'This Ollama model would let a long prompt lose its question without an error. Use, or wrap, ollamaModel() from @movie-agent/ai-sdk/ollama.',
    );
  }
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
