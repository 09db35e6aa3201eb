// What every client of Ollama needs mended. The other adapters' builds take in a copy.
import { ConfigError } from '@movie-agent/runtime';
import type { ModelDescription, ModelIdentity, OllamaSettings } from '@movie-agent/runtime/adapter';
import { isRecord, needsGuiding } from '@movie-agent/runtime/internal';

interface ChatBody {
  model: string;
  tools?: unknown[];
  format?: unknown;
  options?: Record<string, unknown>;
  messages: { role: string; thinking?: string; tool_calls?: { id?: string; function: { name: string } }[] }[];
}

interface ShowBody {
  model_info?: { 'general.parameter_count'?: number };
  capabilities?: string[];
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

const DESCRIBE_TIMEOUT_MS = 10_000;
const descriptions = new Map<string, Promise<ModelDescription | undefined>>();
const smallModels = new Set<string>();

/** A model that Ollama serves. Its server is asked about it once, unless that fails. */
export function ollamaIdentity(
  { model, baseUrl, headers }: Pick<OllamaSettings, 'model' | 'baseUrl' | 'headers'>,
  send: typeof fetch = fetch,
): ModelIdentity {
  const url = ollamaUrl(baseUrl);
  const key = `${url} ${model}`;

  async function show(): Promise<ModelDescription> {
    const response = await send(`${url}/api/show`, {
      method: 'POST',
      headers: { 'content-type': 'application/json', ...headers },
      body: JSON.stringify({ model }),
      signal: AbortSignal.timeout(DESCRIBE_TIMEOUT_MS),
    });
    const { model_info: info, capabilities } = (await response.json()) as ShowBody;
    if (!response.ok) throw new Error(response.statusText);
    const description = {
      parameters: info?.['general.parameter_count'],
      callsTools: capabilities?.includes('tools'),
    };
    if (needsGuiding(description)) smallModels.add(model);
    return description;
  }

  return {
    name: model,
    provider: 'ollama',
    ollamaUrl: url,
    describe() {
      const description = descriptions.get(key) ?? show().catch(() => void descriptions.delete(key));
      descriptions.set(key, description);
      return description;
    },
  };
}

/** A `fetch` that adds the settings to each chat request. Not every client can send all of them. */
export function fetchWithSettings({ options, think, keepAlive }: OllamaSettings): typeof fetch {
  return editChatRequests(fetch, (body) => ({
    ...body,
    options: optionsFor(body, options),
    think,
    keep_alive: keepAlive,
  }));
}

/** Sampling can only make a choice worse. It also makes a small model ramble past the results that it is to report. */
function optionsFor(
  { model, tools = [], format }: ChatBody,
  options: ChatBody['options'],
): ChatBody['options'] {
  return isRecord(format) || (smallModels.has(model) && tools.length === 0)
    ? { temperature: 0, ...options }
    : options;
}

const SILENCE_MS = 60 * 60 * 1000;

interface Dispatcher {
  dispatch(options: object, handler: object): boolean;
}

/**
 * Node's `fetch` gives up after five minutes of silence, and a CPU can take longer to read a prompt. This
 * raises the limit and leaves the rest, such as a proxy, to undici's global dispatcher. That is shared under
 * one symbol for each version of the handler's interface.
 */
const patientDispatcher: Dispatcher = {
  dispatch(options, handler) {
    const shared = (version: number): Dispatcher | undefined =>
      Reflect.get(globalThis, Symbol.for(`undici.globalDispatcher.${version}`));
    const dispatcher = ('onRequestStart' in handler && shared(2)) || (shared(1) as Dispatcher);
    return dispatcher.dispatch({ ...options, headersTimeout: SILENCE_MS, bodyTimeout: SILENCE_MS }, handler);
  },
};

/**
 * A `fetch` for any Ollama client. Overflow becomes an error where Ollama would drop the question,
 * each result names its call, a refusal keeps its reason, and `signal` aborts this request alone.
 */
export function strictOllamaFetch(send: typeof fetch = fetch, signal?: AbortSignal): typeof fetch {
  const sendStrictly = editChatRequests(send, (body) => ({
    ...body,
    messages: nameResults(body.messages),
    options: optionsFor(body, body.options),
    truncate: false,
    shift: false,
  }));
  return async (url, init) => {
    const response = await sendStrictly(url, {
      dispatcher: patientDispatcher,
      ...init,
      signal: signal ?? init?.signal,
    } as RequestInit);
    if (response.ok && response.headers.get('content-type')?.startsWith('text/html')) {
      await response.body?.cancel();
      throw new Error('The server sent a web page, so it is not Ollama. Check the base URL.');
    }
    if (response.ok) return response;
    const body: unknown = await response.json().catch(() => undefined);
    const reason = isRecord(body) && typeof body.error === 'string' ? body.error : response.statusText;
    throw Object.assign(new Error(reason), { status: response.status });
  };
}

export function editChatRequests(send: typeof fetch, edit: (body: ChatBody) => object): typeof fetch {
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
    // Thinking goes back with a call's results. The thinking behind an answer has done its work.
    const thinking = message.tool_calls?.length ? message.thinking : undefined;
    return { ...message, thinking, tool_name: call?.function.name, tool_call_id: call?.id };
  });
}
