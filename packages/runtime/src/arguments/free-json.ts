import { isRawNumber, isRecord, LONG_NUMBER, parseNumbers } from '../base/json.ts';
import type { Walk } from './walk.ts';

export const MAY_BE_ROUNDED = 'a number this long may have lost digits; write it as a string';

/** False for dates, maps and the like, which JSON would silently change. */
export function isJsonObject(value: unknown): value is Record<string, unknown> {
  if (!isRecord(value)) return false;
  if (Object.getPrototypeOf(value) === Object.prototype) return true;
  return !isRawNumber(value) && Object.prototype.toString.call(value) === '[object Object]';
}

/** An integer past 2^53 that was parsed before we saw it. From 1e21 on, it is written as a float. */
function mayBeRounded(value: number): boolean {
  return Math.abs(value) > Number.MAX_SAFE_INTEGER && Math.abs(value) < 1e21;
}

/** Copies the value of a JSON scalar. No type says what is meant inside it, so nothing is repaired. */
export function copyFreeJson(walk: Walk, value: unknown): unknown {
  if (value === null || typeof value === 'boolean') return value;
  if (typeof value === 'string') {
    walk.count(value.length);
    return value;
  }
  if (typeof value === 'number' && Number.isFinite(value)) {
    return mayBeRounded(value) ? walk.refuse(MAY_BE_ROUNDED) : value;
  }
  if (typeof value === 'bigint' || isRawNumber(value)) {
    const source = typeof value === 'bigint' ? String(value) : value.rawJSON;
    if (LONG_NUMBER.test(source)) return parseNumbers(source);
    if (Number.isFinite(Number(source))) return Number(source);
  }
  const copyAt = (step: string | number, item: unknown): unknown => {
    walk.enter(step);
    const copy = copyFreeJson(walk, item);
    walk.leave();
    return copy;
  };
  if (Array.isArray(value)) return Array.from(value, (item, index) => copyAt(index, item));
  if (!isJsonObject(value)) return walk.refuse('not a JSON value');
  // Unlike assignment, fromEntries keeps `__proto__` an ordinary key.
  return Object.fromEntries(
    Object.entries(value)
      .filter(([, item]) => item !== undefined)
      .map(([key, item]) => [key, copyAt(key, item)]),
  );
}
