// Records such as an order's lines have no list of their own. They are read through the list of their owners.
import { recordWords, wordsOf } from '@movie-agent/runtime/internal';
import { getNamedType, isObjectType, type GraphQLNamedType, type GraphQLObjectType } from 'graphql';
import { sortByName } from '../text.ts';
import { defaultLiteral } from './defaults.ts';
import { hasFields, hasId, isList, type Field } from './fields.ts';
import { filtersOf, needsArguments, rowTypeOf } from './lists.ts';
import type { NestedList } from './nested-lists.ts';
import { narrowingWords } from './nouns.ts';

/** Each is one more tool for a model to read. */
const MAX_PART_LISTS = 8;
/** Such records have one owner even where they do not say so, and they are the ones that people ask about. */
const USUAL_PARTS =
  /^(?:(?:\w+ )?(?:lines|items|variants|notes|entries)|comments|payments|invoices|fulfil+ments|refunds)$/;

/** The lists that each row of a root list holds whole: `orders.lines`. */
export function listsInRows(parent: Field): NestedList[] {
  const owner = rowTypeOf(parent);
  if (!isObjectType(owner) || !hasId(owner) || needsArguments(parent)) return [];
  const lists = Object.values(owner.getFields()).filter(
    (field) =>
      isList(field.type) &&
      isObjectType(getNamedType(field.type)) &&
      // A default size or filter would leave some out.
      field.args.every((argument) => !String(argument.type).endsWith('!') && !defaultLiteral(argument)),
  );
  return sortByName(lists).map((field) => ({ parent, owner, field, isOfEveryRow: true }));
}

/** For each type of record that is not `listed`, one of these lists that has each such record once. */
export function choosePartLists(
  lists: readonly NestedList[],
  listed: ReadonlySet<GraphQLNamedType | undefined>,
): NestedList[] {
  const byType = Map.groupBy(
    lists.filter(({ field }) => !listed.has(rowTypeOf(field))),
    ({ field }) => rowTypeOf(field) as GraphQLObjectType,
  );
  const chosen = [...byType].flatMap(([type, same]) => {
    const isRecord = hasId(type) || recordFieldsOf(type).length > 0;
    const hasOneOwner = new Set(same.map(({ owner }) => owner)).size === 1;
    const isMine = ({ parent }: NestedList): number => Number(wordsOf(parent.name).startsWith('my '));
    return same
      .filter((list) => isRecord && listsAll(list) && (belongsTo(list) || (hasOneOwner && isUsualPart(list))))
      .sort((a, b) => isMine(a) - isMine(b) || Number(isNamedAfter(b)) - Number(isNamedAfter(a)))
      .slice(0, 1);
  });
  if (chosen.length > MAX_PART_LISTS)
    return chosen.filter(({ field }) => USUAL_PARTS.test(wordsOf(field.name))).slice(0, MAX_PART_LISTS);
  const all = [...chosen, ...memberLists(lists.filter(({ field }) => listed.has(rowTypeOf(field))))];
  return all.length > MAX_PART_LISTS ? chosen : all;
}

/** A list of pupils does not say who is in which band. One side of each such pair is read, by choice the people. */
function memberLists(lists: readonly NestedList[]): NestedList[] {
  const typeOf = ({ field }: NestedList): GraphQLObjectType => getNamedType(field.type) as GraphQLObjectType;
  const isOfPeople = (list: NestedList): number =>
    Number(Object.keys(typeOf(list).getFields()).some((name) => /mail|phone|mobile/i.test(name)));
  const shared = lists.filter(
    (list) =>
      hasId(typeOf(list)) &&
      typeOf(list) !== list.owner &&
      !recordFieldsOf(typeOf(list)).some(({ type }) => getNamedType(type) === list.owner) &&
      // A customer's `appointments` are those of her pets, which say whose they are.
      !recordFieldsOf(typeOf(list)).some(({ type }) =>
        recordFieldsOf(getNamedType(type)).some(
          (next) => String(type).endsWith('!') && String(next.type) === `${list.owner.name}!`,
        ),
      ) &&
      isSoleList(list) &&
      listsAll(list),
  );
  const pairs = Map.groupBy(shared, (list) => [list.owner.name, typeOf(list).name].sort().join());
  return [...pairs.values()].flatMap((same) =>
    same.sort((a, b) => isOfPeople(b) - isOfPeople(a)).slice(0, 1),
  );
}

/** The field through which a part refers to its owner, or what such a field would be called. */
export function ownerKeyOf(part: GraphQLNamedType, owner: GraphQLNamedType): string {
  const back = recordFieldsOf(part).find(({ type }) => getNamedType(type) === owner);
  const [last = ''] = recordWords(owner.name).split(' ').slice(-1);
  const name = last.replace(/(?<=[^su])s$/, '');
  return back?.name ?? (hasFields(part) && name in part.getFields() ? '_owner' : name);
}

function recordFieldsOf(type: GraphQLNamedType): Field[] {
  return Object.values(hasFields(type) ? type.getFields() : {}).filter((field) => {
    const related = getNamedType(field.type);
    return !isList(field.type) && hasFields(related) && hasId(related);
  });
}

/** Each part has one such owner, and the owner has no other list of them, as `openTasks` beside `tasks` would be. */
function belongsTo({ owner, field }: NestedList): boolean {
  const type = getNamedType(field.type);
  const back = recordFieldsOf(type).filter((each) => getNamedType(each.type) === owner);
  return back.length === 1 && String(back[0]?.type).endsWith('!') && isSoleList({ owner, field });
}

/** Items with names of their own, as on a menu, may be shared by many owners. */
function isUsualPart(list: NestedList): boolean {
  const fields = (getNamedType(list.field.type) as GraphQLObjectType).getFields();
  const hasName = Object.keys(fields).some((name) => /name$|^title$|^label$/i.test(name));
  return USUAL_PARTS.test(wordsOf(list.field.name)) && (!hasName || isNamedAfter(list)) && isSoleList(list);
}

function isSoleList({ owner, field }: Pick<NestedList, 'owner' | 'field'>): boolean {
  return Object.values(owner.getFields()).every(
    (other) => other === field || rowTypeOf(other) !== rowTypeOf(field),
  );
}

function isNamedAfter({ owner, field }: NestedList): boolean {
  return wordsOf(getNamedType(field.type).name).startsWith(recordWords(owner.name).replace(/s$/, ''));
}

/** Neither `overdueOrders` nor `orders(status: OPEN)` has all the lines. */
function listsAll({ parent, owner }: NestedList): boolean {
  return (
    narrowingWords(parent.name, owner.name).length === 0 &&
    filtersOf(parent).every((filter) => !defaultLiteral(filter))
  );
}
