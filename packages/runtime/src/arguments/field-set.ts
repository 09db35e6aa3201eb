import type { ToolInput } from '../catalog/catalog.ts';
import type { InputField, InputFields, InputTypes } from '../catalog/input-types.ts';
import { isRequired, resolveType, type ResolvedType } from '../catalog/resolve-type.ts';
import { createSpeller } from './spelling.ts';

export interface Slot {
  field: InputField;
  type: ResolvedType;
  required: boolean;
}

/** A tool's variables or an input object's fields, indexed for the walk. */
export interface FieldSet {
  slots: Map<string, Slot>;
  required: string[];
  oneOf: boolean;
  spell(given: string): readonly string[];
}

const fieldSets = new WeakMap<InputFields, FieldSet>();

export function fieldSetOf(owner: { fields: InputFields; oneOf?: true }, types: InputTypes): FieldSet {
  let set = fieldSets.get(owner.fields);
  if (!set) {
    const slots = new Map<string, Slot>();
    for (const [name, field] of Object.entries(owner.fields)) {
      slots.set(name, { field, type: resolveType(field.type, types), required: isRequired(field) });
    }
    const names = [...slots.keys()];
    const required = names.filter((name) => slots.get(name)?.required);
    set = { slots, required, oneOf: owner.oneOf ?? false, spell: createSpeller(names) };
    fieldSets.set(owner.fields, set);
  }
  return set;
}

/** The fields of an input object, or of the items of a list of them. */
export function fieldsWithin(type: ResolvedType, types: InputTypes): FieldSet | undefined {
  if (type.list) return fieldsWithin(type.item, types);
  return type.type.kind === 'object' ? fieldSetOf(type.type, types) : undefined;
}

/** A tool's top level as it is sent, and as the model is shown it. They differ for a flat tool. */
export interface TopLevel {
  sent: FieldSet;
  shown: FieldSet;
}

export function topLevelOf({ variables, flat }: ToolInput, types: InputTypes): TopLevel {
  const sent = fieldSetOf({ fields: variables }, types);
  const input = flat === undefined ? undefined : sent.slots.get(flat);
  return { sent, shown: (input && fieldsWithin(input.type, types)) ?? sent };
}
