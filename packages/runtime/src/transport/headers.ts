import { ConfigError } from '../base/errors.ts';
import { isRecord } from '../base/json.ts';
import type { HeaderValues } from './options.ts';

const NAME = /^[\w!#$%&'*+.^`|~-]+$/;
const VALUE = /^[\t -~\u0080-\u00ff]*$/;
const FRAMING = new Set(['content-length', 'transfer-encoding', 'keep-alive', 'upgrade', 'expect']);

/** Lower-cases names and trims values. Its errors quote no value, since that may be a credential. */
export function checkHeaders(given: unknown): HeaderValues {
  if (!isRecord(given) || Symbol.iterator in given) {
    throw new ConfigError('Headers must be a plain object of strings, or a function that returns one.');
  }
  const headers: HeaderValues = {};
  for (const [key, value] of Object.entries(given)) {
    if (!NAME.test(key)) {
      throw new ConfigError('A header name is empty, or holds a space, a colon or the like.');
    }
    const name = key.toLowerCase();
    if (FRAMING.has(name)) throw new ConfigError(`The header "${key}" cannot be set. Remove it.`);
    if (typeof value !== 'string') {
      throw new ConfigError(`The header "${key}" must be a string, but is ${typeof value}.`);
    }
    const text = value.trim();
    if (!VALUE.test(text)) {
      throw new ConfigError(
        `The header "${key}" holds a line break or another character that HTTP cannot carry.`,
      );
    }
    headers[name] = text;
  }
  return headers;
}
