import type { Paging } from '@movie-agent/runtime/internal';
import { getNamedType, isInterfaceType, isLeafType, isObjectType, type GraphQLNamedType } from 'graphql';
import type { SchemaInput } from './defaults.ts';
import { hasId, isList, type Field } from './fields.ts';

export type PagingArguments = Omit<Paging, 'defaultSize'>;

const PARTS: readonly (readonly [part: keyof PagingArguments, names: RegExp, types: RegExp])[] = [
  ['size', /^(?:first|limit|take|page_?size|per_?page|max_?results)$/i, /int|long/i],
  ['backwardSize', /^last$/, /int|long/i],
  ['after', /^(?:after|cursor|next_?token|page_?token)$/i, /^(?:string|id)$|cursor/i],
  ['before', /^before$/, /^(?:string|id)$|cursor/i],
  ['offset', /^(?:offset|skip|page|page_?number)$/i, /int|long/i],
];

/** The arguments that page through a field, by their usual names. */
export function pagingArguments(field: { args: readonly SchemaInput[] }): PagingArguments {
  const paging: PagingArguments = {};
  for (const [part, names, types] of PARTS) {
    const matches = field.args.filter(
      ({ name, type }) => names.test(name) && !isList(type) && types.test(getNamedType(type).name),
    );
    const [name] = matches.map((argument) => argument.name).sort();
    if (name !== undefined) paging[part] = name;
  }
  return paging;
}

export function isConnection(type: GraphQLNamedType): boolean {
  if (!isObjectType(type) && !isInterfaceType(type)) return false;
  const { edges, nodes, items, pageInfo } = type.getFields();
  return Boolean(type.name.endsWith('Connection') ? (edges ?? nodes ?? items) : (edges ?? nodes) && pageInfo);
}

/** A limit on an aggregate changes the figures, not the size of a page. */
export function isAggregate(type: GraphQLNamedType): boolean {
  return isObjectType(type) && !isConnection(type) && 'aggregate' in type.getFields();
}

/** Whether a size may be chosen for the caller: only where the rest can be asked for. */
export function returnsPages(field: Field, paging: PagingArguments): boolean {
  const type = getNamedType(field.type);
  if (paging.size === undefined || isLeafType(type) || isAggregate(type)) return false;
  if (isConnection(type)) return true;
  const holdsRows = isList(field.type) || (isObjectType(type) && !hasId(type));
  return holdsRows && (paging.offset ?? paging.after) !== undefined;
}
