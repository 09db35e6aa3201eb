import type { JsonSchema } from '../../catalog/catalog.ts';
import { ConfigError } from '../../base/errors.ts';
import { isRecord } from '../../base/json.ts';

function dereference(schema: JsonSchema, root: JsonSchema): JsonSchema {
  const { $ref, ...own } = schema;
  if (typeof $ref !== 'string') return schema;
  const target = $ref
    .split('/')
    .slice(1)
    .map((key) => key.replaceAll('~1', '/').replaceAll('~0', '~'))
    .reduce<unknown>((node, key) => (isRecord(node) ? node[key] : undefined), root);
  if (!isRecord(target)) throw new ConfigError(`The schema refers to "${$ref}", which it does not hold.`);
  return { ...dereference(target, root), ...own };
}

/** The schemas that a value may match, each of one type, with unions and references spelt out. */
export function branchesOf(schema: JsonSchema, root: JsonSchema): JsonSchema[] {
  const { anyOf, oneOf, ...own } = dereference(schema, root);
  const union = anyOf ?? (oneOf as JsonSchema[] | undefined);
  if (!union) return [own.type].flat().map((type) => ({ ...own, type }));
  return union.flatMap((branch) => branchesOf(branch, root)).map((branch) => ({ ...branch, ...own }));
}

/** A schema for whatever any of these takes. */
export function eitherOf(schemas: JsonSchema[]): JsonSchema {
  return { anyOf: [...new Map(schemas.map((schema) => [JSON.stringify(schema), schema])).values()] };
}

/** A union of objects as one object with every field. The schema's own check tells them apart. */
export function mergeObjects(branches: JsonSchema[]): {
  properties: [string, JsonSchema][];
  required: string[];
} {
  const all = branches.flatMap(({ properties = {} }) => Object.entries(properties));
  const byName = Map.groupBy(all, ([name]) => name);
  return {
    properties: Array.from(byName, ([name, entries]) => [
      name,
      eitherOf(entries.map(([, schema]) => schema)),
    ]),
    required: [...byName.keys()].filter((name) => branches.every(({ required }) => required?.includes(name))),
  };
}
