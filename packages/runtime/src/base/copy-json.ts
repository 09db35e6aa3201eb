import { isRecord, parseVariables } from './json.ts';

/** A copy that shares nothing with `value` and serialises to the same text. */
export function copyJson<T>(value: T): T {
  if (Array.isArray(value)) return value.map(copyJson) as T;
  if (!isRecord(value)) return value;
  if (Object.getPrototypeOf(value) !== Object.prototype) return parseVariables(JSON.stringify(value)) as T;
  const copy: Record<string, unknown> = { ...value };
  for (const key in copy) {
    if (typeof copy[key] === 'object') copy[key] = copyJson(copy[key]);
  }
  return copy as T;
}
