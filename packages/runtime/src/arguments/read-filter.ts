import { isRecord } from '../base/json.ts';
import { wordsOf } from '../base/words.ts';
import { isJsonObject } from './free-json.ts';
import { LimitReached, MAX_FILTER_PATTERNS, TOO_MANY_PATTERNS } from './limits.ts';
import { matchesAll } from './pattern.ts';

/** Stands for the value of a bound variable. The application chose it, so it is taken to narrow. */
export const BOUND = Symbol('bound');

/** One question about one column. `other` is any that cannot be reasoned about, beyond its own opposite. */
export interface Test {
  column: string;
  operator: 'in' | 'lt' | 'gt' | 'null' | 'other';
  values: unknown[];
  negated: boolean;
}

/** A filter with its negations pushed down to the tests. No `all` or `any` holds a constant. */
export type Condition = boolean | Test | { all: Condition[] } | { any: Condition[] };

interface Place {
  column: string;
  negated: boolean;
  /** Whether a plain `ALL` may mean "any value". In a write to one row, it is that row's code or name. */
  isBulk: boolean;
  /** Shared by the whole filter, since compiling a pattern is slow. */
  patterns: { count: number };
}

/** Each operator's names in Hasura, Prisma, PostGraphile, Keystone, Strapi, Neo4j, MongoDB and their like. */
const OPERATORS = {
  eq: 'eqi?|equals?(?: to)?|is|not distinct from',
  neq: 'nei?|neq|distinct from',
  in: 'in|one of',
  nin: 'nin',
  lte: 'lte|le|less than or equal(?: to)?',
  gte: 'gte|ge|greater than or equal(?: to)?',
  lt: 'lt|less than',
  gt: 'gt|greater than',
  null: '(?:is )?null',
  set: 'is set|exists|is not null',
  like: 'i?like|i?similar',
  unlike: 'ni?like|ni?similar',
  regex: 'i?regexp?|matches',
  unregex: 'ni?regex',
  has: 'containsi?|icontains|includes|i?(?:starts|begins|ends) ?with|has every|has keys all|search',
};
type Operator = keyof typeof OPERATORS;
const OPPOSITES: Partial<Record<Operator, Operator>> = {
  neq: 'eq',
  nin: 'in',
  lte: 'gt',
  gte: 'lt',
  set: 'null',
  unlike: 'like',
  unregex: 'regex',
};

/** A key such as `_nlike` or `title_not_contains`: an optional column, an optional `not`, and an operator. */
const COMPARISON = new RegExp(
  `^(?:(?<column>.+?) )??(?<not>not )??(?:${Object.entries(OPERATORS)
    .map(([operator, names]) => `(?<${operator}>${names})`)
    .join('|')})(?: i| insensitive| ignore case(?: and accent)?)?$`,
);
const GROUPS = /^(?:where|filters?|conditions?|criteria|match|selector|query|input|is|and)$/;
const NEGATES = /^(?:not|nor|is not|except|exclude|excluding|unless|without)$/;
/** What hand-written servers take for "do not filter by this". */
const WILDCARD = /^(?:[%*]+|\{\}|\[\])?$/i;
/** Texts of which a pattern that narrows must miss at least one. */
const UNLIKE_TEXTS = ['a', 'Z', '7', 'é - x_', ' '];

function combine(parts: Condition[], needsAll: boolean): Condition {
  if (parts.includes(!needsAll)) return !needsAll;
  const open = parts.filter((part) => part !== needsAll);
  if (open.length <= 1) return open[0] ?? needsAll;
  return needsAll ? { all: open } : { any: open };
}

function test({ column, negated }: Place, operator: Test['operator'], values: unknown[]): Test {
  return { column, operator, values, negated };
}

const flip = (place: Place): Place => ({ ...place, negated: !place.negated });
const below = (place: Place, name: string): Place => ({
  ...place,
  column: place.column ? `${place.column}.${name}` : name,
});

function isEmpty(value: unknown): boolean {
  // Servers trim the text of a search.
  if (typeof value === 'string') return value.trim() === '';
  return (Array.isArray(value) || isJsonObject(value)) && Object.keys(value).length === 0;
}

function passesAnyText(operator: Operator, value: unknown): boolean {
  if (operator === 'has' && isEmpty(value)) return true;
  if (typeof value !== 'string') return false;
  // Some servers put the text of `contains` into a LIKE pattern unescaped.
  if (operator === 'has') return /^(?:%+|_)$/.test(value);
  if (operator === 'like')
    return /^[%*_]+$/.test(value) && /[%*]/.test(value) && value.split('_').length <= 2;
  return operator === 'regex' && matchesAll(value, UNLIKE_TEXTS);
}

