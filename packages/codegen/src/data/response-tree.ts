import {
  getNamedType,
  Kind,
  type DocumentNode,
  type FieldNode,
  type GraphQLNamedType,
  type GraphQLSchema,
  type SelectionSetNode,
} from 'graphql';
import { hasFields, type Field, type TypeWithFields } from '../schema/fields.ts';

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

/** The root fields of a tool's document, with all that is selected below them. */
export function responseTree({ definitions }: DocumentNode, schema: GraphQLSchema): ResponseField[] {
  const fragments = new Map(
    definitions.flatMap((node) => (node.kind === Kind.FRAGMENT_DEFINITION ? [[node.name.value, node]] : [])),
  );
  const roots: ResponseField[] = [];
  // Validation reports a cycle of fragments, but later than this.
  const open = new Set<SelectionSetNode>();

  function add(
    set: SelectionSetNode,
    type: GraphQLNamedType | null | undefined,
    parent?: ResponseField,
  ): void {
    if (open.has(set)) return;
    open.add(set);
    const siblings = parent?.children ?? roots;
    for (const node of set.selections) {
      if (node.kind !== Kind.FIELD) {
        const fragment = node.kind === Kind.INLINE_FRAGMENT ? node : fragments.get(node.name.value);
        const condition = fragment?.typeCondition?.name.value;
        if (fragment) add(fragment.selectionSet, condition ? schema.getType(condition) : type, parent);
        continue;
      }
      const field = hasFields(type) ? type.getFields()[node.name.value] : undefined;
      const key = (node.alias ?? node.name).value;
      if (parent && node.name.value === '__typename') parent.typenameKey = key;
      if (!field || !hasFields(type)) continue;
      let own = siblings.find((sibling) => sibling.key === key);
      const path = parent ? `${parent.path}.${key}` : key;
      if (!own) siblings.push((own = { key, path, field, node, parent, children: [], scopes: [] }));
      own.scopes.push(type);
      if (node.selectionSet) add(node.selectionSet, getNamedType(field.type), own);
    }
    open.delete(set);
  }

  const operation = definitions.find((node) => node.kind === Kind.OPERATION_DEFINITION);
  if (operation) add(operation.selectionSet, schema.getRootType(operation.operation));
  return roots;
}
