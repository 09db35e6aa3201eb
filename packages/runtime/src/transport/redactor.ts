import { isRecord } from '../base/json.ts';
import type { Secret } from './secrets.ts';

const MASK = '[redacted]';
const MAX_CAUSES = 3;

/** Masks a set of secrets in what comes back from a server. */
export class Redactor {
  readonly #all: string[];
  readonly #certain: string[];
  /** Parts that JSON escaping leaves alone, so that a response is searched without being walked. */
  readonly #probes: string[];

  constructor(secrets: readonly Secret[]) {
    // One secret may hold another.
    const longestFirst = secrets.toSorted((a, b) => b.text.length - a.text.length);
    this.#all = longestFirst.map(({ text }) => text);
    this.#certain = longestFirst.filter(({ certain }) => certain).map(({ text }) => text);
    this.#probes = [...new Set(this.#certain.map(longestPlainRun))];
  }

  /** Masks credentials. */
  text(text: string): string {
    return mask(text, this.#certain);
  }

  /** Masks whatever may be a credential: in an error, masking too much costs little. */
  message(text: string): string {
    return mask(text, this.#all);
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

  #walk(value: unknown): unknown {
    if (typeof value === 'string') return this.text(value);
    if (Array.isArray(value)) return value.map((item) => this.#walk(item));
    if (!isRecord(value)) return value;
    return Object.fromEntries(Object.entries(value).map(([key, item]) => [this.text(key), this.#walk(item)]));
  }
}

function mask(text: string, secrets: readonly string[]): string {
  return secrets.reduce((rest, secret) => rest.replaceAll(secret, MASK), text);
}

function longestPlainRun(text: string): string {
  return text.split(/[^\w.-]/).reduce((best, run) => (run.length > best.length ? run : best));
}
