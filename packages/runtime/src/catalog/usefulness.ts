import { splitWords } from '../base/words.ts';
import type { InputFields } from './input-types.ts';
import type { NamedReference } from './resolve-type.ts';

// Each list holds the spellings of one operator in the common filter styles, the best first.
const EQUALS = ['eq', 'equals', 'equalto'];
const AMONG = ['in', 'oneof'];
export const CONTAINS = [
  'containsIgnoreCase',
  'containsi',
  'includesInsensitive',
  'ilike',
  'contains',
  'includes',
  'like',
];
const FROM = ['gte', 'ge', 'greaterthanorequalto', 'gt', 'greaterthan'];
const UP_TO = ['lte', 'le', 'lessthanorequalto', 'lt', 'lessthan'];

const IDENTIFYING = /^(?:id|name|title|status|state|key|slug|email|username|number|code|sku|search|query)$/i;
const TELLING =
  /^created(?:_?at)?$|(?:name|title|status|state|type|kind|priority|price|amount|total|date|year)$/i;
const CREATED_RANGE = /^created(?:_at)?_(?:gte|lte|after|before)$/i;
const DATE = /(?:^|_)(?:date|datetime|timestamp)(?:_|$)|[a-z]_(?:at|on|time)$/i;
const SORTING = /^(?:sort|sorting|(?:sort|order)_by|sort_key)$/i;
const NEGATED = /(?:^|_)(?:not|nor|ne|neq|nin|ni?like|ncontains)(?:_|$)/i;
/** "Orders with a red item" means `some`. `every` also matches an order with no items. */
const NOT_SOME = /(?:^|_)(?:every|all|none|single)$/i;

function spelling(fields: InputFields, operator: string[]): string | undefined {
  const names = Object.keys(fields);
  const plain = names.map((name) => name.replaceAll('_', '').toLowerCase());
  return operator.map((candidate) => names[plain.indexOf(candidate.toLowerCase())]).find(Boolean);
}

/** The operator that tells what a comparator, such as `{ eq, in }` or `{ gte, lte }`, compares. */
export function leadingOperator(fields: InputFields): string | undefined {
  return spelling(fields, EQUALS) ?? spelling(fields, FROM);
}

function spellings(fields: InputFields, operators: string[][]): string[] {
  return operators.flatMap((operator) => spelling(fields, operator) ?? []);
}

/** The operators that bound a value from below and above, or else the one that takes both bounds. */
export function rangeOperators(fields: InputFields): string[] {
  const bounds = spellings(fields, [
    [...FROM, 'onorafter', 'after', 'from', 'min'],
    [...UP_TO, 'onorbefore', 'before', 'to', 'max'],
  ]);
  return bounds.length > 0 ? bounds : spellings(fields, [['between', 'range']]);
}

/** The few operators worth showing first, for a comparator of values of this type. */
export function mainOperators(fields: InputFields, { name, type }: NamedReference): string[] {
  const form = type.kind === 'scalar' ? type.form : 'id';
  if (form === 'boolean' || form === 'object' || form === 'any') return spellings(fields, [EQUALS]);
  if (form === 'id' || /uuid/i.test(name)) return spellings(fields, [EQUALS, AMONG]);
  const isText = form === 'string' && !/date|time/i.test(name);
  // Text that cannot be searched, but can be bounded, is a date or the like.
  const choices = [
    isText ? spellings(fields, [CONTAINS]) : [],
    rangeOperators(fields),
    spellings(fields, [AMONG]),
  ];
  return [...spellings(fields, [EQUALS]), ...(choices.find((names) => names.length > 0) ?? [])];
}

function snakeCase(name: string): string {
  return splitWords(name).join('_');
}

/** Whether a field holds a date, going by its name. Some schemas give dates the type of plain text. */
export function namesDate(name: string): boolean {
  return DATE.test(snakeCase(name));
}

/**
 * Lower is more useful: what identifies a thing, what describes or sorts it, other values, nested objects,
 * and last the variants that people seldom mean.
 */
export function rankField(name: string, nested: boolean): number {
  const words = snakeCase(name);
  if (NEGATED.test(words) || (nested && NOT_SOME.test(words))) return nested ? 7 : 6;
  if (SORTING.test(words)) return 1;
  const isTelling = TELLING.test(name) || CREATED_RANGE.test(words);
  const rank = IDENTIFYING.test(name) ? 0 : isTelling ? 1 : 2;
  return nested ? rank + 3 : rank;
}
