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
  const reached = new Set<string>();
  const pending: InputFields[] = catalog.tools
    .filter((tool) => inputSetOf(tool) === set)
    .map((tool) => tool.variables);
  for (const fields of pending) {
    for (const field of Object.values(fields)) {
      const { name, type } = namedType(resolveType(field.type, catalog.types));
      if (type.kind === 'scalar' || reached.has(name)) continue;
      reached.add(name);
      if (type.kind === 'object') pending.push(type.fields);
    }
  }
  return Object.entries(catalog.types).filter(([name]) => reached.has(name));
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
