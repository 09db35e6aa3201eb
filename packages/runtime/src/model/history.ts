import { isRecord, readRecord } from '../base/json.ts';
import type { AssistantMessage, Message, ToolCall, ToolMessage } from './messages.ts';

export function callsOf(message: Message): ToolCall[] {
  return (message.role === 'assistant' && message.toolCalls) || [];
}

/** The results that the model has not yet seen. */
export function latestResults(messages: readonly Message[]): ToolMessage[] {
  return messages
    .slice(messages.findLastIndex(({ role }) => role !== 'tool') + 1)
    .filter((message) => message.role === 'tool');
}

/** The answer that ends a conversation. Empty when the loop stopped before there was one. */
export function finalText(messages: readonly Message[]): string {
  const last = messages.at(-1);
  return last?.role === 'assistant' ? last.content : '';
}

/**
 * The history in the one shape that every provider reads rightly: each call has object arguments
 * and is followed by one result, in call order. Some prompts pair the two by position alone.
 */
export function pairCallsWithResults(messages: readonly Message[]): Message[] {
  const paired: Message[] = [];
  for (const [index, message] of messages.entries()) {
    if (message.role === 'tool') continue;
    // A framework ends a stopped loop with an empty reply, which providers refuse in a history.
    if (message.role === 'assistant' && message.content === '' && callsOf(message).length === 0) continue;
    paired.push(message.role === 'assistant' ? withObjectArguments(message) : message);
    const results: ToolMessage[] = [];
    for (let at = index + 1, next = messages[at]; next?.role === 'tool'; next = messages[++at]) {
      results.push(next);
    }
    for (const call of callsOf(message)) {
      const at = results.findIndex(({ callId }) => callId === call.id);
      paired.push(...(at < 0 ? [missingResult(call)] : results.splice(at, 1)));
    }
  }
  return paired;
}

function withObjectArguments(message: AssistantMessage): AssistantMessage {
  const calls = callsOf(message);
  if (calls.every((call) => isRecord(call.arguments))) return message;
  return { ...message, toolCalls: calls.map((call) => ({ ...call, arguments: readRecord(call.arguments) })) };
}

function missingResult({ id, name }: ToolCall): ToolMessage {
  const content = 'No result was recorded for this call. It may or may not have run.';
  return { role: 'tool', callId: id, name, content, status: 'uncertain' };
}
