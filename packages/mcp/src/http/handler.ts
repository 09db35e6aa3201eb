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
import { hostNames, withCors } from './hosts.ts';
import { protectedResource, type OAuthOptions, type ProtectedResource, type VerifiedToken } from './oauth.ts';
import { Sessions } from './sessions.ts';

type HookAnswer = Caller | Response | undefined;

/**
 * Says who sent a request. Nothing refuses it, and a Response is sent as it is. Only under `oauth` is there a
 * `token`, whose user and role are then the defaults. Otherwise the hook must name the user.
 */
export type CallerHook = (request: Request, token: VerifiedToken) => HookAnswer | Promise<HookAnswer>;

export interface HttpHandlerOptions extends McpOptions {
  /** Takes only the access tokens that `issuer` made for `resource`, and tells clients where to log in. */
  oauth?: OAuthOptions;
  caller?: CallerHook;
  /** Host names, with no port, that the Host header may hold beside the loopback ones and that of `oauth.resource`. */
  allowedHosts?: readonly string[];
  /** Host names of the web pages that may call, through CORS. */
  allowedOrigins?: readonly string[];
}

export interface HttpHandler {
  fetch(request: Request): Promise<Response>;
  close(): Promise<void>;
}

/** Streamable HTTP as a web-standard handler, to mount in a server of your own. It needs `oauth` or `caller`. */
export function createHttpHandler(executor: Executor, options: HttpHandlerOptions): HttpHandler {
  return handlerFor(createService(executor, options, 'identified'), options);
}

/** A server that has a `sole` caller identifies nobody. */
export function handlerFor(service: Service, options: HttpHandlerOptions, sole?: Caller): HttpHandler {
  const { oauth, onError } = options;
  const resource = oauth && protectedResource(oauth);
  for (const role of Object.values(oauth?.roles ?? {})) service.checked({ role: role ?? undefined });
  const identify = sole ? () => sole : identifyBy(options.caller, resource);
  const hosts = [...localhostAllowedHostnames(), ...hostNames('allowedHosts', options.allowedHosts)];
  if (resource) hosts.push(resource.hostName);
  const pageHosts = hostNames('allowedOrigins', options.allowedOrigins);
  const origins = [...localhostAllowedOrigins(), ...pageHosts];
  const callers = new WeakMap<Request, Caller>();
  const createServer = (): Server =>
    service.createServer(({ http }) => {
      const caller = http?.req && callers.get(http.req);
      if (!caller) throw new Error('The request has no caller.');
      return caller;
    });
  const stateless = createMcpHandler(createServer, { onerror: onError });
  const sessions = new Sessions(service.executor, createServer);

  async function route(request: Request): Promise<Response> {
    const caller =
      hostHeaderValidationResponse(request, hosts) ??
      originValidationResponse(request, origins) ??
      resource?.metadataResponse(request) ??
      (await identify(request));
    if (caller instanceof Response) return caller;
    callers.set(request, service.checked(caller));

    const sessionId = request.headers.get('mcp-session-id');
    const inSession = async (id: string, parsedBody?: unknown): Promise<Response> =>
      (await sessions.handle(id, ownerOf(caller), request, parsedBody)) ??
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
    return sessions.open(ownerOf(caller), request, parsedBody);
  }

  return {
    fetch: withCors(pageHosts, (request) =>
      route(request).catch((error: Error) => {
        onError?.(error);
        return refusal(500, 'Internal error.');
      }),
    ),
    async close() {
      await service.finishWrites();
      await Promise.all([stateless.close(), sessions.close()]);
    },
  };
}

function identifyBy(
  hook: CallerHook | undefined,
  resource: ProtectedResource | undefined,
): (request: Request) => Promise<Caller | Response> {
  if (typeof hook !== 'function' && (hook !== undefined || !resource)) {
    throw new ConfigError('`caller` must be a function of the request. Only `oauth` can do without it.');
  }
  return async (request) => {
    const token = await resource?.authenticate(request);
    if (token instanceof Response) return token;
    const given = hook ? await hook(request, token as VerifiedToken) : {};
    if (given instanceof Response) return given;
    if (!given) {
      return token
        ? refusal(403, 'Forbidden.')
        : refusal(401, 'Unauthorized.', { 'www-authenticate': 'Bearer' });
    }
    const caller = { user: token?.user, role: token?.role, ...given };
    // Callers with no name would share a budget, and could answer each other's approvals.
    if (typeof caller.user === 'string' && caller.user !== '') return caller;
    throw new ConfigError('The caller hook must return a `user`, or nothing to refuse the request.');
  };
}

/** An HTTP error whose body an MCP client can read. */
function refusal(status: number, message: string, headers?: Record<string, string>): Response {
  return Response.json({ jsonrpc: '2.0', id: null, error: { code: -32_000, message } }, { status, headers });
}
