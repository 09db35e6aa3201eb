import {
  createMcpHandler,
  hostHeaderValidationResponse,
  isInitializeRequest,
  localhostAllowedHostnames,
  localhostAllowedOrigins,
  originValidationResponse,
  readRequestBody,
  type Server,
} from '@modelcontextprotocol/server';
import { ConfigError, parseVariables, type Executor } from '@movie-agent/runtime';
import { ownerOf, type Caller, type McpOptions } from '../options.ts';
import { createService, type Service } from '../service.ts';
import { Sessions } from './sessions.ts';

type HookAnswer = (Caller & { user: string }) | Response | undefined;

/** Says who sent a request. Nothing means 401, and a Response, such as an OAuth challenge, is sent as it is. */
export type CallerHook = (request: Request) => HookAnswer | Promise<HookAnswer>;

export interface HttpHandlerOptions extends McpOptions {
  caller: CallerHook;
  /** Host names, with no port, that the Host header may hold beside the loopback ones. */
  allowedHosts?: readonly string[];
  /** Host names of the web pages that may call, beside the loopback ones. */
  allowedOrigins?: readonly string[];
}

export interface HttpHandler {
  fetch(request: Request): Promise<Response>;
  close(): Promise<void>;
}

type Identify = (request: Request) => Promise<Caller | Response>;

/** Streamable HTTP as a web-standard handler, to mount in a server of your own. */
export function createHttpHandler(executor: Executor, options: HttpHandlerOptions): HttpHandler {
  return handlerFor(createService(executor, options), identifyBy(options.caller), options);
}

export function identifyBy(hook: CallerHook): Identify {
  if (typeof hook !== 'function') throw new ConfigError('`caller` must be a function of the request.');
  return async (request) => {
    const caller = await hook(request);
    if (!caller) return refusal(401, 'Unauthorized.', { 'www-authenticate': 'Bearer' });
    // Callers with no name would share a budget, and could answer each other's approvals.
    if (caller instanceof Response || (typeof caller.user === 'string' && caller.user !== '')) return caller;
    throw new ConfigError('The caller hook must return a `user`, or nothing to refuse the request.');
  };
}

export function handlerFor(
  service: Service,
  identify: Identify,
  { allowedHosts = [], allowedOrigins = [], onError }: Omit<HttpHandlerOptions, 'caller'>,
): HttpHandler {
  const hosts = [...localhostAllowedHostnames(), ...hostNames('allowedHosts', allowedHosts)];
  const origins = [...localhostAllowedOrigins(), ...hostNames('allowedOrigins', allowedOrigins)];
  const callers = new WeakMap<Request, Caller>();
  const createServer = (): Server =>
    service.createServer(({ http }) => {
      const caller = http?.req && callers.get(http.req);
      if (!caller) throw new Error('The request has no caller.');
      return caller;
    });
  const stateless = createMcpHandler(createServer, { onerror: onError });
  const sessions = new Sessions();

  async function route(request: Request): Promise<Response> {
    const caller =
      hostHeaderValidationResponse(request, hosts) ??
      originValidationResponse(request, origins) ??
      (await identify(request));
    if (caller instanceof Response) return caller;
    callers.set(request, service.checked(caller));

    const sessionId = request.headers.get('mcp-session-id');
    const inSession = (id: string, parsedBody?: unknown): Promise<Response> | Response =>
      sessions.find(id, ownerOf(caller))?.handleRequest(request, { parsedBody }) ??
      refusal(404, 'Session not found. Initialise a new one.');
    if (request.method === 'DELETE' && sessionId) return inSession(sessionId);
    // The server never speaks first, so it needs no stream from a GET.
    if (request.method !== 'POST') return refusal(405, 'Method not allowed.', { allow: 'POST' });
    const body = await readRequestBody(request);
    if (body.tooLarge) return refusal(413, 'The request is over the limit of 4 MiB.');
    let parsedBody: unknown;
    try {
      // Integers past 2^53 keep their digits.
      parsedBody = parseVariables(body.text);
    } catch {
      return refusal(400, 'The request is not valid JSON.');
    }
    if (sessionId) return inSession(sessionId, parsedBody);
    if (!isInitializeRequest(parsedBody)) return stateless.fetch(request, { parsedBody });
    return (await sessions.open(ownerOf(caller), createServer())).handleRequest(request, { parsedBody });
  }

  return {
    fetch: (request) =>
      route(request).catch((error: Error) => {
        onError?.(error);
        return refusal(500, 'Internal error.');
      }),
    async close() {
      await service.finishWrites();
      await Promise.all([stateless.close(), sessions.close()]);
    },
  };
}

/** An HTTP error whose body an MCP client can read. */
function refusal(status: number, message: string, headers?: Record<string, string>): Response {
  return Response.json({ jsonrpc: '2.0', id: null, error: { code: -32_000, message } }, { status, headers });
}

function hostNames(option: string, names: readonly string[]): string[] {
  return names.map((name) => {
    const lowerCased = name.toLowerCase();
    if (URL.parse(`http://${name}`)?.hostname === lowerCased) return lowerCased;
    throw new ConfigError(`${option} takes host names such as "mcp.example.com", and not "${name}".`);
  });
}
