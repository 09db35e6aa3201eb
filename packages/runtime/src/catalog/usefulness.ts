import type { InputFields } from './input-types.ts';
import type { NamedReference } from './resolve-type.ts';

// Each list holds the spellings of one operator in the common filter styles, the best first.
const EQUALS = ['eq', 'equals', 'equalto'];
const AMONG = ['in', 'oneof'];
const CONTAINS = [
  'containsignorecase',
  'containsi',
  'includesinsensitive',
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

function spelling(fields: InputFields, operator: string[]): string | undefined {
  const names = Object.keys(fields);
  const plain = names.map((name) => name.replaceAll('_', '').toLowerCase());
  return names[plain.indexOf(operator.find((candidate) => plain.includes(candidate)) ?? '')];
}

/** The operator that tells what a comparator, such as `{ eq, in }` or `{ gte, lte }`, compares. */
export function leadingOperator(fields: InputFields): string | undefined {
  return spelling(fields, EQUALS) ?? spelling(fields, FROM);
}

/** The few operators worth showing first, for a comparator of values of this type. */
export function mainOperators(fields: InputFields, { name, type }: NamedReference): string[] {
  const form = type.kind === 'scalar' ? type.form : 'id';
  let wanted = [EQUALS, FROM, UP_TO, ['range']];
  if (form === 'boolean' || form === 'object' || form === 'any') wanted = [EQUALS];
  else if (form === 'id' || /uuid/i.test(name)) wanted = [EQUALS, AMONG];
  else if (form === 'string' && !/date|time/i.test(name)) wanted = [EQUALS, CONTAINS];
  return wanted.flatMap((operator) => spelling(fields, operator) ?? []);
}

/** Lower is more useful: what identifies a thing, what describes it, other values, then nested objects. */
export function rankField(name: string, nested: boolean): number {
  const rank = IDENTIFYING.test(name) ? 0 : TELLING.test(name) ? 1 : 2;
  return nested ? rank + 3 : rank;
}
