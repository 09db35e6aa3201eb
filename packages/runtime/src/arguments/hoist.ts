import type { Variables } from '../base/json.ts';
import { fieldsWithin, type FieldSet } from './field-set.ts';
import { isJsonObject } from './free-json.ts';
import type { Walk } from './walk.ts';

/** Only these mean the same wherever they stand. Any other key may be a condition of the input around it. */
const SORTS_OR_PAGES = /^(?:(?:order|sort)_?by|sort|limit|offset|skip|per_?page|page_?size)$/i;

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
      if (inputs.some((fields) => fields?.spell(key).length)) continue;
      const { [key]: value, ...rest } = hoisted[name] as Variables;
      hoisted = { ...hoisted, [name]: rest, [key]: value };
      walk.repair('moved-key', key);
    }
  }
  return hoisted;
}
