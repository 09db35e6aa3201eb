import { memoize, wordsOf } from '@movie-agent/runtime/internal';
import { getNamedType, isObjectType, isUnionType, type GraphQLNamedType, type GraphQLSchema } from 'graphql';
import { hasId, isLeaf, isList, type Field, type TypeWithFields } from '../schema/fields.ts';
import { rowsFieldOf, rowTypeOf, sizePathOf } from '../schema/lists.ts';
import { isAggregate, isConnection } from '../schema/paging.ts';
import { RANK, type RankedField } from './rank.ts';
import type { Selectable } from './selectable.ts';
import { hasOwnQuery, isAddedTo, isOnlyWayToReadBack, type Topic } from './topic.ts';

/**
 * How much to say of an object: the one asked for, a row among others, a part of either (an order's line or its
 * address), or a record that is only referred to.
 */
export type Detail = 'full' | 'row' | 'part' | 'reference';

/** Which of an object's fields to select. */
export interface Plan {
  leaves: Field[];
  /** `isOnTopic`: it only holds what the tool is about, which is looked for inside it. */
  children: { field: Field; detail: Detail; isOnTopic?: boolean }[];
}

export interface PlanRequest {
  type: TypeWithFields;
  fields: Selectable;
  detail: Detail;
  /** The fields that the tool's own name and inputs speak of. */
  wanted: readonly Field[];
  /** The field that leads back to the record that this one belongs to. */
  wayBack: Field | undefined;
}

const LIMITS = {
  full: { leaves: 40, singles: 14, lists: 12 },
  row: { leaves: 20, singles: 7, lists: 2 },
  part: { leaves: 12, singles: 3, lists: 2 },
  reference: { leaves: 6, singles: 2, lists: 0 },
} as const;
const IDENTIFYING_LEAVES = 3;
const NAMED_PART_LEAVES = 6;
const MAX_WANTED = { leaves: 24, objects: 6 };
/** A payload or a page holds a few things. An object with more is a directory, and gets references. */
const MAX_WRAPPED = 4;
/** A record with more paged lists than this is a hub. Most of its lists are costly, and not what was asked for. */
const MAX_PAGED_LISTS = 6;
/** With more than this, it is the owner of everything, such as an account, and a plain name no longer marks a list as its own. */
const MAX_HUB_LISTS = 24;

/** Whether the object only carries what was asked for, as a payload does. */
export function isWrapper(type: TypeWithFields, { leaves, objects }: Selectable, detail: Detail): boolean {
  if (ownFieldsOf({ leaves, objects })) return true;
  const isRecord = leaves.some(({ rank }) => rank <= RANK.name) && !/(?:Payload|Response)$/.test(type.name);
  return detail === 'full' && !isRecord && !isAggregate(type) && objects.length <= MAX_WRAPPED;
}

export function planWrapper(fields: Selectable, detail: Detail, topic: Topic | undefined): Plan {
  const leaves = [
    ...new Set([...fieldsOf(fields.leaves).slice(0, LIMITS.full.leaves), ...fields.included.filter(isLeaf)]),
  ];
  const own = ownFieldsOf(fields);
  if (own) return { leaves, children: [{ field: own, detail }] };
  const objects = fieldsOf(fields.objects);
  const isAnswer = topic?.kind === 'query' && objects.length === 1;
  return {
    leaves,
    children: objects
      .filter((field) => !repeatsSibling(field, objects))
      .map((field) => ({
        field,
        detail: isList(field.type) || (holdsRecords(field) && !isAnswer) ? 'row' : 'full',
      })),
  };
}

/** Many tools give one type of record, and differ only in what else they want of it. */
const usualByType = memoize<Selectable, Map<string, Field[]>>(() => new Map());

