import { getNamedType, isInputObjectType, type GraphQLNamedType, type GraphQLSchema } from 'graphql';
import { sortByName, wordsOf } from '../text.ts';
import type { SchemaInput } from './defaults.ts';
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
import { rowTypeOf } from './lists.ts';
import { isAggregate, pagingArguments } from './paging.ts';
import { handsOutCredentials, takesCredentials } from './credentials.ts';
import { isSensitive } from './secrets.ts';

/** A list that takes arguments, in the record or the namespace that a query gives: `project.issues`. */
export interface NestedList {
  parent: Field;
  owner: TypeWithFields;
  field: Field;
}

/** Each is one more tool for a model to read, and a large schema has hundreds. */
const MAX_UNDER_RECORDS = 6;
const NO_FILTER = /^(?:order|sort|reverse|direction|distinct|include)/i;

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
): { chosen: Set<NestedList>; others: NestedList[] } {
  const rootsByRow = Map.groupBy(rootLists, rowTypeOf);
  const chosen = new Set(lists.filter(({ field, owner }) => rules.includes(field, owner)));
  const filtered = lists
    .filter((list) => !chosen.has(list) && filtersOf(list.field).length > 0)
    .filter((list) => !rootsByRow.get(rowTypeOf(list.field))?.some((root) => filtersByOwner(root, list)))
    .filter((list) => isUsable(list, rules))
    .map((list) => ({ list, worth: filtersOf(list.field).length * (waysBack(list).length > 0 ? 2 : 1) }))
    .sort((a, b) => b.worth - a.worth)
    .map(({ list }) => list);
  const rowTypes = new Set<GraphQLNamedType | undefined>();
  for (const list of filtered) {
    const rows = rowTypeOf(list.field);
    if (!hasId(list.owner)) chosen.add(list);
    else if (rowTypes.size < MAX_UNDER_RECORDS && !rowTypes.has(rows)) {
      rowTypes.add(rows);
      chosen.add(list);
    }
  }
  return { chosen, others: filtered.filter((list) => !chosen.has(list)) };
}

function isUsable({ field, owner }: NestedList, rules: FieldRules): boolean {
  const rows = rowTypeOf(field);
  return !(
    isDeprecated(field) ||
    isInaccessible(field) ||
    isSensitive(field, owner.name) ||
    rules.excludes(field, owner) ||
    (rows && rules.excludesType(rows)) ||
    takesCredentials(field, 'query') ||
    handsOutCredentials(field, 'query')
  );
}

/** The arguments that narrow a list. An object of filters counts for its fields. */
function filtersOf(field: Field): SchemaInput[] {
  const narrowing = (args: readonly SchemaInput[]): SchemaInput[] => {
    const paging = Object.values(pagingArguments({ args }));
    return args.filter(
      (input) => !paging.includes(input.name) && !NO_FILTER.test(input.name) && !isDeprecated(input),
    );
  };
  return narrowing(field.args).flatMap((argument) => {
    const type = getNamedType(argument.type);
    return isInputObjectType(type) ? narrowing(Object.values(type.getFields())) : [argument];
  });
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
