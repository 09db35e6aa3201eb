import type { CatalogTool } from '@movie-agent/runtime';
import {
  CONTAINS,
  isRequired,
  resolveType,
  type Finder,
  type InputFields,
  type InputTypes,
} from '@movie-agent/runtime/internal';
import { isAbstractType, type GraphQLObjectType, type GraphQLSchema } from 'graphql';
import { hasFields, type TypeWithFields } from '../schema/fields.ts';
import { labelPaths } from '../schema/labels.ts';
import { narrowingWords, nounsOf } from '../schema/nouns.ts';

export type ListTool = Pick<CatalogTool, 'name' | 'variables' | 'rows' | 'approval' | 'paging'> & {
  /** The name of its root field. */
  field: string;
  /** Its root field picks one record, and the list is that record's. */
  hasParent: boolean;
  /** Its rows hold their `__typename`. */
  isTyped: boolean;
};

const FREE_TEXT = /^(?:search|query|q|term|text|keyword|search (?:term|query|text|string))$/;
const FILTER = /^(?:filter|where|option|input|criteria|condition)$/;
/** The operators that find a part of a text, the best first. */
const FINDS_PART = CONTAINS.map((operator) => nounsOf(operator).join(' '));
const MAX_FILTER_DEPTH = 2;

/** The ways in which each list finds the records of one type, by the list's name. `chosen` is the author's own. */
export function findersOf(
  type: TypeWithFields,
  lists: readonly ListTool[],
  { schema, types }: { schema: GraphQLSchema; types: InputTypes },
  chosen?: string,
): Map<string, Finder> {
  const membersOf = (name = ''): readonly GraphQLObjectType[] => {
    const named = schema.getType(name);
    return isAbstractType(named) ? schema.getPossibleTypes(named) : named ? [named as GraphQLObjectType] : [];
  };
  const wanted = membersOf(type.name);
  const typeNouns = new Set(nounsOf(type.name));

  const finders = lists.flatMap((list) => {
    const { rows } = list;
    if (!rows || list.approval || list.hasParent || (chosen ?? list.name) !== list.name) return [];
    const listed = membersOf(rows.type);
    // The model is told the ids that a finder gives, and a private id is not among `fields`.
    if (!Object.hasOwn(rows.fields, rows.id ?? 'id') || !wanted.every((member) => listed.includes(member)))
      return [];
    const labels = labelPaths(type)
      .map((path) => path.join('.'))
      .filter((path) => path in rows.fields);
    const searches = searchesIn(list.variables, labels, types, 0);
    const required = Object.keys(list.variables).filter((name) =>
      isRequired(list.variables[name] ?? { type: '' }),
    );
    const isSet = (name: string): boolean =>
      [...searches.map(({ path }) => path), ...Object.values(list.paging ?? {})].some((path) =>
        `${path}.`.startsWith(`${name}.`),
      );
    const others = listed.filter((member) => !wanted.includes(member));
    const only = others.length > 0 ? telltaleOf(wanted, others, list) : undefined;
    if (labels.length === 0 || !required.every(isSet) || (others.length > 0 && !only)) return [];

    const narrowing = narrowingWords(list.field, type.name);
    // A list of one type that can be both searched and read whole is best. One with a filter of its own is last.
    const isFiltered = list.name !== list.field && narrowingWords(list.name, type.name).length > 0;
    const rank =
      Number(isFiltered) * 8 +
      Number(searches.length === 0) * 4 +
      Number(Boolean(only)) +
      Math.min(required.length, 1);
    const finder: Finder = { type: type.name, rank, labels, searches, ...(only && { only }) };
    // `staff` may be all the employees, while `overdueTasks` is surely not all the tasks.
    const isPart = narrowing.length > 0 && nounsOf(list.field).some((noun) => typeNouns.has(noun));
    return [
      { name: list.name, finder, isPart: isPart && !chosen, isRenamed: narrowing.length > 0 && !chosen },
    ];
  });
  // Beside other lists of the type, one of another name is likely to be a part too.
  const usable = finders.filter(({ isPart, isRenamed }) => !isPart && (!isRenamed || finders.length === 1));
  return new Map(usable.map(({ name, finder }) => [name, finder]));
}

/** A key by which a row of the wanted types is told from the others in its list. */
function telltaleOf(
  wanted: readonly GraphQLObjectType[],
  others: readonly GraphQLObjectType[],
  { rows, isTyped }: ListTool,
): Finder['only'] {
  const has = (key: string) => (type: GraphQLObjectType) => hasFields(type) && key in type.getFields();
  const keys = Object.keys(rows?.fields ?? {});
  const own = keys.find((key) => wanted.every(has(key)) && !others.some(has(key)));
  const theirs = keys.find((key) => others.every(has(key)) && !wanted.some(has(key)));
  if (own ?? theirs) return own ? { has: own } : { lacks: theirs };
  return isTyped ? { typeNames: wanted.map(({ name }) => name).sort() } : undefined;
}

function searchesIn(
  fields: InputFields,
  labels: string[],
  types: InputTypes,
  depth: number,
): Finder['searches'] {
  const searches = Object.entries(fields).flatMap(([key, field]): Finder['searches'] => {
    const resolved = resolveType(field.type, types);
    if (resolved.list || field.hidden) return [];
    const { type } = resolved;
    const said = nounsOf(key).join(' ');
    const spelt = (label: string): string => nounsOf(label).join(' ');
    if (type.kind === 'scalar' && type.form === 'string') {
      const label = labels.find((each) =>
        FINDS_PART.some((operator) => said === `${spelt(each)} ${operator}`),
      );
      return label ? [{ path: key, label }] : FREE_TEXT.test(said) ? [{ path: key }] : [];
    }
    if (type.kind !== 'object') return [];
    const label = labels.find((each) => spelt(each) === said);
    const operators = Object.keys(type.fields);
    const operator = FINDS_PART.map((wanted) => operators.find((name) => spelt(name) === wanted)).find(
      Boolean,
    );
    if (label && operator)
      return [{ path: `${key}.${operator}`, label, ...(/like$/i.test(operator) && { wildcard: true }) }];
    if (!FILTER.test(said) || depth === MAX_FILTER_DEPTH) return [];
    return searchesIn(type.fields, labels, types, depth + 1).map((search) => ({
      ...search,
      path: `${key}.${search.path}`,
    }));
  });
  const free = searches.find(({ label }) => label === undefined);
  const byLabel = labels.flatMap((label) => searches.find((search) => search.label === label) ?? []);
  return byLabel.length > 0 ? byLabel : free ? [free] : [];
}
