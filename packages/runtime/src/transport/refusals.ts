import { ConfigError } from '../base/errors.ts';
import { isRecord } from '../base/json.ts';
import type { ErrorCodes } from './options.ts';
import type { Reply } from './wire.ts';

/** `forbidden` may be an expired login or a plain lack of permission: many servers say both alike. */
export type Refusal = 'expired' | 'forbidden' | 'throttled';

/** By error code, in the spelling of `normalCode`. */
export type RefusalCodes = ReadonlyMap<string, Refusal>;

const KNOWN_CODES: Record<Refusal, string> = {
  expired:
    '401 UNAUTHENTICATED NOT_AUTHENTICATED AUTHENTICATION_ERROR AUTH_NOT_AUTHENTICATED graphql-authentication ' +
    'invalid-jwt JWT_EXPIRED ExpiredSignatureError ExpiredTokenException',
  // A token that has expired may also be one among the call's inputs.
  forbidden:
    '403 FORBIDDEN UNAUTHORIZED UnauthorizedException AUTH_NOT_AUTHORIZED access-denied PERMISSION_DENIED ' +
    'graphql-authorization INVALID_TOKEN TOKEN_EXPIRED EXPIRED_TOKEN SESSION_EXPIRED',
  throttled:
    '429 THROTTLED TOO_MANY_REQUESTS RATE_LIMIT RATE_LIMITED RATE_LIMIT_EXCEEDED REQUEST_RATE_LIMITED',
};
/** For servers that give no code. */
export const LOGIN_MESSAGE =
  /^(?:unauthenticated|unauthori[sz]ed|not (?:authenticated|authori[sz]ed|logged in))\b|\b(?:jwt|token|signature|session) (?:has |is )?expired|\b(?:expired|invalid) (?:jwt|(?:access )?token)/i;

export function refusalCodes(own: ErrorCodes = {}): RefusalCodes {
  const isValid = ([kind, codes = []]: [string, unknown]): boolean =>
    Object.hasOwn(KNOWN_CODES, kind) &&
    Array.isArray(codes) &&
    codes.every((code) => typeof code === 'string');
  if (!isRecord(own) || !Object.entries(own).every(isValid)) {
    throw new ConfigError('errorCodes takes lists of strings under `expired`, `forbidden` and `throttled`.');
  }
  const known = Object.entries(KNOWN_CODES).map(([kind, codes]) => [kind, codes.split(' ')]);
  const lists = [...known, ...Object.entries(own)] as [Refusal, string[] | undefined][];
  return new Map(
    lists.flatMap(([kind, codes = []]) => codes.map((code) => [normalCode(code), kind] as const)),
  );
}

function normalCode(code: string): string {
  return code.replace(/[\s_-]/g, '').toLowerCase();
}

const fieldsOf = (value: unknown): Record<string, unknown> => (isRecord(value) ? value : {});

/** The codes of an error as the server sent it, the most telling first. */
export function codesOf(error: unknown): string[] {
  const { extensions, type, errorType, code } = fieldsOf(error);
  const more = fieldsOf(extensions);
  return [
    more.code,
    type, // GitHub
    errorType, // AppSync
    fieldsOf(more.exception).code, // Saleor
    more.errorType, // Netflix DGS
    more.classification, // Spring
    more.category, // Magento
    fieldsOf(more.originalError).statusCode, // NestJS
    code,
  ].flatMap((each) => (typeof each === 'string' || typeof each === 'number' ? String(each) : []));
}

export function refusalByCode(error: unknown, codes: RefusalCodes): Refusal | undefined {
  return codesOf(error)
    .map((code) => codes.get(normalCode(code)))
    .find(Boolean);
}

/** How long the server asks to wait, in any of the usual ways. */
export function requestedWaitMs(
  headers: Reply['headers'],
  body: Record<string, unknown>,
  throttled: boolean,
): number | undefined {
  const waits = [retryAfterMs(headers['retry-after'])];
  if (throttled) {
    const { retryAfter } = fieldsOf(fieldsOf([body.errors].flat()[0]).extensions);
    waits.push(retryAfterMs(retryAfter), refillMs(fieldsOf(body.extensions).cost), ...resetsMs(headers));
  }
  const wait = waits.find(Number.isFinite);
  return wait === undefined ? undefined : Math.max(0, wait);
}

function retryAfterMs(value: unknown): number {
  if (typeof value !== 'string' && typeof value !== 'number') return NaN;
  return /^[\d.]+$/.test(String(value)) ? Number(value) * 1000 : Date.parse(String(value)) - Date.now();
}

/** Shopify's bucket of points refills at a steady rate. */
function refillMs(cost: unknown): number {
  const { requestedQueryCost, throttleStatus } = fieldsOf(cost);
  const { currentlyAvailable, restoreRate } = fieldsOf(throttleStatus);
  return ((Number(requestedQueryCost) - Number(currentlyAvailable)) / Number(restoreRate)) * 1000;
}

/** When each quota that is used up starts afresh. A server may report several, as Linear does. */
function resetsMs(headers: Reply['headers']): number[] {
  return Object.entries(headers).flatMap(([name, value]) => {
    const quota = /^((?:x-)?rate-?limit-(?:\w+-)?)reset$/.exec(name)?.[1];
    if (!quota || Number(headers[`${quota}remaining`]) > 0) return [];
    // It is seconds from now, or seconds or milliseconds since the epoch.
    const reset = Number(value);
    if (reset < 1e9) return reset * 1000;
    return (reset < 1e12 ? reset * 1000 : reset) - Date.now();
  });
}
