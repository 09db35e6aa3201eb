import { joinSentences, unitSentence } from '@movie-agent/runtime/internal';
import { getNamedType, isScalarType, type GraphQLNamedType, type GraphQLSchema } from 'graphql';
import type { ResponseTree } from '../data/response-tree.ts';
import { describeScalar } from '../inputs/scalars.ts';
import type { ScalarConfig } from '../options.ts';

const MAX_NAMED_FIELDS = 3;

/**
 * Gives the sentences that say in which units a document's result is counted, or '' when it has none.
 * Without them a model reads a total of 1050 cents as 1,050.
 */
export function createResultUnits(
  schema: GraphQLSchema,
  scalars: Record<string, ScalarConfig> | undefined,
): (tree: ResponseTree) => string {
  const types = Object.values(schema.getTypeMap());
  const units = new Map<GraphQLNamedType, string>();
  for (const scalar of types.filter(isScalarType)) {
    const unit = unitSentence(describeScalar(scalar, scalars)?.description ?? '');
    if (unit) units.set(scalar, unit);
  }
  if (units.size === 0) return () => '';

  return ({ uses }) => {
    const byType = Map.groupBy(uses, ({ field }) => getNamedType(field?.type));
    const sentences = Array.from(byType, ([type, leaves]) => {
      if (!type || !units.has(type)) return undefined;
      const keys = new Set(leaves.map(({ node }) => (node.alias ?? node.name).value));
      const subject = keys.size > MAX_NAMED_FIELDS ? `${type.name} values` : [...keys].join(', ');
      return `${subject} in the result: ${units.get(type)}`;
    });
    return joinSentences(...sentences);
  };
}
