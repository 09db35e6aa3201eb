import { isRecord } from '../base/json.ts';
import type { ToolDefinition } from '../catalog/catalog.ts';

/** Says which lists inside records are as long as the document lets them be, since nothing in the data does. */
export function describeLimitedLists(data: unknown, { limitedLists = [] }: ToolDefinition): string[] {
  return limitedLists
    .filter(({ path, size }) => isFull(data, path, size))
    .map(
      ({ path, size }) =>
        `Not the whole list: ${path.join('.')} shows only its first ${size}, and there may be more.`,
    );
}

function isFull(value: unknown, path: readonly string[], size: number): boolean {
  const [key, ...rest] = path;
  if (key === undefined) return Array.isArray(value) && value.length >= size;
  if (Array.isArray(value)) return value.some((item) => isFull(item, path, size));
  return isRecord(value) && isFull(value[key], rest, size);
}
