import type { JsonSchema } from '../../catalog/catalog.ts';
import type {
  Constraints,
  InputField,
  InputFields,
  InputTypes,
  NamedType,
  ScalarForm,
} from '../../catalog/input-types.ts';
import { ConfigError } from '../../base/errors.ts';
import type { Json } from '../../base/json.ts';
import { joinSentences } from '../../view/wording.ts';
import { branchesOf, eitherOf, mergeObjects } from './branches.ts';

// No `pattern`: JSON Schema loses a regular expression's flags, so only the schema itself can check it.
const BOUNDS = [
  'minimum',
  'maximum',
  'exclusiveMinimum',
  'exclusiveMaximum',
  'multipleOf',
  'minLength',
  'maxLength',
  'minItems',
  'maxItems',
  'format',
] satisfies (keyof Constraints)[];

const JSON_FORMS: ScalarForm[] = ['string', 'number', 'integer', 'boolean', 'object'];

interface Conversion {
  root: JsonSchema;
  types: InputTypes;
  /** Type names by their schema's text, so that a recursive schema becomes a recursive type. */
  objects: Map<string, string>;
}

/** Zod calls these formats, though only their pattern says anything. */
const isPatternOnly = ({ format = 'regex' }: JsonSchema): boolean =>
  ['regex', 'includes', 'starts_with', 'ends_with', 'lowercase', 'uppercase'].includes(format as string);

function constraintsOf(schema: JsonSchema): Constraints {
  const keys = BOUNDS.filter((key) => key in schema && !(key === 'format' && isPatternOnly(schema)))
    // Zod gives every integer these bounds, which tell a model nothing.
    .filter((key) => Math.abs(Number(schema[key])) !== Number.MAX_SAFE_INTEGER);
  return Object.fromEntries(keys.map((key) => [key, schema[key]]));
}

function toField(conversion: Conversion, schema: JsonSchema): InputField {
  const all = branchesOf(schema, conversion.root);
  const branches = all.filter(({ type }) => type !== 'null');
  const [first = {}] = branches;
  const sole = branches.length === 1 ? first : {};
  let constraints = constraintsOf(sole);
  let type: string;
  if (sole.type === 'array') {
    const items = [
      ...((sole.prefixItems as JsonSchema[] | undefined) ?? []),
      ...(sole.items ? [sole.items] : []),
    ];
    const item = toField(conversion, items.length > 0 ? eitherOf(items) : {});
    type = `[${item.type}${item.nullable ? '' : '!'}]`;
    if (!item.type.startsWith('[')) constraints = { ...item.constraints, ...constraints };
  } else {
    type = toNamedType(conversion, branches);
  }
  const pattern = typeof sole.pattern === 'string' && isPatternOnly(sole) ? `Matches /${sole.pattern}/` : '';
  const description = joinSentences(first.description, pattern);
  return {
    type,
    nullable: all.some((branch) => branch.type === 'null' || branch.type === undefined),
    ...(all.length > branches.length && { clearable: true }),
    ...(description && { description, authored: true }),
    ...(first.default !== undefined && { default: first.default as Json }),
    ...(Object.keys(constraints).length > 0 && { constraints }),
  };
}

function toNamedType(conversion: Conversion, branches: JsonSchema[]): string {
  const { types, objects } = conversion;
  const name = `Input${Object.keys(types).length}`;
  if (branches.length === 0 || !branches.every(({ properties }) => properties)) {
    types[name] = toLeafType(branches);
    return name;
  }
  const key = JSON.stringify(branches.map(({ properties, required }) => [properties, required]));
  const known = objects.get(key);
  if (known) return known;
  const fields: InputFields = {};
  types[name] = { kind: 'object', fields };
  objects.set(key, name);
  Object.assign(fields, toFields(conversion, branches));
  return name;
}

function toLeafType(branches: JsonSchema[]): NamedType {
  const values = [...new Set(branches.flatMap((branch) => branch.enum ?? [branch.const]))];
  if (values.length > 0 && values.every((value) => typeof value === 'string'))
    return { kind: 'enum', values };
  const forms = JSON_FORMS.filter((form) => branches.some(({ type }) => type === form));
  const [form] = forms;
  const listed = values.includes(undefined) ? {} : { description: `One of ${JSON.stringify(values)}` };
  if (form && branches.every(({ type }) => type === form)) return { kind: 'scalar', form, ...listed };
  // No one type can repair a value that may be of several. The model is shown the first.
  return { kind: 'scalar', form: 'any', ...(form && { shownAs: form }), ...listed };
}

function toFields(conversion: Conversion, branches: JsonSchema[]): InputFields {
  const { properties, required } = mergeObjects(branches);
  return Object.fromEntries(
    properties.map(([name, schema]) => {
      const field = toField(conversion, schema);
      return [name, required.includes(name) ? { ...field, type: `${field.type}!` } : field];
    }),
  );
}

/** A function tool's JSON Schema as catalog input types, so that it is shown and repaired like any tool. */
export function toInputTypes(root: JsonSchema): { variables: InputFields; types: InputTypes } {
  const branches = branchesOf(root, root);
  if (
    !branches.every(
      ({ type, properties, additionalProperties }) =>
        type === 'object' && (properties ?? !additionalProperties),
    )
  ) {
    throw new ConfigError('The schema must describe an object with named keys, such as z.object({ … }).');
  }
  const conversion: Conversion = { root, types: {}, objects: new Map() };
  return { variables: toFields(conversion, branches), types: conversion.types };
}