export function planRecord(request: PlanRequest, schema: GraphQLSchema): Plan {
  const { type, fields, detail, wanted, wayBack } = request;
  const known = usualByType(fields);
  const key = `${detail} ${wayBack?.name}`;
  const usual = known.get(key) ?? usualFields(request, schema);
  known.set(key, usual);
  const chosen = new Set([
    ...usual,
    ...fieldsOf([...fields.leaves, ...fields.objects]).filter(({ name }) => fields.labels.has(name)),
    ...wanted.filter(isLeaf).slice(0, MAX_WANTED.leaves),
    ...wanted
      .filter((field) => !isLeaf(field) && isLimited(field) && !usual.includes(field))
      .slice(0, MAX_WANTED.objects),
    ...fields.included,
  ]);
  if (wayBack && !fields.included.includes(wayBack)) chosen.delete(wayBack);
  for (const list of [...chosen].filter((field) => isList(field.type) && sizePathOf(field))) {
    const total = totalOf(list, fields);
    if (total) chosen.add(total);
  }
  const detailOf = (field: Field): Detail => {
    if (isAggregate(type) || isAggregate(getNamedType(field.type))) return 'reference';
    const isSpelledOut = (detail === 'full' || wanted.includes(field)) && isValue(getNamedType(field.type));
    return detail !== 'reference' && (rowTypeOf(field) || isSpelledOut) ? 'part' : 'reference';
  };
  return {
    leaves: fieldsOf(fields.leaves).filter((field) => chosen.has(field)),
    children: fieldsOf(fields.objects)
      .filter((field) => chosen.has(field))
      .map((field) => ({
        field,
        detail: detailOf(field),
        isOnTopic: wanted.includes(field) && isHolder(field),
      })),
  };
}

/** What is selected beside the labels, whatever the tool. */
function usualFields({ type, fields, detail, wayBack }: PlanRequest, schema: GraphQLSchema): Field[] {
  const limits = LIMITS[detail];
  const upTo = (ranked: readonly RankedField[], most: number): Field[] =>
    fieldsOf(ranked.filter(({ rank }) => rank <= most));
  const isSingle = (field: Field): boolean =>
    field !== wayBack && !isList(field.type) && !rowTypeOf(field) && isBounded(field);
  const plain = upTo(fields.leaves, RANK.noise - 1);
  const singles = upTo(fields.objects, detail === 'full' ? RANK.noise : RANK.noise - 1).filter(isSingle);

  if (isAggregate(type)) return fieldsOf([...fields.leaves, ...fields.objects]);
  if (detail === 'reference' && !isValue(type))
    return fields.isNamed ? upTo(fields.leaves, RANK.id) : plain.slice(0, IDENTIFYING_LEAVES);
  if (detail === 'reference') {
    // A value, such as a price, has to be spelled out.
    const own = (plain.length > 0 ? plain : fieldsOf(fields.leaves)).slice(0, limits.leaves);
    const isThin = own.length < IDENTIFYING_LEAVES && !own.some(({ name }) => name === 'count');
    return [...own, ...(isThin ? singles.slice(0, limits.singles) : [])];
  }
  // The lines of an order are part of it. Things with names of their own get only their main facts.
  if (detail === 'part' && fields.isNamed && !isValue(type)) {
    const facts = upTo(fields.objects, RANK.fact).filter((field) => isSingle(field) && isBrief(field));
    return [
      ...upTo(fields.leaves, RANK.fact),
      ...facts,
      ...(hasOwnQuery(type, schema) ? [] : plain.slice(0, NAMED_PART_LEAVES)),
    ];
  }

  const lists = fields.objects.filter(({ field }) => rowTypeOf(field) && isLimited(field));
  const isWorthListing = (list: Field): boolean => {
    if (detail === 'full') return true;
    if (detail === 'row' && replacesLeaf(list, type)) return true;
    if (detail === 'part' && isOnlyWayToReadBack(list, schema)) return true;
    // A value cannot be asked for in full, and a row with little but its id says nothing.
    const isBare = isValue(type) || plain.length <= 1;
    return (isBare || (detail === 'part' && isValue(rowTypeOf(list)))) && !listsPairs(list);
  };
  const paged = detail === 'full' ? lists.filter(({ field }) => !isBounded(field)) : [];
  return [
    ...(detail === 'part' && plain.length > 0 ? plain : fieldsOf(fields.leaves)).slice(0, limits.leaves),
    ...singles.slice(0, limits.singles),
    ...upTo(lists, RANK.noise - 1)
      .filter((list) => isBounded(list) && isWorthListing(list))
      .slice(0, limits.lists),
    ...pagedListsOf(type, paged, schema),
  ];
}

