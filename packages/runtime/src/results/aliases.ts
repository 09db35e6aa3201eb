import type { ToolDefinition } from '../catalog/catalog.ts';

/** Whether a key of the data, or a field that it is an alias of, has such a name. */
export type IsNamed = (key: string, name: RegExp) => boolean;

export function fieldNamesOf({ aliases = [] }: Pick<ToolDefinition, 'aliases'>): IsNamed {
  return (key, name) => name.test(key) || aliases.some(([alias, field]) => alias === key && name.test(field));
}
