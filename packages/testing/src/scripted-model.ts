import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';
import { messageOf } from '@movie-agent/runtime/internal';
import { DEFAULT_CAPABILITIES, refusal, type ScriptedModelInfo } from './ollama-rules.ts';
import type { ChatRequest, ScriptedReply } from './protocol.ts';
import { sendJson, sendReply } from './send-reply.ts';

/** The replies in order, or a function of each request and the number of replies given before it. */
export type Script =
  | readonly ScriptedReply[]
  | ((request: ChatRequest, index: number) => ScriptedReply | Promise<ScriptedReply>);

export interface ScriptedModelOptions {
  /** The models that are pulled. @defaultValue any name, listed as `scripted` */
  models?: Record<string, ScriptedModelInfo>;
  /** Says what a model is, in place of `models`. */
  describe?: (model: string) => Promise<ScriptedModelInfo>;
  /** Serves `/api/embed`. */
  embed?: (text: string) => number[];
}

export interface ModelServer extends AsyncDisposable {
  baseUrl: string;
  /** Every chat request so far, refused ones included. */
  requests: ChatRequest[];
  close(): Promise<void>;
}

/**
 * Serves a script over Ollama's HTTP protocol, on a free loopback port.
 *
 * @example
 * await using model = await startScriptedModel([{ calls: [{ name: 'order', arguments: { id: '1' } }] }, 'Shipped.']);
 * const driver = ollamaDriver({ model: 'scripted', baseUrl: model.baseUrl });
 */
export async function startScriptedModel(
  script: Script,
  { models, describe, embed }: ScriptedModelOptions = {},
): Promise<ModelServer> {
  const requests: ChatRequest[] = [];
  let replies = 0;

  function nextReply(request: ChatRequest): ScriptedReply | Promise<ScriptedReply> {
    const index = replies++;
    if (typeof script === 'function') return script(request, index);
    return script[index] ?? { error: `The script has no reply ${index + 1}.` };
  }

  async function respond(request: IncomingMessage, response: ServerResponse): Promise<void> {
    if (request.url === '/api/version') return sendJson(response, 200, { version: '0.24.0' });
    if (request.url === '/api/tags') {
      const names = Object.keys(models ?? { scripted: {} });
      return sendJson(response, 200, { models: names.map((name) => ({ name, model: name })) });
    }
    if (request.method !== 'POST') return sendJson(response, 404, { error: 'page not found' });

    const body = (await json(request)) as ChatRequest & { input: string | string[] };
    if (request.url === '/api/chat') requests.push(body);
    const model = models ? (models[body.model] ?? models[`${body.model}:latest`]) : {};
    if (!model) return sendJson(response, 404, { error: `model '${body.model}' not found` });

    if (request.url === '/api/chat') {
      sendReply(response, body, refusal(body, model) ?? (await nextReply(body)));
    } else if (request.url === '/api/show') {
      const {
        capabilities = DEFAULT_CAPABILITIES,
        contextTokens,
        parameters,
      } = (await describe?.(body.model)) ?? model;
      sendJson(response, 200, {
        capabilities,
        model_info: {
          'general.architecture': 'scripted',
          'scripted.context_length': contextTokens,
          'general.parameter_count': parameters,
        },
      });
    } else if (request.url === '/api/embed' && embed) {
      const embeddings = [body.input].flat().map((text) => embed(text));
      const counts = { total_duration: 0, load_duration: 0, prompt_eval_count: 0 };
      sendJson(response, 200, { model: body.model, embeddings, ...counts });
    } else {
      sendJson(response, 404, { error: 'page not found' });
    }
  }

  const server = createServer((request, response) => {
    respond(request, response).catch((error: unknown) =>
      sendJson(response, 500, { error: messageOf(error) }),
    );
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const close = (): Promise<void> =>
    new Promise((resolve) => server.close(() => resolve()).closeAllConnections());
  const { port } = server.address() as AddressInfo;
  return { baseUrl: `http://127.0.0.1:${port}`, requests, close, [Symbol.asyncDispose]: close };
}
