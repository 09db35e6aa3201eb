import {
  getNamedType,
  Kind,
  type FieldNode,
  type GraphQLSchema,
  type OperationDefinitionNode,
  type SelectionSetNode,
} from 'graphql';
import { hasFields, type Field, type TypeWithFields } from '../schema/fields.ts';
import type { Fragments } from './collect-fields.ts';

/** A key that a response may hold, whichever fragment selects it. */
export interface ResponseField {
  key: string;
  /** The keys from the root, dotted. */
  path: string;
  field: Field;
  node: FieldNode;
  parent: ResponseField | undefined;
  children: ResponseField[];
  /** The types that it is selected on. */
  scopes: TypeWithFields[];
  /** The key under which its `__typename` is selected. */
  typenameKey?: string;
}

/** One place where an operation selects a field. `field` is absent for `__typename`, and where the operation is wrong. */
export interface FieldUse {
  path: string;
  node: FieldNode;
  field: Field | undefined;
  scope: TypeWithFields | undefined;
}

export interface ResponseTree {
  roots: ResponseField[];
  uses: FieldUse[];
}

/** All that an operation selects, through its fragments too. */
export function responseTree(
  { operation, selectionSet }: OperationDefinitionNode,
  fragments: Fragments,
  schema: GraphQLSchema,
): ResponseTree {
  const { roots, uses }: ResponseTree = { roots: [], uses: [] };
  // Validation reports a cycle of fragments, but later than this.
  const open = new Set<SelectionSetNode>();
  // Fragments that each spread the next one twice would otherwise take exponential time.
  const spread = new Set<string>();

  function add(set: SelectionSetNode, type: unknown, prefix: string, parent?: ResponseField): void {
    if (open.has(set)) return;
    open.add(set);
    const scope = hasFields(type) ? type : undefined;
    const siblings = parent?.children ?? roots;
    for (const node of set.selections) {
      if (node.kind === Kind.FRAGMENT_SPREAD) {
        if (spread.has(prefix + node.name.value)) continue;
        spread.add(prefix + node.name.value);
      }
      if (node.kind !== Kind.FIELD) {
        const fragment = node.kind === Kind.INLINE_FRAGMENT ? node : fragments.get(node.name.value);
        const condition = fragment?.typeCondition?.name.value;
        if (fragment)
          add(fragment.selectionSet, condition ? schema.getType(condition) : type, prefix, parent);
        continue;
      }
      const field = scope?.getFields()[node.name.value];
      const key = (node.alias ?? node.name).value;
      const path = prefix + key;
      uses.push({ path, node, field, scope });
      if (parent && node.name.value === '__typename') parent.typenameKey = key;
      let own = siblings.find((sibling) => sibling.key === key);
      if (field && !own) siblings.push((own = { key, path, field, node, parent, children: [], scopes: [] }));
      if (field && scope) own?.scopes.push(scope);
      if (node.selectionSet) add(node.selectionSet, getNamedType(field?.type), `${path}.`, own);
    }
    open.delete(set);
  }

  add(selectionSet, schema.getRootType(operation), '');
  return { roots, uses };
}
