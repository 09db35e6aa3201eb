import { isRecord } from '@movie-agent/runtime/internal';
import { ollamaIdentity, strictOllamaFetch } from '@movie-agent/ollama/wire';
import type { ModelIdentity } from '@movie-agent/runtime/adapter';

/** What is read of a chat model, of a binding around one, and of one that was named by a string. */
interface Inspected {
  model?: string;
  baseUrl?: string;
  bound?: object;
  client?: { fetch: typeof fetch; config: { headers?: Record<string, string> } };
  _llmType?(): string;
  _getModelInstance?(): Promise<object>;
}

export function identify(model: Inspected): ModelIdentity {
  if (isRecord(model.bound)) return identify(model.bound);
  const type = model._llmType?.();
  const { model: name = type ?? 'model', baseUrl, client } = model;
  if (type !== 'ollama') return { name };
  return ollamaIdentity({ model: name, baseUrl, headers: client?.config.headers }, client?.fetch);
}

/**
 * The model to use for one request. ChatOllama cannot send `truncate: false` or name a result's call,
 * and an abort ends every request of the instance, so it gets a client of its own for each one.
 */
export async function strictModel<Model extends object>(given: Model, signal?: AbortSignal): Promise<Model> {
  const model: Inspected = (await (given as Inspected)._getModelInstance?.()) ?? given;
  if (!identify(model).ollamaUrl) return given;
  if (model.bound) return overlay(model, { bound: await strictModel(model.bound, signal) }) as Model;
  const client = overlay(model.client ?? {}, {
    fetch: strictOllamaFetch(model.client?.fetch, signal),
    ongoingStreamedRequests: [],
  });
  return overlay(model, { client }) as Model;
}

function overlay(base: object, changes: object): object {
  return Object.assign(Object.create(base), changes);
}
