import { hash } from 'node:crypto';

/** PostgreSQL refuses NUL, and both engines merge lone surrogates. Escaped, any two texts stay apart. */
export function toColumn(text: string): string {
  return JSON.stringify(text).slice(1, -1);
}

export function fromColumn(column: string): string {
  return JSON.parse(`"${column}"`);
}

/** JSON, or a column's text, for a database whose encoding may lack its characters. */
export function toAscii(json: string): string {
  return json.replace(/[^ -~]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

/** A key of any length, as a value short enough for an index. */
export function toId(key: string): string {
  return hash('sha256', toColumn(key));
}

/** PostgreSQL refuses an index entry over 2,700 bytes, and one entry may hold two keys. */
const MAX_KEY_BYTES = 1000;

/** For an indexed column that people also read: the text itself, or its hash when it is too long. */
export function toKey(text: string): string {
  const column = toColumn(text);
  return Buffer.byteLength(column) <= MAX_KEY_BYTES ? column : toHashedKey(text);
}

/** No escaped text starts with a bare quote, so a hash cannot be taken for one. */
export function toHashedKey(text: string): string {
  return `"${toId(text)}`;
}

export function isHashedKey(column: string): boolean {
  return column.startsWith('"');
}

/** Both forms in which a key column may hold this text. */
export function keyForms(text: string): string[] {
  return [toColumn(text), toHashedKey(text)];
}
