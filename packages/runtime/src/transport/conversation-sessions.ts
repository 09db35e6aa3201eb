import { fingerprint } from '../base/fingerprint.ts';
import type { HeaderValues } from './options.ts';
import type { ServerSession } from './server-session.ts';

const MAX_SESSIONS = 10_000;
/** These differ from one request to the next, whoever is calling. */
const TRACING_HEADER = /trace|baggage|span|\bb3\b|(?:request|correlation)-?id|idempotency|^date$/;

/** The server's sessions of the conversations that were active last. They are never stored. */
export class ConversationSessions {
  readonly #byKey = new Map<string, ServerSession>();

  /** The conversation's session, which `offered` becomes if it has none. Other headers may be another caller. */
  join(
    conversation: string,
    runHeaders: HeaderValues,
    offered: ServerSession | undefined,
  ): ServerSession | undefined {
    if (!offered && this.#byKey.size === 0) return undefined;
    const identity = Object.entries(runHeaders).filter(([name]) => !TRACING_HEADER.test(name));
    const key = fingerprint(conversation, Object.fromEntries(identity));
    const session = this.#byKey.get(key) ?? offered;
    if (!session) return undefined;
    // A Map keeps its keys in the order in which they were added.
    this.#byKey.delete(key);
    this.#byKey.set(key, session);
    if (this.#byKey.size > MAX_SESSIONS) this.#byKey.delete(this.#byKey.keys().next().value as string);
    return session;
  }
}
