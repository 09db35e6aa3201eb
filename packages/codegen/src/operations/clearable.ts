import { didYouMean, type InputField, type InputTypes } from '@movie-agent/runtime/internal';
import { freeName } from '../text.ts';

/**
 * Offers null at `path` below `field`, and returns the changed field. Input types are shared, so each
 * one on the way is copied for this tool. Returns a sentence when the path cannot be cleared.
 */
export function offerNull(
  field: InputField,
  path: readonly string[],
  owner: string,
  types: InputTypes,
): InputField | string {
  const [step, ...rest] = path;
  if (step === undefined) {
    if (!field.type.endsWith('!')) return { ...field, clearable: true };
    return `${field.type} cannot be null. To offer null inside an input object, name its fields: @clearable(fields: ["note"]).`;
  }
  const typeName = field.type.replaceAll(/[[\]!]/g, '');
  const type = Object.hasOwn(types, typeName) ? types[typeName] : undefined;
  const fields = type?.kind === 'object' ? type.fields : {};
  const inner = Object.hasOwn(fields, step) ? fields[step] : undefined;
  if (type?.kind !== 'object' || !inner)
    return `There is no field "${step}" to clear.${didYouMean(step, Object.keys(fields))}`;
  if (type.oneOf && rest.length === 0)
    return `"${step}" is a choice of a @oneOf input, so it cannot be null.`;
  const offered = offerNull(inner, rest, owner, types);
  if (typeof offered === 'string') return offered;
  const copyName = freeName(typeName.includes(`__${owner}`) ? typeName : `${typeName}__${owner}`, (name) =>
    Object.hasOwn(types, name),
  );
  types[copyName] = { ...type, fields: { ...fields, [step]: offered } };
  if (typeName.includes(`__${owner}`)) delete types[typeName];
  return { ...field, type: field.type.replace(typeName, copyName) };
}
