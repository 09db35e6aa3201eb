import type { AIMessage, AIMessageFields, ContentBlock } from '@langchain/core/messages';
import type { ToolCall } from '@langchain/core/messages/tool';
import type { AssistantMessage } from '@movie-agent/runtime';
import type { ProviderData } from '@movie-agent/runtime/adapter';

const ADAPTER = 'langchain';
/** Each client has its own place for reasoning, signatures and the ids that refer to them. */
const KEPT = /thinking|reasoning|signature|call_ids/i;

interface Kept {
  blocks: ContentBlock[];
  kwargs: Record<string, unknown>;
  /** What each call had beside its name and arguments. */
  calls: object[];
  metadata: AIMessageFields['response_metadata'];
}

type Origin = Pick<ProviderData, 'provider' | 'prompt'>;

export function readProviderData(message: AIMessage): ProviderData | undefined {
  const { content, additional_kwargs: kwargs, tool_calls: calls = [], response_metadata: metadata } = message;
  const value: Kept = {
    blocks: typeof content === 'string' ? [] : content.filter(({ type }) => KEPT.test(type)),
    kwargs: keptOf(kwargs),
    calls: calls.map(keptOf),
    metadata: { model_provider: metadata.model_provider, output_version: metadata.output_version },
  };
  if ([value.blocks, value.kwargs, ...value.calls].every(isEmpty)) return undefined;
  const { provider, prompt } = (metadata.movieAgent ?? {}) as Origin;
  return { adapter: ADAPTER, value, provider, prompt };
}

function keptOf(fields: object): Record<string, unknown> {
  return Object.fromEntries(
    Object.entries(fields).filter(([key, value]) => KEPT.test(key) && !isEmpty(value)),
  );
}

function isEmpty(value: unknown): boolean {
  return Object.keys(value ?? {}).length === 0;
}

function keptIn({ providerData }: AssistantMessage): Kept | undefined {
  return providerData?.adapter === ADAPTER ? (providerData.value as Kept) : undefined;
}

/** The fields of the AIMessage for one of our messages. Its origin rides along in the graph's state. */
export function toReplyFields(message: AssistantMessage, calls: ToolCall[]): AIMessageFields {
  const { content, providerData } = message;
  const kept = keptIn(message);
  if (!kept) return { content, tool_calls: calls };
  const text = content === '' ? [] : [{ type: 'text', text: content }];
  const movieAgent: Origin = { provider: providerData?.provider, prompt: providerData?.prompt };
  return {
    content: kept.blocks.length > 0 ? [...kept.blocks, ...text] : content,
    tool_calls: calls.map((call, index) => ({ ...kept.calls[index], ...call })),
    additional_kwargs: kept.kwargs,
    response_metadata: { ...kept.metadata, movieAgent },
  };
}

/** The thinking of a model that Ollama serves. */
export function thinkingOf(message: AssistantMessage): unknown {
  const kept = keptIn(message);
  return kept?.kwargs.reasoning_content ?? kept?.blocks[0]?.reasoning;
}