function readComparison(named: Operator, value: unknown, at: Place): Condition {
  const operator = OPPOSITES[named] ?? named;
  const place = operator === named ? at : flip(at);
  if (operator === 'null' && typeof value === 'boolean') return test(value ? place : flip(place), 'null', []);
  if (operator === 'in' && Array.isArray(value))
    return value.length > 0 ? test(place, 'in', value) : place.negated;
  if (operator === 'regex' && ++place.patterns.count > MAX_FILTER_PATTERNS)
    throw new LimitReached(TOO_MANY_PATTERNS);
  if (passesAnyText(operator, value)) return !place.negated;
  if (operator === 'eq' || operator === 'in') return test(place, 'in', [value]);
  if (operator === 'lt' || operator === 'gt') return test(place, operator, [value]);
  return test(place, 'other', [operator, value]);
}

/** `some`, `every` or `none` of a row's related rows. Which rows are related is not known. */
function readRelation(quantifier: string, value: unknown, at: Place): Condition {
  const place = quantifier === 'some' ? at : flip(at);
  // "Every one meets it" is "not some that miss it".
  const noneCanBeFound =
    read(value, { ...at, column: '', negated: quantifier !== 'every' }) ?? quantifier === 'every';
  if (noneCanBeFound === true) return place.negated;
  return test(place, 'other', [quantifier === 'every', value]);
}

function readAlternatives(items: unknown[], place: Place): Condition {
  const parts = items.map((item) => read(item, place));
  const stated = parts.filter((part) => part !== undefined);
  if (stated.length === 0 || (!place.negated && stated.length < parts.length)) return true;
  return combine(stated, place.negated);
}

function readAll(parts: (Condition | undefined)[], { negated }: Place): Condition | undefined {
  const stated = parts.filter((part) => part !== undefined);
  return stated.length > 0 ? combine(stated, !negated) : undefined;
}

function readEntry(key: string, value: unknown, place: Place): Condition | undefined {
  // A server may skip a null, whatever else it could mean.
  if (value === null || value === undefined) return undefined;
  const words = wordsOf(key.slice(-200));
  if (words === 'or') return readAlternatives([value].flat(), place);
  if (words === 'not' && typeof value !== 'object') return readComparison('neq', value, place);
  if (NEGATES.test(words)) return readAlternatives([value].flat(), flip(place));
  if (words === 'and')
    return readAll(
      [value].flat().map((item) => read(item, place)),
      place,
    );
  if (GROUPS.test(words) && typeof value === 'object') return read(value, place);
  if (words === 'mode' && (value === 'insensitive' || value === 'default')) return undefined;
  if (
    words === 'filter operator' ||
    words === 'case sensitive' ||
    (words === 'all' && typeof value === 'boolean')
  )
    return undefined;

  const [, relation, quantifier] = /^(?:(.+) )?(some|every|none)$/.exec(words) ?? [];
  if (quantifier && isJsonObject(value))
    return readRelation(quantifier, value, relation ? below(place, relation) : place);
  const { column, not, ...names } = COMPARISON.exec(words)?.groups ?? {};
  const operator = Object.keys(names).find((name) => names[name]) as Operator | undefined;
  // A column or a relation may be named like an operator, as `matches` or `check_in` are.
  const takesObject = column === undefined && place.column !== '' && /^(?:n?eq|has)$/.test(operator ?? '');
  if (!operator || (isJsonObject(value) && !takesObject)) return read(value, below(place, words));
  const at = column === undefined ? place : below(place, column);
  return readComparison(operator, value, not ? flip(at) : at);
}

/** Undefined when the value states no condition. */
function read(value: unknown, place: Place): Condition | undefined {
  if (value === null || value === undefined || isEmpty(value)) return undefined;
  if (
    typeof value === 'string' &&
    (WILDCARD.test(value.trim()) || (place.isBulk && /^(?:all|any)$/i.test(value)))
  )
    return undefined;
  if (Array.isArray(value))
    return value.some(isRecord) ? readAlternatives(value, place) : test(place, 'in', value);
  if (!isJsonObject(value)) return test(place, 'in', [value]);
  const operator = value.operator ?? value.op;
  if (typeof value.field === 'string' && typeof operator === 'string' && 'value' in value) {
    return readEntry(operator, value.value, below(place, value.field));
  }
  return readAll(
    Object.entries(value).map(([key, item]) => readEntry(key, item, place)),
    place,
  );
}

/**
 * Reads a filter in any of the usual styles, by its keys alone. Servers disagree on an empty `not`
 * or `or`, so each is read in the way that lets more rows through.
 */
export function readFilter(filter: unknown, isBulk: boolean): Condition {
  return read(filter, { column: '', negated: false, isBulk, patterns: { count: 0 } }) ?? true;
}
