import { isRecord } from '../base/json.ts';
import type { ToolDefinition } from '../catalog/catalog.ts';
import { fieldNamesOf, type IsNamed } from './aliases.ts';
import { sizeOf } from './cut.ts';
import { pathText, quote, shorten } from '../base/quote.ts';

const MAX_ERROR_CHARS = 300;
const ERROR_KEY = /^(?:errors?|\w*[a-z]Errors|(?:user|validation)_errors|error_?[mM]essage)$/;
const SUCCESS_KEY = /^(?:success|successful|succeeded|ok)$/;

type Path = (string | number)[];

function describe(error: unknown): string {
  if (sizeOf(error, MAX_ERROR_CHARS) <= MAX_ERROR_CHARS) return quote(error);
  const message = isRecord(error) ? error.message : error;
  return typeof message === 'string' ? quote(shorten(message, MAX_ERROR_CHARS)) : '(too long to repeat)';
}

function* inPayload(payload: unknown, path: Path, isNamed: IsNamed): Generator<string> {
  if (Array.isArray(payload)) {
    for (const [index, item] of payload.entries())
      if (isRecord(item)) yield* inPayload(item, [...path, index], isNamed);
  }
  if (!isRecord(payload)) return;
  if (typeof payload.__typename === 'string' && payload.__typename.endsWith('Error')) {
    yield `${pathText(path) || 'result'}: ${describe(payload)}`;
    return;
  }
  for (const [key, value] of Object.entries(payload)) {
    if (value === false && isNamed(key, SUCCESS_KEY)) {
      const reason = typeof payload.message === 'string' ? `, message: ${describe(payload.message)}` : '';
      yield `${pathText([...path, key])}: false${reason}`;
    } else if (value && isNamed(key, ERROR_KEY)) {
      for (const error of [value].flat()) yield `${pathText([...path, key])}: ${describe(error)}`;
    } else if (
      path.length < 2 &&
      isRecord(value) &&
      Object.keys(value).some((inner) => isNamed(inner, /^userErrors$/))
    ) {
      // A namespaced payload. Otherwise, a deeper `success` or `errors` describes the thing written.
      yield* inPayload(value, [...path, key], isNamed);
    }
  }
}

/** What a write's own payload says went wrong. To GraphQL, such a reply is a success. */
export function userErrorsIn(payload: unknown, path: Path, tool: Pick<ToolDefinition, 'aliases'>): string[] {
  return [...inPayload(payload, path, fieldNamesOf(tool))];
}
