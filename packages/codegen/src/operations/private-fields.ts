import type { JsonSchema } from '@movie-agent/runtime';
import {
  visit,
  type ASTNode,
  type DirectiveNode,
  type GraphQLSchema,
  type OperationDefinitionNode,
} from 'graphql';
import type { Fragments } from '../data/collect-fields.ts';
import type { FieldRules } from '../schema/field-rules.ts';
import { createPathFinder } from './field-paths.ts';

function isPrivate({ name }: DirectiveNode): boolean {
  return name.value === 'private';
}

/** Where the fields marked `@private` stand in an operation's data. */
export function privatePathsOf(
  operation: OperationDefinitionNode,
  fragments: Fragments,
  schema: GraphQLSchema,
): string[][] {
  const find = createPathFinder(({ directives }) => directives?.some(isPrivate) === true, schema, fragments);
  return find(operation.selectionSet, schema.getRootType(operation.operation));
}

/** Where the fields that `exclude` names stand in it. The application asked for them, so they are only made private. */
export function excludedPathsOf(
  operation: OperationDefinitionNode,
  fragments: Fragments,
  schema: GraphQLSchema,
  rules: FieldRules,
): string[][] {
  if (!rules.excludesAnything) return [];
  const find = createPathFinder(
    (_node, field, parent) =>
      Boolean(
        field &&
        parent &&
        (rules.excludes(field, parent) || (rules.excludesType(parent) && !rules.includes(field, parent))),
      ),
    schema,
    fragments,
  );
  return find(operation.selectionSet, schema.getRootType(operation.operation));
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
