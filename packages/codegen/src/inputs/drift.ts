import { isRequired, type NamedType } from '@movie-agent/runtime/internal';
import { isEnumType, isInputObjectType, isRequiredInputField, type GraphQLSchema } from 'graphql';

const shapeOf = (type: unknown): string => String(type).replaceAll('!', '');

/** What a model may give for one of the catalog's types, and this schema would reject. */
export function inputDrift(name: string, type: NamedType, schema: GraphQLSchema): string[] {
  const live = schema.getType(name);
  if (type.kind === 'enum' && isEnumType(live)) {
    return type.values.flatMap((value) => (live.getValue(value) ? [] : `${name}.${value} is gone.`));
  }
  // A type that is gone shows where it was used: in a document, or as a field of another type.
  if (type.kind !== 'object' || !isInputObjectType(live)) return [];
  const fields = live.getFields();
  const changed = Object.entries(type.fields).flatMap(([key, field]) => {
    const now = fields[key]?.type;
    if (!now) return field.hidden ? [] : `${name}.${key} is gone.`;
    return shapeOf(now) === shapeOf(field.type) ? [] : `${name}.${key} is now ${String(now)}.`;
  });
  const required = Object.values(fields).filter((field) => {
    const known = type.fields[field.name];
    return isRequiredInputField(field) && !(known && isRequired(known));
  });
  return [...changed, ...required.map((field) => `${name}.${field.name} is now required.`)];
}
