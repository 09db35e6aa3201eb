import { joinSentences, unitSentence } from '@movie-agent/runtime/internal';
import {
  getNamedType,
  isInterfaceType,
  isObjectType,
  isScalarType,
  parse,
  TypeInfo,
  visit,
  visitWithTypeInfo,
  type GraphQLNamedType,
  type GraphQLSchema,
} from 'graphql';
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
): (document: string) => string {
  const types = Object.values(schema.getTypeMap());
  const units = new Map<GraphQLNamedType | undefined, string>();
  for (const scalar of types.filter(isScalarType)) {
    const unit = unitSentence(describeScalar(scalar, scalars)?.description ?? '');
    if (unit) units.set(scalar, unit);
  }
  if (units.size === 0) return () => '';
  const fields = types.flatMap((type) =>
    isObjectType(type) || isInterfaceType(type) ? Object.values(type.getFields()) : [],
  );
  const names = new Set(fields.filter(({ type }) => units.has(getNamedType(type))).map(({ name }) => name));

  return (document) => {
    // Most documents have no such field, and need not be parsed.
    if (!document.match(/\w+/g)?.some((word) => names.has(word))) return '';
    const typeInfo = new TypeInfo(schema);
    const keysByType = new Map<GraphQLNamedType, Set<string>>();
    const visitor = visitWithTypeInfo(typeInfo, {
      Field({ alias, name }) {
        const type = getNamedType(typeInfo.getType());
        if (type && units.has(type))
          keysByType.set(type, (keysByType.get(type) ?? new Set<string>()).add((alias ?? name).value));
      },
    });
    visit(parse(document, { noLocation: true }), visitor);
    const sentences = [...keysByType].map(([type, keys]) => {
      const subject = keys.size > MAX_NAMED_FIELDS ? `${type.name} values` : [...keys].join(', ');
      return `${subject} in the result: ${units.get(type)}`;
    });
    return joinSentences(...sentences);
  };
}
