import { randomUUID } from 'node:crypto';
import { WebStandardStreamableHTTPServerTransport, type Server } from '@modelcontextprotocol/server';

/** Few clients end their session, so the ones used longest ago make room. Those clients initialise again. */
const MAX_SESSIONS = 5000;
const MAX_SESSIONS_OF_ONE_OWNER = 100;

interface Session {
  owner: string;
  transport: WebStandardStreamableHTTPServerTransport;
}

/** Connections on the 2025 protocol, which can elicit only within a session. */
export class Sessions {
  /** Least recently used first. */
  readonly #byId = new Map<string, Session>();

  async open(owner: string, server: Server): Promise<WebStandardStreamableHTTPServerTransport> {
    const transport = new WebStandardStreamableHTTPServerTransport({
      sessionIdGenerator: randomUUID,
      onsessioninitialized: (id) => this.#add(id, { owner, transport }),
      onsessionclosed: (id) => void this.#byId.delete(id),
    });
    await server.connect(transport);
    return transport;
  }

  /** Another caller's session is as good as missing. */
  find(id: string, owner: string): WebStandardStreamableHTTPServerTransport | undefined {
    const session = this.#byId.get(id);
    if (session?.owner !== owner) return undefined;
    this.#byId.delete(id);
    this.#byId.set(id, session);
    return session.transport;
  }

  async close(): Promise<void> {
    await Promise.all([...this.#byId.values()].map(({ transport }) => transport.close()));
    this.#byId.clear();
  }

  async #add(id: string, session: Session): Promise<void> {
    const all = [...this.#byId];
    const own = all.filter(([, { owner }]) => owner === session.owner);
    const evicted = own.length >= MAX_SESSIONS_OF_ONE_OWNER ? own[0] : all.at(-MAX_SESSIONS);
    this.#byId.set(id, session);
    if (!evicted) return;
    this.#byId.delete(evicted[0]);
    await evicted[1].transport.close();
  }
}
