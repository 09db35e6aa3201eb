import { wordsOf } from '@movie-agent/runtime/internal';
import { getNamedType, type GraphQLSchema } from 'graphql';
import { sortByName } from '../text.ts';
import type { FieldRules } from './field-rules.ts';
import {
  hasFields,
  hasId,
  isDeprecated,
  isInaccessible,
  isList,
  isRootType,
  type Field,
  type TypeWithFields,
} from './fields.ts';
import { filtersOf, resultsOf, rowTypeOf } from './lists.ts';
import { isAggregate } from './paging.ts';
import { handsOutCredentials, takesCredentials } from './credentials.ts';
import { choosePartLists } from './part-lists.ts';
import { isSensitive } from './secrets.ts';

/** A list that takes arguments, in the record or the namespace that a query gives: `project.issues`. */
export interface NestedList {
  parent: Field;
  owner: TypeWithFields;
  field: Field;
  /** The parent is a list, and this one lies in each of its rows: `orders.lines`. */
  isOfEveryRow?: true;
}

/** Each is one more tool for a model to read, and a large schema has hundreds. */
const MAX_UNDER_RECORDS = 8;

export function nestedToolName({ parent, field }: NestedList): string {
  return `${parent.name}_${field.name}`;
}

export function listsUnder(parent: Field, schema: GraphQLSchema): NestedList[] {
  const owner = getNamedType(parent.type);
  if (isList(parent.type) || !hasFields(owner) || isRootType(owner, schema) || isAggregate(owner)) return [];
  const lists = Object.values(owner.getFields()).filter((field) => field.args.length > 0 && rowTypeOf(field));
  return sortByName(lists).map((field) => ({ parent, owner, field }));
}

/**
 * Which of the lists `all` makes tools of: those that `include` names, those of a namespace, and for each type of row
 * the list with the most filters, unless one of `rootLists` does its job. `others` have filters too, and lost out.
 */
export function chooseNestedLists(
  lists: readonly NestedList[],
  rootLists: readonly Field[],
  rules: FieldRules,
  schema: GraphQLSchema,
): { chosen: Set<NestedList>; others: NestedList[] } {
  const rootsByRow = Map.groupBy(rootLists, rowTypeOf);
  const chosen = new Set(
    lists.filter(({ field, owner, isOfEveryRow }) => !isOfEveryRow && rules.includes(field, owner)),
  );
  const filtered = lists
    .filter((list) => !list.isOfEveryRow && !chosen.has(list) && filtersOf(list.field).length > 0)
    .filter((list) => !rootsByRow.get(rowTypeOf(list.field))?.some((root) => filtersByOwner(root, list)))
    .filter((list) => isUsable(list, rules));
  for (const list of filtered) if (!hasId(list.owner)) chosen.add(list);
  for (const list of bestOf(
    filtered.filter(({ owner }) => hasId(owner)),
    schema,
  ))
    chosen.add(list);
  // A page may have any shape, so whatever a query lists beside no id counts as listed.
  const inPages = Object.values(schema.getQueryType()?.getFields() ?? {}).flatMap((field) => {
    const page = getNamedType(field.type);
    return hasFields(page) && !hasId(page) && !isList(field.type)
      ? Object.values(page.getFields()).map(rowTypeOf)
      : [];
  });
  const parts = lists.filter((list) => list.isOfEveryRow && isUsable(list, rules));
  for (const list of choosePartLists(parts, new Set([...rootsByRow.keys(), ...inPages]))) chosen.add(list);
  return { chosen, others: filtered.filter((list) => !chosen.has(list)) };
}

/**
 * One list for each type of row. A list is worth more the more filters it has, the more mutations give its rows, and
 * when it is their home, as `Project.issues` is of each `Issue` with a `project`.
 */
function bestOf(lists: readonly NestedList[], schema: GraphQLSchema): NestedList[] {
  const written = Map.groupBy(
    Object.values(schema.getMutationType()?.getFields() ?? {}).flatMap(resultsOf),
    (type) => type,
  );
  const ranked = lists
    .map((list) => {
      const rows = rowTypeOf(list.field);
      const writes = (rows && written.get(rows)?.length) ?? 0;
      const isHome =
        waysBack(list).length > 0 &&
        wordsOf(list.field.name).startsWith(wordsOf(rows?.name ?? '').slice(0, -1));
      return { list, rows, worth: Math.sqrt(filtersOf(list.field).length) * (1 + writes) * (isHome ? 2 : 1) };
    })
    .sort((a, b) => b.worth - a.worth);
  const best = [...Map.groupBy(ranked, ({ rows }) => rows).values()].flatMap(([first]) => first ?? []);
  // Among many, a list far behind the best is a corner of the API.
  const least = best.length > MAX_UNDER_RECORDS ? (best[0]?.worth ?? 0) / 5 : 0;
  return best.slice(0, MAX_UNDER_RECORDS).flatMap(({ list, worth }) => (worth >= least ? list : []));
}

function isUsable({ field, owner }: NestedList, rules: FieldRules): boolean {
  const rows = rowTypeOf(field);
  return !(
    isDeprecated(field) ||
    isInaccessible(field) ||
    isSensitive(field, owner) ||
    rules.excludes(field, owner) ||
    (rows && rules.excludesType(rows)) ||
    takesCredentials(field, 'query') ||
    handsOutCredentials(field, 'query')
  );
}

/** The fields through which a row refers to the list's owner. */
function waysBack({ field, owner }: NestedList): Field[] {
  const rows = rowTypeOf(field);
  return hasFields(rows)
    ? Object.values(rows.getFields()).filter(({ type }) => getNamedType(type) === owner)
    : [];
}

/** Whether a root list of the same rows can be narrowed to one owner, as `issues(filter: { project })` can. */
function filtersByOwner(root: Field, list: NestedList): boolean {
  if (!hasId(list.owner)) return filtersOf(root).length > 0;
  const names = [list.owner, list.parent, ...waysBack(list)].map(({ name }) =>
    wordsOf(name).replace(/s$/, ''),
  );
  return filtersOf(root).some(({ name }) => names.includes(wordsOf(name).replace(/(?: id)?s?$/, '')));
}
