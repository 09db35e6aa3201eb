import type { Catalog } from '@movie-agent/runtime';
import {
  isRequired,
  resolveType,
  type InputField,
  type InputFields,
  type ResolvedType,
  type ScalarForm,
  type ToolInput,
} from '@movie-agent/runtime/internal';
import { flatInputOf, inputSetOf, takesNull, typesIn, type InputSet } from './input-sets.ts';
import { objectType, typeMap, unionOfNames } from './source.ts';

const SCALARS: Record<ScalarForm, string> = {
  string: 'string',
  id: 'string',
  int64: 'string',
  decimal: 'string',
  integer: 'number',
  number: 'number',
  boolean: 'boolean',
  object: 'Record<string, unknown>',
  any: '{}',
};

const HELPERS = `export type OneOf<T> = { [K in keyof T]-?: { [P in K]-?: NonNullable<T[P]> } & { [P in Exclude<keyof T, K>]?: never } }[keyof T];
export type NotEmpty<T> = T & { [K in keyof T]-?: Required<Pick<T, K>> }[keyof T];
`;

/** The declarations that `argumentsType` refers to. Types are looked up by name, so none can clash. */
export function declareInputTypes(catalog: Catalog): string {
  const declare = (set: InputSet): string =>
    typeMap(
      set,
      typesIn(catalog, set).map(([name, type]) => {
        if (type.kind === 'enum') return [name, unionOfNames([...type.values, ...(type.hiddenValues ?? [])])];
        const fields = type.kind === 'object' ? fieldsType(type.fields, set, catalog) : 'never';
        return [name, type.kind === 'object' && type.oneOf ? `OneOf<${fields}>` : fields];
      }),
    );
  return [HELPERS, declare('Inputs'), declare('NonNullInputs')].join('\n');
}

export function argumentsType(tool: ToolInput, catalog: Catalog): string {
  const set = inputSetOf(tool);
  const wrapped = fieldsType(tool.variables, set, catalog);
  const flat = flatInputOf(tool, catalog);
  if (!flat) return wrapped;
  const fields = `${set}['${flat.name}']`;
  const refusesEmpty = tool.kind === 'mutation' && !Object.values(flat.fields).some(isRequired);
  return `${refusesEmpty ? `NotEmpty<${fields}>` : fields} | ${wrapped}`;
}

function fieldsType(fields: InputFields, set: InputSet, catalog: Catalog): string {
  return objectType(
    Object.entries(fields).map(
      ([name, field]) =>
        `${name}${isRequired(field) ? '' : '?'}: ${valueType(resolveType(field.type, catalog.types), set, field)}`,
    ),
  );
}

function valueType(type: ResolvedType, set: InputSet, field?: InputField): string {
  const value = type.list
    ? `ReadonlyArray<${valueType(type.item, set)}>`
    : type.type.kind === 'scalar'
      ? SCALARS[type.type.form]
      : `${set}['${type.name}']`;
  return takesNull(type, set, field) ? `${value} | null` : value;
}
