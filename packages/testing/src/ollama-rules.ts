import { isRecord } from '@movie-agent/runtime/internal';
import { countTokens, type ChatRequest, type ScriptedError } from './protocol.ts';

export interface ScriptedModelInfo {
  /** Its size. A small model gets guided turns. @defaultValue unknown */
  parameters?: number;
  /** @defaultValue ['completion', 'tools', 'thinking'] */
  capabilities?: string[];
  /** A request's `num_ctx` overrides it. @defaultValue no limit */
  contextTokens?: number;
}

export const DEFAULT_CAPABILITIES = ['completion', 'tools', 'thinking'];

/** The refusal that a real Ollama gives this request, if any. */
export function refusal(request: ChatRequest, model: ScriptedModelInfo): ScriptedError | undefined {
  const { messages, tools } = request;
  const { capabilities = DEFAULT_CAPABILITIES, contextTokens } = model;
  const refuse = (error: string): ScriptedError => ({ status: 400, error });

  if (messages.some(({ content }) => typeof (content ?? '') !== 'string')) {
    return refuse('message content must be a string');
  }
  if (messages.some(({ tool_calls }) => tool_calls?.some((call) => !isRecord(call.function.arguments)))) {
    return refuse('tool call arguments must be an object');
  }
  if (tools?.length && !capabilities.includes('tools'))
    return refuse(`${request.model} does not support tools`);
  if (request.think && !capabilities.includes('thinking')) {
    return refuse(`"${request.model}" does not support thinking`);
  }
  // Without `truncate: false`, Ollama drops part of the prompt and answers as if nothing had happened.
  if (contextTokens !== undefined && request.truncate === false) {
    const limit = Number(request.options?.num_ctx ?? contextTokens);
    if (countTokens([messages, tools]) > limit) return refuse('the input length exceeds the context length');
  }
  return undefined;
}
