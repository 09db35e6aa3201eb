import { memoize, type Paging } from '@movie-agent/runtime/internal';
import { getNamedType, isInputObjectType, isLeafType, isObjectType, type GraphQLNamedType } from 'graphql';
import { sortByName } from '../text.ts';
import type { SchemaInput } from './defaults.ts';
import { hasFields, hasId, isList, type Field } from './fields.ts';
import { isRequiredInput } from './secrets.ts';

export type PagingArguments = Omit<Paging, 'defaultSize'>;

type Part = readonly [part: keyof PagingArguments, names: RegExp, types: RegExp];

const WHOLE_NUMBER = /int|long/i;
const CURSOR = /^(?:string|id)$|cursor/i;
const PARTS: readonly Part[] = [
  ['size', /^(?:first|limit|take|page_?size|(?:items_?|results_?)?per_?page|max_?results)$/i, WHOLE_NUMBER],
  ['backwardSize', /^last$/, WHOLE_NUMBER],
  [
    'after',
    /^(?:(?:starting_?)?after(?:_?(?:id|cursor))?|(?:next_?|page_?)?cursor|(?:next|page|next_?page|continuation)_?token)$/i,
    CURSOR,
  ],
  ['before', /^before$/, CURSOR],
  ['offset', /^(?:offset|skip)$/i, WHOLE_NUMBER],
  ['page', /^(?:(?:current_?)?page|page_?(?:number|num|no|index))$/i, WHOLE_NUMBER],
];
/** Alone, these could be the size of a picture or the start of a period. */
const PARTS_IN_COMPANY: readonly Part[] = [
  ['size', /^(?:size|count|top)$/, WHOLE_NUMBER],
  ['offset', /^start$/, /^Int$/],
];
const NAMES_PAGING = /pag(?:e|ing|inat)|^(?:options|input|args|params)$/i;
const MAX_INPUT_DEPTH = 2;

function partsAmong(args: readonly SchemaInput[], parts: readonly Part[]): PagingArguments {
  const paging: PagingArguments = {};
  for (const [part, names, types] of parts) {
    const matches = args.filter(
      ({ name, type }) => names.test(name) && !isList(type) && types.test(getNamedType(type).name),
    );
    const [name] = matches.map((argument) => argument.name).sort();
    if (name !== undefined) paging[part] = name;
  }
  return paging;
}

const positionOf = ({ after, offset, page }: PagingArguments): string | undefined => after ?? offset ?? page;

/** The arguments that page through a field, by their usual names. */
export function pagingArguments({ args }: { args: readonly SchemaInput[] }): PagingArguments {
  const paging = partsAmong(args, PARTS);
  if ((paging.size === undefined) === (positionOf(paging) === undefined)) return paging;
  return { ...partsAmong(args, PARTS_IN_COMPANY), ...paging };
}

function pathsAmong(args: readonly SchemaInput[], depth: number): PagingArguments {
  const own = pagingArguments({ args });
  if (Object.keys(own).length > 0 || depth === MAX_INPUT_DEPTH) return own;
  for (const argument of sortByName(args)) {
    const type = getNamedType(argument.type);
    if (!isInputObjectType(type) || isList(argument.type)) continue;
    const inputs = Object.values(type.getFields());
    const inner = pathsAmong(inputs, depth + 1);
    const parts = Object.entries(inner);
    // A filter may have a field named `limit` or `page`, but hardly both.
    const pages = NAMES_PAGING.test(argument.name) ? parts.length > 0 : inner.size && positionOf(inner);
    const canBeMade =
      isRequiredInput(argument) ||
      inputs.every((input) => !isRequiredInput(input) || Object.values(inner).includes(input.name));
    if (pages && canBeMade)
      return Object.fromEntries(parts.map(([part, path]) => [part, `${argument.name}.${path}`]));
  }
  return {};
}

/** The dotted paths of the inputs that page through a field: its arguments, or else fields of an input object. */
export const pagingPaths = memoize((field: Field): PagingArguments => pathsAmong(field.args, 0));

export function isConnection(type: GraphQLNamedType): boolean {
  if (!hasFields(type)) return false;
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
  return holdsRows && positionOf(paging) !== undefined;
}
