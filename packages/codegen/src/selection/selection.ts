import { memoize } from '@movie-agent/runtime/internal';
import {
  Kind,
  type ArgumentNode,
  type ConstValueNode,
  type FieldNode,
  type GraphQLObjectType,
  type InlineFragmentNode,
  type IntValueNode,
  type NameNode,
} from 'graphql';
import { freeName } from '../text.ts';

/** It knows its type, which two fields under one name must share. */
export type SelectedField = FieldNode & { type: string; selectionSet?: SelectedSet };

export type Selected = SelectedField | (InlineFragmentNode & { selectionSet: SelectedSet });

interface SelectedSet {
  kind: typeof Kind.SELECTION_SET;
  selections: readonly Selected[];
}

function nameNode(value: string): NameNode {
  return { kind: Kind.NAME, value };
}

export function selectLeaf({ name, type }: { name: string; type: { toString(): string } }): SelectedField {
  return { kind: Kind.FIELD, name: nameNode(name), type: type.toString() };
}

export const TYPENAME = selectLeaf({ name: '__typename', type: 'String!' });

/** Tools that share selections share the node too, so what is worked out from it is worked out once. */
export const selectionSet = memoize((selections: readonly Selected[]): SelectedSet => ({
  kind: Kind.SELECTION_SET,
  selections,
}));

/** `20`, or `{ take: 20 }` for the path `['take']`. */
export function sizeValue(path: readonly string[], size: number): ConstValueNode {
  return path.reduceRight<ConstValueNode>(
    (value, name) => ({
      kind: Kind.OBJECT,
      fields: [{ kind: Kind.OBJECT_FIELD, name: nameNode(name), value }],
    }),
    { kind: Kind.INT, value: String(size) },
  );
}

/** `first: 20`, or `options: { take: 20 }`. */
export function sizeArgument([outer = '', ...inner]: readonly string[], size: number): ArgumentNode {
  return { kind: Kind.ARGUMENT, name: nameNode(outer), value: sizeValue(inner, size) };
}

/** `name: $variable`. */
export function passVariable(name: string, variable: string): ArgumentNode {
  return {
    kind: Kind.ARGUMENT,
    name: nameNode(name),
    value: { kind: Kind.VARIABLE, name: nameNode(variable) },
  };
}

export function selectObject(
  own: SelectedField,
  selected: readonly Selected[],
  given?: ArgumentNode[],
): SelectedField {
  return { ...own, arguments: given, selectionSet: selected.length > 0 ? selectionSet(selected) : undefined };
}

/**
 * Selects on a union or an interface. GraphQL refuses two fields of one name and different shapes,
 * even on different members, so the later one gets an alias that ends in its member's name.
 */
export function selectMembers(
  shared: readonly Selected[],
  members: readonly (readonly [GraphQLObjectType, readonly Selected[]])[],
): Selected[] {
  const common = [TYPENAME, ...shared.filter((selected) => selected !== TYPENAME)];
  const nameOf = (node: Selected): string | undefined =>
    node.kind === Kind.FIELD ? node.name.value : undefined;
  const commonNames = new Set(common.map(nameOf));
  const shapes = new Map<string, string>();
  const usedNames = new Set([...commonNames, ...members.flatMap(([, own]) => own.map(nameOf))]);
  const fragments = members.flatMap(([member, own]): Selected[] => {
    const fields = own
      .filter((node) => !commonNames.has(nameOf(node)))
      .map((node): Selected => {
        if (node.kind !== Kind.FIELD) return node;
        const name = node.name.value;
        const shape = `${node.type} ${printSelected(node)}`;
        if (!shapes.has(name)) shapes.set(name, shape);
        if (shapes.get(name) === shape) return node;
        const alias = freeName(`${name}${member.name}`, (taken) => usedNames.has(taken));
        usedNames.add(alias);
        return { ...node, alias: nameNode(alias) };
      });
    if (fields.length === 0) return [];
    const typeCondition = { kind: Kind.NAMED_TYPE, name: nameNode(member.name) } as const;
    return [{ kind: Kind.INLINE_FRAGMENT, typeCondition, selectionSet: selectionSet(fields) }];
  });
  return [...common, ...fragments];
}

/** Laid out as graphql-js would, which is slow and prints a shared set anew for each tool. */
export const printSet: (set: SelectedSet) => string = memoize(
  ({ selections }) => `{\n  ${selections.map(printSelected).join('\n').replaceAll('\n', '\n  ')}\n}`,
);

function printSelected(node: Selected): string {
  const below = node.selectionSet ? ` ${printSet(node.selectionSet)}` : '';
  if (node.kind !== Kind.FIELD) return `... on ${node.typeCondition?.name.value}${below}`;
  const given = node.arguments?.map(printArgument).join(', ');
  return `${node.alias ? `${node.alias.value}: ` : ''}${node.name.value}${given ? `(${given})` : ''}${below}`;
}

function printArgument({ name, value }: Pick<ArgumentNode, 'name' | 'value'>): string {
  if (value.kind === Kind.OBJECT) return `${name.value}: { ${value.fields.map(printArgument).join(', ')} }`;
  return `${name.value}: ${value.kind === Kind.VARIABLE ? `$${value.name.value}` : (value as IntValueNode).value}`;
}
