import {
  getNamedType,
  isInputObjectType,
  isNonNullType,
  isScalarType,
  type GraphQLInputObjectType,
} from 'graphql';
import { defaultLiteral, type SchemaInput } from './defaults.ts';
import { isSecretValue, namesSecretIn } from './secrets.ts';

/** Types that compare, set or sort by text, such as `StringFilter` and `SortOrder`. */
const ABOUT_TEXT = /string|^(?:ci)?text|order_?by$|sort|direction/i;
/** Required objects can recur through lists. */
const MAX_DEPTH = 6;

export function isRequiredInput(input: SchemaInput): boolean {
  return isNonNullType(input.type) && !defaultLiteral(input);
}

/** A filter on a password counts too: it gives the value away a letter at a time. */
function isSecretInput(input: SchemaInput, parentName: string): boolean {
  const type = getNamedType(input.type);
  if (!isScalarType(type)) return namesSecretIn(input.name, parentName) && ABOUT_TEXT.test(type.name);
  return isSecretValue(input, parentName);
}

/** Whether any value of this input is, or has to hold, a secret. */
export function demandsSecret(input: SchemaInput, parentName = '', depth = MAX_DEPTH): boolean {
  if (isSecretInput(input, parentName)) return true;
  const type = getNamedType(input.type);
  return depth > 0 && isInputObjectType(type) && objectDemandsSecret(type, depth - 1);
}

function objectDemandsSecret(type: GraphQLInputObjectType, depth: number): boolean {
  const fields = Object.values(type.getFields());
  return (
    fields.some((field) => isRequiredInput(field) && demandsSecret(field, type.name, depth)) ||
    (fields.length > 0 && fields.every((field) => isSecretInput(field, type.name)))
  );
}
