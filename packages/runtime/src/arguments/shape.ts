import type { InputTypes, ScalarForm } from '../catalog/input-types.ts';
import type { ResolvedType } from '../catalog/resolve-type.ts';
import { rankField } from '../catalog/usefulness.ts';
import { fieldSetOf, fieldsWithin, type FieldSet, type Slot } from './field-set.ts';

const MAX_OPTIONAL_FIELDS = 12;
const MAX_ENUM_VALUES = 5;
const MAX_NESTED_CHARS = 240;

const FORM_NAMES: Partial<Record<ScalarForm, string>> = { id: 'string', int64: 'string', decimal: 'string' };

function typeShape(type: ResolvedType, types: InputTypes, levels: number): string {
  if (type.list) return `[${typeShape(type.item, types, levels)}]`;
  const named = type.type;
  if (named.kind === 'scalar') return FORM_NAMES[named.form] ?? named.form;
  if (named.kind === 'object')
    return levels > 0 ? fieldsShape(fieldSetOf(named, types), types, levels) : '{…}';
  const values = named.values.slice(0, MAX_ENUM_VALUES).map((value) => JSON.stringify(value));
  return values.join('|') + (named.values.length > values.length ? '|…' : '');
}

function fieldsShape(set: FieldSet, types: InputTypes, levels: number): string {
  const rank = ([name, { required, type }]: [string, Slot]): number =>
    required ? -1 : rankField(name, fieldsWithin(type, types) !== undefined);
  const visible = [...set.slots].filter(([, { required, field }]) => required || !field.hidden);
  const parts = visible
    .sort((a, b) => rank(a) - rank(b) || a[0].length - b[0].length)
    .slice(0, set.required.length + MAX_OPTIONAL_FIELDS)
    .map(
      ([name, { required, type }]) => `${name}${required ? '' : '?'}: ${typeShape(type, types, levels - 1)}`,
    );
  if (visible.length > parts.length) parts.push('…');
  return `{${parts.join(', ')}}`;
}

const shapes = new WeakMap<FieldSet, string>();

/** An input object in TypeScript's notation, with the objects inside it when that stays short. */
export function shapeOf(set: FieldSet, types: InputTypes): string {
  let shape = shapes.get(set);
  if (shape === undefined) {
    const nested = fieldsShape(set, types, 2);
    shapes.set(set, (shape = nested.length <= MAX_NESTED_CHARS ? nested : fieldsShape(set, types, 1)));
  }
  return shape;
}
