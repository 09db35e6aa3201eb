import type { Catalog } from '@movie-agent/runtime';
import {
  namedType,
  resolveType,
  type InputField,
  type InputFields,
  type NamedType,
  type ResolvedType,
  type ToolInput,
} from '@movie-agent/runtime/internal';
import { reachedTypes } from '../inputs/reached-types.ts';

/**
 * The same input type takes null in a query and refuses it in a mutation, so generated source holds
 * two sets of input types.
 */
export type InputSet = 'Inputs' | 'NonNullInputs';

export function inputSetOf(tool: ToolInput): InputSet {
  return tool.kind === 'query' || tool.clearable ? 'Inputs' : 'NonNullInputs';
}

/** Whether null is taken at this level of a field's type. `clearable` is for the field, not its items. */
export function takesNull(type: ResolvedType, set: InputSet, field?: InputField): boolean {
  return !type.nonNull && (set === 'Inputs' || field?.clearable === true);
}

/** The enums and input objects that the set's tools reach, by name. */
export function typesIn(catalog: Catalog, set: InputSet): [name: string, type: NamedType][] {
  const variables = catalog.tools.flatMap((tool) => (inputSetOf(tool) === set ? [tool.variables] : []));
  const reached = reachedTypes(variables, catalog.types);
  return Object.entries(catalog.types).filter(([name, { kind }]) => kind !== 'scalar' && reached.has(name));
}

/** The input object whose fields a flat tool takes, with its name. */
export function flatInputOf(
  tool: ToolInput,
  catalog: Catalog,
): { name: string; fields: InputFields } | undefined {
  const variable = tool.flat === undefined ? undefined : tool.variables[tool.flat];
  const inner = variable && namedType(resolveType(variable.type, catalog.types));
  return inner?.type.kind === 'object' ? { name: inner.name, fields: inner.type.fields } : undefined;
}