/** A hub keeps the lists that every record of its kind has, such as labels, those that a mutation adds to, and those with one word for a name. */
function pagedListsOf(type: TypeWithFields, lists: readonly RankedField[], schema: GraphQLSchema): Field[] {
  if (lists.length <= MAX_PAGED_LISTS) return fieldsOf(lists);
  const usual = lists.filter(({ field, rank }) => rank <= RANK.substance || isAddedTo(field, type, schema));
  const plain = lists.filter(({ field, rank }) => rank < RANK.noise && !wordsOf(field.name).includes(' '));
  return [...new Set(fieldsOf([...usual, ...(lists.length > MAX_HUB_LISTS ? [] : plain)]))].slice(
    0,
    MAX_PAGED_LISTS,
  );
}

function fieldsOf(ranked: readonly RankedField[]): Field[] {
  return ranked.map(({ field }) => field);
}

/** JSON:API's shape: a record's own fields lie one level below its id. */
function ownFieldsOf({ leaves, objects }: Pick<Selectable, 'leaves' | 'objects'>): Field | undefined {
  const [sole] = objects.length === 1 ? fieldsOf(objects) : [];
  const fits =
    sole?.name === 'attributes' && !isList(sole.type) && leaves.every(({ rank }) => rank === RANK.id);
  return fits ? sole : undefined;
}

/** Whether it has to be spelled out. An address may have an id and a name, yet neither says where it is. */
export function isValue(type: GraphQLNamedType | undefined): boolean {
  return isObjectType(type) && (!hasId(type) || /address(?:es)?$/i.test(type.name));
}

/** Whether the field only groups some of its record's own, as `delivery` does a cart's addresses. */
export const isHolder = memoize((field: Field): boolean => {
  return !isList(field.type) && isValue(getNamedType(field.type)) && !rowTypeOf(field) && isBounded(field);
});

/** Settings are kept as such pairs, and a key is often among them. */
function listsPairs(list: Field): boolean {
  const rows = rowTypeOf(list);
  return isObjectType(rows) && 'value' in rows.getFields();
}

/** Whether a few fields say it all, as with a price, or a state that has a name. */
function isBrief(field: Field): boolean {
  const type = getNamedType(field.type);
  return isValue(type) || (isObjectType(type) && 'name' in type.getFields());
}

/** Whether the server gives all of it at once. */
const isBounded = memoize((field: Field): boolean => {
  const type = getNamedType(field.type);
  return (
    !sizePathOf(field) &&
    !isConnection(type) &&
    !(field.args.length > 0 && (isAggregate(type) || rowsFieldOf(type)))
  );
});

/** Whether the field is bounded, or can be given a size. */
function isLimited(field: Field): boolean {
  return isBounded(field) || sizePathOf(field) !== undefined;
}

/** `tagsCount` beside `tags`. */
function totalOf(list: Field, { leaves, objects }: Selectable): Field | undefined {
  const names = ['count', 'aggregate'].map((word) => `${wordsOf(list.name)} ${word}`);
  return fieldsOf([...leaves, ...objects]).find(({ name }) => names.includes(wordsOf(name)));
}

/** A row would have shown `stock`, had it not been deprecated in favour of a list of stock levels. */
function replacesLeaf(list: Field, parent: TypeWithFields): boolean {
  return Object.values(parent.getFields()).some(
    (field) => isLeaf(field) && field.deprecationReason?.split(/\W+/).includes(list.name),
  );
}

/** A Relay payload gives its record twice, once inside an edge. */
function repeatsSibling(field: Field, siblings: readonly Field[]): boolean {
  const type = getNamedType(field.type);
  const node = isObjectType(type) && type.name.endsWith('Edge') ? type.getFields().node : undefined;
  return node !== undefined && siblings.some((other) => getNamedType(other.type) === getNamedType(node.type));
}

function holdsRecords(field: Field): boolean {
  const type = getNamedType(field.type);
  return isUnionType(type) ? type.getTypes().some(hasId) : !isObjectType(type) || hasId(type);
}
