import { wordsOf } from '@movie-agent/runtime/internal';
import { getNamedType, isEnumType, isLeafType, isNonNullType } from 'graphql';
import { hasFields, hasId, idsOf, type Field, type TypeWithFields } from '../schema/fields.ts';
import { sortByName } from '../text.ts';

/** Lower ranks are more telling. Ordinary fields lie between `substance` and `noise`. */
export const RANK = { id: 0, name: 1, label: 2, fact: 3, substance: 4, noise: 30 } as const;

const BY_WORDS: readonly (readonly [RegExp, number])[] = [
  [/^(?:name|title|login|user ?name|(?:display|full) name)$/, RANK.name],
  [
    /^(?:label|slug|handle|identifier|iid|number|key|code|sku|isbn|symbol|subject|headline|message)$/,
    RANK.label,
  ],
  [/^(?:success|ok|(?:\w+ )?errors?|affected rows|(?:total )?count|total)$/, RANK.fact],
  [/^(?:state|status|role|price|amount|quantity|currency(?: code)?)$/, RANK.fact],
  [
    /^(?:kind|type|description|summary|body|text|content|note|email(?: address)?|(?:web )?url|path|value|(?:first|last) name|priority|date|created(?: at)?)$/,
    RANK.substance,
  ],
  [
    /^(?:owner|author|user|customer|assignees?|items|lines|line items|variants|members|labels|tags|comments)$/,
    RANK.substance,
  ],
  [
    /\b(?:html|viewer|resource path|sort order|(?:database|legacy) id|internal|raw|metadata|metafields|templates?|icon|avatar|translations?|permissions)\b/,
    RANK.noise,
  ],
];
/** Questions are mostly about how much, how many, when and in what state. */
const MEASURE =
  /\b(?:total|price|amount|cost|balance|quantity|stock|count|status|state|due|starts?|ends?|street|city|postal|zip)\b/;

export interface RankedField {
  field: Field;
  rank: number;
}

/** The most telling fields first. Names and types decide, never the order of declaration. */
export function rankFields(fields: readonly Field[], parent: TypeWithFields): RankedField[] {
  const ids = idsOf(parent);
  return sortByName(fields)
    .map((field) => ({ field, rank: ids.includes(field.name) ? RANK.id : rankOf(field, parent) }))
    .sort((a, b) => a.rank - b.rank);
}

function rankOf(field: Field, parent: TypeWithFields): number {
  // `Order.orderDate` is as basic a fact as `Order.date`.
  const prefix = `${wordsOf(parent.name)} `;
  const whole = wordsOf(field.name);
  const words = whole.startsWith(prefix) ? whole.slice(prefix.length) : whole;
  const known = BY_WORDS.find(([pattern]) => pattern.test(words));
  if (known) return known[1];
  const type = getNamedType(field.type);
  if (/html/i.test(type.name)) return RANK.noise;
  // Short names are the basic facts, and long ones their refinements. `isOpen` and `priceWithTax` count as short.
  let rank = RANK.substance + 4 + 2 * words.replace(/^(?:is|has) | at$| with \w+$/, '').split(' ').length;
  if (isNonNullType(field.type)) rank -= 1;
  if (words.includes(' with ')) rank += 1;
  if (isEnumType(type) || MEASURE.test(words)) rank -= 3;
  if (hasFields(type) && hasId(type) && type !== parent) rank -= 1;
  // The related record is selected with its id.
  const related = field.name.replace(/_?id$/i, '');
  if (isLeafType(type) && related !== field.name && related in parent.getFields()) rank += 6;
  return Math.min(rank, RANK.noise - 1);
}
