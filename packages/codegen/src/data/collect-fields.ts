import {
  isAbstractType,
  Kind,
  type FieldNode,
  type FragmentDefinitionNode,
  type GraphQLNamedType,
  type GraphQLObjectType,
  type GraphQLSchema,
  type SelectionNode,
  type SelectionSetNode,
} from 'graphql';
import { hasFields, type Field } from '../schema/fields.ts';

export type Fragments = ReadonlyMap<string, FragmentDefinitionNode>;

/** Those of a generated operation. */
export const NO_FRAGMENTS: Fragments = new Map();

/** A selection set, and the type that it was written for. */
export interface ScopedSet {
  set: SelectionSetNode;
  scope: GraphQLNamedType | null | undefined;
  /** `@skip`, `@include` or `@defer` may leave it out. */
  conditional: boolean;
}

export interface FieldSelection {
  node: FieldNode;
  /** Absent for `__typename`, and for introspection fields. */
  field: Field | undefined;
  conditional: boolean;
}

/** The names of the types that a selection set's fragments are on, at any nesting. */
export function conditionsIn({ selections }: SelectionSetNode, fragments: Fragments): string[] {
  return selections.flatMap((node) => {
    if (node.kind === Kind.FIELD) return [];
    const fragment = node.kind === Kind.INLINE_FRAGMENT ? node : fragments.get(node.name.value);
    return fragment
      ? [fragment.typeCondition?.name.value ?? [], conditionsIn(fragment.selectionSet, fragments)].flat()
      : [];
  });
}

/** What a server returns for an object of `type`: the selections under each key of the response. */
export function collectFields(
  sets: readonly ScopedSet[],
  type: GraphQLObjectType,
  fragments: Fragments,
  schema: GraphQLSchema,
): Map<string, FieldSelection[]> {
  const collected = new Map<string, FieldSelection[]>();
  const applies = (condition: GraphQLNamedType | null | undefined): boolean =>
    condition === type || (isAbstractType(condition) && schema.isSubType(condition, type));

  function collect({ set, scope, conditional: inherited }: ScopedSet): void {
    for (const node of set.selections) {
      const conditional = inherited || isConditional(node);
      if (node.kind === Kind.FIELD) {
        const key = (node.alias ?? node.name).value;
        const field = hasFields(scope) ? scope.getFields()[node.name.value] : undefined;
        const selection = { node, field, conditional };
        if (!collected.get(key)?.push(selection)) collected.set(key, [selection]);
        continue;
      }
      const fragment = node.kind === Kind.INLINE_FRAGMENT ? node : fragments.get(node.name.value);
      const inner = fragment?.typeCondition ? schema.getType(fragment.typeCondition.name.value) : scope;
      if (fragment && applies(inner)) collect({ set: fragment.selectionSet, scope: inner, conditional });
    }
  }

  sets.forEach(collect);
  return collected;
}

function isConditional({ directives }: SelectionNode): boolean {
  return directives?.some(({ name }) => /^(?:skip|include|defer)$/.test(name.value)) ?? false;
}
