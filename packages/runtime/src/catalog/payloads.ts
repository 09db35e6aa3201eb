import type { Json } from '../base/json.ts';

/** Where a value means that a write was declined: the values that do, or `true` for any that is not empty. */
export type RefusalSigns = Record<string, Json[] | true>;

/** An object in a write's reply that says how the write went. In a list, each item speaks for itself. */
export interface PayloadFacts {
  /** Dotted, by the keys of the response. */
  path: string;
  /** By dotted paths inside the payload. The empty path is the payload itself. */
  refusals?: RefusalSigns;
  /** The keys of its errors, which may stand beside work that was done. */
  errors?: string[];
  /** The keys that show work done, when they are not empty. */
  work?: string[];
  /** The error types that bring the write's own result along, so that some of it may have been done. */
  inPart?: string[];
  /** It holds other payloads, so its own silence is no success. */
  isOuter?: true;
}

// The usual names. Codegen weighs them with the schema's types; without a schema they are all there is to go by.

export const ERRORS_NAME =
  /^(?:errors?|\w*[a-z]Errors|\w+_errors|error_?(?:message|code)|failures|failure_?reason|problems)$/i;
/** These are about the call, even on a record. */
export const USER_ERRORS_NAME = /user_?errors$/i;
export const SUCCESS_NAME = /^(?:(?:is_?|was_?)?success(?:ful)?|succeeded|ok)$/i;
export const RESULT_NAME = /^(?:result|status|outcome|code)$/i;
export const ERROR_TYPE_NAME = /(?:Errors?|ErrorResult|ErrorInterface|Exception|Failure|Problem)$/;
/** What a payload says about the call, as opposed to what the call made. */
export const REMARK_NAME =
  /^(?:__typename|client_?mutation_?id|request_?id|(?:status_?|http_?)?code|status|result|outcome|messages?|msg|reason|warnings?|query|viewer)$/i;

const FAILED =
  /(?:^|_)(?:NOT|CANNOT|FAIL(?:ED|URE)?|ERROR|DENIED|DECLINED|REFUSED|REJECTED|INVALID|INSUFFICIENT|UNAUTHORI[SZ]ED|UNAUTHENTICATED|FORBIDDEN|CONFLICT|EXCEEDED)(?:_|$)/i;
const HARMLESS = /^NO_|PARTIAL|NOT_(?:MODIFIED|CHANGED|STARTED|NEEDED|REQUIRED|YET)|WITH_ERROR/i;

/** Whether a result such as `NOT_DELETED` says that nothing was done. */
export function namesFailure(result: string): boolean {
  return FAILED.test(result) && !HARMLESS.test(result);
}
