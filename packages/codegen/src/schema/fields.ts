import { memoize, recordWords, wordsOf } from '@movie-agent/runtime/internal';
import {
  getNamedType,
  getNullableType,
  isInterfaceType,
  isLeafType,
  isListType,
  isObjectType,
  isRequiredArgument,
  type DirectiveNode,
  type GraphQLEnumValue,
  type GraphQLField,
  type GraphQLInterfaceType,
  type GraphQLNamedType,
  type GraphQLObjectType,
  type GraphQLSchema,
  type GraphQLType,
} from 'graphql';
import type { SchemaInput } from './defaults.ts';
import { isSensitive } from './secrets.ts';

export type Field = GraphQLField<unknown, unknown>;
export type TypeWithFields = GraphQLObjectType | GraphQLInterfaceType;

const ID = /^(?:id|_id|uuid|uid|ID)$/;
const NATURAL_KEY =
  /\b(?:code|no|number|sku|key|ref|reference|slug|isbn|tag|barcode|plate|registration|vin|initials|username|callsign)$/;
const OWN_NUMBER = /^(booking|ticket|order|invoice|job|case|contract|claim|quote) (?:number|no)$/;
/** Beside a plain id, these are more likely to point at another record. */
const OTHER_ID = /^(?:document|node|object|row)_?id$/i;

/** The names of the fields that identify a record of this type. */
export const idsOf = memoize((type: TypeWithFields): string[] => {
  const names = Object.keys(type.getFields());
  const plain = names.filter((name) => ID.test(name));
  if (plain.length > 0) return plain;
  const others = names.filter(
    (name) => OTHER_ID.test(name) || wordsOf(name) === `${recordWords(type.name)} id`,
  );
  return others.length > 0 ? others : [naturalKeyOf(type) ?? shortIdOf(type) ?? []].flat();
});

/** An id that has only a word of its type's name, as `staffId` of a `StaffMember`. That of an `OrderLine`'s order is none. */
function shortIdOf(type: TypeWithFields): string | undefined {
  const fields = Object.values(type.getFields());
  const words = recordWords(type.name).split(' ');
  const [id, ...more] = fields.filter(({ name }) => words.some((word) => wordsOf(name) === `${word} id`));
  const noun = wordsOf(id?.name ?? '').replace(/ id$/, '');
  const isOwn =
    more.length === 0 &&
    words.length === 2 &&
    (noun === words.at(-1) || /^(?:member|record|account|profile)$/.test(words.at(-1) ?? '')) &&
    fields.every(({ name }) => wordsOf(name) !== noun);
  return isOwn && String(id?.type).endsWith('!') && !/(?:Payload|Result|Response)$/.test(type.name)
    ? id?.name
    : undefined;
}

/** The one field such as `sku: ID!`, by which people know a record as well. */
export function naturalKeyOf(type: TypeWithFields): string | undefined {
  const fields = Object.values(type.getFields());
  const [key, ...more] = fields.filter((field) => String(field.type) === 'ID!');
  if (!key)
    return fields.some(({ name }) => ID.test(name))
      ? undefined
      : fields.find((field) => isOwnNumber(field, type))?.name;
  return more.length === 0 && NATURAL_KEY.test(wordsOf(key.name)) ? key.name : undefined;
}

/** An order's `orderNo: Int!` picks one order, while a line's `lineNo` starts again in each. */
function isOwnNumber({ name, type }: Field, owner: TypeWithFields): boolean {
  const [, noun] = OWN_NUMBER.exec(wordsOf(name)) ?? [];
  return noun !== undefined && String(type) === 'Int!' && recordWords(owner.name).split(' ').at(-1) === noun;
}

export function hasFields(type: unknown): type is TypeWithFields {
  return isObjectType(type) || isInterfaceType(type);
}

export function hasId(type: TypeWithFields): boolean {
  return idsOf(type).length > 0;
}

/** A federation router serves nothing that a subgraph marks `@inaccessible`, nor a field of such a type. */
export function isInaccessible(item: Field | SchemaInput | GraphQLNamedType | GraphQLEnumValue): boolean {
  if (isMarked(item.astNode)) return true;
  return 'type' in item
    ? isInaccessible(getNamedType(item.type))
    : 'extensionASTNodes' in item && item.extensionASTNodes.some(isMarked);
}

function isMarked(node: { directives?: readonly DirectiveNode[] | undefined } | null | undefined): boolean {
  return node?.directives?.some(({ name }) => /^(?:federation__)?inaccessible$/.test(name.value)) === true;
}

export function isRootType(type: GraphQLType, schema: GraphQLSchema): boolean {
  return (
    type === schema.getQueryType() ||
    type === schema.getMutationType() ||
    type === schema.getSubscriptionType()
  );
}

export function isList(type: GraphQLType): boolean {
  return isListType(getNullableType(type));
}

export function isLeaf(field: Field): boolean {
  return isLeafType(getNamedType(field.type));
}

export function isDeprecated(item: { deprecationReason?: string | null | undefined }): boolean {
  return item.deprecationReason != null;
}

/** Whether a generated operation can select the field as it stands, and may. */
export function isReadable(field: Field, type: TypeWithFields): boolean {
  return (
    !isDeprecated(field) &&
    !isInaccessible(field) &&
    !field.args.some(isRequiredArgument) &&
    !isSensitive(field, type)
  );
}
