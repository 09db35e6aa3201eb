import type { CatalogTool } from '@movie-agent/runtime';
import {
  Kind,
  type FieldNode,
  type GraphQLNamedType,
  type GraphQLSchema,
  type SelectionSetNode,
} from 'graphql';
import type { Fragments } from '../data/collect-fields.ts';
import { isList, type Field } from '../schema/fields.ts';
import { sizePathOf } from '../schema/lists.ts';
import { createPathFinder } from './field-paths.ts';

/**
 * Finds the lists inside records that an operation cuts at one of these sizes, and that have no page around them to
 * say that they go on. `above` is the path of the selection set itself.
 */
export function createLimitFinder(
  sizes: readonly number[],
  schema: GraphQLSchema,
  fragments?: Fragments,
): (
  set: SelectionSetNode,
  scope: GraphQLNamedType | null | undefined,
  above?: string[],
) => Pick<CatalogTool, 'limitedLists'> {
  const finders = [...new Set(sizes)].map(
    (size) =>
      [
        size,
        createPathFinder(
          (node, field) => field !== undefined && fixedSizeOf(node, field) === size,
          schema,
          fragments,
        ),
      ] as const,
  );
  return (set, scope, above = []) => {
    const limitedLists = finders.flatMap(([size, find]) =>
      find(set, scope)
        .map((path) => ({ path: [...above, ...path], size }))
        .filter(({ path }) => path.length > 1),
    );
    return limitedLists.length > 0 ? { limitedLists } : {};
  };
}

/** The size that is written into the operation for a plain list. */
export function fixedSizeOf(node: FieldNode, field: Field): number | undefined {
  const [outer, ...inner] = (node.arguments?.length && isList(field.type) && sizePathOf(field)) || [];
  let value = node.arguments?.find(({ name }) => name.value === outer)?.value;
  for (const key of inner)
    value =
      value?.kind === Kind.OBJECT ? value.fields.find(({ name }) => name.value === key)?.value : undefined;
  return value?.kind === Kind.INT ? Number(value.value) : undefined;
}
