import type { Variables } from '../base/json.ts';
import { splitWords } from '../base/words.ts';
import { namesManyRows } from '../catalog/row-filters.ts';
import { fieldsWithin, type FieldSet } from './field-set.ts';
import { isJsonObject } from './free-json.ts';
import type { Walk } from './walk.ts';

/** Names that only group their fields. Any other, such as `not`, `except` or `_inc`, may give them a meaning. */
const GROUPING =
  /^(?:input|data|params|parameters|args|options|where|filters?|criteria|conditions?|query|patch|set|changes|fields|attributes|values|object)$/;

/** Only these mean the same wherever they stand. Any other key may be a condition of the input around it. */
const SORTS_OR_PAGES = /^(?:(?:order|sort)_?by|sort|limit|offset|skip|per_?page|page_?size)$/i;

/** True of `input`, and of `order` or `orderPatch` in a tool called `updateOrder`. */
function onlyGroups(input: string, toolName: string): boolean {
  const subject = splitWords(toolName);
  return splitWords(input).every((word) => GROUPING.test(word) || subject.includes(word));
}

/** Whether a stray key among `given` can mean nothing but a field of `input`, the one input that has it. */
export function mayMoveInto(walk: Walk, set: FieldSet, input: string, given: readonly string[]): boolean {
  const { name, filters } = walk.tool;
  if (set.slots.size === 1 && set.required.length === 1) return true;
  if (!onlyGroups(input, name)) return false;
  if (!walk.writes || set.slots.size === 1) return true;
  // In a write to many rows, the key may as well be a condition as a new value.
  if (filters || namesManyRows(name)) return false;
  // So may a key that the model kept apart from its new values, unless an id says which row is meant.
  return set.required.includes('id') || !given.some((key) => set.spell(key).includes(input));
}

/** Moves a query's order or page size out of an input, as in `{filter: {limit: 5}}`, when no input takes it. */
export function hoistStrayKeys(walk: Walk, variables: FieldSet, given: Variables): Variables {
  let hoisted = given;
  if (walk.writes) return hoisted;
  for (const name in given) {
    const input = given[name];
    const slot = variables.slots.get(name);
    if (!slot || !isJsonObject(input) || !fieldsWithin(slot.type, walk.types)) continue;
    for (const key in input) {
      if (!variables.slots.has(key) || !SORTS_OR_PAGES.test(key) || Object.hasOwn(hoisted, key)) continue;
      const inputs = [...variables.slots.values()].map(({ type }) => fieldsWithin(type, walk.types));
      if (inputs.some((fields) => fields?.spell(key).length) || !onlyGroups(name, walk.tool.name)) continue;
      const { [key]: value, ...rest } = hoisted[name] as Variables;
      hoisted = { ...hoisted, [name]: rest, [key]: value };
      walk.repair('moved-key', { before: { [name]: { [key]: value } }, after: { [key]: value } }, key);
    }
  }
  return hoisted;
}
