import type { RowFacts } from '@movie-agent/runtime/internal';
import { getNamedType } from 'graphql';
import type { ResponseField } from '../data/response-tree.ts';
import type { CatalogOptions } from '../options.ts';
import { hasFields, idsOf, isList } from '../schema/fields.ts';
import { labelPaths } from '../schema/labels.ts';
import { ownerKeyOf } from '../schema/part-lists.ts';
import { listFactsOf, rowFactsOf, type FoundList } from './row-facts.ts';

/** The list that an operation such as `orders_lines` is named for, if each row holds only that, its id and its name. */
export function partsNamed(name: string, { owner, row }: FoundList): ResponseField | undefined {
  const type = getNamedType(row.field.type);
  const parts = row.children.find(({ key }) => name.replace(/_query$/, '') === `${owner.key}_${key}`);
  if (!parts || !hasFields(type) || !isList(parts.field.type) || parts.children.length === 0)
    return undefined;
  const naming = [...idsOf(type), ...labelPaths(type).map((path) => path.join('.'))];
  const isAlone = row.children.every((child) => child === parts || naming.includes(child.field.name));
  return isAlone && !parts.node.arguments?.length ? parts : undefined;
}

/** The facts of the parts as rows, each with its owner beside it. The pages are still those of the owners. */
export function partFactsOf(
  found: FoundList,
  parts: ResponseField,
  scalars: CatalogOptions['scalars'],
  isPrivate: (path: string) => boolean,
): RowFacts {
  const owners = rowFactsOf(found, scalars, isPrivate);
  const own = rowFactsOf({ owner: parts, list: parts, row: parts }, scalars, isPrivate);
  const owner = ownerKeyOf(getNamedType(parts.field.type), getNamedType(found.row.field.type));
  const named = Object.entries(owners.fields).flatMap(([path, kind]) =>
    path.includes('.') ? [] : [[`${owner}.${path}`, kind] as const],
  );
  return {
    ...own,
    ...listFactsOf(found, isPrivate),
    ...(owners.cursor && { cursor: owners.cursor }),
    fields: { ...own.fields, ...Object.fromEntries(named) },
    related: { ...own.related, ...(owners.id && { [`${owner}.${owners.id}`]: owners.type }) },
    parts: { key: parts.key, owner, ownerId: owners.id },
  };
}
