import type { FieldCall, InputFields, WrittenArguments } from '@movie-agent/runtime/internal';
import { Kind, valueFromASTUntyped, type ArgumentNode, type ObjectFieldNode, type ValueNode } from 'graphql';
import type { Candidate } from '../candidates.ts';

function writtenFields(nodes: readonly (ArgumentNode | ObjectFieldNode)[] = []): WrittenArguments {
  return Object.fromEntries(nodes.map(({ name, value }) => [name.value, writtenValue(value)]));
}

function writtenValue(node: ValueNode): WrittenArguments[string] {
  if (node.kind === Kind.VARIABLE) return { $: node.name.value };
  if (node.kind === Kind.LIST) return node.values.map(writtenValue);
  if (node.kind === Kind.OBJECT) return writtenFields(node.fields);
  return valueFromASTUntyped(node) as WrittenArguments[string];
}

/** The fields that a tool's operation calls. A generated one has a variable for each argument. */
export function fieldCallsOf(candidate: Candidate, variables: InputFields): FieldCall[] {
  if ('root' in candidate) {
    const written = Object.fromEntries(Object.keys(variables).map((name) => [name, { $: name }]));
    return [{ name: candidate.root.field.name, arguments: written, isRoot: true }];
  }
  return candidate.operation.usage.fields.map(({ field, node, depth }) => ({
    name: field.name,
    arguments: writtenFields(node.arguments),
    isRoot: depth === 0,
  }));
}
