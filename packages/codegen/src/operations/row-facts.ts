import {
  firstSentence,
  namesDate,
  SAYS_DATE,
  unitSentence,
  wordsOf,
  type FieldKind,
  type ListFacts,
  type RowFacts,
} from '@movie-agent/runtime/internal';
import { getNamedType, isEnumType, isScalarType, Kind, type ValueNode } from 'graphql';
import type { ResponseField } from '../data/response-tree.ts';
import { describeScalar, unitOf } from '../inputs/scalars.ts';
import type { CatalogOptions } from '../options.ts';
import { defaultLiteral } from '../schema/defaults.ts';
import { hasFields, hasId, idsOf, isLeaf, isList, naturalKeyOf } from '../schema/fields.ts';
import { isAggregate, isConnection, pagingPaths } from '../schema/paging.ts';

const ROWS = /^(?:nodes|items|edges|results|data|records|rows|content|entries|hits|docs)$/;
const ABOUT_PAGES = /^(?:meta|info|pag(?:e|ing|inat))/i;
// A bare `count` is as often that of the page.
const TOTAL =
  /^(?:total_?(?:count|items|results|records|rows|elements|entries|docs|hits)?|(?:items|filtered)_?total)$/i;
const HAS_MORE = /^has_?(?:next|more)(?:_?(?:pages?|items|results))?$/i;
const NEXT_CURSOR = /^(?:end_?cursor|next_?(?:page_?)?(?:cursor|token)|continuation_?token)$/i;
const CURSOR = /^(?:cursor|after|next|page_?token)$/i;
const MONEY_TYPE = /money|amount|price/i;
/** An id and a name, beside a list, only say whose list it is. */
const MAX_NAMING_LEAVES = 3;

/** A list in a response: the field that takes its arguments, and the way from there to a row. */
export interface FoundList {
  owner: ResponseField;
  /** The field whose type is the list. It is `owner`, or a field of the page that `owner` gives. */
  list: ResponseField;
  row: ResponseField;
}

function listAt(owner: ResponseField): FoundList | undefined {
  const list = isList(owner.field.type) ? owner : rowsOfPage(owner);
  const node = list?.field.name === 'edges' && list.children.find(({ field }) => field.name === 'node');
  return list && { owner, list, row: node || list };
}

function rowsOfPage({ field: owner, children }: ResponseField): ResponseField | undefined {
  if (children.length === 0) return undefined;
  const type = getNamedType(owner.type);
  if (isAggregate(type) || (hasFields(type) && hasId(type) && !isConnection(type))) return undefined;
  const lists = children.filter((child) => isList(child.field.type) && !isLeaf(child.field));
  const usual = lists.filter(({ field }) => ROWS.test(field.name));
  // Where both are selected, edges may be there for their cursors alone.
  if (usual.length > 0) return usual.find(({ field }) => field.name !== 'edges') ?? usual[0];
  const rows = lists.filter(({ field }) => !/errors$/i.test(field.name));
  return rows.length === 1 && rows[0]?.field.args.length === 0 ? rows[0] : undefined;
}

/** The leaf of such a name beside the rows, or in the page's info. */
function pageLeaf({ owner, list }: FoundList, name: RegExp, type: RegExp): string | undefined {
  const within = (fields: ResponseField[]): ResponseField[] =>
    fields.flatMap((each) => {
      if (isList(each.field.type)) return [];
      return isLeaf(each.field) ? each : ABOUT_PAGES.test(each.field.name) ? within(each.children) : [];
    });
  const beside = owner.parent?.children.filter(({ field }) => /^page_?info$/i.test(field.name)) ?? [];
  return within(owner === list ? beside : owner.children).find(
    ({ field }) => name.test(field.name) && type.test(getNamedType(field.type).name),
  )?.path;
}

/** What the document gives an argument, or a field inside one. */
export function writtenAt(
  { node }: ResponseField,
  [name, ...keys]: readonly string[],
): [ValueNode | undefined, string[]] {
  let value = node.arguments?.find((argument) => argument.name.value === name)?.value;
  while (value?.kind === Kind.OBJECT && keys.length > 0) {
    const key = keys.shift();
    value = value.fields.find((field) => field.name.value === key)?.value;
  }
  return [value, keys];
}

