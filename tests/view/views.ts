import { type Catalog, type CatalogTool, inDialect, type JsonSchema } from '@movie-agent/runtime';
import { isRequired, type InputFields, namedType, resolveType } from '@movie-agent/runtime/internal';
import * as fc from 'fast-check';
import { encode } from 'gpt-tokenizer/encoding/o200k_base';

export const countTokens = (value: unknown) => encode(JSON.stringify(value)).length;

export const toolTokens = (tool: CatalogTool) =>
  Math.max(
    countTokens(inDialect(tool)),
    countTokens({ name: tool.name, description: tool.description, inputSchema: tool.inputSchema }),
  );

/** The schema and every schema inside it. */
export function parts(schema: JsonSchema): JsonSchema[] {
  const { anyOf = [], items, properties = {} } = schema;
  return [schema, ...[...anyOf, ...(items ? [items] : []), ...Object.values(properties)].flatMap(parts)];
}

/** Values that a view describes, made from the view alone. */
export function valuesOf(schema: JsonSchema): fc.Arbitrary<unknown> {
  if (schema.anyOf) return fc.oneof(...schema.anyOf.map(valuesOf));
  if (schema.enum) return fc.constantFrom(...schema.enum);
  switch (schema.type) {
    case 'object':
      return fc.record(
        Object.fromEntries(
          Object.entries(schema.properties ?? {}).map(([name, part]) => [name, valuesOf(part)]),
        ),
        { requiredKeys: schema.required ?? [] },
      );
    case 'array':
      return fc.array(valuesOf(schema.items ?? {}), { maxLength: schema.maxItems === 0 ? 0 : 2 });
    case 'string':
      return fc.string();
    case 'integer':
      return fc.integer();
    case 'number':
      return fc.float({ noNaN: true, noDefaultInfinity: true });
    case 'boolean':
      return fc.boolean();
    case 'null':
      return fc.constant(null);
    default:
      throw new Error(`No type: ${JSON.stringify(schema)}`);
  }
}

/** The paths of the fields that a view neither shows nor names, where it gives no count of them either. */
export function unmentioned(tool: CatalogTool, { types }: Catalog): string[] {
  const fieldsOf = (reference: string): InputFields | undefined => {
    const resolved = namedType(resolveType(reference, types));
    return resolved.type.kind === 'object' ? resolved.type.fields : undefined;
  };
  const check = (fields: InputFields, schema: JsonSchema, path: string): string[] => {
    let value = schema;
    while (value.items) value = value.items;
    if (schema.maxItems === 0) return [];
    const shown = new Map(
      (value.anyOf ?? [value]).flatMap(({ properties = {} }) => Object.entries(properties)),
    );
    const notes = `${schema.description} ${tool.inputSchema.description}`;
    return Object.entries(fields).flatMap(([name, field]) => {
      const part = shown.get(name);
      if (part) return check(fieldsOf(field.type) ?? {}, part, `${path}.${name}`);
      const named =
        field.hidden ||
        new RegExp(` ${name}\\b`).test(notes) ||
        / and \d+ more/.test(schema.description ?? '');
      return named && !isRequired(field) ? [] : [`${path}.${name}`];
    });
  };
  const flat = tool.variables[tool.flat ?? ''];
  return check((flat && fieldsOf(flat.type)) ?? tool.variables, tool.inputSchema, tool.name);
}
