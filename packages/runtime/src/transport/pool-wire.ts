import { getCACertificates } from 'node:tls';
import { brotliDecompressSync, unzipSync, type ZlibOptions } from 'node:zlib';
import { buildConnector, Client, EnvHttpProxyAgent, Pool, type Dispatcher } from 'undici';
import { ConfigError } from '../base/errors.ts';
import type { Deadline } from './deadline.ts';
import type { Settings } from './settings.ts';
import { BodyBuffer, errorCode, type Fault, type Reply, type Wire } from './wire.ts';

const CONNECT_TIMEOUT_MS = 10_000;
/**
 * A write that meets a socket as the server closes it is `uncertain`. Writes therefore reuse only a
 * socket that has been idle for less than any server's keep-alive time.
 */
const WRITE_KEEP_ALIVE = { keepAliveTimeout: 250, keepAliveMaxTimeout: 250 };

const DECOMPRESSORS = new Map<unknown, (bytes: Uint8Array, options: ZlibOptions) => Uint8Array>([
  ['gzip', unzipSync],
  ['deflate', unzipSync],
  ['br', brotliDecompressSync],
]);

type Options = Omit<Pool.Options, 'connect'> & { connect?: { ca: string[] } };

/** Posts through undici's dispatcher, which is far cheaper than `fetch` and tells when a request leaves. */
export function createDefaultWire({ url, ca, timeoutMs, maxResponseBytes }: Settings): Wire {
  const options: Options = {
    allowH2: false,
    // The call's deadline covers both.
    headersTimeout: 0,
    bodyTimeout: 0,
    connectTimeout: Math.min(timeoutMs, CONNECT_TIMEOUT_MS),
    ...(ca && { connect: { ca: [...getCACertificates(), ca] } }),
  };
  const { origin } = url;
  const writeOptions = { ...options, ...WRITE_KEEP_ALIVE };
  const readPool = proxyAgent(options) ?? new ReadPool(origin, options);
  const writePool = proxyAgent(writeOptions) ?? new Pool(origin, writeOptions);
  return {
    post: ({ url, headers, body, writes }, deadline) =>
      new Promise((resolve) => {
        (writes ? writePool : readPool).dispatch(
          { origin, path: url.pathname + url.search, method: 'POST', headers, body, blocking: false },
          new Exchange(deadline, maxResponseBytes, resolve),
        );
      }),
    async close() {
      await Promise.all([readPool.destroy(), writePool.destroy()]);
    },
  };
}

function proxyAgent(options: Pool.Options): Dispatcher | undefined {
  // The proxy agent routes each request anew, at a cost that a direct pool does not have.
  const proxied = Object.keys(process.env).some((name) => /^https?_proxy$/i.test(name));
  if (!proxied) return undefined;
  try {
    // Many proxies open a tunnel only to port 443, so plain HTTP is forwarded.
    return new EnvHttpProxyAgent({ ...options, proxyTunnel: false });
  } catch (cause) {
    throw new ConfigError('Check HTTP_PROXY and HTTPS_PROXY.', { cause });
  }
}

/**
 * Gives a read the connection that was freed last. undici's Pool sees that one as free only a turn later, so it keeps
 * twice as many and idles each between requests, for an eighth more CPU. A write needs that turn to see a socket close.
 */
class ReadPool {
  readonly #origin: string;
  readonly #options: Client.Options;
  readonly #all = new Set<Client>();
  readonly #free: Client[] = [];

  constructor(origin: string, { allowH2, connect, connectTimeout: timeout, ...options }: Options) {
    this.#origin = origin;
    // With one connector, the connections share their TLS sessions.
    this.#options = { ...options, allowH2, connect: buildConnector({ allowH2, timeout, ...connect }) };
  }

  dispatch(request: Dispatcher.DispatchOptions, exchange: Exchange): void {
    let client = this.#free.pop();
    if (!client) this.#all.add((client = new Client(this.#origin, this.#options)));
    exchange.whenEnded((isWhole) => (isWhole ? this.#free.push(client) : this.#all.delete(client)));
    client.dispatch(request, exchange);
  }

  async destroy(): Promise<void> {
    await Promise.all(Array.from(this.#all, (client) => client.destroy()));
  }
}

class Exchange implements Dispatcher.DispatchHandler {
  readonly #deadline: Deadline;
  readonly #maxBytes: number;
  readonly #resolve: (result: Reply | Fault) => void;
  readonly #body: BodyBuffer;
  /** Set when the request is about to be written. */
  #controller: Dispatcher.DispatchController | undefined;
  #onEnded: ((isWhole: boolean) => void) | undefined;
  #status = 0;
  #headers: Reply['headers'] = {};

  constructor(deadline: Deadline, maxBytes: number, resolve: (result: Reply | Fault) => void) {
    this.#deadline = deadline;
    this.#maxBytes = maxBytes;
    this.#resolve = resolve;
    this.#body = new BodyBuffer(maxBytes);
    deadline.whenStopped(() => this.#abandon('stopped'));
  }

  /** Tells when undici is done with the request, which may be after the call was abandoned. */
  whenEnded(listener: (isWhole: boolean) => void): void {
    this.#onEnded = listener;
  }

  onRequestStart(controller: Dispatcher.DispatchController): void {
    // The call was reported as not sent while this connection was still opening. Keep that true.
    if (this.#deadline.stopped) controller.abort(new Error('stopped'));
    else this.#controller = controller;
  }

  onResponseStart(_: unknown, status: number, headers: Reply['headers']): void {
    this.#status = status;
    this.#headers = headers;
    if (Number(headers['content-length']) > this.#maxBytes) this.#abandon('too-large');
  }

  onResponseData(_: unknown, chunk: Buffer): void {
    if (!this.#body.add(chunk)) this.#abandon('too-large');
  }

  onResponseEnd(): void {
    this.#onEnded?.(true);
    const decompress = DECOMPRESSORS.get(this.#headers['content-encoding']);
    try {
      const text = this.#body.text(
        decompress && ((bytes) => decompress(bytes, { maxOutputLength: this.#maxBytes })),
      );
      this.#resolve({ status: this.#status, headers: this.#headers, text });
    } catch (cause) {
      const fault = errorCode(cause) === 'ERR_BUFFER_TOO_LARGE' ? 'too-large' : 'network';
      this.#resolve({ fault, sent: true, cause });
    }
  }

  onResponseError(_: unknown, cause: Error): void {
    this.#onEnded?.(false);
    this.#resolve({ fault: 'network', sent: this.#controller !== undefined, cause });
  }

  #abandon(fault: Fault['fault']): void {
    this.#resolve({ fault, sent: this.#controller !== undefined });
    this.#controller?.abort(new Error(fault));
  }
}
