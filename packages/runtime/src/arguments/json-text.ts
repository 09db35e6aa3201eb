import { isRawNumber, parseNumbers } from '../base/json.ts';
import { LimitReached, MAX_ARGUMENT_CHARS, MAX_ARGUMENT_DEPTH, TOO_DEEP, TOO_LARGE } from './limits.ts';
import { toStrictJson } from './sloppy-json.ts';
import type { Walk } from './walk.ts';

/** Numbers that parsing may change: long ones, and `1.10` or `0.0000001`, which may be meant as text. */
const FRAGILE_NUMBER = /[\d.]{16}|\.\d*0\b|\.0{6}|\d[eE]/;

interface Outline {
  keys: number;
  hasFragileNumber: boolean;
}

function endOfString(text: string, start: number): number {
  const quote = text[start];
  let at = start + 1;
  while (at < text.length && text[at] !== quote) at += text[at] === '\\' ? 2 : 1;
  return at;
}

/** Where the first brackets from `start` on are closed again, or the end of the text. */
export function endOfBrackets(text: string, start: number): number {
  let depth = 0;
  for (let at = start; at < text.length; at++) {
    const char = text.charAt(at);
    if (char === '"' || char === "'") at = endOfString(text, at);
    else if ('{[('.includes(char)) depth++;
    else if ('}])'.includes(char) && --depth <= 0) return at + 1;
  }
  return text.length;
}

/** What `JSON.parse` would hide. Nesting past the limit is refused here, before anything is built. */
function outlineOf(text: string): Outline {
  const outline = { keys: 0, hasFragileNumber: false };
  let depth = 0;
  for (let at = 0; at < text.length; at++) {
    const char = text.charAt(at);
    if (char === '"' || char === "'") at = endOfString(text, at);
    else if (char === ':') outline.keys++;
    else if (char === '}' || char === ']') depth--;
    else if (char === '{' || char === '[') {
      if (++depth > MAX_ARGUMENT_DEPTH) throw new LimitReached(TOO_DEEP);
    } else if (char >= '0' && char <= '9') {
      const start = at;
      while (at + 1 < text.length && '0123456789.eE'.includes(text.charAt(at + 1))) at++;
      if (at - start > 1 && FRAGILE_NUMBER.test(text.slice(start, at + 1))) outline.hasFragileNumber = true;
    }
  }
  return outline;
}

function countKeys(value: unknown): number {
  if (typeof value !== 'object' || value === null || isRawNumber(value)) return 0;
  const children = Array.isArray(value) ? value : Object.values(value);
  let keys = children === value ? 0 : children.length;
  for (const child of children) keys += countKeys(child);
  return keys;
}

function tryParse(read: () => string): { value: unknown; keys: number } | undefined {
  try {
    const json = read();
    const { keys, hasFragileNumber } = outlineOf(json);
    return { value: hasFragileNumber ? parseNumbers(json, FRAGILE_NUMBER) : JSON.parse(json), keys };
  } catch (error) {
    if (error instanceof LimitReached) throw error;
    return undefined;
  }
}

/** The value that a model's JSON text stands for, or undefined after refusing it. */
export function readJsonText(walk: Walk, text: string): unknown {
  if (text.length > MAX_ARGUMENT_CHARS) throw new LimitReached(TOO_LARGE);
  const strict = tryParse(() => text);
  const parsed = strict ?? tryParse(() => toStrictJson(text.trim()));
  if (!parsed) return walk.refuse('not valid JSON, or cut off; send the whole value');
  if (!strict) walk.repair('sloppy-json', { before: text, after: parsed.value });
  // JSON.parse keeps only the last of two equal keys, which would drop a value.
  return countKeys(parsed.value) === parsed.keys
    ? parsed.value
    : walk.refuse('the JSON repeats a key; give each key once');
}

/** JSON, strict or sloppy, with its numbers as they were written. Undefined when it is unreadable or repeats a key. */
export function parseExactly(text: string): unknown {
  try {
    const parsed = tryParse(() => text) ?? tryParse(() => toStrictJson(text.trim()));
    return parsed && countKeys(parsed.value) === parsed.keys ? parsed.value : undefined;
  } catch (error) {
    if (error instanceof LimitReached) return undefined;
    throw error;
  }
}

export function isJsonText(value: unknown): value is string {
  return typeof value === 'string' && /^\s*(?:```|["']?[[{])/.test(value);
}

/** Reads a list or an object that was written as JSON text, even twice over. Other values pass. */
export function unpackText(walk: Walk, value: unknown): unknown {
  if (!isJsonText(value)) return value;
  const unpacked = readJsonText(walk, value);
  if (unpacked === undefined) return undefined;
  walk.repair('json-text', { before: value, after: unpacked });
  return unpackText(walk, unpacked);
}
