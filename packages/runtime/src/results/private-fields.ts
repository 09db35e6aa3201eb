import { isRecord } from '../base/json.ts';
import type { ToolDefinition } from '../catalog/catalog.ts';

/** What a model may be given of a tool's data. `data` itself is left whole, for the application. */
export function withoutPrivateFields(
  data: unknown,
  { privatePaths = [] }: Pick<ToolDefinition, 'privatePaths'>,
): unknown {
  return privatePaths.reduce(without, data);
}

function without(value: unknown, path: readonly string[]): unknown {
  if (Array.isArray(value)) return value.map((item) => without(item, path));
  const [key = '', ...rest] = path;
  if (!isRecord(value) || !Object.hasOwn(value, key)) return value;
  if (rest.length > 0) return { ...value, [key]: without(value[key], rest) };
  const { [key]: _private, ...others } = value;
  return others;
}
