import { memoize } from '@movie-agent/runtime/internal';
import { getNamedType, isUnionType, type GraphQLSchema, type GraphQLType } from 'graphql';
import { hasFields, hasId, idsOf, isRootType, type TypeWithFields } from '../schema/fields.ts';
import { nounsOf } from '../schema/nouns.ts';
import { withoutTypeSuffix } from '../text.ts';

/** The types whose records have an id, by their own nouns and by those of the fields that lead to them. */
export const recordTypesOf = memoize((schema: GraphQLSchema) => {
  const all = Object.values(schema.getTypeMap()).filter(hasFields);
  const byNouns = new Map<string, TypeWithFields>();
  for (const type of all
    .filter(hasId)
    .sort((a, b) => a.name.length - b.name.length || (a.name < b.name ? -1 : 1))) {
    const nouns = nounsOf(type.name).join(' ');
    for (const key of [nouns, withoutTypeSuffix(nouns)]) {
      if (!byNouns.has(key) && key !== 'node') byNouns.set(key, type);
    }
  }
  // An input may be named for a record's key: `sku`, `staffId`, or `roundCode` for the `code` of a round.
  const byKey = Map.groupBy(all.filter(hasId), (type) =>
    nounsOf(idsOf(type)[0] ?? '')
      .join(' ')
      .replace(/ ?\b(?:id|uuid)$/, ''),
  );
  for (const [key, types] of byKey) {
    for (const type of key ? types : []) {
      const names = [`${nounsOf(type.name).join(' ')} ${key}`, ...(types.length === 1 ? [key] : [])];
      for (const name of names) if (!byNouns.has(name)) byNouns.set(name, type);
    }
  }
  // Null where fields of one name lead to different types.
  const byField = new Map<string, TypeWithFields | null>();
  for (const type of all.filter((each) => !isRootType(each, schema))) {
    for (const [key, target] of relationsOf(type)) {
      byField.set(key, byField.has(key) && byField.get(key) !== target ? null : target);
    }
  }
  // `CustomerType` is a kind of customer, and not the customer, where fields called `customer` lead elsewhere.
  for (const [key, type] of byNouns) {
    const isKind =
      nounsOf(type.name).join(' ') === `${key} type` && byField.has(key) && byField.get(key) !== type;
    if (isKind) byNouns.delete(key);
  }
  return { byNouns, byField };
});

/** The records that a type's fields lead to, by the fields' nouns. */
export const relationsOf = memoize((type: TypeWithFields): Map<string, TypeWithFields> => {
  const relations = new Map<string, TypeWithFields>();
  for (const field of Object.values(type.getFields())) {
    const target = recordOrRows(field.type);
    if (target) relations.set(nounsOf(field.name).join(' '), target);
  }
  return relations;
});

function recordOrRows(wrapped: GraphQLType): TypeWithFields | undefined {
  const type = getNamedType(wrapped);
  if (!hasFields(type)) return undefined;
  if (hasId(type)) return type;
  const { nodes, items, edges, node } = type.getFields();
  const rows = nodes ?? items ?? edges ?? node;
  return rows && getNamedType(rows.type) !== type ? recordOrRows(rows.type) : undefined;
}

/** The records that a root field gives: itself, as a member of its union, or inside its payload. */
export function recordsIn(wrapped: GraphQLType): TypeWithFields[] {
  const type = getNamedType(wrapped);
  if (isUnionType(type)) return type.getTypes().filter(hasId);
  const own = recordOrRows(type);
  return own ? [own] : hasFields(type) ? [...new Set(relationsOf(type).values())] : [];
}
