import type { Json } from '@movie-agent/runtime';
import {
  astFromValue,
  getNullableType,
  isInputObjectType,
  isListType,
  Kind,
  type GraphQLArgument,
  type GraphQLInputField,
  type GraphQLType,
  type ValueNode,
} from 'graphql';
import { sortKeys } from '../text.ts';

export type SchemaInput = GraphQLArgument | GraphQLInputField;

/** graphql 16 keeps a default as `defaultValue`, and 17 as `default`. */
export function defaultLiteral(input: SchemaInput): ValueNode | undefined {
  const literal = input.astNode?.defaultValue ?? input.default?.literal;
  if (literal) return literal;
  const value: unknown = input.default ? input.default.value : input.defaultValue;
  if (value === undefined) return undefined;
  try {
    return astFromValue(value, input.type) ?? undefined;
  } catch {
    // graphql-js cannot print an object held by a custom scalar. The server still applies it.
    return undefined;
  }
}

/** A literal as the JSON that a model would write for it. */
export function jsonOf(literal: ValueNode, wrapped: GraphQLType | undefined): Json {
  const type = getNullableType(wrapped);
  if (literal.kind === Kind.NULL || literal.kind === Kind.VARIABLE) return null;
  const itemType = isListType(type) ? type.ofType : undefined;
  if (literal.kind === Kind.LIST) return literal.values.map((item) => jsonOf(item, itemType));
  if (itemType) return [jsonOf(literal, itemType)];
  switch (literal.kind) {
    case Kind.OBJECT: {
      const fields = isInputObjectType(type) ? type.getFields() : {};
      const entries = literal.fields.map(({ name, value }): [string, Json] => [
        name.value,
        jsonOf(value, fields[name.value]?.type),
      ]);
      return sortKeys(Object.fromEntries(entries));
    }
    case Kind.INT:
      return String(type) !== 'ID' && Number.isSafeInteger(Number(literal.value))
        ? Number(literal.value)
        : literal.value;
    case Kind.FLOAT:
      return Number(literal.value);
    default:
      return literal.value;
  }
}
