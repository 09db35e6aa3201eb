import { isRecord, type Json } from '../base/json.ts';
import {
  ERROR_TYPE_NAME,
  ERRORS_NAME,
  REMARK_NAME,
  SUCCESS_NAME,
  USER_ERRORS_NAME,
  type PayloadFacts,
  type RefusalSigns,
} from '../catalog/payloads.ts';
import type { IsNamed } from './aliases.ts';

const ID_NAME = /^(?:id|_id|uuid)$/i;
/** A bare `FAILED` could be the state of what was written. */
const NOT_DONE = /^NOT_(?:DELETED|CREATED|UPDATED|FOUND|ALLOWED)$/;

/** The facts of a payload whose types are not known: a function's result, or a reply under a catalog of format 1. */
export function guessPayloads(value: unknown, path: string, isNamed: IsNamed): PayloadFacts[] {
  const items = [value].flat().filter(isRecord);
  const entries = items.flatMap((item) => Object.entries(item));
  const keys = [...new Set(entries.map(([key]) => key))];
  const named = (name: RegExp): string[] => keys.filter((key) => isNamed(key, name));
  // A record's `success` or `errorMessage` describes the record, and not the call.
  const isPayload = items.some((item) => !Object.keys(item).some((key) => isNamed(key, ID_NAME)));
  const refusals: RefusalSigns = Object.fromEntries(
    (isPayload ? named(SUCCESS_NAME) : []).map((key) => [key, [false]]),
  );
  for (const [key, text] of entries) {
    const isSign =
      typeof text === 'string' &&
      (key === '__typename'
        ? ERROR_TYPE_NAME.test(text)
        : isPayload && isNamed(key, REMARK_NAME) && NOT_DONE.test(text));
    if (isSign) refusals[key] = [...((refusals[key] as Json[] | undefined) ?? []), text];
  }
  const errors = named(isPayload ? ERRORS_NAME : USER_ERRORS_NAME);
  const holdsUserErrors = (inner: unknown): boolean =>
    isRecord(inner) && Object.keys(inner).some((key) => isNamed(key, USER_ERRORS_NAME));
  const nested = isRecord(value) ? entries.filter(([, inner]) => holdsUserErrors(inner)) : [];
  const isWork = (key: string): boolean =>
    !errors.includes(key) && !isNamed(key, REMARK_NAME) && !nested.some(([name]) => name === key);
  return [
    { path, refusals, errors, work: keys.filter(isWork), ...(nested.length > 0 && { isOuter: true }) },
    ...nested.flatMap(([key, inner]) => guessPayloads(inner, `${path}.${key}`, isNamed)),
  ];
}
