import {
  getNamedType,
  Kind,
  type FieldNode,
  type GraphQLNamedType,
  type GraphQLSchema,
  type SelectionSetNode,
} from 'graphql';
import type { Fragments } from '../data/collect-fields.ts';
import { hasFields, type Field, type TypeWithFields } from '../schema/fields.ts';

/** `field` and `parent` are absent for `__typename`, and where the operation is wrong. */
type Test = (node: FieldNode, field: Field | undefined, parent: TypeWithFields | undefined) => boolean;
export type PathFinder = (set: SelectionSetNode, scope: GraphQLNamedType | null | undefined) => string[][];

/** Finds where the fields that pass a test stand in the data. A path holds the response's keys, and passes through lists. */
export function createPathFinder(
  test: Test,
  schema: GraphQLSchema,
  fragments: Fragments = new Map(),
): PathFinder {
  // Tools share selection sets, and fragments may spread each other in a circle.
  const known = new Map<SelectionSetNode, string[][]>();
  const find: PathFinder = (set, scope) => {
    const earlier = known.get(set);
    if (earlier) return earlier;
    known.set(set, []);
    const parent = hasFields(scope) ? scope : undefined;
    const paths = set.selections.flatMap((node): string[][] => {
      if (node.kind !== Kind.FIELD) {
        const fragment = node.kind === Kind.INLINE_FRAGMENT ? node : fragments.get(node.name.value);
        const condition = fragment?.typeCondition?.name.value;
        return fragment ? find(fragment.selectionSet, condition ? schema.getType(condition) : scope) : [];
      }
      const key = (node.alias ?? node.name).value;
      const field = parent?.getFields()[node.name.value];
      const below = node.selectionSet ? find(node.selectionSet, getNamedType(field?.type)) : [];
      return [...(test(node, field, parent) ? [[key]] : []), ...below.map((path) => [key, ...path])];
    });
    const distinct =
      paths.length > 1 ? [...new Map(paths.map((path) => [path.join(), path])).values()] : paths;
    known.set(set, distinct);
    return distinct;
  };
  return find;
}
