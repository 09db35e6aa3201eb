import { memoize } from '@movie-agent/runtime/internal';
import {
  getNamedType,
  isCompositeType,
  isInputObjectType,
  isRequiredArgument,
  isUnionType,
  type GraphQLNamedType,
} from 'graphql';
import { sortByName } from '../text.ts';
import type { SchemaInput } from './defaults.ts';
import { hasFields, hasId, isDeprecated, isList, type Field } from './fields.ts';
import { isAggregate, isConnection, pagingArguments, pagingPaths } from './paging.ts';
import { isRequiredInput } from './secrets.ts';

const ROWS = /^(?:nodes|items|edges|results|data|records|rows)$/;
const COUNTS_ROWS = /^(?:total|count|page_?info|pagination|has_?(?:more|next))/i;
/** A book has a `pageCount` too, so these mark a page only beside a list that is named like its rows. */
const MAY_COUNT_ROWS = /^(?:page_?count|pagin|meta$|next_?(?:cursor|token|page))/i;
const NO_FILTER = /^(?:order|sort|reverse|direction|distinct|include)/i;

/** The field that holds the rows, when the type is one page of a list: a connection, or rows beside their count. */
export const rowsFieldOf = memoize((type: GraphQLNamedType): Field | undefined => {
  if (!hasFields(type) || isAggregate(type)) return undefined;
  const fields = sortByName(Object.values(type.getFields()));
  const lists = fields.filter((field) => isList(field.type) && isCompositeType(getNamedType(field.type)));
  const usual = lists.findLast(({ name }) => ROWS.test(name));
  if (isConnection(type)) return usual;
  const isPage =
    !hasId(type) &&
    lists.length === 1 &&
    fields.length <= 6 &&
    fields.some(({ name }) => COUNTS_ROWS.test(name) || (usual && MAY_COUNT_ROWS.test(name)));
  return isPage ? lists[0] : undefined;
});

/** The type of the rows that a field lists, through its page and its edges. Undefined when it lists no objects. */
export const rowTypeOf = memoize((field: Field): GraphQLNamedType | undefined => {
  const rows = isList(field.type) ? field : rowsFieldOf(getNamedType(field.type));
  const type = getNamedType(rows?.type);
  const node = rows?.name === 'edges' && hasFields(type) ? type.getFields().node : undefined;
  return isCompositeType(type) ? getNamedType(node?.type ?? type) : undefined;
});

/** The path of the input that tells a list how many rows to give, when that can be given alone. */
export const sizePathOf = memoize((field: Field): string[] | undefined => {
  if (field.args.length === 0 || isAggregate(getNamedType(field.type))) return undefined;
  const path = pagingPaths(field).size?.split('.');
  let type = getNamedType(field.args.find(({ name }) => name === path?.[0])?.type);
  for (const name of path?.slice(1) ?? []) {
    const inputs = isInputObjectType(type) ? type.getFields() : {};
    if (Object.values(inputs).some((input) => input.name !== name && isRequiredInput(input)))
      return undefined;
    type = getNamedType(inputs[name]?.type);
  }
  return path;
});

/** Whether the field requires more than the size of its page. */
export function needsArguments(field: Field): boolean {
  return field.args.some(
    (argument) => isRequiredArgument(argument) && argument.name !== sizePathOf(field)?.[0],
  );
}

/** What a root field gives, directly or inside a payload, a page or a union. */
export function resultsOf(field: Field): readonly GraphQLNamedType[] {
  const type = rowTypeOf(field) ?? getNamedType(field.type);
  if (isUnionType(type)) return type.getTypes();
  return hasFields(type) && !hasId(type)
    ? Object.values(type.getFields()).map((inner) => getNamedType(inner.type))
    : [type];
}

/** The arguments that narrow a list. An object of filters counts for its fields. */
export const filtersOf = memoize((field: Field): SchemaInput[] => {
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
});
