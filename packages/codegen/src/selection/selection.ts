import { memoize } from '@movie-agent/runtime/internal';
import {
  Kind,
  type ArgumentNode,
  type ConstValueNode,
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
