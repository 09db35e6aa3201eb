import { memoize } from '@movie-agent/runtime/internal';
import {
  Kind,
  type ArgumentNode,
  type ValueNode,
  type FieldNode,
  type NameNode,
  type SelectionNode,
  type SelectionSetNode,
} from 'graphql';

/** One entry of a selection set. It keeps its text and its node, since printing or parsing each tool anew is slow. */
export interface Selected {
  /** The field's name. Absent for an inline fragment. */
  name?: string;
  /** The field's type, which two fields under one name must share. */
  type?: string;
  text: string;
  /** Its only argument is the size of a list. */
  node: SelectionNode;
}

export type SelectedField = Required<Selected> & { node: FieldNode };

export function nameNode(value: string): NameNode {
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
  nodes?: ArgumentNode[];
}

/** `first: 20`, or `options: { take: 20 }`. */
export function sizeArgument([outer = '', inner]: readonly string[], size: number): Arguments {
  const count: ValueNode = { kind: Kind.INT, value: String(size) };
  const value: ValueNode =
    inner === undefined
      ? count
      : { kind: Kind.OBJECT, fields: [{ kind: Kind.OBJECT_FIELD, name: nameNode(inner), value: count }] };
  return {
    text: `${outer}: ${inner === undefined ? size : `{ ${inner}: ${size} }`}`,
    nodes: [{ kind: Kind.ARGUMENT, name: nameNode(outer), value }],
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
