import type { Json } from '../base/json.ts';

/** A type in GraphQL's notation, such as `[Line!]!`. The name is built in, or a key of `InputTypes`. */
export type TypeReference = string;

/** Bounds on a value, under their JSON Schema names. On a list, all but `…Items` apply to each item. */
export interface Constraints {
  minimum?: number;
  maximum?: number;
  exclusiveMinimum?: number;
  exclusiveMaximum?: number;
  multipleOf?: number;
  minLength?: number;
  maxLength?: number;
  minItems?: number;
  maxItems?: number;
  pattern?: string;
  format?: string;
}

/** A variable, or a field of an input object. It is required when non-null and without a default. */
export interface InputField {
  type: TypeReference;
  description?: string;
  /** The operation's author wrote the description, so it is never shortened. */
  authored?: true;
  /** The unit of the values that it compares, where its type does not say: a filter on a sum of money. */
  unit?: string;
  default?: Json;
  constraints?: Constraints;
  /** Null is offered here, to clear a value. */
  clearable?: true;
  /** Whether null fits, where the type's `!` says only that it is required: in function tools. */
  nullable?: boolean;
  /** Callable, but never shown unless required: deprecated fields and `clientMutationId`. */
  hidden?: true;
  /** The schema shows that it holds a secret or a personal number, whatever it is called. */
  secret?: true;
}

export type InputFields = Record<string, InputField>;

/** The JSON that a scalar takes. `int64` and `decimal` travel as strings, so that no digit is lost. */
export const SCALAR_FORMS = [
  'string',
  'id',
  'integer',
  'int64',
  'decimal',
  'number',
  'boolean',
  'object',
  'any',
] as const;
export type ScalarForm = (typeof SCALAR_FORMS)[number];

export interface ScalarType {
  kind: 'scalar';
  form: ScalarForm;
  /** The one form that a model is shown, for a function tool's union of several. */
  shownAs?: ScalarForm;
  /** How to write a value, in a few words. */
  description?: string;
  constraints?: Constraints;
}

export interface EnumType {
  kind: 'enum';
  values: string[];
  /** Deprecated values: accepted, but not shown. */
  hiddenValues?: string[];
  /** What the schema says of each value that it describes. */
  meanings?: Record<string, string>;
  description?: string;
}

export interface ObjectType {
  kind: 'object';
  fields: InputFields;
  oneOf?: true;
  description?: string;
}

export type NamedType = ScalarType | EnumType | ObjectType;

/** Every input type that a tool can reach, by name, apart from GraphQL's five built-in scalars. */
export type InputTypes = Record<string, NamedType>;
