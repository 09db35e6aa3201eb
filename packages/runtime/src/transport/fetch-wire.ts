import {
  BodyBuffer,
  errorCode,
  isCertificateError,
  type Fault,
  type Reply,
  type Wire,
  type WireRequest,
} from './wire.ts';

/** `fetch` does not tell whether a request left, but these errors come before it can. */
const NEVER_CONNECTED = new Set(['ECONNREFUSED', 'ENOTFOUND', 'EAI_AGAIN', 'UND_ERR_CONNECT_TIMEOUT']);

export function createFetchWire(fetch: typeof globalThis.fetch, maxBytes: number): Wire {
  async function exchange(request: WireRequest, signal: AbortSignal): Promise<Reply | Fault> {
    try {
      const response = await fetch(request.url.href, {
        method: 'POST',
        headers: { ...request.headers },
        body: request.body,
        redirect: 'manual',
        signal,
      });
      const body = new BodyBuffer(maxBytes);
      for await (const chunk of response.body ?? []) {
        signal.throwIfAborted();
        if (!body.add(chunk)) return { fault: 'too-large', sent: true };
      }
      const headers: Reply['headers'] = Object.fromEntries(response.headers);
      if (headers['set-cookie']) headers['set-cookie'] = response.headers.getSetCookie();
      return { status: response.status, headers, text: body.text() };
    } catch (cause) {
      const code = errorCode(cause) ?? '';
      const unsent = NEVER_CONNECTED.has(code) || isCertificateError(code);
      return { fault: 'network', sent: !unsent, cause };
    }
  }

  return {
    async post(request, deadline) {
      const controller = new AbortController();
      // Raced, since an injected function may ignore its signal.
      const result = await deadline.race(exchange(request, controller.signal));
      if (result) return result;
      controller.abort();
      return { fault: 'stopped', sent: true };
    },
    async close() {},
  };
}
