import type { ToolInput } from '../catalog/catalog.ts';
import type { Variables } from '../base/json.ts';
import type { TopLevel } from './field-set.ts';
import { isJsonObject } from './free-json.ts';
import { isJsonText, readJsonText, unpackText } from './json-text.ts';
import { LimitReached, MAX_ARGUMENT_DEPTH, TOO_DEEP } from './limits.ts';
import { destinationsOf } from './pieces.ts';
import { isPlaceholder, type Walk } from './walk.ts';

/** Only names that say nothing: unwrapping `{not: …}` or `{exclude: …}` would reverse a filter. */
const WRAPPER = /^(?:arguments|args|kwargs|parameters|params|variables|input|properties)$/i;

/** The key of `{arguments: …}`, `{name: tool, arguments: …}` or `{tool: …}`, unless the tool takes it. */
function wrapperKey(
  walk: Walk,
  tool: ToolInput & { name: string },
  top: TopLevel,
  object: Variables,
): string | undefined {
  const keys = Object.keys(object);
  const named = keys.length === 2 && object.name === tool.name;
  const key = named ? keys.find((other) => other !== 'name') : keys[0];
  if (key === undefined || (keys.length > 1 && !named) || top.shown.slots.has(key)) return undefined;
  const inside = object[key];
  if (key === tool.flat)
    return isJsonObject(inside) && Object.hasOwn(inside, key) && !named ? key : undefined;
  if (!WRAPPER.test(key) && key !== tool.name) return undefined;
  // `{search: 'Dune'}` is a wrong key, and the refusal must name it.
  if (!isJsonObject(inside) && !isJsonText(inside) && !isPlaceholder(inside)) return undefined;
  const taken = [top.sent, top.shown].some((set) => destinationsOf(walk, set, key).length > 0);
  return taken ? undefined : key;
}

/** The object of arguments inside whatever the model sent, or undefined after refusing it. */
export function readArguments(
  walk: Walk,
  tool: ToolInput & { name: string },
  top: TopLevel,
  raw: unknown,
): Variables | undefined {
  let value = raw;
  for (let wrappers = 0; wrappers < MAX_ARGUMENT_DEPTH; wrappers++) {
    if (value === undefined || (typeof value === 'string' && value.trim() === '')) return {};
    if (typeof value === 'string') value = unpackText(walk, readJsonText(walk, value));
    if (value === undefined) return undefined;
    if (value === null || value === '') return {};
    if (!isJsonObject(value)) return walk.refuse('expected a JSON object');
    const key = wrapperKey(walk, tool, top, value);
    if (key === undefined) return value;
    walk.repair('extra-wrapper');
    value = value[key];
  }
  throw new LimitReached(TOO_DEEP);
}
