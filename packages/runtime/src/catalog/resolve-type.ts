import { ConfigError } from '../base/errors.ts';
import { memoize, memoizeByName } from '../base/memoize.ts';
import type { InputField, InputTypes, NamedType, TypeReference } from './input-types.ts';

export type ResolvedType = { nonNull: boolean } & (
  | { list: true; item: ResolvedType }
  | { list: false; name: string; type: NamedType }
);

export type NamedReference = ResolvedType & { list: false };

const BUILT_IN: InputTypes = {
  String: { kind: 'scalar', form: 'string' },
  ID: { kind: 'scalar', form: 'id' },
  Int: { kind: 'scalar', form: 'integer' },
  Float: { kind: 'scalar', form: 'number' },
  Boolean: { kind: 'scalar', form: 'boolean' },
};

const resolverOf = memoize((types: InputTypes) =>
  memoizeByName((reference) => parseReference(reference, types)),
);

export function resolveType(reference: TypeReference, types: InputTypes): ResolvedType {
  return resolverOf(types)(reference);
}

function parseReference(reference: TypeReference, types: InputTypes): ResolvedType {
  const nonNull = reference.endsWith('!');
  const name = nonNull ? reference.slice(0, -1) : reference;
  if (name.startsWith('[')) return { nonNull, list: true, item: resolveType(name.slice(1, -1), types) };
  const type = Object.hasOwn(types, name) ? types[name] : BUILT_IN[name];
  if (!type) throw new ConfigError(`The catalog has no input type "${name}". Generate it again.`);
  return { nonNull, list: false, name, type };
}

/** The type inside any lists. */
export function namedType(type: ResolvedType): NamedReference {
  return type.list ? namedType(type.item) : type;
}

export function isRequired(field: InputField): boolean {
  return field.type.endsWith('!') && field.default === undefined;
}
