import type { JsonSchema } from '@movie-agent/runtime';
import { memoize, type ScalarForm } from '@movie-agent/runtime/internal';
import {
  getNamedType,
  isAbstractType,
  isEnumType,
  isListType,
  isNonNullType,
  isScalarType,
  type SelectionSetNode,
  type OperationDefinitionNode,
  type GraphQLAbstractType,
  type GraphQLObjectType,
  type GraphQLCompositeType,
  type GraphQLLeafType,
  type GraphQLOutputType,
  type GraphQLSchema,
} from 'graphql';
import { describeScalar } from '../inputs/scalars.ts';
import type { CatalogOptions } from '../options.ts';
import { isInaccessible } from '../schema/fields.ts';
import { sortByName } from '../text.ts';
import {
  collectFields,
  conditionsIn,
  NO_FRAGMENTS,
  type FieldSelection,
  type Fragments,
  type ScopedSet,
} from './collect-fields.ts';

/** Servers send big numbers either way, and the runtime turns integers past 2^53 into digits. */
const NUMBER_OR_DIGITS: JsonSchema = { anyOf: [{ type: 'string' }, { type: 'number' }] };
const SCALARS: Record<ScalarForm, JsonSchema> = {
  string: { type: 'string' },
  id: { type: 'string' },
  integer: { type: 'integer' },
  number: { type: 'number' },
  boolean: { type: 'boolean' },
  int64: NUMBER_OR_DIGITS,
  decimal: NUMBER_OR_DIGITS,
  object: { type: 'object' },
  any: {},
};
const NULL: JsonSchema = { type: 'null' };

/** Gives the JSON Schema of the `data` that a server returns. Each `title` is a GraphQL type's name. */
export type DataSchemas = (operation: OperationDefinitionNode, fragments: Fragments) => JsonSchema;

export function createDataSchemas(schema: GraphQLSchema, scalars: CatalogOptions['scalars']): DataSchemas {
  const leafSchema = memoize((type: GraphQLLeafType): JsonSchema =>
    isEnumType(type)
      ? {
          title: type.name,
          type: 'string',
          enum: sortByName(type.getValues())
            .filter((value) => !isInaccessible(value))
            .map(({ name }) => name),
        }
      : SCALARS[describeScalar(type, scalars)?.form ?? 'any'],
  );

  const membersOf = memoize((type: GraphQLAbstractType) =>
    sortByName(schema.getPossibleTypes(type)).filter((member) => !isInaccessible(member)),
  );
  const bySet = new Map<SelectionSetNode, JsonSchema>();
  const leafFieldSchema = memoize((type: GraphQLOutputType) => valueSchema(type, [], NO_FRAGMENTS));

  function valueSchema(
    wrapped: GraphQLOutputType,
    sets: readonly ScopedSet[],
    fragments: Fragments,
  ): JsonSchema {
    const type = isNonNullType(wrapped) ? wrapped.ofType : wrapped;
    const value: JsonSchema = isListType(type)
      ? { type: 'array', items: valueSchema(type.ofType, sets, fragments) }
      : isScalarType(type) || isEnumType(type)
        ? leafSchema(type)
        : sharedSchema(type, sets, fragments);
    return type !== wrapped || value === SCALARS.any ? value : { anyOf: [...(value.anyOf ?? [value]), NULL] };
  }

  /** Tools share generated selections, so each is worked out once. A written one would only be kept for nothing. */
  function sharedSchema(
    type: GraphQLCompositeType,
    sets: readonly ScopedSet[],
    fragments: Fragments,
  ): JsonSchema {
    const [sole] = sets.length === 1 ? sets : [];
    if (!sole || fragments !== NO_FRAGMENTS) return compositeSchema(type, sets, fragments);
    let shared = bySet.get(sole.set);
    if (!shared) bySet.set(sole.set, (shared = compositeSchema(type, sets, fragments)));
    return shared;
  }

  function compositeSchema(
    type: GraphQLCompositeType,
    sets: readonly ScopedSet[],
    fragments: Fragments,
  ): JsonSchema {
    const objects = (isAbstractType(type) ? variantsOf(type, sets, fragments) : [[type]]).flatMap(
      (members) => {
        const [first] = members;
        if (!first) return [];
        const names = members.map(({ name }) => name);
        const title = names.length === 1 ? first.name : type.name;
        return [objectSchema(title, names, collectFields(sets, first, fragments, schema), fragments)];
      },
    );
    return objects.length > 1 ? { anyOf: objects } : (objects[0] ?? SCALARS.object);
  }

  /** Members of a union or an interface that the same fragments apply to share one variant. */
  function variantsOf(
    type: GraphQLAbstractType,
    sets: readonly ScopedSet[],
    fragments: Fragments,
  ): GraphQLObjectType[][] {
    const named = new Set(sets.flatMap(({ set }) => conditionsIn(set, fragments)));
    const abstract = [...named].map((name) => schema.getType(name)).filter(isAbstractType);
    const keyOf = (member: GraphQLObjectType): string =>
      named.has(member.name)
        ? member.name
        : abstract.map((condition) => Number(schema.isSubType(condition, member))).join();
    return [...Map.groupBy(membersOf(type), keyOf).values()];
  }

  function objectSchema(
    title: string,
    names: string[],
    fields: Map<string, FieldSelection[]>,
    fragments: Fragments,
  ): JsonSchema {
    const properties: Record<string, JsonSchema> = {};
    const required: string[] = [];
    for (const [key, selections] of fields) {
      if (selections.some(({ conditional }) => !conditional)) required.push(key);
      const { node, field } = selections.at(-1) ?? {};
      const sets = selections.flatMap(({ node: { selectionSet: set }, field: own, conditional }) =>
        set
          ? [{ set, scope: getNamedType(own?.type), conditional: conditional && selections.length > 1 }]
          : [],
      );
      if (field)
        properties[key] =
          sets.length > 0 ? valueSchema(field.type, sets, fragments) : leafFieldSchema(field.type);
      else
        properties[key] = node?.name.value === '__typename' ? { type: 'string', enum: names } : SCALARS.any;
    }
    return { title, type: 'object', properties, required };
  }

  return ({ operation, selectionSet: set }, fragments) => {
    const root = schema.getRootType(operation);
    return root
      ? compositeSchema(root, [{ set, scope: root, conditional: false }], fragments)
      : SCALARS.object;
  };
}
