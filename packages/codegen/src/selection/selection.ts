import { memoize } from '@movie-agent/runtime/internal';
import {
  Kind,
  type ArgumentNode,
  type ConstValueNode,
  type FieldNode,
  type GraphQLObjectType,
  type NameNode,
  type SelectionNode,
  type SelectionSetNode,
} from 'graphql';
import { freeName } from '../text.ts';

/** One entry of a selection set. It keeps its text and its node, since printing or parsing each tool anew is slow. */
export interface Selected {
  /** The field's name. Absent for an inline fragment. */
  name?: string;
  /** The field's type, which two fields under one name must share. */
  type?: string;
  text: string;
  node: SelectionNode;
}

export type SelectedField = Required<Selected> & { node: FieldNode };

function nameNode(value: string): NameNode {
  return { kind: Kind.NAME, value };
}

export function selectLeaf({ name, type }: { name: string; type: { toString(): string } }): SelectedField {
  return { name, type: type.toString(), text: name, node: { kind: Kind.FIELD, name: nameNode(name) } };
}

export const TYPENAME = selectLeaf({ name: '__typename', type: 'String!' });

export function indent(text: string): string {
  return text.replaceAll('\n', '\n  ');
}

/** The entries between braces, laid out as graphql-js prints them. */
export const selectionSet = memoize(
  (selections: readonly Selected[]): { text: string; node: SelectionSetNode } => ({
    text: `{\n  ${indent(selections.map(({ text }) => text).join('\n'))}\n}`,
    node: { kind: Kind.SELECTION_SET, selections: selections.map(({ node }) => node) },
  }),
);

export interface Arguments {
  text: string;
  nodes: ArgumentNode[];
}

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
export function sizeArgument([outer = '', ...inner]: readonly string[], size: number): Arguments {
  return {
    text: `${outer}: ${inner.reduceRight((value, name) => `{ ${name}: ${value} }`, String(size))}`,
    nodes: [{ kind: Kind.ARGUMENT, name: nameNode(outer), value: sizeValue(inner, size) }],
  };
}

/** `name: $variable` for each pair. */
export function variableArguments(pairs: readonly (readonly [name: string, variable: string])[]): Arguments {
  return {
    text: pairs.map(([name, variable]) => `${name}: $${variable}`).join(', '),
    nodes: pairs.map(([name, variable]) => ({
      kind: Kind.ARGUMENT,
      name: nameNode(name),
      value: { kind: Kind.VARIABLE, name: nameNode(variable) },
    })),
  };
}

export function selectObject(
  own: SelectedField,
  selected: readonly Selected[],
  given?: Arguments,
): SelectedField {
  const { text, node } = selectionSet(selected);
  return {
    ...own,
    text: `${own.name}${given?.text ? `(${given.text})` : ''} ${text}`,
    node: { ...own.node, arguments: given?.nodes, selectionSet: node },
  };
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
  const commonNames = new Set(common.map(({ name }) => name));
  const shapes = new Map<string, string>();
  const fragments: Selected[] = [];
  const usedNames = new Set(members.flatMap(([, own]) => own.map(({ name }) => name)));
  for (const [member, own] of members) {
    const fields = own
      .filter(({ name }) => !commonNames.has(name))
      .map((selected): Selected => {
        const { name = '', type, text, node } = selected;
        const shape = `${type} ${text}`;
        if (!shapes.has(name)) shapes.set(name, shape);
        if (shapes.get(name) === shape || node.kind !== Kind.FIELD) return selected;
        const alias = freeName(
          `${name}${member.name}`,
          (taken) => usedNames.has(taken) || commonNames.has(taken),
        );
        usedNames.add(alias);
        return { text: `${alias}: ${text}`, node: { ...node, alias: nameNode(alias) } };
      });
    if (fields.length > 0) fragments.push(inlineFragment(member.name, fields));
  }
  return [...common, ...fragments];
}

function inlineFragment(typeName: string, fields: readonly Selected[]): Selected {
  const { text, node } = selectionSet(fields);
  return {
    text: `... on ${typeName} ${text}`,
    node: {
      kind: Kind.INLINE_FRAGMENT,
      typeCondition: { kind: Kind.NAMED_TYPE, name: nameNode(typeName) },
      selectionSet: node,
    },
  };
}
