import { ERROR_TYPE_NAME, memoize, wordsOf } from '@movie-agent/runtime/internal';
import type { GraphQLObjectType } from 'graphql';
import { hasId, type TypeWithFields } from './fields.ts';

const SAYS_FAILED =
  /\b(?:not|no|cannot|unable|invalid|insufficient|declined|denied|refused|rejected|failed|forbidden|unauthori[sz]ed|unauthenticated|unavailable|already|taken|duplicate|expired|exceeded|reached|conflict|missing|locked|too|out of|wrong|incorrect|bad|violation|limited)\b/;
const SAYS_DONE =
  /\b(?:success|successful|succeeded|ok|done|pending|queued|accepted|started|scheduled|sent|created|updated|deleted|payload)\b/;
const EXPLAINS = /^(?:message|code|reason|field|path|error\w*)$/i;

/** A thing that is stored. Its `success` or `errorMessage` describes it, and not the call that wrote it. */
export function isRecordType(type: TypeWithFields): boolean {
  return hasId(type) && !/(?:Payload|Response|Result|Output)$/.test(type.name);
}

/** By its own name, or that of an interface. */
export const isErrorType = memoize((type: TypeWithFields): boolean =>
  [type, ...type.getInterfaces()].some(({ name }) => ERROR_TYPE_NAME.test(name)),
);

/** The members of a write's union that mean that it was declined. One that could be a step on the way is not among them. */
export function errorMembersOf(members: readonly GraphQLObjectType[]): GraphQLObjectType[] {
  const isSuccess = (type: GraphQLObjectType): boolean =>
    !isErrorType(type) &&
    (hasId(type) || (SAYS_DONE.test(wordsOf(type.name)) && !SAYS_FAILED.test(wordsOf(type.name))));
  const errors = members.filter((type) => {
    if (isErrorType(type)) return true;
    const saysFailed = SAYS_FAILED.test(wordsOf(type.name));
    const names = Object.keys(type.getFields());
    // `NotFound { id }` only repeats the id that was asked for, where `DeclinedInvitation` has fields of its own.
    if (saysFailed) return !hasId(type) || names.filter((name) => !EXPLAINS.test(name)).length <= 1;
    return !isSuccess(type) && members.some(isSuccess) && names.every((name) => EXPLAINS.test(name));
  });
  return errors.length < members.length ? errors : [];
}
