import { isRecord } from '../base/json.ts';
import type { Secret } from './secrets.ts';

const MASK = '[redacted]';
const MAX_CAUSES = 3;

/** Masks a set of secrets in what comes back from a server. */
export class Redactor {
  readonly #secrets: readonly Secret[];
  /** Parts that JSON escaping leaves alone, so that a response is searched without being walked. */
  readonly #probes: string[] = [];
  #sorted: Secret[] | undefined;

  constructor(secrets: readonly Secret[]) {
    this.#secrets = secrets;
    for (const { text, certain } of secrets) {
      // A text that holds another's probe is found by that one.
      if (certain && !this.#probes.some((probe) => text.includes(probe)))
        this.#probes.push(longestPlainRun(text));
    }
  }

  /** Masks credentials. */
  text(text: string): string {
    return this.#mask(text, true);
  }

  /** Masks whatever may be a credential: in an error, masking too much costs little. */
  message(text: string): string {
    return this.#mask(text, false);
  }

  /** Masks credentials in `data`, which was parsed from `source`. */
  data(data: object, source: string): object {
    return this.#probes.some((probe) => source.includes(probe)) ? (this.#walk(data) as object) : data;
  }

  /** A copy with only the message, stack and code. HTTP clients hang whole requests on their errors. */
  error(error: unknown, causes = MAX_CAUSES): Error {
    if (!(error instanceof Error)) return new Error(this.message(String(error)));
    const copy = new Error(
      this.message(error.message),
      causes > 0 && error.cause !== undefined ? { cause: this.error(error.cause, causes - 1) } : undefined,
    );
    copy.stack = this.message(error.stack ?? '');
    const code = 'code' in error && typeof error.code === 'string' ? error.code : undefined;
    return Object.assign(copy, { name: error.name }, code && { code: this.message(code) });
  }

  #mask(text: string, onlyCertain: boolean): string {
    // One secret may hold another.
    this.#sorted ??= this.#secrets.toSorted((a, b) => b.text.length - a.text.length);
    return this.#sorted.reduce(
      (rest, secret) => (onlyCertain && !secret.certain ? rest : rest.replaceAll(secret.text, MASK)),
      text,
    );
  }

  #walk(value: unknown): unknown {
    if (typeof value === 'string') return this.text(value);
    if (Array.isArray(value)) return value.map((item) => this.#walk(item));
    if (!isRecord(value)) return value;
    return Object.fromEntries(Object.entries(value).map(([key, item]) => [this.text(key), this.#walk(item)]));
  }
}

function longestPlainRun(text: string): string {
  return text.split(/[^\w.-]/).reduce((best, run) => (run.length > best.length ? run : best));
}
