import { sha256Hex } from '#host';
import { isRecord } from './json.ts';

/** Equal for equal JSON, whatever the order of its keys. */
export function fingerprint(...parts: unknown[]): string {
  return sha256Hex(JSON.stringify(withSortedKeys(parts)));
}

// A replacer would do this too, but takes `JSON.stringify` off its fast path.
function withSortedKeys(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(withSortedKeys);
  if (!isRecord(value) || typeof value.toJSON === 'function') return value;
  const sorted: Record<string, unknown> = Object.hasOwn(value, '__proto__') ? Object.create(null) : {};
  for (const key of Object.keys(value).sort()) sorted[key] = withSortedKeys(value[key]);
  return sorted;
}
