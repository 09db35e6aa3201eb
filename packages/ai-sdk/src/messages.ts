import type { Message, ToolMessage } from '@movie-agent/runtime';
import { nativeHistory } from '@movie-agent/runtime/adapter';
import { fromSdkCall, RELAY_TOOL } from './calls.ts';
import { readProviderData, toAssistantParts } from './provider-data.ts';
import type { PromptMessage } from './provider-types.ts';

type ResultPart = Extract<
  Extract<PromptMessage, { role: 'tool' }>['content'][number],
  { type: 'tool-result' }
>;
type TextOutput = Extract<ResultPart['output'], { type: 'text' }>;
type Details = Pick<ToolMessage, 'status' | 'approvalId'>;

/** The model reads the text alone. The rest rides along in the history, for the hooks. */
export function toOutput(text: string, { status, approvalId }: Details): TextOutput {
  return { type: 'text', value: text, providerOptions: { movieAgent: { status, approvalId } } };
}

export function toSdkMessage(message: Message): PromptMessage {
  if (message.role === 'system') return message;
  if (message.role === 'tool') {
    const { callId: toolCallId, name: toolName, content } = message;
    return {
      role: 'tool',
      content: [{ type: 'tool-result', toolCallId, toolName, output: toOutput(content, message) }],
    };
  }
  if (message.role === 'user') return { role: 'user', content: [{ type: 'text', text: message.content }] };
  return { role: 'assistant', content: toAssistantParts(message) };
}

/** Reads a prompt as the runtime's messages, and writes the hooks' choice of them back. */
export function readPrompt(prompt: readonly PromptMessage[]): {
  messages: Message[];
  toPrompt: (messages: readonly Message[]) => PromptMessage[];
} {
  const { messages, toNative } = nativeHistory(splitResults(prompt), fromSdkMessage, toSdkMessage);
  return { messages, toPrompt: (chosen) => joinResults(chosen.map(toNative)) };
}

/** One message for each result, with relayed calls under the names that the model gave them. */
function splitResults(prompt: readonly PromptMessage[]): PromptMessage[] {
  const names = new Map<string, string>();
  return prompt.flatMap((message): PromptMessage[] => {
    if (message.role === 'tool') {
      return message.content
        .filter((part) => part.type === 'tool-result')
        .map((part) => ({
          ...message,
          content: [{ ...part, toolName: names.get(part.toolCallId) ?? part.toolName }],
        }));
    }
    if (message.role !== 'assistant') return [message];
    const content = message.content.map((part) => {
      if (part.type !== 'tool-call' || part.toolName !== RELAY_TOOL) return part;
      const call = fromSdkCall(part);
      names.set(call.id, call.name);
      return { ...part, toolName: call.name, input: call.arguments };
    });
    return [{ ...message, content }];
  });
}

function joinResults(prompt: readonly PromptMessage[]): PromptMessage[] {
  const joined: PromptMessage[] = [];
  for (const message of prompt) {
    const previous = joined.at(-1);
    if (message.role !== 'tool') joined.push(message);
    else if (previous?.role === 'tool') previous.content.push(...message.content);
    else joined.push({ ...message, content: [...message.content] });
  }
  return joined;
}

function fromSdkMessage(message: PromptMessage): Message {
  if (message.role === 'system') return { role: 'system', content: message.content };
  if (message.role === 'tool') return fromResult(message.content[0] as ResultPart);
  const content = message.content.map((part) => (part.type === 'text' ? part.text : '')).join('');
  if (message.role === 'user') return { role: 'user', content };
  const toolCalls = message.content.flatMap((part) =>
    part.type === 'tool-call' && !part.providerExecuted ? [fromSdkCall(part)] : [],
  );
  return { role: 'assistant', content, toolCalls, providerData: readProviderData(message.content) };
}

function fromResult({ toolCallId: callId, toolName: name, output }: ResultPart): ToolMessage {
  if (output.type !== 'text') {
    const status = output.type === 'execution-denied' ? 'denied' : 'ok';
    return { role: 'tool', callId, name, content: JSON.stringify(output), status };
  }
  const { status = 'ok', approvalId }: Partial<Details> = output.providerOptions?.movieAgent ?? {};
  return { role: 'tool', callId, name, content: output.value, status, approvalId };
}
