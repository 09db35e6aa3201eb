import {
  didYouMean,
  ERRORS_NAME,
  isRecord,
  memoize,
  namesFailure,
  REMARK_NAME,
  RESULT_NAME,
  SUCCESS_NAME,
  USER_ERRORS_NAME,
  wordsOf,
  type PayloadFacts,
  type RefusalSigns,
} from '@movie-agent/runtime/internal';
import {
  getNamedType,
  isAbstractType,
  isCompositeType,
  isEnumType,
  isInputObjectType,
  type GraphQLObjectType,
  type GraphQLSchema,
} from 'graphql';
import type { ResponseField, ResponseTree } from '../data/response-tree.ts';
import { errorMembersOf, isErrorType, isRecordType } from '../schema/error-types.ts';
import { isList, isRootType, type Field } from '../schema/fields.ts';

const PAYLOAD_TYPE = /(?:Payload|Response|Results?|Output)$/;
/** Their Boolean is a state, which may well be false now. */
const GIVES_STATE = /^(?:toggle|flip|switch|is|has|can|check|verify|validate)\b/;
/** `created: false` often says that the record was there already. */
const MAY_BE_NEEDLESS = /^(?:creat|add|insert|updat|chang|modif)$/;
const NO_ERROR = /^(?:NONE|OK|SUCCESS|NO_ERRORS?)$/i;
const IN_THE_WAY = /Already|Exist|Duplicate|Conflict|Stale|Taken/;
const COUNT_NAME = /count|affected|^num|(?:ed|total)$/i;
const STEM_LENGTH = 4;

/** The payloads of a mutation. Empty when nothing that it selects could say that it was declined. */
export function payloadFactsOf(roots: readonly ResponseField[], schema: GraphQLSchema): PayloadFacts[] {
  const payloads = roots.flatMap((root) => payloadsAt(root, root.field, schema));
  return payloads.some(hasSigns) ? payloads : [];
}

const hasSigns = ({ refusals, errors }: PayloadFacts): boolean => Boolean(refusals ?? errors);

/** The names and the types of what a write is given. A reply that echoes one is no verdict. */
const inputsOf = memoize((write: Field): Set<string> => {
  const inputs = write.args.flatMap((argument) => {
    const type = getNamedType(argument.type);
    return [argument, ...(isInputObjectType(type) ? Object.values(type.getFields()) : [])];
  });
  return new Set(inputs.flatMap(({ name, type }) => [name, getNamedType(type).name]));
});

/** Whether a Boolean is named for the write's own act, as `deleted` is for `deleteUser`. */
function saysDone(name: string, writeWords: string): boolean {
  const stem = /^(?:is |was )?(\w{3,}?)l?i?ed$/.exec(wordsOf(name))?.[1];
  if (stem === undefined || MAY_BE_NEEDLESS.test(stem)) return false;
  return writeWords.startsWith(stem) && !GIVES_STATE.test(writeWords);
}

/** The values of a leaf that say that the write was declined. */
function failingValues({ name, type: wrapped }: Field, write: Field, isRoot: boolean): (string | boolean)[] {
  const type = getNamedType(wrapped);
  const inputs = inputsOf(write);
  const verb = wordsOf(write.name);
  if (type.name === 'Boolean') {
    const isVerdict = isRoot
      ? !GIVES_STATE.test(verb) && !inputs.has('Boolean')
      : (SUCCESS_NAME.test(name) || saysDone(name, verb)) && !inputs.has(name);
    return isVerdict ? [false] : [];
  }
  if (!isEnumType(type) || inputs.has(type.name)) return [];
  const values = type.getValues().map((value) => value.name);
  if (!isRoot && ERRORS_NAME.test(name)) return values.filter((value) => !NO_ERROR.test(value));
  if (!isRoot && !RESULT_NAME.test(name)) return [];
  // `REJECTED` is what `rejectClaim` is for.
  const isAim = (value: string): boolean =>
    !value.includes('_') && verb.startsWith(value.slice(0, STEM_LENGTH).toLowerCase());
  return values.filter((value) => namesFailure(value) && !isAim(value));
}

/** How to tell a union's error members: by `__typename`, or else by what only they are asked for. */
function memberSigns(
  payload: ResponseField,
  errors: readonly GraphQLObjectType[],
  schema: GraphQLSchema,
): RefusalSigns {
  const type = getNamedType(payload.field.type);
  if (errors.length === 0 || !isAbstractType(type)) return {};
  if (payload.typenameKey) return { [payload.typenameKey]: errors.map(({ name }) => name).sort() };
  const others = schema.getPossibleTypes(type).filter((member) => !errors.includes(member));
  const isAskedOf = ({ scopes }: ResponseField, member: GraphQLObjectType): boolean =>
    scopes.some((scope) => scope === member || (isAbstractType(scope) && schema.isSubType(scope, member)));
  const own = payload.children.filter((child) => !others.some((member) => isAskedOf(child, member)));
  const isEmptyAnError = others.every((member) => payload.children.some((child) => isAskedOf(child, member)));
  return { ...Object.fromEntries(own.map(({ key }) => [key, true])), ...(isEmptyAnError && { '': [{}] }) };
}

