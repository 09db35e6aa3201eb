import { mentionsSecret, namesSecret, wordsOf } from '@movie-agent/runtime/internal';
import { getNamedType, isInputObjectType, isUnionType, type GraphQLType } from 'graphql';
import type { SchemaInput } from './defaults.ts';
import { hasFields, hasId, isDeprecated, type Field } from './fields.ts';
import { canHoldText, demandsSecret, isRequiredInput, isSecretValue } from './secrets.ts';

const LOGIN = 'log ?in|log ?on|sign ?in|sign ?on|authenticate|impersonate';
const LOGIN_MUTATION = new RegExp(
  `^(?:${LOGIN})\\b(?! (?:settings?|config|page|policy))|(?<!\\b(?:by|last) )\\b(?:${LOGIN})(?:$| (?:with|via|using|as)\\b)`,
);
const LOGIN_QUERY = new RegExp(`^(?:${LOGIN})$`);
/** What signing in at a door gives. */
const ARRIVAL = /^(?:attendance|visit|visitor|shift)\b/;
const RENEWS = /\b(?:rotate|refresh|renew|regenerate|generate|change|reset|set|update|exchange)\b/;
const REMOVES = /\b(?:delete|remove|revoke)\b/;
/** Deep enough for `input.credentials.password`, and short of the related rows of a nested insert. */
const DEPTH = 2;

/** Whether the field is of no use without a secret. An optional one is only left out of the generated operation. */
export function takesCredentials(field: Field, kind: 'query' | 'mutation'): boolean {
  // The `key` of the query `secret` names one, and the `value` of the mutation `createSecret` is one.
  const parentName = kind === 'mutation' ? field.name : '';
  if (field.args.some((argument) => isRequiredInput(argument) && demandsSecret(argument, parentName)))
    return true;
  if (kind === 'query') return false;
  const words = wordsOf(field.name);
  if (RENEWS.test(words) && namesSecret(words.replace(RENEWS, ''))) return true;
  return writesCredentials(field) && field.args.every((argument) => demandsSecret(argument, field.name));
}

/** Whether a mutation has a secret among its inputs, required or not. */
export function writesCredentials(field: Field): boolean {
  const writes = (input: SchemaInput, parentName: string, depth: number): boolean => {
    const type = getNamedType(input.type);
    // A token that is typed as an id is one more way to name a record, and AWS's `clientToken` names the request.
    if (isDeprecated(input) || /^(?:uu)?id$/i.test(type.name) || input.name === 'clientToken') return false;
    if (!isInputObjectType(type)) return isSecretValue(input, parentName);
    return depth > 0 && Object.values(type.getFields()).some((inner) => writes(inner, type.name, depth - 1));
  };
  return field.args.some((argument) => writes(argument, field.name, DEPTH));
}

/** A `User` with a `passwordHash` does not count: the selection leaves that field out. */
export function handsOutCredentials(field: Field, kind: 'query' | 'mutation'): boolean {
  const words = wordsOf(field.name);
  const isArrival = /\bsign ?in\b/.test(words) && ARRIVAL.test(wordsOf(getNamedType(field.type).name));
  if ((kind === 'query' ? LOGIN_QUERY : LOGIN_MUTATION).test(words) && !isArrival) return true;
  if (canHoldText(field.type))
    return isSecretValue(field) || (kind === 'mutation' && mentionsSecret(field.name));
  if (kind === 'mutation' && REMOVES.test(words)) return false;
  if (mentionsSecret(field.name)) return holdsSecret(field.type, DEPTH + 1, true);
  const isAuthResult = /auth(?!or(?!iz))|session|token|credential/i.test(getNamedType(field.type).name);
  return (
    (kind === 'mutation' || isAuthResult) &&
    holdsSecret(field.type, DEPTH - 1, kind === 'mutation' && isAuthResult)
  );
}

function holdsSecret(wrapped: GraphQLType, depth: number, recordsToo: boolean): boolean {
  const type = getNamedType(wrapped);
  if (isUnionType(type)) return type.getTypes().some((member) => holdsSecret(member, depth, recordsToo));
  if (!hasFields(type)) return false;
  const isRecord = hasId(type);
  if (isRecord && !recordsToo) return false;
  return Object.values(type.getFields()).some(
    (field) =>
      isSecretValue(field, type.name) ||
      (depth > 0 && !isRecord && holdsSecret(field.type, depth - 1, recordsToo)),
  );
}