function fixedSizeOf(owner: ResponseField): number | undefined {
  const { size, backwardSize } = pagingPaths(owner.field);
  const written = [size, backwardSize]
    .map((path) => path && writtenAt(owner, path.split('.'))[0])
    .find(Boolean);
  const argument = owner.field.args.find(({ name }) => name === size);
  const value = written || (argument && defaultLiteral(argument));
  return value && value.kind === Kind.INT ? Number(value.value) : undefined;
}

export function listFactsOf(found: FoundList, isPrivate: (path: string) => boolean): ListFacts {
  const total = pageLeaf(found, TOTAL, /int|long/i);
  const hasMore = pageLeaf(found, HAS_MORE, /^Boolean$/);
  const limit = fixedSizeOf(found.owner);
  return {
    path: found.row.path,
    ...(total && !isPrivate(total) && { total }),
    ...(hasMore && { hasMore }),
    ...(limit && { limit }),
  };
}

/** The lists that lie in no other list. */
function outerLists(fields: readonly ResponseField[]): FoundList[] {
  return fields.flatMap((each) =>
    isLeaf(each.field) && each.parent ? [] : (listAt(each) ?? outerLists(each.children)),
  );
}

/** Every list, at any depth. */
export function allLists(fields: readonly ResponseField[], lists: FoundList[] = []): FoundList[] {
  for (const each of fields) {
    const found = listAt(each);
    if (found) lists.push(found);
    allLists((found?.row ?? each).children, lists);
  }
  return lists;
}

function takesVariables({ owner }: FoundList): boolean {
  const holdsVariable = (value: ValueNode): boolean =>
    value.kind === Kind.VARIABLE ||
    (value.kind === Kind.OBJECT && value.fields.some((field) => holdsVariable(field.value)));
  return owner.node.arguments?.some(({ value }) => holdsVariable(value)) ?? false;
}

/** Whether the fields above a list say no more than whose it is. */
function standsAlone({ parent }: ResponseField): boolean {
  return !parent || (parent.children.length <= MAX_NAMING_LEAVES + 1 && standsAlone(parent));
}

/** The list that a query is about: its only one, or the only one that the caller steers. */
export function mainList(roots: readonly ResponseField[]): FoundList | undefined {
  const lists = outerLists(roots);
  const steered = lists.filter(takesVariables);
  if (steered.length === 1) return steered[0];
  return lists.length === 1 ? lists.find(({ owner }) => standsAlone(owner)) : undefined;
}

function kindOf({ field, parent }: ResponseField, scalars: CatalogOptions['scalars']): FieldKind | undefined {
  const owner = getNamedType(parent?.field.type);
  const type = getNamedType(field.type);
  if (isEnumType(type)) return 'enum';
  if (!isScalarType(type)) return undefined;
  const { form, constraints } = describeScalar(type, scalars) ?? {};
  const words = wordsOf(type.name);
  if (/\b(?:money|cents|pence|pennies)\b/.test(words)) return 'money';
  if (/\b(?:date|datetime|timestamp(?:tz)?|instant|unix|epoch)\b/.test(words)) return 'date';
  if (constraints?.format?.startsWith('date')) return 'date';
  if (hasFields(owner) && naturalKeyOf(owner) === field.name && form !== 'integer') return 'text';
  if (form === 'id' || constraints?.format === 'uuid' || /\bid$/.test(wordsOf(field.name))) return 'id';
  if (form === 'int64' || form === 'decimal') return 'decimal';
  // The amount of a `Money` object often travels as text.
  if (form === 'string' && field.name === 'amount' && MONEY_TYPE.test(owner?.name ?? '')) return 'decimal';
  if (form === 'integer' || form === 'number') return 'number';
  if (form === 'boolean') return 'boolean';
  if (form === 'object' || form === 'any') return undefined;
  if (/^[^-]*(?:-hour )?\bHH:MM\b/i.test(field.description ?? '')) return 'text';
  const isNamed = namesDate(field.name, Object.keys(hasFields(owner) ? owner.getFields() : {}));
  return isNamed || /\btimestamp$/.test(wordsOf(field.name)) || SAYS_DATE.test(field.description ?? '')
    ? 'date'
    : 'text';
}

