import { ToolError } from '@movie-agent/runtime';
import { firstSentence, nearest } from '@movie-agent/runtime/internal';
import {
  getNamedType,
  isInterfaceType,
  isIntrospectionType,
  isSpecifiedScalarType,
  isUnionType,
  printType,
  type GraphQLField,
  type GraphQLInputField,
  type GraphQLNamedType,
  type GraphQLSchema,
} from 'graphql';

const MAX_LISTED = 60;
const MAX_DEFINITION_CHARS = 3000;

type Field = GraphQLField<unknown, unknown> | GraphQLInputField;

function ownTypes(schema: GraphQLSchema): GraphQLNamedType[] {
  const types = Object.values(schema.getTypeMap());
  return types.filter((type) => !isIntrospectionType(type) && !isSpecifiedScalarType(type));
}

function fieldsOf(type: GraphQLNamedType): Field[] {
  return 'getFields' in type ? Object.values<Field>(type.getFields()) : [];
}

const namesOf = (types: GraphQLNamedType[]): string[] => types.map(({ name }) => name);

function listed(items: readonly string[], separator = ', '): string {
  const more = items.length > MAX_LISTED ? [`and ${items.length - MAX_LISTED} more`] : [];
  return [...items.slice(0, MAX_LISTED), ...more].join(separator);
}

/** People and models write `created_at` and "created at" for `createdAt`. */
function folded(name: string): string {
  return name.toLowerCase().replace(/[^a-z0-9]/g, '');
}

function noSuch(noun: string, name: string, choices: Iterable<string>): ToolError {
  const closest = nearest(name, choices);
  return new ToolError(
    `No ${noun} is named "${name}".${closest.length > 0 ? ` Closest: ${closest.join(', ')}.` : ''}`,
  );
}

export function listTypes(schema: GraphQLSchema, containing = ''): string {
  const types = ownTypes(schema).filter(({ name }) => folded(name).includes(folded(containing)));
  if (types.length === 0) throw noSuch('type', containing, Object.keys(schema.getTypeMap()));
  const byKind = Map.groupBy(types, (type) => type[Symbol.toStringTag].replace(/^GraphQL|Type$/g, ''));
  return Array.from(byKind, ([kind, group]) => `${kind}: ${listed(namesOf(group))}`).join('\n');
}

export function describeType(schema: GraphQLSchema, name: string): string {
  const types = ownTypes(schema);
  const type = schema.getType(name) ?? types.find((each) => folded(each.name) === folded(name));
  if (!type) throw noSuch('type', name, namesOf(types));
  const references = types.flatMap((other) => referencesTo(type, other));
  return `${definitionOf(type)}\nReferred to by: ${listed(references) || 'no other type'}`;
}

/** A long definition gives up its descriptions and arguments, so that every field still fits. */
function definitionOf(type: GraphQLNamedType): string {
  const whole = printType(type);
  const fields = fieldsOf(type).map((field) => `${field.name}: ${String(field.type)}`);
  if (whole.length <= MAX_DEFINITION_CHARS || fields.length === 0) return whole;
  return `${firstSentence(type.description ?? '')}\n${type.name} { ${fields.join(', ')} }`.trim();
}

function referencesTo(type: GraphQLNamedType, from: GraphQLNamedType): string[] {
  if (isUnionType(from)) return from.getTypes().some((member) => member === type) ? [from.name] : [];
  const implementing =
    isInterfaceType(type) && 'getInterfaces' in from && from.getInterfaces().includes(type);
  const fields = fieldsOf(from).filter((field) =>
    [field, ...('args' in field ? field.args : [])].some((slot) => getNamedType(slot.type) === type),
  );
  return [...(implementing ? [from.name] : []), ...fields.map((field) => `${from.name}.${field.name}`)];
}

/** The fields of that name or, when there are none, those whose names contain it. */
export function findFields(schema: GraphQLSchema, name: string): string {
  const all = ownTypes(schema).flatMap((type) => fieldsOf(type).map((field) => ({ type, field })));
  const wanted = folded(name);
  const exact = all.filter(({ field }) => folded(field.name) === wanted);
  const found = exact.length > 0 ? exact : all.filter(({ field }) => folded(field.name).includes(wanted));
  if (found.length === 0) throw noSuch('field', name, new Set(all.map(({ field }) => field.name)));
  return listed(
    found.map(({ type, field }) => `${type.name}.${field.name}: ${String(field.type)}`),
    '\n',
  );
}
