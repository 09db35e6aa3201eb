import type { Deadline } from './deadline.ts';
import type { HeaderValues } from './options.ts';

export interface WireRequest {
  url: URL;
  headers: HeaderValues;
  body: string;
  writes: boolean;
}

export interface Reply {
  status: number;
  headers: Record<string, string | string[] | undefined>;
  text: string;
}

/** A request that got no whole reply. */
export interface Fault {
  fault: 'network' | 'too-large' | 'stopped';
  /** False only when no byte of the request can have left. */
  sent: boolean;
  cause?: unknown;
}

/** Posts one request, follows no redirect, and never rejects. */
export interface Wire {
  post(request: WireRequest, deadline: Deadline): Promise<Reply | Fault>;
  close(): Promise<void>;
}

const NO_BYTES = new Uint8Array();
const decoder = new TextDecoder();

/** Gathers a body in one buffer, up to a limit. A list of tiny chunks could take a hundred times its size. */
export class BodyBuffer {
  readonly #maxBytes: number;
  #bytes: Uint8Array = NO_BYTES;
  #length = 0;

  constructor(maxBytes: number) {
    this.#maxBytes = maxBytes;
  }

  /** Says whether the body is still within the limit. */
  add(chunk: Uint8Array): boolean {
    const length = this.#length + chunk.length;
    if (length > this.#maxBytes) return false;
    if (this.#length === 0) {
      this.#bytes = chunk;
    } else {
      if (length > this.#bytes.length) {
        const larger = new Uint8Array(Math.min(length * 2, this.#maxBytes));
        larger.set(this.#bytes);
        this.#bytes = larger;
      }
      this.#bytes.set(chunk, this.#length);
    }
    this.#length = length;
    return true;
  }

  text(decompress?: (bytes: Uint8Array) => Uint8Array): string {
    const bytes = this.#bytes.subarray(0, this.#length);
    return decoder.decode(decompress && bytes.length > 0 ? decompress(bytes) : bytes);
  }
}

/** The innermost code of a system error: `fetch` wraps the one that tells what happened. */
export function errorCode(error: unknown): string | undefined {
  if (!(error instanceof Error)) return undefined;
  const own = 'code' in error && typeof error.code === 'string' ? error.code : undefined;
  return errorCode(error.cause) ?? own;
}

export function isCertificateError(code: string): boolean {
  return /CERT|UNABLE_TO_VERIFY/.test(code);
}
