import type { CatalogTool } from '@movie-agent/runtime';
import {
  didYouMean,
  isRecord,
  needsApproval,
  type FieldCall,
  type InputTypes,
} from '@movie-agent/runtime/internal';
import { getNamedType, isObjectType, type GraphQLSchema } from 'graphql';
import type { ResponseField } from '../data/response-tree.ts';
import { mainList } from '../operations/row-facts.ts';
import type { CatalogOptions } from '../options.ts';
import { hasFields, hasId, isList, type Field } from '../schema/fields.ts';
import { rowTypeOf } from '../schema/lists.ts';
import { findersOf, type ListTool } from './finders.ts';
import { givenRecordsOf } from './given-records.ts';
import { createReferenceReader } from './id-inputs.ts';

type Linked = Omit<ListTool, 'field' | 'hasParent' | 'isTyped'> &
  Pick<CatalogTool, 'kind' | 'references' | 'finds' | 'gives' | 'privatePaths'>;

interface Linking extends Pick<CatalogOptions, 'references' | 'finders' | 'scalars'> {
  schema: GraphQLSchema;
  types: InputTypes;
  /** The fields that each tool calls, in the order of the tools. */
  calls: readonly FieldCall[][];
  /** The root fields of each tool's data, likewise. */
  results: readonly ResponseField[][];
  problems: string[];
}

/** Gives each tool its `references`, and the queries that read what those refer to their `finds` and `gives`. */
export function linkTools(tools: readonly Linked[], linking: Linking): void {
  const { schema, types, calls, problems, references: corrections = {}, finders: chosen = {} } = linking;
  if (corrections === false) return;
  const referencesOf = createReferenceReader(schema, types);
  const unused = new Set(Object.keys(corrections));
  const lists: ListTool[] = [];
  for (const [index, tool] of tools.entries()) {
    const field = calls[index]?.find(({ isRoot }) => isRoot)?.name ?? '';
    const root = (tool.kind === 'query' ? schema.getQueryType() : schema.getMutationType())?.getFields()[
      field
    ];
    const isTyped = mainList(linking.results[index] ?? [])?.row.typenameKey === '__typename';
    if (tool.rows)
      lists.push({
        ...tool,
        field: tool.rows.parts?.key ?? field,
        isTyped,
        hasParent: root !== undefined && picksRecord(root),
      });
    const inferred = root ? referencesOf(root, tool.variables, argumentNamesIn(calls[index] ?? [])) : [];
    const references = inferred.flatMap(({ subject, ...reference }) => {
      const key = `${tool.name}.${reference.path}`;
      const type = unused.delete(key) ? corrections[key] : reference.type;
      const isSubject = subject && tool.kind === 'mutation';
      return type === false ? [] : { ...reference, ...(type && { type }), ...(isSubject && { subject }) };
    });
    if (references.length > 0) tool.references = references;
  }
  const all = tools.flatMap(({ name, references = [] }) =>
    references.map((reference) => ({ name, reference })),
  );
  for (const key of unused) {
    const known = all.map(({ name, reference }) => `${name}.${reference.path}`);
    problems.push(`"references" names "${key}", which is no id input of a tool.${didYouMean(key, known)}`);
  }

  // The members of bands are not all the pupils, where those have a list of their own.
  const wholes = new Set(
    Object.values(schema.getQueryType()?.getFields() ?? {}).map((field) => rowTypeOf(field)?.name),
  );
  const finding = lists.filter(({ rows }) => !(rows?.parts && wholes.has(rows.type)));
  const byType = Map.groupBy(all, ({ reference }) => reference.type ?? '');
  const byName = new Map(tools.map((tool) => [tool.name, tool]));
  // A type that no id refers to may still be named by its number, or be joined to another's rows.
  const listed = lists.flatMap(({ rows }) =>
    rows && isObjectType(schema.getType(rows.type)) ? rows.type : [],
  );
  for (const name of [...new Set([...byType.keys(), ...listed, ...Object.keys(chosen)])]
    .filter(Boolean)
    .sort()) {
    const type = schema.getType(name);
    const choice = chosen[name];
    if (!hasFields(type)) {
      const closest = didYouMean(name, Object.keys(schema.getTypeMap()));
      problems.push(`"references" or "finders" names "${name}", which is no type of record.${closest}`);
    } else if (choice !== false) {
      const finders = findersOf(type, finding, linking, choice);
      for (const [list, finder] of finders) (byName.get(list)!.finds ??= []).push(finder);
      for (const { reference } of finders.size > 0 ? (byType.get(name) ?? []) : []) reference.findable = true;
      if (choice && finders.size === 0) {
        problems.push(
          `"${choice}" cannot find a ${name}. A finder is a query tool that lists such records with their ids and names, and needs no input but a text.`,
        );
      }
    }
  }

  const written = tools.flatMap((tool) => (needsApproval(tool) ? (tool.references ?? []) : []));
  // A card finds a part sooner through its own owner than among everyone's.
  const parts = new Set(finding.flatMap(({ rows }) => (rows?.parts ? rows.type : [])));
  const wanted = new Map(
    written.flatMap(({ type, findable = false }) =>
      type && chosen[type] !== false ? [[type, findable && !parts.has(type)]] : [],
    ),
  );
  for (const [index, tool] of tools.entries()) {
    const gives =
      !needsApproval(tool) && givenRecordsOf(tool, linking.results[index] ?? [], wanted, linking.scalars);
    if (gives) tool.gives = gives;
  }
}

function picksRecord({ type, args }: Field): boolean {
  const named = getNamedType(type);
  return args.length > 0 && !isList(type) && hasFields(named) && hasId(named);
}

/** The schema's name for the argument that each variable fills, where an author may have chosen another. */
function argumentNamesIn(calls: readonly FieldCall[]): Map<string, string> {
  const names = new Map<string, string>();
  const visit = (value: unknown, name: string): void => {
    if (!isRecord(value)) return;
    if (typeof value.$ === 'string') names.set(value.$, name);
    // In `where: { id: { eq: $x } }`, the variable is the `id`.
    else
      for (const [key, inner] of Object.entries(value))
        visit(inner, /^_?(?:eq|equals|in)$/.test(key) ? name : key);
  };
  for (const call of calls) visit(call.arguments, '');
  return names;
}
