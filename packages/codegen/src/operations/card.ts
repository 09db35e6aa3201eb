import type { CatalogTool } from '@movie-agent/runtime';
import {
  isRecord,
  readWording,
  variableIn,
  type FieldCall,
  type InputTypes,
  type WrittenArguments,
} from '@movie-agent/runtime/internal';

/** Below the root, these only size what the reply holds. */
const PAGE_SIZE = /^(?:first|last|take|limit)$/;

/** What a tool's card needs of its operation, which the card does not show. */
export function cardOf(
  tool: Pick<CatalogTool, 'name' | 'variables' | 'flat' | 'bind' | 'card'>,
  calls: readonly FieldCall[],
  types: InputTypes,
  problems: string[],
): Pick<CatalogTool, 'card'> {
  const read = tool.card?.wording === undefined ? undefined : readWording(tool.card.wording, tool, types);
  problems.push(...(read?.problems ?? []).map((problem) => `In the card of "${tool.name}", ${problem}`));
  const fixed: WrittenArguments = {};
  const roots = calls.filter(({ isRoot }) => isRoot);
  const seen = new Map<string, number>();
  for (const { name, arguments: written, isRoot } of calls) {
    const count = (seen.get(name) ?? 0) + 1;
    seen.set(name, count);
    const literals = literalsIn(written, count > 1 ? `${name}_${count}` : name);
    for (const [path, value] of literals)
      if (isRoot || !PAGE_SIZE.test(path.split('.').at(-1) ?? '')) fixed[path] = value;
  }
  const card = {
    ...(read && { wording: read.wording }),
    ...(Object.keys(fixed).length > 0 && { fixed }),
    ...(roots.length > 1 && { fields: roots.map(({ name }) => name) }),
  };
  return Object.keys(card).length > 0 ? { card } : {};
}

function literalsIn(value: WrittenArguments[string], path: string): [string, WrittenArguments[string]][] {
  if (variableIn(value) !== undefined) return [];
  const holdsObject = Array.isArray(value) && value.some(isRecord);
  const parts = holdsObject || isRecord(value) ? Object.entries(value as WrittenArguments) : [];
  // An empty object is a value too, as in `where: {}`, though a field with no arguments has none.
  if (parts.length === 0) return path.includes('.') ? [[path, value]] : [];
  return parts.flatMap(([key, inner]) => literalsIn(inner, `${path}.${key}`));
}
