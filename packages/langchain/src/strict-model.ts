import type { BaseChatModel } from '@langchain/core/language_models/chat_models';
import { RunnableBinding } from '@langchain/core/runnables';
import { editChatRequests, ollamaIdentity, strictOllamaFetch } from '@movie-agent/ollama/wire';
import type { Message } from '@movie-agent/runtime';
import { providerName, type ModelIdentity } from '@movie-agent/runtime/adapter';
import { thinkingOf } from './provider-data.ts';

interface ChatModel extends Partial<Pick<BaseChatModel, 'getLsParams' | 'invocationParams'>> {
  model?: string;
  baseUrl?: string;
  /** What its constructor was given. */
  lc_kwargs?: { headers?: ConstructorParameters<typeof Headers>[0]; fetch?: typeof fetch };
}

/** The chat model inside any bindings. */
export function unbound(model: object): ChatModel {
  return RunnableBinding.isRunnableBinding(model) ? unbound(model.bound) : model;
}

/** A model that was named by a string stands in for the real one, which `createAgent` gets this way too. */
export async function resolveModel<Model extends object>(model: Model): Promise<Model> {
  return (await (model as { _getModelInstance?(): Promise<Model> })._getModelInstance?.()) ?? model;
}

export function identify(given: object): ModelIdentity {
  const model = unbound(given);
  const { ls_provider: label = 'unknown', ls_model_name: labelled } = model.getLsParams?.({}) ?? {};
  const name = model.model ?? labelled ?? label;
  if (label !== 'ollama') return { name, provider: providerName(label) };
  const headers = Object.fromEntries(new Headers(model.lc_kwargs?.headers));
  return ollamaIdentity({ model: name, baseUrl: model.baseUrl, headers }, model.lc_kwargs?.fetch);
}

/**
 * A copy of a ChatOllama for one request. The class cannot send `truncate: false` or earlier thinking, or
 * name a result's call, so the copy has a `fetch` that does. And an abort ends every request of an instance.
 */
export function strictOllama<Model extends object>(
  model: Model,
  messages: readonly Message[],
  signal?: AbortSignal,
): Model {
  if (RunnableBinding.isRunnableBinding(model)) {
    const { bound, config, kwargs, configFactories } = model;
    const strict = strictOllama(bound, messages, signal);
    return new RunnableBinding({ bound: strict, config, kwargs, configFactories }) as Model;
  }
  const { lc_kwargs: fields, baseUrl } = model as ChatModel;
  const replies = messages.filter((message) => message.role === 'assistant');
  const thinking = new Map(replies.map((reply) => [reply.toolCalls?.[0]?.id, thinkingOf(reply)]));
  const send = editChatRequests(strictOllamaFetch(fields?.fetch, signal), (body) => ({
    ...body,
    messages: body.messages.map((sent) => ({ ...sent, thinking: thinking.get(sent.tool_calls?.[0]?.id) })),
  }));
  return Reflect.construct(model.constructor, [{ ...fields, baseUrl, fetch: send }]);
}
