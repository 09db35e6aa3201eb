export type Json = null | boolean | number | string | Json[] | { [key: string]: Json };

/** GraphQL variables, or a function tool's arguments. */
export type Variables = Record<string, unknown>;

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** A number kept as it was written. `JSON.stringify` writes its digits unquoted. */
export interface RawNumber {
  readonly rawJSON: string;
}

// Node 22 has these; TypeScript's es2024 library does not.
const SourceJson = JSON as unknown as {
  parse(text: string, revive: (key: string, value: unknown, at: { source: string }) => unknown): unknown;
  rawJSON(text: string): RawNumber;
  isRawJSON(value: unknown): value is RawNumber;
};

export const isRawNumber = (value: unknown): value is RawNumber => SourceJson.isRawJSON(value);

/** It may have more digits than a JavaScript number holds. */
export const LONG_NUMBER = /[\d.]{16}/;

function isBigInteger(source: string): boolean {
  return /^-?\d{16,}$/.test(source) && !Number.isSafeInteger(Number(source));
}

/** Parses JSON, and keeps a number of a `fragile` form as it was written, where writing it again could differ. */
export function parseNumbers(text: string, fragile = LONG_NUMBER): unknown {
  return SourceJson.parse(text, (_key, value, { source }) =>
    typeof value === 'number' && fragile.test(source) && (source !== String(value) || isBigInteger(source))
      ? SourceJson.rawJSON(source)
      : value,
  );
}

// Written out, V8 skips ahead, and is ten times faster than with `{16}`.
const SIXTEEN_DIGITS = new RegExp('\\d'.repeat(16));
const LONG_INTEGER = /(?<![\w".+-])-?[1-9]\d{15,}(?=\s*(?:[,\]}]|$))/g;
const QUOTE = 0x22;
const BACKSLASH = 0x5c;

/** `JSON.parse`, but an integer past 2^53 becomes a string of its digits. */
export function parseJson(text: string): unknown {
  if (!SIXTEEN_DIGITS.test(text)) return JSON.parse(text);
  // Quoting them beforehand is several times faster than a reviver.
  let at = 0;
  let inString = false;
  const quoted = text.replace(LONG_INTEGER, (digits, offset: number) => {
    for (; at < offset; at++) {
      const code = text.charCodeAt(at);
      if (code === BACKSLASH) at++;
      else if (code === QUOTE) inString = !inString;
    }
    return inString || !isBigInteger(digits) ? digits : `"${digits}"`;
  });
  return JSON.parse(quoted);
}

/** `parseJson`, with undefined for text that is not JSON. */
export function readJson(text: string): unknown {
  try {
    return parseJson(text);
  } catch {
    return undefined;
  }
}

/** An object, given as it is or as JSON text. Anything else reads as an empty one. */
export function readRecord(given: unknown): Record<string, unknown> {
  const value = typeof given === 'string' ? readJson(given) : given;
  return isRecord(value) ? value : {};
}

/** Reads back variables that `JSON.stringify` wrote, so that they are sent exactly as before. */
export function parseVariables(text: string): Variables {
  return (LONG_NUMBER.test(text) ? parseNumbers(text) : JSON.parse(text)) as Variables;
}
