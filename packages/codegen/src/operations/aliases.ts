import type { CatalogTool } from '@movie-agent/runtime';
import { memoize } from '@movie-agent/runtime/internal';
import { Kind, type SelectionSetNode } from 'graphql';

// Many tools share a selection set, so each is read once.
const aliasesBelow: (set: SelectionSetNode) => [alias: string, field: string][] = memoize(({ selections }) =>
  selections.flatMap((node) => {
    if (node.kind === Kind.FRAGMENT_SPREAD) return [];
    const below = node.selectionSet ? aliasesBelow(node.selectionSet) : [];
    return node.kind === Kind.FIELD && node.alias ? [[node.alias.value, node.name.value], ...below] : below;
  }),
);

export function aliasesIn(sets: readonly SelectionSetNode[]): Pick<CatalogTool, 'aliases'> {
  const aliases = sets.flatMap(aliasesBelow);
  return aliases.length > 0 ? { aliases } : {};
}
