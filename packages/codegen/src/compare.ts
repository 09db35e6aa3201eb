import { isDeepStrictEqual } from 'node:util';
import type { Catalog, CatalogTool } from '@movie-agent/runtime';
import { messageOf, type InputFields } from '@movie-agent/runtime/internal';
import { parse, type GraphQLSchema } from 'graphql';
import { inputDrift } from './inputs/drift.ts';
import { reachedTypes } from './inputs/reached-types.ts';
import { validateDocument } from './operations/validate.ts';
import { fieldsMissingFrom, visibleFields } from './operations/visible-fields.ts';

export interface CatalogDiff {
  added: string[];
  removed: string[];
  /** `parts` names what differs, such as `document`, `arguments` or `roles`. */
  changed: { name: string; parts: string[] }[];
  /** What a model would gain and lose: paths in a tool's data, `$variable`, and `InputType.field`. */
  fields: { tool: string; gained: string[]; lost: string[] }[];
  /** An undefined role is everyone. */
  gainedWrites: { role: string | undefined; tool: string }[];
}

export interface BrokenTool {
  tool: string;
  problems: string[];
}

const PARTS: Record<string, readonly (keyof CatalogTool)[]> = {
  kind: ['kind'],
  description: ['description', 'undescribed'],
  document: ['document', 'hash', 'operationName'],
  arguments: ['variables', 'flat', 'inputSchema', 'clearable', 'paging'],
  'bound variables': ['bind'],
  rows: ['rows', 'innerLists'],
  refusals: ['payloads'],
  approval: ['approval'],
  'row filters': ['filters', 'allRows'],
  roles: ['roles'],
  'private fields': ['privatePaths'],
  'output schema': ['outputSchema'],
};

export function diffCatalogs(before: Catalog, after: Catalog): CatalogDiff {
  const earlier = new Map(before.tools.map((tool) => [tool.name, tool]));
  const current = new Set(after.tools.map(({ name }) => name));
  const changedTypes = new Set(
    Object.keys(after.types).filter((name) => !isDeepStrictEqual(before.types[name], after.types[name])),
  );
  const changed = after.tools.flatMap((tool) => {
    const old = earlier.get(tool.name);
    if (!old) return [];
    const parts = Object.entries(PARTS)
      .filter(
        ([part, keys]) =>
          keys.some((key) => !isDeepStrictEqual(old[key], tool[key])) ||
          (part === 'arguments' && reached(tool.variables, changedTypes, after).length > 0),
      )
      .map(([part]) => part);
    return parts.length > 0 ? [{ name: tool.name, parts }] : [];
  });
  const changedNames = new Set(changed.map(({ name }) => name));
  const inputsOf = ({ variables }: CatalogTool, catalog: Catalog, other: Catalog): Set<string> =>
    new Set([
      ...Object.keys(variables).map((name) => `$${name}`),
      // A type that only one catalog has is named by the input that leads to it.
      ...reached(variables, changedTypes, catalog).flatMap((name) => {
        const type = catalog.types[name];
        return type?.kind === 'object' && other.types[name]
          ? Object.keys(type.fields).map((field) => `${name}.${field}`)
          : [];
      }),
    ]);
  return {
    added: [...current].filter((name) => !earlier.has(name)),
    removed: [...earlier.keys()].filter((name) => !current.has(name)),
    changed,
    fields: after.tools.flatMap((tool) => {
      const old = changedNames.has(tool.name) ? earlier.get(tool.name) : undefined;
      if (!old) return [];
      const [was, is] = [visibleFields(old), visibleFields(tool)];
      const [took, takes] = [inputsOf(old, before, after), inputsOf(tool, after, before)];
      const gained = [...fieldsMissingFrom(was, is), ...takes.difference(took)];
      const lost = [...fieldsMissingFrom(is, was), ...took.difference(takes)];
      return gained.length + lost.length > 0 ? [{ tool: tool.name, gained, lost }] : [];
    }),
    gainedWrites: after.tools.flatMap((tool) =>
      newWriters(earlier.get(tool.name), tool).map((role) => ({ role, tool: tool.name })),
    ),
  };
}

function newWriters(old: CatalogTool | undefined, tool: CatalogTool): (string | undefined)[] {
  if (tool.kind !== 'mutation') return [];
  const couldWrite = (role: string | undefined): boolean =>
    old?.kind === 'mutation' && (!old.roles || (role !== undefined && old.roles.includes(role)));
  return (tool.roles ?? [undefined]).filter((role) => !couldWrite(role));
}

/** Those of `names` that the variables can hold, at any depth. */
function reached(variables: InputFields, names: ReadonlySet<string>, { types }: Catalog): string[] {
  return names.size > 0 ? [...reachedTypes([variables], types)].filter((name) => names.has(name)) : [];
}

/** The tools whose documents or arguments this schema would reject. */
export function checkDocuments(catalog: Catalog, schema: GraphQLSchema): BrokenTool[] {
  const drift = new Map(
    Object.entries(catalog.types).map(([name, type]) => [name, inputDrift(name, type, schema)]),
  );
  const drifted = new Set([...drift].flatMap(([name, problems]) => (problems.length > 0 ? name : [])));
  const problemsOf = ({ kind, document, variables }: CatalogTool): string[] => {
    if (kind === 'mutation' && !schema.getMutationType()) return ['The schema has no mutation type.'];
    try {
      return [
        ...validateDocument(schema, parse(document)).map(({ message }) => message),
        ...reached(variables, drifted, catalog).flatMap((name) => drift.get(name) ?? []),
      ];
    } catch (error) {
      return [messageOf(error)];
    }
  };
  return catalog.tools
    .map((tool) => ({ tool: tool.name, problems: problemsOf(tool) }))
    .filter(({ problems }) => problems.length > 0);
}
