import type { Catalog, JsonSchema } from '@movie-agent/runtime';
import {
  isRequired,
  resolveType,
  type Constraints,
  type InputField,
  type InputFields,
  type NamedType,
  type ResolvedType,
  type ScalarForm,
} from '@movie-agent/runtime/internal';
import { jsonSchemaToZod } from 'json-schema-to-zod';
import { declareInputTypes } from './argument-types.ts';
import { flatInputOf, inputSetOf, takesNull, typesIn, type InputSet } from './input-sets.ts';
import { HEADER } from './source.ts';

const INT_LIMIT = 2 ** 31;

/**
 * `zod` holds source that stands for a schema as it is. json-schema-to-zod would turn a `$ref` or a
 * schema without a type into `z.any()`.
 */
const SCALARS: Record<ScalarForm, JsonSchema> = {
  string: { type: 'string' },
  id: { type: 'string' },
  int64: { type: 'string', pattern: '^-?\\d+$' },
  decimal: { type: 'string', pattern: '^-?\\d+(\\.\\d+)?([eE][+-]?\\d+)?$' },
  integer: { type: 'integer' },
  number: { type: 'number' },
  boolean: { type: 'boolean' },
  object: { zod: 'z.record(z.string(), z.json())' },
  any: {
    zod: 'z.union([z.string(), z.number(), z.boolean(), z.array(z.json()), z.record(z.string(), z.json())])',
  },
};

/** Zod schemas of each tool's whole input, in the form that the model is shown. */
export function renderZod(catalog: Catalog): string {
  const declare = (set: InputSet): string => {
    const members = typesIn(catalog, set).map(
      ([name, type]) => `  ${name}: z.lazy(() => ${toZod(namedSchema(type, set, catalog))}),\n`,
    );
    return `export const ${set}: { [Name in keyof ${set}]: z.ZodType<${set}[Name]> } = {\n${members.join('')}};\n`;
  };
  const tools = catalog.tools.map((tool) => {
    const flat = flatInputOf(tool, catalog);
    const schema = objectSchema(flat?.fields ?? tool.variables, inputSetOf(tool), catalog);
    const refusesEmpty = flat && tool.kind === 'mutation' && schema.required?.length === 0;
    const check = refusesEmpty
      ? ".refine((args) => Object.values(args).some((value) => value !== undefined), 'Give at least one argument.')"
      : '';
    return `  ${tool.name}: ${toZod(schema)}${check},\n`;
  });
  return [
    `${HEADER}import { z } from 'zod';\n`,
    declareInputTypes(catalog),
    declare('Inputs'),
    declare('NonNullInputs'),
    `export const schemas = {\n${tools.join('')}};\n`,
  ].join('\n');
}

function toZod(schema: JsonSchema): string {
  return jsonSchemaToZod(schema, { parserOverride: (inner) => ownSource(inner as JsonSchema) });
}

function ownSource({ zod, description, pattern, ...rest }: JsonSchema): string | undefined {
  const described = description === undefined ? '' : `.describe(${JSON.stringify(description)})`;
  if (typeof zod === 'string') return zod + described;
  // A Unicode class needs the `u` flag, which json-schema-to-zod never sets.
  if (rest.type !== 'string' || typeof pattern !== 'string' || !/\\p\{/i.test(pattern)) return undefined;
  return `${toZod(rest)}.regex(new RegExp(${JSON.stringify(pattern)}, 'u'))${described}`;
}

function namedSchema(type: NamedType, set: InputSet, catalog: Catalog): JsonSchema {
  if (type.kind === 'enum') return { type: 'string', enum: [...type.values, ...(type.hiddenValues ?? [])] };
  if (type.kind === 'scalar') return SCALARS[type.form];
  if (!type.oneOf) return objectSchema(type.fields, set, catalog);
  // `oneOf` would lose its shape, and `anyOf` of strict objects keeps it.
  const choices = Object.entries(type.fields).map(([name, field]) => ({
    [name]: { ...field, type: `${field.type}!` },
  }));
  return { anyOf: choices.map((choice) => objectSchema(choice, set, catalog)) };
}

/** Defaults are left to the server, so that parsing adds nothing. */
function objectSchema(fields: InputFields, set: InputSet, catalog: Catalog): JsonSchema {
  const entries = Object.entries(fields);
  const properties = entries.map(([name, field]): [string, JsonSchema] => [
    name,
    {
      ...valueSchema(resolveType(field.type, catalog.types), set, field.constraints, field),
      description: field.description,
    },
  ]);
  return {
    type: 'object',
    properties: Object.fromEntries(properties),
    required: entries.filter(([, field]) => isRequired(field)).map(([name]) => name),
    additionalProperties: false,
  };
}

function valueSchema(
  type: ResolvedType,
  set: InputSet,
  constraints: Constraints = {},
  field?: InputField,
): JsonSchema {
  const { minItems, maxItems, ...bounds } = constraints;
  let value: JsonSchema;
  if (type.list) value = { type: 'array', items: valueSchema(type.item, set, bounds), minItems, maxItems };
  else if (type.type.kind !== 'scalar') value = { zod: `${set}.${type.name}` };
  else {
    const range = type.name === 'Int' && { minimum: -INT_LIMIT, maximum: INT_LIMIT - 1 };
    value = { ...range, ...type.type.constraints, ...bounds, ...SCALARS[type.type.form] };
  }
  return takesNull(type, set, field) ? { zod: `${toZod(value)}.nullable()` } : value;
}