/** "Only 4 were added" comes with the changed cart. "It exists already" comes with another's record. */
function carryingResult(errors: readonly GraphQLObjectType[], all: readonly GraphQLObjectType[]): string[] {
  const isResult = ({ type }: Field): boolean =>
    all.some((member) => member === getNamedType(type) && !errors.includes(member));
  return errors
    .filter((error) => !IN_THE_WAY.test(error.name) && Object.values(error.getFields()).some(isResult))
    .map(({ name }) => name);
}

function showsWork({ field }: ResponseField, write: Field, schema: GraphQLSchema): boolean {
  const type = getNamedType(field.type);
  if (isCompositeType(type))
    return !isRootType(type, schema) && !/^(?:viewer|warnings?|messages?)$/i.test(field.name);
  if (!isList(field.type) && inputsOf(write).has(field.name)) return false;
  if (REMARK_NAME.test(field.name) || isEnumType(type) || /fail|skip|error|invalid/i.test(field.name))
    return false;
  if (type.name === 'Boolean') return SUCCESS_NAME.test(field.name);
  return !/^(?:Int|Float)$/.test(type.name) || isList(field.type) || COUNT_NAME.test(field.name);
}

function payloadsAt(payload: ResponseField, outerWrite: Field, schema: GraphQLSchema): PayloadFacts[] {
  const { field, path, children } = payload;
  const write = field.args.length > 0 ? field : outerWrite;
  const type = getNamedType(field.type);
  const members = isAbstractType(type) ? errorMembersOf(schema.getPossibleTypes(type)) : [];
  const refusals = memberSigns(payload, members, schema);
  const own = isCompositeType(type) ? [] : failingValues(field, write, true);
  if (own.length > 0) refusals[''] = own;
  const errors: string[] = [];
  const work: string[] = [];
  const nested: PayloadFacts[] = [];

  for (const child of children) {
    const { name } = child.field;
    const inner = getNamedType(child.field.type);
    if (
      members.length > 0 &&
      child.scopes.every((scope) => isErrorType(scope) || members.some((member) => member === scope))
    )
      continue;
    const isOnRecord = child.scopes.some(isRecordType);
    const values = isOnRecord ? [] : failingValues(child.field, write, false);
    const isErrors = isOnRecord
      ? USER_ERRORS_NAME.test(name)
      : ERRORS_NAME.test(name) && !inputsOf(write).has(name);
    const mayBePayload =
      isCompositeType(inner) &&
      (PAYLOAD_TYPE.test(inner.name) || isAbstractType(inner) || child.field.args.length > 0);
    const below = !isOnRecord && !isErrors && mayBePayload ? payloadsAt(child, write, schema) : [];
    if (isErrors && (values.length === 0 || isList(child.field.type))) errors.push(child.key);
    else if (values.length > 0) refusals[child.key] = values;
    if (below.some(hasSigns)) nested.push(...below);
    else if (!isErrors && showsWork(child, write, schema)) work.push(child.key);
  }

  const inPart = isAbstractType(type) ? carryingResult(members, schema.getPossibleTypes(type)) : [];
  const hasRefusals = Object.keys(refusals).length > 0;
  const facts: PayloadFacts = {
    path,
    ...(hasRefusals && { refusals }),
    ...(errors.length > 0 && { errors }),
    ...((errors.length > 0 || (hasRefusals && members.length === 0)) && work.length > 0 && { work }),
    ...(inPart.length > 0 && { inPart }),
    ...(nested.length > 0 && { isOuter: true }),
  };
  return [facts, ...nested];
}

/** The author's own word on a tool, in place of what was inferred. Gives a problem as text. */
export function writtenPayloadFacts(signs: unknown, { roots, uses }: ResponseTree): PayloadFacts[] | string {
  if (signs === false) return [];
  if (!isRecord(signs)) return 'must be false, or an object such as { "pay.state": ["HELD"] }.';
  const selected = uses.map(({ path }) => path);
  for (const [path, values] of Object.entries(signs)) {
    if (!selected.includes(path))
      return `names "${path}", which the tool does not select.${didYouMean(path, selected)}`;
    if (values !== true && !Array.isArray(values)) return `must give "${path}" a list of values, or true.`;
  }
  return roots.map(({ path }) => {
    const own = Object.entries(signs as RefusalSigns).filter(([each]) => `${each}.`.startsWith(`${path}.`));
    return {
      path,
      refusals: Object.fromEntries(own.map(([each, values]) => [each.slice(path.length + 1), values])),
    };
  });
}
