import { isRecord } from './json.ts';
import { memoizeByName } from './memoize.ts';

const keysOf = memoizeByName((path) => path.split('.'));

/** The value at a dotted path. Past a list, it is the flat list of what the items hold there. */
export function valueAt(root: unknown, path: string | undefined): unknown {
  return path === undefined ? undefined : descend(root, keysOf(path), 0);
}

/** `valueAt`, for a path that is read many times. */
export function readerOf(path: string): (root: unknown) => unknown {
  const keys = keysOf(path);
  return (root) => descend(root, keys, 0);
}

function descend(root: unknown, keys: readonly string[], from: number): unknown {
  let value = root;
  for (let at = from; at < keys.length; at++) {
    if (typeof value !== 'object' || value === null) return undefined;
    if (Array.isArray(value)) return value.flatMap((item) => descend(item, keys, at));
    value = (value as Record<string, unknown>)[keys[at] as string];
  }
  return value;
}

/** A copy with `value` at a dotted path, or with nothing there when it is undefined. */
export function withValueAt(root: unknown, path: string, value: unknown): Record<string, unknown> {
  const [key = '', ...rest] = keysOf(path);
  const copy = isRecord(root) ? { ...root } : {};
  if (value === undefined && rest.length === 0) delete copy[key];
  else if (value !== undefined || isRecord(copy[key]))
    copy[key] = rest.length === 0 ? value : withValueAt(copy[key], rest.join('.'), value);
  return copy;
}

/** Every plain value in some JSON. */
export function leavesOf(value: unknown): unknown[] {
  if (typeof value === 'object' && value !== null) return Object.values(value).flatMap(leavesOf);
  return value === undefined ? [] : [value];
}
