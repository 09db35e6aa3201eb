import type { Tool } from '../call/run.ts';

/** Whether a key of the data, or a field that it is an alias of, has such a name. */
export type IsNamed = (key: string, name: RegExp) => boolean;

export function fieldNamesOf(tool: Tool): IsNamed {
  const aliases = ('aliases' in tool && tool.aliases) || [];
  return (key, name) => name.test(key) || aliases.some(([alias, field]) => alias === key && name.test(field));
}
