import { AIMessage, AIMessageChunk, type BaseMessage } from '@langchain/core/messages';
import type { StopReason } from '@movie-agent/runtime';
import { readFinishReasons, type LoopStep, type ModelReply } from '@movie-agent/runtime/adapter';
import { isRecord } from '@movie-agent/runtime/internal';
import { toLangChainCall } from './messages.ts';
import { readProviderData, toReplyFields } from './provider-data.ts';

const REASON_KEYS = ['finish_reason', 'finishReason', 'stop_reason', 'stopReason', 'done_reason', 'reason'];

export function readReply(message: AIMessage): ModelReply {
  const { usage_metadata: usage, response_metadata: metadata } = message;
  return {
    text: message.text,
    calls: callsOf(message),
    usage: { inputTokens: usage?.input_tokens, outputTokens: usage?.output_tokens },
    ...readFinishReasons(finishReasonsOf(message)),
    providerData: readProviderData(message),
    serverMarks: [metadata.id, metadata.system_fingerprint],
  };
}

/** Each client has its own place for the reason, and some have another for a streamed reply. */
function finishReasonsOf({ response_metadata: metadata, additional_kwargs: kwargs }: AIMessage): unknown[] {
  const places = [metadata, kwargs, metadata.messageStop, metadata.incomplete_details].filter(isRecord);
  const reasons = places.flatMap((place) => REASON_KEYS.map((key) => place[key]));
  return kwargs.refusal ? ['refusal'] : reasons;
}

/** The model's own text for the arguments is preferred: LangChain completes broken JSON, or sets the call aside. */
function callsOf(message: AIMessage): ModelReply['calls'] {
  const written = AIMessageChunk.isInstance(message)
    ? message.tool_call_chunks
    : message.additional_kwargs.tool_calls?.map(({ id, function: call }) => ({
        id,
        name: call.name,
        args: call.arguments,
      }));
  const calls = written?.length
    ? written
    : [...(message.tool_calls ?? []), ...(message.invalid_tool_calls ?? [])];
  return calls.map(({ id, name = '', args }) => ({ id, name, arguments: args }));
}

/** The message that the graph acts on. It keeps the provider's own blocks while they still agree with it. */
export function writeReply({ reply, stop }: LoopStep, given: AIMessage | undefined): AIMessage {
  const content = reply?.content ?? '';
  const calls = reply?.toolCalls ?? [];
  const ids = (list: { id?: string }[]): string => list.map(({ id }) => id).join();
  const agrees = given?.text === content && ids(callsOf(given)) === ids(calls);
  const fields = toReplyFields(reply ?? { role: 'assistant', content }, calls.map(toLangChainCall));
  return new AIMessage({
    ...fields,
    ...(agrees && { content: given.content, additional_kwargs: given.additional_kwargs }),
    id: given?.id ?? crypto.randomUUID(),
    usage_metadata: given?.usage_metadata,
    response_metadata: {
      ...(agrees && given.response_metadata),
      ...fields.response_metadata,
      stopReason: stop,
    },
  });
}

/** Why a guarded agent or graph ended. It is `pending` while the graph is interrupted for a parked write. */
export function stopReasonOf({ messages }: { messages: readonly BaseMessage[] }): StopReason {
  const metadata: { stopReason?: StopReason } | undefined = messages.at(-1)?.response_metadata;
  return metadata?.stopReason ?? 'pending';
}
