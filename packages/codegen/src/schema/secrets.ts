import {
  memoize,
  namesSecret,
  namesSecretIn,
  namesSensitive,
  namesSensitiveIn,
  wordsOf,
} from '@movie-agent/runtime/internal';
import {
  getNamedType,
  isInputObjectType,
  isLeafType,
  isNonNullType,
  isObjectType,
  isScalarType,
  type GraphQLSchema,
  type GraphQLType,
} from 'graphql';
import { defaultLiteral, type SchemaInput } from './defaults.ts';

type TypedField = { name: string; type: GraphQLType };
type Parent = { name: string; getFields(): object };

const HARMLESS_SCALAR = /^(?:Boolean|Int|Float)$|date|time/i;
const NUMERIC_SECRET = /^(?:t?otp|pin|passcode|cvv|cvc)(?:_?code)?$/i;
/** Types that compare, set or sort by text, such as `StringFilter` and `SortOrder`. */
const ABOUT_TEXT = /string|^(?:ci)?text|order_?by$|sort|direction/i;
const OF_EVENTS =
  /\b(?:capacity|room|venue|instructor|teacher|tutor|trainer|coach|speakers?|therapist|attendees)\b/;
const OF_LOGINS =
  /\b(?:token|secret|expir\w+|valid until|ip|user agent|device|browser|cookie|jwt|last (?:seen|active|used)|logged|log ?in|auth\w*|revoked)\b/;
const TIMETABLED = /^(?:starts (?:at|on)|scheduled \w+|capacity)$/;
/** Required objects can recur through lists. */
const MAX_DEPTH = 6;

export function canHoldText(type: GraphQLType): boolean {
  const named = getNamedType(type);
  return isScalarType(named) && !HARMLESS_SCALAR.test(named.name);
}

/** A scalar field or argument that holds a password, a token or a key, going by names. */
export function isSecretValue({ name, type }: TypedField, parentName = ''): boolean {
  const typeName = getNamedType(type).name;
  if (!canHoldText(type))
    return typeName === 'Int' && (NUMERIC_SECRET.test(name) || (name === 'code' && namesSecret(parentName)));
  return namesSecretIn(name, parentName) || namesSecret(typeName);
}

/** A scalar field or argument that holds a secret, a personal number, or an id or a link that lets its holder in. */
export function isSensitiveValue(field: TypedField, parentName = ''): boolean {
  if (isSecretValue(field, parentName)) return true;
  const type = getNamedType(field.type);
  if (!canHoldText(type))
    return /^(?:Int|Float)$/.test(type.name) && namesSensitive(field.name) && !namesSecret(field.name);
  return namesSensitiveIn(field.name, parentName) || namesSensitive(type.name);
}

/** Whether a `sessionId` is that of a class or a talk: every kind of session in the schema is one that is held somewhere. */
export const sessionsAreEvents = memoize((schema: GraphQLSchema): boolean => {
  const sessions = Object.values(schema.getTypeMap())
    .filter(isObjectType)
    .filter(({ name }) => /\bsessions?$/.test(wordsOf(name)));
  return sessions.length > 0 && sessions.every(isEvent);
});

function isEvent(session: Parent): boolean {
  const fields = Object.keys(session.getFields()).map(wordsOf);
  return (
    fields.some((field) => OF_EVENTS.test(field)) &&
    ![wordsOf(session.name), ...fields].some((words) => OF_LOGINS.test(words))
  );
}

/** As `isSensitiveValue`, and objects such as `credentials`. A bare `token` object is as often a coin. */
export function isSensitive(field: TypedField, parent: Parent): boolean {
  const isOwnId = /^session_?id$/i.test(field.name) && /^(?:ID|Int)!$/.test(String(field.type));
  // To show an id is to do more than to take one, so the session must be timetabled too.
  const isTimetabled = (): boolean =>
    Object.keys(parent.getFields()).some((name) => TIMETABLED.test(wordsOf(name)));
  if (
    isOwnId &&
    /(?<!user |portal )\bsession$/.test(wordsOf(parent.name)) &&
    isEvent(parent) &&
    isTimetabled()
  )
    return false;
  if (isLeafType(getNamedType(field.type))) return isSensitiveValue(field, parent.name);
  return namesSecret(field.name) && !/^(?:tokens?|pass|pin)$/.test(field.name);
}

export function isRequiredInput(input: SchemaInput): boolean {
  return isNonNullType(input.type) && !defaultLiteral(input);
}

/** A filter on a password or a card number counts too: it gives the value away a letter at a time. */
function isSecretInput(input: SchemaInput, parentName: string): boolean {
  const type = getNamedType(input.type);
  if (!isScalarType(type)) return namesSensitiveIn(input.name, parentName) && ABOUT_TEXT.test(type.name);
  return isSecretValue(input, parentName);
}

/** Whether any value of this input is, or has to hold, a secret. */
export function demandsSecret(input: SchemaInput, parentName = '', depth = MAX_DEPTH): boolean {
  if (isSecretInput(input, parentName)) return true;
  const type = getNamedType(input.type);
  if (depth === 0 || !isInputObjectType(type)) return false;
  const fields = Object.values(type.getFields());
  return (
    fields.some((field) => isRequiredInput(field) && demandsSecret(field, type.name, depth - 1)) ||
    (fields.length > 0 && fields.every((field) => isSecretInput(field, type.name)))
  );
}

/** How scalars that hold an object are named when they do not say JSON. */
const OBJECT_SCALAR =
  /\b(?:any|object|map|dict|config|configuration|settings|options|meta|metadata|data|payload|variables)$/;

/** JSON can carry anything, such as a token among a record's custom fields. */
export function holdsJson({ name, type: wrapped }: TypedField): boolean {
  const type = getNamedType(wrapped);
  if (type.name === 'String') return /\bjson\b/.test(wordsOf(name));
  if (!isScalarType(type)) return false;
  return (
    /json/i.test(type.name) ||
    OBJECT_SCALAR.test(wordsOf(type.name)) ||
    /\bJSON (?:object|value|blob|data)/i.test(type.description ?? '')
  );
}
