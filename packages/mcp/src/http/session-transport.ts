import { setTimeout } from 'node:timers/promises';
import {
  isJSONRPCNotification,
  isJSONRPCRequest,
  WebStandardStreamableHTTPServerTransport,
  type JSONRPCMessage,
  type RequestId,
} from '@modelcontextprotocol/server';

const POLL_MS = 250;

/** A client's answer to a question, or its cancellation of a call. */
export type Reply = JSONRPCMessage;

interface Question {
  /** The id under which the SDK waits for the answer. */
  id: RequestId;
  /** The id of the call that asked it. */
  callId: RequestId | undefined;
}

/** The id of the request that a message cancels. */
export function cancelledBy(message: unknown): unknown {
  const cancels = isJSONRPCNotification(message) && message.method === 'notifications/cancelled';
  return cancels ? message.params?.requestId : undefined;
}

/**
 * One replica's end of a 2025 session. A question goes out on the stream of its call, but the reply is a request of
 * its own, which any replica may get. So replies are stored, and the replica that asked reads them from there.
 */
export class SessionTransport extends WebStandardStreamableHTTPServerTransport {
  /** The SDK numbers its questions from 0 on each replica. This makes their ids unique. */
  readonly #prefix = crypto.randomUUID();
  readonly #openById = new Map<unknown, Question>();
  readonly #loadReplies: () => Promise<readonly Reply[]>;

  constructor(sessionId: string, loadReplies: () => Promise<readonly Reply[]>) {
    super({ sessionIdGenerator: () => sessionId });
    this.#loadReplies = loadReplies;
  }

  override send(message: JSONRPCMessage, options?: { relatedRequestId?: RequestId }): Promise<void> {
    if (isJSONRPCRequest(message)) {
      const id = this.#uniqueId(message.id);
      this.#openById.set(id, { id: message.id, callId: options?.relatedRequestId });
      void this.#watch(id);
      return super.send({ ...message, id }, options);
    }
    const withdrawn = cancelledBy(message);
    if (withdrawn === undefined || !isJSONRPCNotification(message)) return super.send(message, options);
    const requestId = this.#uniqueId(withdrawn as RequestId);
    this.#openById.delete(requestId);
    return super.send({ ...message, params: { ...message.params, requestId } }, options);
  }

  override close(): Promise<void> {
    this.#openById.clear();
    return super.close();
  }

  /** Hands the SDK the first reply to each open question, so an answer after a cancellation counts for nothing. */
  deliver(replies: readonly Reply[]): void {
    for (const [uniqueId, { id, callId }] of this.#openById) {
      const reply = replies.find((each) =>
        'id' in each ? each.id === uniqueId : cancelledBy(each) === callId,
      );
      if (!reply) continue;
      this.#openById.delete(uniqueId);
      this.onmessage?.('id' in reply ? { ...reply, id } : reply);
    }
  }

  async #watch(uniqueId: string): Promise<void> {
    for (;;) {
      await setTimeout(POLL_MS, undefined, { ref: false });
      if (!this.#openById.has(uniqueId)) return;
      // While the store is down the question stays open, until its time is up.
      this.deliver(await this.#loadReplies().catch(() => []));
    }
  }

  #uniqueId(id: RequestId): string {
    return `${this.#prefix}:${id}`;
  }
}
