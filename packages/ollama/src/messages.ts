import type { CallStatus, Message } from '@movie-agent/runtime';
import type { ModelReply } from '@movie-agent/runtime/adapter';
import type { Message as ClientMessage, ToolCall } from 'ollama';

/** A message of the `ollama` client, with the ids that its types leave out and a result's status. */
export interface OllamaMessage extends ClientMessage {
  tool_calls?: (ToolCall & { id?: string })[];
  tool_call_id?: string;
  status?: CallStatus;
  approvalId?: string;
}

export function toOllama(message: Message): OllamaMessage {
  const { role, content } = message;
  if (role === 'tool') {
    const { name, callId, status, approvalId } = message;
    return { role, content, tool_name: name, tool_call_id: callId, status, approvalId };
  }
  if (role !== 'assistant' || !message.toolCalls) return { role, content };
  const calls = message.toolCalls.map(({ id, name, arguments: given }) => ({
    id,
    function: { name, arguments: given as ToolCall['function']['arguments'] },
  }));
  const { adapter, value } = message.providerData ?? {};
  return { role, content, tool_calls: calls, ...(adapter === 'ollama' && { thinking: String(value) }) };
}

export function fromOllama(message: OllamaMessage): Message {
  const { role, content } = message;
  if (role === 'tool') {
    const { tool_call_id: callId = '', tool_name: name = '', status = 'ok', approvalId } = message;
    return { role, content, callId, name, status, approvalId };
  }
  if (role !== 'assistant') return { role: role === 'system' ? role : 'user', content };
  const toolCalls = callsOf(message).map((call) => ({ ...call, id: call.id ?? '' }));
  return { role, content, toolCalls, providerData: thinkingData(message.thinking) };
}

export function thinkingData(thinking: string | undefined): ModelReply['providerData'] {
  return thinking ? { adapter: 'ollama', value: thinking } : undefined;
}

export function callsOf({ tool_calls: calls }: OllamaMessage): ModelReply['calls'] {
  return (calls ?? []).map(({ id, function: call }) => ({ id, name: call.name, arguments: call.arguments }));
}
