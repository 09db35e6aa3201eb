import { joinSentences } from '@movie-agent/runtime/internal';
import { getNamedType } from 'graphql';
import type { ResponseTree } from '../data/response-tree.ts';
import { unitOf } from '../inputs/scalars.ts';
import type { CatalogOptions } from '../options.ts';

const MAX_NAMED_FIELDS = 3;

/**
 * The sentences that say in which units a document's result is counted, or '' when it has none.
 * Without them a model reads a total of 1050 cents as 1,050.
 */
export function resultUnitsOf({ uses }: ResponseTree, scalars: CatalogOptions['scalars']): string {
  const byType = Map.groupBy(uses, ({ field }) => getNamedType(field?.type));
  const sentences = Array.from(byType, ([type, leaves]) => {
    const unit = unitOf(type, scalars);
    if (!type || !unit) return undefined;
    const keys = new Set(leaves.map(({ node }) => (node.alias ?? node.name).value));
    const subject = keys.size > MAX_NAMED_FIELDS ? `${type.name} values` : [...keys].join(', ');
    return `${subject} in the result: ${unit}`;
  });
  return joinSentences(...sentences);
}
