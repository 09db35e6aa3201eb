import type { JsonSchema } from '@movie-agent/runtime';
import {
  getNamedType,
  Kind,
  visit,
  type ASTNode,
  type DirectiveNode,
  type FieldNode,
  type GraphQLNamedType,
  type GraphQLSchema,
  type OperationDefinitionNode,
  type SelectionSetNode,
} from 'graphql';
import type { Fragments } from '../data/collect-fields.ts';
import type { FieldRules } from '../schema/field-rules.ts';
import { hasFields, type Field, type TypeWithFields } from '../schema/fields.ts';

/** `field` and `parent` are absent for `__typename`, and where the operation is wrong. */
type Test = (node: FieldNode, field: Field | undefined, parent: TypeWithFields | undefined) => boolean;

/** Finds where the fields that pass a test stand in the data. A path holds the response's keys, and passes through lists. */
function pathsWhere(
  test: Test,
  operation: OperationDefinitionNode,
  fragments: Fragments,
  schema: GraphQLSchema,
): string[][] {
  // A fragment may be spread many times, and in a circle.
  const known = new Map<SelectionSetNode, string[][]>();
  const find = (set: SelectionSetNode, scope: GraphQLNamedType | null | undefined): string[][] => {
    const earlier = known.get(set);
    if (earlier) return earlier;
    known.set(set, []);
    const parent = hasFields(scope) ? scope : undefined;
    const paths = set.selections.flatMap((node): string[][] => {
      if (node.kind !== Kind.FIELD) {
        const fragment = node.kind === Kind.INLINE_FRAGMENT ? node : fragments.get(node.name.value);
        const condition = fragment?.typeCondition?.name.value;
        return fragment ? find(fragment.selectionSet, condition ? schema.getType(condition) : scope) : [];
      }
      const key = (node.alias ?? node.name).value;
      const field = parent?.getFields()[node.name.value];
      const below = node.selectionSet ? find(node.selectionSet, getNamedType(field?.type)) : [];
      return [...(test(node, field, parent) ? [[key]] : []), ...below.map((path) => [key, ...path])];
    });
    const distinct =
      paths.length > 1 ? [...new Map(paths.map((path) => [path.join(), path])).values()] : paths;
    known.set(set, distinct);
    return distinct;
  };
  return find(operation.selectionSet, schema.getRootType(operation.operation));
}

function isPrivate({ name }: DirectiveNode): boolean {
  return name.value === 'private';
}

/** Where the fields marked `@private` stand in an operation's data. */
export function privatePathsOf(
  operation: OperationDefinitionNode,
  fragments: Fragments,
  schema: GraphQLSchema,
): string[][] {
  return pathsWhere(({ directives }) => directives?.some(isPrivate) === true, operation, fragments, schema);
}

/** Where the fields that `exclude` names stand in it. The application asked for them, so they are only made private. */
export function excludedPathsOf(
  operation: OperationDefinitionNode,
  fragments: Fragments,
  schema: GraphQLSchema,
  rules: FieldRules,
): string[][] {
  if (!rules.excludesAnything) return [];
  const isExcluded: Test = (_node, field, parent) => {
    if (!field || !parent) return false;
    return rules.excludes(field, parent) || (rules.excludesType(parent) && !rules.includes(field, parent));
  };
  return pathsWhere(isExcluded, operation, fragments, schema);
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
