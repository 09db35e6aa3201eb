import type { OfferedTool } from '../catalog/catalog.ts';
import { ConfigError } from '../base/errors.ts';
import { isRecord } from '../base/json.ts';
import { readJson } from './text-calls.ts';

/** How each of the three adapters is pointed at Ollama. */
export interface OllamaSettings {
  model: string;
  /** @defaultValue 'http://127.0.0.1:11434' */
  baseUrl?: string;
  /** Ollama's model options, such as `num_ctx`, `temperature` and `seed`. */
  options?: Record<string, unknown>;
  think?: boolean;
  /** How long the model stays loaded, such as `'10m'`. */
  keepAlive?: string | number;
  headers?: Record<string, string>;
}

interface FunctionToolSpec {
  type: 'function';
  function: { name: string; description: string; parameters: object; strict?: true };
}

interface ChatBody {
  messages: { role: string; tool_calls?: { id?: string; function: { name: string } }[] }[];
}

/** The server's root, from any of the ways that people write it: `host:11434`, `…/`, `…/api`, `…/v1`. */
export function ollamaUrl(baseUrl = 'http://127.0.0.1:11434'): string {
  const url = URL.parse(baseUrl.includes('://') ? baseUrl : `http://${baseUrl}`);
  if (!url?.protocol.startsWith('http') || url.username || url.password) {
    throw new ConfigError(
      'The base URL of Ollama must be like http://127.0.0.1:11434, with any credentials in `headers`.',
    );
  }
  if (!/:(\/\/|\d)/.test(baseUrl)) url.port = '11434';
  return url.origin + url.pathname.replace(/(\/api|\/v1)?\/*$/, '');
}

/** A tool in the form that Ollama and every LangChain chat model take. */
export function functionTool({ name, description, inputSchema, strict }: OfferedTool): FunctionToolSpec {
  return {
    type: 'function',
    function: { name, description, parameters: inputSchema, ...(strict && { strict }) },
  };
}

/** A `fetch` that adds the settings to each chat request. Not every client can send all of them. */
export function fetchWithSettings({ options, think, keepAlive }: OllamaSettings): typeof fetch {
  return editChatRequests(fetch, (body) => ({ ...body, options, think, keep_alive: keepAlive }));
}

/**
 * A `fetch` for any Ollama client. Overflow becomes an error where Ollama would drop the question,
 * each result names its call, a refusal keeps its reason, and `signal` aborts this request alone.
 */
export function strictOllamaFetch(send: typeof fetch = fetch, signal?: AbortSignal): typeof fetch {
  const sendStrictly = editChatRequests(send, (body) => ({
    ...body,
    messages: nameResults(body.messages),
    truncate: false,
    shift: false,
  }));
  return async (url, init) => {
    const response = await sendStrictly(url, { ...init, signal: signal ?? init?.signal });
    if (response.ok && response.headers.get('content-type')?.startsWith('text/html')) {
      await response.body?.cancel();
      throw new Error('The server sent a web page, so it is not Ollama. Check the base URL.');
    }
    if (response.ok) return response;
    const body = readJson(await response.text());
    const reason = isRecord(body) && typeof body.error === 'string' ? body.error : response.statusText;
    throw Object.assign(new Error(reason), { status: response.status });
  };
}

function editChatRequests(send: typeof fetch, edit: (body: ChatBody) => object): typeof fetch {
  return (url, init) =>
    typeof url === 'string' && url.endsWith('/chat') && typeof init?.body === 'string'
      ? send(url, { ...init, body: JSON.stringify(edit(JSON.parse(init.body))) })
      : send(url, init);
}

function nameResults(messages: ChatBody['messages']): object[] {
  let unanswered: ChatBody['messages'][number]['tool_calls'];
  return messages.map((message) => {
    if (message.role !== 'tool') unanswered = message.tool_calls?.slice();
    const call = message.role === 'tool' ? unanswered?.shift() : undefined;
    // One client of the three sends earlier thinking back, which would change the prompt.
    return { ...message, thinking: undefined, tool_name: call?.function.name, tool_call_id: call?.id };
  });
}
