import type { JsonSchema } from '@movie-agent/runtime';
import { visit, type ASTNode, type DirectiveNode } from 'graphql';
import type { FieldUse, ResponseTree } from '../data/response-tree.ts';
import type { FieldRules } from '../schema/field-rules.ts';

/** Where the fields that pass a test stand in the data. A path holds the response's keys, and passes through lists. */
function pathsWhere({ uses }: ResponseTree, test: (use: FieldUse) => unknown): string[][] {
  return Array.from(new Set(uses.filter(test).map(({ path }) => path)), (path) => path.split('.'));
}

function isPrivate({ name }: DirectiveNode): boolean {
  return name.value === 'private';
}

/** Where the fields marked `@private` stand in an operation's data. */
export function privatePathsOf(tree: ResponseTree): string[][] {
  return pathsWhere(tree, ({ node }) => node.directives?.some(isPrivate));
}

/** Where the fields that `exclude` names stand in it. The application asked for them, so they are only made private. */
export function excludedPathsOf(tree: ResponseTree, rules: FieldRules): string[][] {
  return pathsWhere(tree, ({ field, scope }) => {
    if (!field || !scope || !rules.excludesAnything) return false;
    return rules.excludes(field, scope) || (rules.excludesType(scope) && !rules.includes(field, scope));
  });
}

/** Anywhere but on a field, `@private` stays for validation to refuse. */
export function withoutPrivateMarks<Node extends ASTNode>(definition: Node): Node {
  return visit(definition, {
    Field: (node) =>
      node.directives?.some(isPrivate)
        ? { ...node, directives: node.directives.filter((each) => !isPrivate(each)) }
        : undefined,
  });
}

/** The schema of what a model is given of the data. */
export function withoutPaths(schema: JsonSchema, paths: readonly string[][] = []): JsonSchema {
  if (paths.length === 0) return schema;
  if (schema.anyOf) return { ...schema, anyOf: schema.anyOf.map((variant) => withoutPaths(variant, paths)) };
  if (schema.items) return { ...schema, items: withoutPaths(schema.items, paths) };
  if (!schema.properties) return schema;
  const properties: Record<string, JsonSchema> = {};
  for (const [key, value] of Object.entries(schema.properties)) {
    const below = paths.filter(([first]) => first === key).map((path) => path.slice(1));
    if (below.every((path) => path.length > 0)) properties[key] = withoutPaths(value, below);
  }
  return {
    ...schema,
    properties,
    required: schema.required?.filter((key) => Object.hasOwn(properties, key)),
  };
}

/** Tells whether a dotted path of the data is at or below one of these. */
export function isPrivateIn(privatePaths: readonly string[][] = []): (path: string) => boolean {
  return (path) => privatePaths.some((keys) => `${path}.`.startsWith(`${keys.join('.')}.`));
}
