import { memoize } from '@movie-agent/runtime/internal';
import {
  getNamedType,
  isCompositeType,
  isInputObjectType,
  isRequiredArgument,
  type GraphQLNamedType,
} from 'graphql';
import { sortByName } from '../text.ts';
import { hasFields, hasId, isList, type Field } from './fields.ts';
import { isAggregate, isConnection, pagingArguments } from './paging.ts';
import { isRequiredInput } from './secrets.ts';

const ROWS = /^(?:nodes|items|edges|results|data|records|rows)$/;
const COUNTS_ROWS = /^(?:total|count|page_?info|pagination|has_?(?:more|next))/i;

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
    fields.some(({ name }) => COUNTS_ROWS.test(name));
  return isPage ? lists[0] : undefined;
});

/** The type of the rows that a field lists, through its page and its edges. Undefined when it lists no objects. */
export function rowTypeOf(field: Field): GraphQLNamedType | undefined {
  const rows = isList(field.type) ? field : rowsFieldOf(getNamedType(field.type));
  const type = getNamedType(rows?.type);
  const node = rows?.name === 'edges' && hasFields(type) ? type.getFields().node : undefined;
  return isCompositeType(type) ? getNamedType(node?.type ?? type) : undefined;
}

/** Where a list is told how many rows to give: an argument, or an argument and a field of it. */
export const sizePathOf = memoize((field: Field): string[] | undefined => {
  if (field.args.length === 0 || isAggregate(getNamedType(field.type))) return undefined;
  const { size } = pagingArguments(field);
  if (size !== undefined) return [size];
  for (const argument of sortByName(field.args)) {
    const type = getNamedType(argument.type);
    if (!isInputObjectType(type) || isList(argument.type)) continue;
    const inputs = Object.values(type.getFields());
    const inner = pagingArguments({ args: inputs }).size;
    if (inner !== undefined && inputs.every((input) => input.name === inner || !isRequiredInput(input)))
      return [argument.name, inner];
  }
  return undefined;
});

/** Whether the field requires more than the size of its page. */
export function needsArguments(field: Field): boolean {
  return field.args.some(
    (argument) => isRequiredArgument(argument) && argument.name !== sizePathOf(field)?.[0],
  );
}
