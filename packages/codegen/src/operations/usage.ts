import {
  getNamedType,
  isInputObjectType,
  Kind,
  type DirectiveNode,
  type FieldNode,
  type FragmentDefinitionNode,
  type GraphQLNamedType,
  type GraphQLSchema,
  type OperationDefinitionNode,
  type SelectionNode,
  type SelectionSetNode,
  type ValueNode,
} from 'graphql';
import type { Fragments } from '../data/collect-fields.ts';
import type { SchemaInput } from '../schema/defaults.ts';
import { hasFields, type Field } from '../schema/fields.ts';
import { RELAY_ID } from './client-syntax.ts';

const SWITCH_EFFECTS = new Map([
  ['skip', 'True leaves out'],
  ['include', 'True adds'],
]);

interface FieldUse {
  field: Field;
  node: FieldNode;
  /** Zero for a root field. */
  depth: number;
}

/** What an operation touches, through its fragments too. */
export interface Usage {
  /** The root fields, and the deeper ones that are given arguments. */
  fields: FieldUse[];
  /** The types that it selects fields of. */
  types: Set<GraphQLNamedType>;
  fragments: FragmentDefinitionNode[];
  /** The arguments and input fields that each variable fills, each with the name of its field or input type. */
  inputs: Map<string, [input: SchemaInput, parentName: string][]>;
  /** What each variable of a `@skip` or an `@include` does to the result, in sentences. */
  switches: Map<string, string[]>;
  /** It has a directive or a Relay id, and so may need more than validation against types. */
  hasExtras: boolean;
}

export function usageOf(
  operation: OperationDefinitionNode,
  fragments: Fragments,
  schema: GraphQLSchema,
): Usage {
  const fields: FieldUse[] = [];
  const types: Usage['types'] = new Set();
  const spread = new Set<FragmentDefinitionNode>();
  const inputs: Usage['inputs'] = new Map();
  const switches = new Map<string, string[]>();
  let hasExtras = [operation, ...(operation.variableDefinitions ?? [])].some(
    ({ directives }) => directives?.length,
  );

  /** The keys that a selection adds to the result. */
  function keysOf(node: SelectionNode): string[] {
    if (node.kind === Kind.FIELD) return [(node.alias ?? node.name).value];
    const fragment = node.kind === Kind.INLINE_FRAGMENT ? node : fragments.get(node.name.value);
    return (
      fragment?.selectionSet.selections.flatMap((inner) =>
        inner.kind === Kind.FIELD ? keysOf(inner) : [],
      ) ?? []
    );
  }

  function visitDirective({ name, arguments: [condition] = [] }: DirectiveNode, node: SelectionNode): void {
    hasExtras = true;
    const effect = SWITCH_EFFECTS.get(name.value);
    if (!effect || condition?.value.kind !== Kind.VARIABLE) return;
    const variable = condition.value.name.value;
    switches.set(variable, [
      ...(switches.get(variable) ?? []),
      `${effect} ${keysOf(node).join(', ') || 'details'}`,
    ]);
  }

  function visitValue(value: ValueNode, input: SchemaInput | undefined, parentName: string): void {
    if (!input) return;
    const type = getNamedType(input.type);
    if (value.kind === Kind.VARIABLE) {
      inputs.set(value.name.value, [...(inputs.get(value.name.value) ?? []), [input, parentName]]);
    } else if (value.kind === Kind.LIST) {
      for (const item of value.values) visitValue(item, input, parentName);
    } else if (value.kind === Kind.OBJECT && isInputObjectType(type)) {
      for (const inner of value.fields)
        visitValue(inner.value, type.getFields()[inner.name.value], type.name);
    }
  }

  function visitSet(
    { selections }: SelectionSetNode,
    parent: GraphQLNamedType | null | undefined,
    depth: number,
  ): void {
    if (parent) types.add(parent);
    for (const node of selections) {
      for (const directive of node.directives ?? []) visitDirective(directive, node);
      if (node.kind === Kind.FIELD) {
        hasExtras ||= node.name.value === RELAY_ID;
        const field = hasFields(parent) ? parent.getFields()[node.name.value] : undefined;
        if (field && (depth === 0 || node.arguments?.length)) fields.push({ field, node, depth });
        for (const { name, value } of node.arguments ?? []) {
          const argument = field?.args.find((each) => each.name === name.value);
          visitValue(value, argument, node.name.value);
        }
        if (node.selectionSet) visitSet(node.selectionSet, getNamedType(field?.type), depth + 1);
        continue;
      }
      const fragment = node.kind === Kind.INLINE_FRAGMENT ? node : fragments.get(node.name.value);
      if (!fragment) continue;
      if (fragment.kind === Kind.FRAGMENT_DEFINITION) {
        if (spread.has(fragment)) continue;
        spread.add(fragment);
        hasExtras ||= Boolean(fragment.directives?.length);
      }
      const condition = fragment.typeCondition;
      visitSet(fragment.selectionSet, condition ? schema.getType(condition.name.value) : parent, depth);
    }
  }

  visitSet(operation.selectionSet, schema.getRootType(operation.operation), 0);
  return { fields, types, fragments: [...spread], inputs, switches, hasExtras };
}

export function rootFieldsOf({ fields }: Usage): Field[] {
  return fields.filter(({ depth }) => depth === 0).map(({ field }) => field);
}
