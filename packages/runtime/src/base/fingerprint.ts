import { sha256Hex } from '#host';
import { isRecord } from './json.ts';

/** Equal for equal JSON, whatever the order of its keys. */
export function fingerprint(...parts: unknown[]): string {
  const sorted = (_key: string, value: unknown): unknown =>
    isRecord(value) ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1))) : value;
  return sha256Hex(JSON.stringify(parts, sorted));
}