/** A row's leaves. Those of a paged list in it are left out, since the row holds only the first page. */
function leavesOf({ children }: ResponseField): ResponseField[] {
  return children.flatMap((child) => {
    if (isLeaf(child.field)) return child;
    const isPaged = listAt(child) && Object.keys(pagingPaths(child.field)).length > 0;
    return isPaged ? [] : leavesOf(child);
  });
}

/** A list with no cursors of its own may page by the id of its last row. */
function cursorOf(found: FoundList, id: ResponseField | undefined): string | undefined {
  const { owner, list } = found;
  const edges = [list, ...owner.children].find(({ field }) => field.name === 'edges');
  const after = owner.field.args.find(({ name }) => name === pagingPaths(owner.field).after);
  const takesId = after && (getNamedType(after.type).name === 'ID' || /^starting|id$/i.test(after.name));
  return (
    pageLeaf(found, NEXT_CURSOR, /./) ??
    (edges ?? list).children.find(({ field }) => field.name === 'cursor')?.path ??
    pageLeaf(found, CURSOR, /string|^id$|cursor/i) ??
    (takesId ? id?.path : undefined)
  );
}

/** An object such as `Money` may state the unit of its amount in its own description. */
function unitOfAmount({ parent }: ResponseField): string | undefined {
  const type = getNamedType(parent?.field.type);
  return type && MONEY_TYPE.test(type.name) && hasFields(type) && !hasId(type)
    ? unitSentence(type.description ?? '')
    : undefined;
}

/** What these leaves of a row hold. Private fields are left out, so that nothing built on these facts reaches them. */
export function fieldFactsOf(
  row: ResponseField,
  scalars: CatalogOptions['scalars'],
  isPrivate: (path: string) => boolean,
  leaves: readonly ResponseField[],
): Pick<RowFacts, 'type' | 'fields' | 'units' | 'id'> {
  const type = getNamedType(row.field.type);
  const fields: RowFacts['fields'] = {};
  const units: Record<string, string> = {};
  for (const leaf of leaves) {
    const kind = kindOf(leaf, scalars);
    if (!kind || isPrivate(leaf.path)) continue;
    const path = leaf.path.slice(row.path.length + 1);
    const unit =
      (kind !== 'text' && unitSentence(leaf.field.description ?? '')) ||
      unitOf(getNamedType(leaf.field.type), scalars) ||
      (kind === 'number' && unitOfAmount(leaf));
    fields[path] = kind;
    if (unit && kind !== 'date') units[path] = unit;
  }
  const ids = hasFields(type) ? idsOf(type) : ['id'];
  const id = row.children.find(({ field }) => ids.includes(field.name));
  return {
    type: type.name,
    fields,
    ...(Object.keys(units).length > 0 && { units }),
    ...(id && { id: id.key }),
  };
}

/** The id and the type of each single record that an object leads to. */
function relatedIds({ children }: ResponseField): [id: ResponseField, type: string][] {
  return children.flatMap((child) => {
    const type = getNamedType(child.field.type);
    if (!hasFields(type) || isList(child.field.type)) return [];
    const id = child.children.find(({ field }) => idsOf(type).includes(field.name));
    return id ? [[id, type.name], ...relatedIds(child)] : relatedIds(child);
  });
}

export function rowFactsOf(
  found: FoundList,
  scalars: CatalogOptions['scalars'],
  isPrivate: (path: string) => boolean,
): RowFacts {
  const { row } = found;
  const facts = fieldFactsOf(row, scalars, isPrivate, leavesOf(row));
  const cursor = cursorOf(
    found,
    row.children.find(({ key }) => key === facts.id),
  );
  const pathOf = ({ path }: ResponseField): string => path.slice(row.path.length + 1);
  const about = row.children.flatMap(({ key, field: { description } }) =>
    description && Object.hasOwn(facts.fields, key) && key !== facts.id
      ? [[key, firstSentence(description)]]
      : [],
  );
  const related = relatedIds(row).flatMap(([id, type]) =>
    Object.hasOwn(facts.fields, pathOf(id)) ? [[pathOf(id), type]] : [],
  );
  return {
    ...listFactsOf(found, isPrivate),
    ...facts,
    ...(about.length > 0 && { about: Object.fromEntries(about) }),
    ...(related.length > 0 && { related: Object.fromEntries(related) }),
    ...(cursor && { cursor }),
  };
}
