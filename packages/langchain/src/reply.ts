import { AIMessage, AIMessageChunk, type BaseMessage } from '@langchain/core/messages';
import type { StopReason } from '@movie-agent/runtime';
import type { LoopStep, ModelReply } from '@movie-agent/runtime/adapter';
import { toLangChainCall } from './messages.ts';

const LENGTH_REASONS = new Set<unknown>(['length', 'max_tokens', 'MAX_TOKENS']);

export function readReply(message: AIMessage): ModelReply {
  const { usage_metadata: usage, response_metadata: metadata } = message;
  const reasons = [metadata.finish_reason, metadata.done_reason, metadata.stop_reason, metadata.finishReason];
  return {
    text: message.text,
    calls: callsOf(message),
    usage: { inputTokens: usage?.input_tokens, outputTokens: usage?.output_tokens },
    cutOff: reasons.some((reason) => LENGTH_REASONS.has(reason)),
  };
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
  return new AIMessage({
    id: given?.id ?? crypto.randomUUID(),
    content: agrees ? given.content : content,
    additional_kwargs: agrees ? given.additional_kwargs : {},
    tool_calls: calls.map(toLangChainCall),
    usage_metadata: given?.usage_metadata,
    response_metadata: { ...(agrees && given.response_metadata), stopReason: stop },
  });
}

/** Why a guarded agent or graph ended. It is `pending` while the graph is interrupted for a parked write. */
export function stopReasonOf({ messages }: { messages: readonly BaseMessage[] }): StopReason {
  const metadata: { stopReason?: StopReason } | undefined = messages.at(-1)?.response_metadata;
  return metadata?.stopReason ?? 'pending';
}
