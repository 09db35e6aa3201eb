import { isJSONRPCResponse, type InitializeRequest, type Server } from '@modelcontextprotocol/server';
import type { Executor } from '@movie-agent/runtime';
import { fingerprint } from '@movie-agent/runtime/internal';
import { canAsk } from '../elicitation.ts';
import { SharedValues } from '../shared-values.ts';
import { cancelledBy, SessionTransport, type Reply } from './session-transport.ts';

/** Few clients end their session, so the ones used longest ago make room. Those clients initialise again. */
const MAX_SESSIONS = 5000;
const MAX_SESSIONS_OF_ONE_OWNER = 100;
const MAX_REPLIES = 50;
const MAX_REPLY_CHARS = 4000;
const MAX_VERSION_CHARS = 20;

/** What another replica, or this one after a restart, needs to go on with a session. */
interface StoredSession {
  ownerHash: string;
  protocolVersion: string;
  canAsk: boolean;
  /** The latest ones, oldest first. */
  replies: Reply[];
}

interface Session {
  owner: string;
  transport: SessionTransport;
  /** Resolves once the transport takes requests. */
  ready: Promise<unknown>;
}

/** Connections on the 2025 protocol, which can elicit only within a session. */
export class Sessions {
  /** Least recently used first. */
  readonly #byId = new Map<string, Session>();
  readonly #stored: SharedValues<StoredSession>;
  readonly #createServer: () => Server;

  constructor(executor: Executor, createServer: () => Server) {
    this.#stored = new SharedValues(executor, 'session');
    this.#createServer = createServer;
  }

  async open(owner: string, request: Request, parsedBody: InitializeRequest): Promise<Response> {
    const id = crypto.randomUUID();
    const { protocolVersion, capabilities } = parsedBody.params;
    await this.#stored.update(id, () => ({
      ownerHash: fingerprint(owner),
      protocolVersion: protocolVersion.slice(0, MAX_VERSION_CHARS),
      canAsk: canAsk(capabilities),
      replies: [],
    }));
    return this.#start(id, owner, request, parsedBody);
  }

  /** Gives nothing for a missing session, and for another caller's. */
  async handle(
    id: string,
    owner: string,
    request: Request,
    parsedBody?: unknown,
  ): Promise<Response | undefined> {
    const session = this.#byId.get(id) ?? (await this.#adopt(id, owner));
    if (session?.owner !== owner) return undefined;
    if (this.#byId.delete(id)) this.#byId.set(id, session);
    await session.ready;
    const { transport } = session;
    if (request.method === 'DELETE') {
      await this.#end(id);
      return new Response(null);
    }
    const isAnswer = isJSONRPCResponse(parsedBody);
    if (isAnswer || cancelledBy(parsedBody) !== undefined) {
      const reply = storable(parsedBody as Reply);
      const stored = await this.#stored.update(
        id,
        (last) => last && { ...last, replies: [...last.replies, ...reply].slice(-MAX_REPLIES) },
      );
      // Another replica has ended the session, or the store has pruned it.
      if (!stored) return this.#end(id).then(() => undefined);
      transport.deliver(stored.replies);
    }
    return isAnswer ? new Response(null, { status: 202 }) : transport.handleRequest(request, { parsedBody });
  }

  /** The stored sessions stay, for the other replicas. */
  async close(): Promise<void> {
    await Promise.all([...this.#byId.values()].map(({ transport }) => transport.close()));
    this.#byId.clear();
  }

  /** Goes on with a session that another process opened, by repeating its handshake here. */
  async #adopt(id: string, owner: string): Promise<Session | undefined> {
    const stored = await this.#stored.get(id);
    if (stored?.ownerHash !== fingerprint(owner)) return undefined;
    if (this.#byId.has(id)) return this.#byId.get(id);
    const params = {
      protocolVersion: stored.protocolVersion,
      capabilities: stored.canAsk ? { elicitation: {} } : {},
      clientInfo: { name: 'unknown', version: 'unknown' },
    };
    const headers = { accept: 'application/json, text/event-stream', 'content-type': 'application/json' };
    const request = new Request('http://localhost', { method: 'POST', headers });
    const starting = this.#start(id, owner, request, { jsonrpc: '2.0', id, method: 'initialize', params });
    const session = this.#byId.get(id);
    if (session) session.ready = starting.then((response) => response.text());
    return session;
  }

  /** The session is in `#byId` before this first waits. */
  async #start(id: string, owner: string, request: Request, parsedBody: unknown): Promise<Response> {
    const all = [...this.#byId];
    const own = all.filter(([, session]) => session.owner === owner);
    const [evicted] = (own.length >= MAX_SESSIONS_OF_ONE_OWNER ? own[0] : all.at(-MAX_SESSIONS)) ?? [];
    const transport = new SessionTransport(id, async () => (await this.#stored.get(id))?.replies ?? []);
    this.#byId.set(id, { owner, transport, ready: Promise.resolve() });
    // A row that cannot be forgotten now goes when the store is pruned.
    if (evicted !== undefined) await this.#end(evicted).catch(() => {});
    await this.#createServer().connect(transport);
    return transport.handleRequest(request, { parsedBody });
  }

  async #end(id: string): Promise<void> {
    const session = this.#byId.get(id);
    this.#byId.delete(id);
    await session?.transport.close();
    await this.#stored.update(id, () => undefined);
  }
}

/** A reply is a yes, a no or a cancellation, so a long one is kept as a failure to answer. */
function storable(reply: Reply): Reply[] {
  const fits = (message: Reply): boolean => JSON.stringify(message).length <= MAX_REPLY_CHARS;
  const short: Reply =
    'id' in reply
      ? { jsonrpc: '2.0', id: reply.id, error: { code: -32_600, message: 'The answer is too long.' } }
      : { jsonrpc: '2.0', method: 'notifications/cancelled', params: { requestId: cancelledBy(reply) } };
  return [reply, short].filter(fits).slice(0, 1);
}
