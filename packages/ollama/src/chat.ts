import type { JsonSchema, OfferedTool } from '@movie-agent/runtime';
import { ollamaUrl, strictOllamaFetch } from './wire.ts';
import { toolSpec, type ModelReply, type OllamaSettings } from '@movie-agent/runtime/adapter';
import { Ollama, type ChatResponse } from 'ollama';
import { callsOf, thinkingData, type OllamaMessage } from './messages.ts';

interface ChatRequest {
  messages: OllamaMessage[];
  tools: OfferedTool[];
  format?: JsonSchema;
  onText?: (delta: string) => void;
  signal?: AbortSignal;
}

/** A client can only abort all its requests at once, so each request gets its own. */
export function openClient({ baseUrl, headers }: OllamaSettings, signal?: AbortSignal): Ollama {
  return new Ollama({ host: ollamaUrl(baseUrl), headers, fetch: strictOllamaFetch(fetch, signal) });
}

export async function chat(settings: OllamaSettings, request: ChatRequest): Promise<ModelReply> {
  const { tools, onText } = request;
  const client = openClient(settings, request.signal);
  const body = {
    model: settings.model,
    options: settings.options,
    think: settings.think,
    keep_alive: settings.keepAlive,
    messages: request.messages.map(({ status: _status, approvalId: _approvalId, ...message }) => message),
    // A format beside tools would suppress every call.
    ...(tools.length > 0 ? { tools: tools.map(toolSpec) } : { format: request.format }),
  };
  const chunks: AsyncIterable<ChatResponse> | ChatResponse[] = onText
    ? await client.chat({ ...body, stream: true })
    : [await client.chat(body)];

  const reply: ModelReply = { text: '', calls: [] };
  let thinking = '';
  for await (const { message, done_reason, prompt_eval_count, eval_count } of chunks) {
    reply.text += message.content;
    thinking += message.thinking ?? '';
    reply.calls.push(...callsOf(message));
    reply.usage = { inputTokens: prompt_eval_count, outputTokens: eval_count };
    reply.cutOff = done_reason === 'length';
    onText?.(message.content);
  }
  return { ...reply, providerData: thinkingData(thinking) };
}
