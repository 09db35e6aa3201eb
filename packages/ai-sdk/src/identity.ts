import { ConfigError } from '@movie-agent/runtime';
import { providerName, type ModelIdentity } from '@movie-agent/runtime/adapter';
import type { GivenModel } from './provider-types.ts';

/** The provider's name in a model of `ollamaModel`, which a wrapper around it keeps. */
export const STRICT_OLLAMA = 'strict-ollama';

/** The servers of the models that `ollamaModel` made. */
export const ollamaIdentities = new WeakMap<GivenModel, ModelIdentity>();

/** Refuses Ollama's stock providers, which cannot send `truncate: false`. */
export function identify(model: GivenModel): ModelIdentity {
  // ollama-ai-provider-v2 can be given any name, and is then known by its `responseProcessor`.
  const isOllama = /^ollama(\.responses)?$/.test(model.provider) || 'responseProcessor' in model;
  if (isOllama && !model.provider.startsWith(STRICT_OLLAMA)) {
    throw new ConfigError(
      'This Ollama model would let a long prompt lose its question without an error. Use, or wrap, ollamaModel() from @movie-agent/ai-sdk/ollama.',
    );
  }
  return ollamaIdentities.get(model) ?? { name: model.modelId, provider: providerName(model.provider) };
}
