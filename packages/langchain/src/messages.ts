import {
  AIMessage,
  HumanMessage,
  SystemMessage,
  ToolMessage,
  type BaseMessage,
} from '@langchain/core/messages';
import type { ToolCall as LangChainCall } from '@langchain/core/messages/tool';
import type { Message, ToolCall, ToolMessage as Result } from '@movie-agent/runtime';
import { isRecord } from '@movie-agent/runtime/internal';
import { readProviderData, toReplyFields } from './provider-data.ts';

/** LangChain holds only objects as arguments, so anything else travels under a key that GraphQL reserves. */
const RAW = '__raw';

export function toLangChain(message: Message): BaseMessage {
  const { content } = message;
  switch (message.role) {
    case 'system':
      return new SystemMessage(content);
    case 'user':
      return new HumanMessage(content);
    case 'assistant':
      return new AIMessage(toReplyFields(message, (message.toolCalls ?? []).map(toLangChainCall)));
    case 'tool':
      return toToolMessage(message);
  }
}

export function toToolMessage(
  { callId, name, content, status, approvalId }: Result,
  id?: string,
): ToolMessage {
  return new ToolMessage({ id, tool_call_id: callId, name, content, artifact: { status, approvalId } });
}

export function toLangChainCall({ id, name, arguments: given }: ToolCall): LangChainCall {
  return { type: 'tool_call', id, name, args: isRecord(given) && !(RAW in given) ? given : { [RAW]: given } };
}

export function fromLangChain(message: BaseMessage): Message {
  const content = message.text;
  if (AIMessage.isInstance(message)) {
    const toolCalls = message.tool_calls?.map(fromLangChainCall);
    return { role: 'assistant', content, toolCalls, providerData: readProviderData(message) };
  }
  if (ToolMessage.isInstance(message)) {
    const { status = 'ok', approvalId }: Partial<Result> = message.artifact ?? {};
    return {
      role: 'tool',
      callId: message.tool_call_id,
      name: message.name ?? '',
      content,
      status,
      approvalId,
    };
  }
  return { role: SystemMessage.isInstance(message) ? 'system' : 'user', content };
}

export function fromLangChainCall({ id = '', name, args }: LangChainCall): ToolCall {
  return { id, name, arguments: isRecord(args) && RAW in args ? args[RAW] : args };
}
