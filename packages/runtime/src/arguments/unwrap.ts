import type { Variables } from '../base/json.ts';
import type { TopLevel } from './field-set.ts';
import { isJsonObject } from './free-json.ts';
import { isJsonText, readJsonText, unpackText } from './json-text.ts';
import { LimitReached, MAX_ARGUMENT_DEPTH, TOO_DEEP } from './limits.ts';
import { destinationsOf, splitKey } from './pieces.ts';
import { isPlaceholder } from './placeholders.ts';
import type { Walk } from './walk.ts';

/** Only names that say nothing: unwrapping `{not: …}` or `{exclude: …}` would reverse a filter. */
const WRAPPER = /^(?:arguments|args|kwargs|parameters|params|variables|input|properties|function)$/i;

const LABEL = /^(?:name|type|tool|tool_name|function)$/;

function isTaken(walk: Walk, top: TopLevel, key: string): boolean {
  return [top.sent, top.shown].some((set) => destinationsOf(walk, set, key).length > 0);
}

function isWrapper(walk: Walk, top: TopLevel, key: string): boolean {
  return (WRAPPER.test(key) || key === walk.tool.name) && !isTaken(walk, top, key);
}

/** A key that only says what is called, as in `{name: TOOL, …}` or Granite's `{type: TOOL, …}`. */
function isLabel(walk: Walk, top: TopLevel, key: string, value: unknown): boolean {
  if (value === walk.tool.name) return LABEL.test(key);
  return key === 'type' && value === 'function' && !isTaken(walk, top, key);
}

/** The key of `{arguments: …}`, with or without labels beside it, unless the tool takes that key. */
function wrapperKey(walk: Walk, top: TopLevel, object: Variables): string | undefined {
  const keys = Object.keys(object);
  if (keys.length > 3) return undefined;
  const [key, rival] = keys.filter((other) => !isLabel(walk, top, other, object[other]));
  if (key === undefined || rival !== undefined || top.shown.slots.has(key)) return undefined;
  const inside = object[key];
  if (key === walk.tool.flat)
    return keys.length === 1 && isJsonObject(inside) && Object.hasOwn(inside, key) ? key : undefined;
  // `{search: 'Dune'}` is a wrong key, and the refusal must name it.
  if (!isJsonObject(inside) && !isJsonText(inside) && !isPlaceholder(inside)) return undefined;
  return isWrapper(walk, top, key) ? key : undefined;
}

/** `{'args.id': 1}` without its `args.`, when every key begins with the same wrapper. */
function withoutWrapperPrefix(walk: Walk, top: TopLevel, object: Variables): Variables | undefined {
  const keys = Object.keys(object);
  if (keys[0] === undefined || top.shown.slots.has(keys[0])) return undefined;
  const [wrapper] = splitKey(keys[0]);
  if (!isWrapper(walk, top, wrapper)) return undefined;
  const entries = keys.flatMap((key) => {
    const [head, rest] = splitKey(key);
    return head === wrapper && rest !== undefined ? [[rest, object[key]] as const] : [];
  });
  const inside = Object.fromEntries(entries);
  return Object.keys(inside).length === keys.length ? inside : undefined;
}

/** The object of arguments inside whatever the model sent, or undefined after refusing it. */
export function readArguments(walk: Walk, top: TopLevel, raw: unknown): Variables | undefined {
  let value = raw;
  for (let wrappers = 0; wrappers < MAX_ARGUMENT_DEPTH; wrappers++) {
    if (value === undefined || (typeof value === 'string' && value.trim() === '')) return {};
    if (typeof value === 'string') value = unpackText(walk, readJsonText(walk, value));
    if (value === undefined) return undefined;
    if (value === null || value === '') return {};
    if (!isJsonObject(value)) return walk.refuse('expected a JSON object');
    const key = wrapperKey(walk, top, value);
    const inside = key === undefined ? withoutWrapperPrefix(walk, top, value) : value[key];
    if (inside === undefined) return value;
    walk.repair('extra-wrapper', { before: value, after: inside });
    value = inside;
  }
  throw new LimitReached(TOO_DEEP);
}
