import type { InputTypes } from '../catalog/input-types.ts';
import { BOUND, type Condition, type Test } from './read-filter.ts';

/** The search is exponential at worst. Past this many steps, a filter is taken at its word. */
const MAX_STEPS = 200_000;
const ID_COLUMN = /^(?:id|uuid|pk|document id)$/;
/** Stands for a value that no test names. */
const UNNAMED = Symbol('unnamed');

interface Search {
  types: InputTypes;
  steps: number;
}

/** Every value of the enums that hold all of `named`, if there are such enums. */
function enumValues(named: unknown[], types: InputTypes): string[] {
  if (named.length < 2) return [];
  return Object.values(types).flatMap((type) =>
    type.kind === 'enum' && named.every((value) => type.values.includes(value as string)) ? type.values : [],
  );
}

/** One value from each range that the tests can tell apart. Ids are never zero, negative or blank. */
function samplesOf(named: unknown[], isId: boolean, types: InputTypes): unknown[] {
  if (named.length === 0) return [UNNAMED];
  if (named.every((value) => typeof value === 'boolean')) return [true, false];
  if (named.every((value) => typeof value === 'number')) {
    if (isId)
      return [1, ...named.flatMap((value) => [Math.floor(value), Math.floor(value) + 1])].filter(
        (id) => id > 0,
      );
    return [
      -Infinity,
      ...named.flatMap((value) => [value, value + Math.max(Math.abs(value), 1) * Number.EPSILON]),
    ];
  }
  if (!named.every((value) => typeof value === 'string')) return [UNNAMED, ...named];
  const choices = enumValues(named, types);
  if (choices.length > 0) return choices;
  const texts = ['', ...named.flatMap((value) => [value, `${value}\0`])];
  return isId ? texts.filter((id) => !/^[0-]*$/.test(id)) : texts;
}

function passes({ operator, values, negated }: Test, sample: unknown): boolean {
  if (operator === 'in') return values.includes(sample) !== negated;
  if (operator === 'null') return negated;
  const [limit] = values;
  if (typeof sample !== typeof limit || typeof sample === 'symbol') return false;
  const [low, high] = (operator === 'lt' ? [sample, limit] : [limit, sample]) as [number, number];
  return low < high !== negated;
}

/** Numeric ids often travel as strings, which would sort as text. */
function withNumericIds(test: Test): Test {
  const values = test.values.map((value) =>
    typeof value === 'string' && /^-?\d{1,15}$/.test(value) ? Number(value) : value,
  );
  return { ...test, values };
}

/** Whether each value of a column passes at least one of the tests. */
function coversColumn(column: string, tests: Test[], search: Search): boolean {
  const spellings = new Set<string>();
  for (const { operator, values, negated } of tests) {
    if (operator !== 'other' && operator !== 'null') continue;
    const spelling = JSON.stringify(values);
    if (spellings.has(`${!negated}${spelling}`)) return true;
    spellings.add(`${negated}${spelling}`);
  }
  const isId = ID_COLUMN.test(column);
  // "Is not null" narrows, except on an id, which never is.
  const usable = tests.filter(({ operator }) => operator !== 'other' && (operator !== 'null' || isId));
  const compared = isId ? usable.map(withNumericIds) : usable;
  const named = compared.flatMap(({ values }) => values);
  if (compared.length === 0) return false;
  return samplesOf([...new Set(named)], isId, search.types).every(
    (sample) => (search.steps += named.length) < MAX_STEPS && compared.some((test) => passes(test, sample)),
  );
}

/** Whether every row meets at least one of the alternatives. */
function covers(alternatives: Condition[], search: Search): boolean {
  const pending = [...alternatives];
  const tests: Test[] = [];
  const conjunctions: { all: Condition[] }[] = [];
  for (const condition of pending) {
    if (condition === true) return true;
    if (condition === false) continue;
    if ('all' in condition) conjunctions.push(condition);
    else if ('any' in condition) for (const part of condition.any) pending.push(part);
    else if (!condition.values.includes(BOUND)) tests.push(condition);
  }
  if ((search.steps += pending.length * 10) > MAX_STEPS) return false;
  for (const [column, same] of Map.groupBy(tests, (test) => test.column)) {
    if (coversColumn(column, same, search)) return true;
  }
  // "(a and b) or c" holds everywhere when "a or c" and "b or c" both do.
  const [first, ...others] = conjunctions;
  return first?.all.every((part) => covers([part, ...others, ...tests], search)) ?? false;
}

/** Whether a filter lets every row through, whatever the rows hold. Nulls aside: `x = 1 or x ≠ 1` does. */
export function matchesEveryRow(condition: Condition, types: InputTypes): boolean {
  return covers([condition], { types, steps: 0 });
}
