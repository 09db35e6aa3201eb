import type { InputField } from '../catalog/input-types.ts';
import { namedType, type ResolvedType } from '../catalog/resolve-type.ts';
import type { Variables } from '../base/json.ts';
import { INT_RANGE, listFault, scalarFault } from './constraints.ts';
import { fitEnum } from './enums.ts';
import { fieldSetOf, type FieldSet, type Slot } from './field-set.ts';
import { isJsonObject } from './free-json.ts';
import { unpackText } from './json-text.ts';
import {
  gatherByField,
  gatherByIndex,
  GIVEN_TWICE,
  isAtAlternatives,
  ONE_FOR_EACH,
  Pieces,
} from './pieces.ts';
import { isBlankCursor, isPlaceholder } from './placeholders.ts';
import { fitScalar } from './scalars.ts';
import type { Walk } from './walk.ts';

// Each function returns a fresh value that fits its type, or records on the walk why there is none.

type ListType = Extract<ResolvedType, { list: true }>;

const SEPARATOR = /[,;|\n\t、，；]|\s(?:and|or|[&+/])\s/i;
const NONE_OR_ALL = /^(?:none|nil|n\/a|all|any|\*)?$/i;

function fitValue(walk: Walk, type: ResolvedType, field: InputField, value: unknown): unknown {
  if (value === null || value === undefined) return fitNull(walk, !type.nonNull, field);
  if (type.list) return fitList(walk, type, field, value);
  const named = type.type;
  if (named.kind === 'object') return fitObject(walk, fieldSetOf(named, walk.types), value);
  if (value instanceof Pieces) {
    const [[, first] = []] = value.list;
    if (value.list.some(([key]) => key !== undefined)) return walk.refuse('expected one whole value');
    if (value.list.some(([, other]) => other !== first)) return walk.refuse(GIVEN_TWICE);
    return fitValue(walk, type, field, first);
  }
  if (named.kind === 'enum') return fitEnum(walk, named, value);
  const scalar = fitScalar(walk, named, field, value);
  const fault =
    scalarFault(scalar, named.form, field.constraints) ??
    scalarFault(scalar, named.form, type.name === 'Int' ? INT_RANGE : named.constraints);
  return fault === undefined ? scalar : walk.refuse(fault);
}

function fitNull(walk: Walk, nullable: boolean, field: InputField): null | undefined {
  if (!nullable) return walk.refuse('cannot be null');
  if (walk.takesNull || field.clearable) return null;
  return walk.refuse('null is not accepted in this write; give a value or leave it out');
}

/** Whether a value that is not a list can only mean the list's one item. */
function isOneItem(value: unknown, type: ListType): boolean {
  if (isJsonObject(value)) return Object.keys(value).length > 0;
  if (typeof value !== 'string') return value !== false;
  if (isPlaceholder(value)) return false;
  // An enum's values are known, so a word that is none of them is refused as an item.
  if (namedType(type).type.kind === 'enum') return true;
  return !SEPARATOR.test(value) && !NONE_OR_ALL.test(value.trim()) && !/^\d+ [\d ]+$/.test(value);
}

function fitList(walk: Walk, type: ListType, field: InputField, value: unknown): unknown {
  const given = value instanceof Pieces ? gatherByIndex(walk, value) : unpackText(walk, value);
  if (given === undefined) return undefined;
  if (!Array.isArray(given)) {
    if (!isOneItem(given, type)) return walk.refuse('expected a JSON list');
    if (isJsonObject(given) && Object.keys(given).length > 1 && isAtAlternatives(walk))
      return walk.refuse(ONE_FOR_EACH);
    walk.repair('one-for-list', { before: given, after: [given] });
  }
  const items: unknown[] = Array.isArray(given) ? given : [given];
  const fault = field.constraints && listFault(items.length, field.constraints);
  if (fault) walk.refuse(fault);
  const fitted: unknown[] = [];
  for (let index = 0; index < items.length; index++) {
    const item = items[index];
    walk.enter(index);
    // For a list of lists, [1, 2] may be one row or two.
    if (
      type.item.list &&
      items.length > 1 &&
      item !== null &&
      !Array.isArray(item) &&
      !(item instanceof Pieces)
    ) {
      walk.refuse('expected a JSON list');
    } else {
      fitted.push(item === undefined ? walk.refuse('missing') : fitValue(walk, type.item, field, item));
    }
    walk.leave();
  }
  return fitted;
}

export function fitObject(walk: Walk, set: FieldSet, value: unknown): Variables | undefined {
  const { owner, ownerDepth } = walk;
  walk.open(set);
  const object = byFieldName(walk, set, value);
  const fitted = object && fitFields(walk, set, object);
  walk.open(owner, ownerDepth);
  return fitted;
}

function byFieldName(walk: Walk, set: FieldSet, value: unknown): Variables | undefined {
  if (value instanceof Pieces) {
    const entries = value.list.flatMap(([key, piece]): [string, unknown][] =>
      key === undefined ? Object.entries(asObject(walk, piece) ?? {}) : [[key, piece]],
    );
    return gatherByField(walk, set, entries);
  }
  const object = asObject(walk, value);
  for (const key in object) if (!set.slots.has(key)) return gatherByField(walk, set, Object.entries(object));
  return object;
}

function asObject(walk: Walk, value: unknown): Variables | undefined {
  const unpacked = unpackText(walk, value);
  if (unpacked === undefined || isJsonObject(unpacked)) return unpacked;
  return walk.refuse('expected an object');
}

function fitField(walk: Walk, slot: Slot, value: unknown, oneOf: boolean): unknown {
  const { type, field, required } = slot;
  if (value === null && walk.nullMeansAbsent && !required) return undefined;
  if (!oneOf && isBlankCursor(walk, slot, value)) {
    walk.repair('placeholder', { before: value });
    return undefined;
  }
  const known = walk.problems.length;
  const fitted =
    value === null
      ? fitNull(walk, !oneOf && (field.nullable ?? !type.nonNull), field)
      : fitValue(walk, type, field, value);
  // Deeper down, or in a write, dropping a placeholder could widen a filter.
  if (
    fitted === undefined &&
    !walk.writes &&
    !required &&
    !oneOf &&
    walk.path.length === 1 &&
    isPlaceholder(value)
  ) {
    walk.problems.length = known;
    walk.repair('placeholder', { before: value });
  }
  return fitted;
}

function fitFields(walk: Walk, set: FieldSet, object: Variables): Variables {
  const fitted: Variables = {};
  let required = 0;
  for (const name of Object.keys(object)) {
    const slot = set.slots.get(name);
    const value = object[name];
    if (!slot || value === undefined) continue;
    if (slot.required) required++;
    walk.enter(name);
    const result = fitField(walk, slot, value, set.oneOf);
    walk.leave();
    if (result !== undefined) fitted[name] = result;
  }
  if (required < set.required.length) {
    for (const name of set.required) {
      if (!Object.hasOwn(object, name) || object[name] === undefined) walk.refuse('missing', name);
    }
  }
  if (set.oneOf) {
    const chosen = Object.values(object).filter(
      (v) => v !== undefined && (v !== null || !walk.nullMeansAbsent),
    );
    if (chosen.length !== 1)
      walk.refuse(`give exactly one of ${[...set.slots.keys()].slice(0, 15).join(', ')}`);
  }

  return fitted;
}
