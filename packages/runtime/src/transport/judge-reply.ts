import { isRecord, readRecord } from '../base/json.ts';
import type { ServerError } from '../catalog/result.ts';
import type { Redactor } from './redactor.ts';
import {
  LOGIN_MESSAGE,
  refusalByCode,
  requestedWaitMs,
  type Refusal,
  type RefusalCodes,
} from './refusals.ts';
import { toServerError } from './server-errors.ts';
import type { Verdict } from './verdict.ts';
import type { Reply } from './wire.ts';

/** Statuses that turn a request away. 408, 409 and 499 are left out: they also follow a started one. */
const TURNED_AWAY = new Set([
  400, 401, 402, 403, 404, 405, 406, 407, 410, 411, 413, 414, 415, 421, 422, 426, 428, 429, 431, 451,
]);
const PASSING = new Set([408, 429, 502, 503, 504]);

const REQUEST_CODES =
  /^(GRAPHQL_(PARSE|VALIDATION)_FAILED|OPERATION_RESOLUTION_FAILURE|(parse|validation)-failed)$/;
const PERSISTED_REFUSAL = /^(Persisted_?Query\w+|QUERY_NOT_IN_SAFELIST)$/i;
const HASH_MISS = /^Persisted_?Query_?Not_?(Found|Supported)$/i;

export function judgeReply(reply: Reply, from: URL, redactor: Redactor, codes: RefusalCodes): Verdict {
  const { status, text } = reply;
  if (status >= 300 && status < 400) return judgeRedirect(reply, from);
  const body = readRecord(text);
  const rawErrors = body.errors == null ? [] : [body.errors].flat();
  const data = isRecord(body.data) ? redactor.data(body.data, text) : undefined;
  if (data && rawErrors.length === 0 && status < 300) return { answered: true, mayHaveRun: true, data };

  // Gateways answer `{ "message": … }`.
  const isGraphql = rawErrors.length > 0;
  const reported = isGraphql ? rawErrors : [body.message ?? body.error ?? []].flat();
  const errors = reported.map((error) => toServerError(error, redactor));
  const refusals = reported.map((error) => refusalByCode(error, codes));
  // A resolver can set the HTTP status, so signs of execution outweigh it.
  const executed = data !== undefined || errors.some((error) => error.path);
  const refused = isGraphql ? isRequestError(body, errors, refusals, status) : TURNED_AWAY.has(status);
  const throttled = refusals.includes('throttled');
  const retryAfterMs = requestedWaitMs(reply.headers, body, throttled || status === 429 || status === 403);
  return {
    answered: isGraphql && Object.values(data ?? {}).some((value) => value !== null),
    mayHaveRun: executed || !refused,
    data,
    errors: errors.length > 0 ? errors : undefined,
    ...(!isGraphql && { unavailable: status !== 413 }),
    problem: describe(reply, isGraphql, retryAfterMs),
    remedy: remedyFor(reply, errors, refusals, isGraphql, retryAfterMs),
  };
}

/** Whether errors that have no path were raised before execution began. */
function isRequestError(
  body: Record<string, unknown>,
  errors: ServerError[],
  refusals: (Refusal | undefined)[],
  status: number,
): boolean {
  // Some servers send `data: null` with these.
  if (
    errors.every(({ code = '', message }) => PERSISTED_REFUSAL.test(code) || PERSISTED_REFUSAL.test(message))
  )
    return true;
  // Otherwise a `data` key means that execution began. A server that masks its errors may drop their path.
  if ('data' in body)
    return TURNED_AWAY.has(status) && errors.every(({ code = '' }) => REQUEST_CODES.test(code));
  if (TURNED_AWAY.has(status)) return true;
  if (errors.every(({ code = '' }, index) => REQUEST_CODES.test(code) || refusals[index])) return true;
  return status < 300 && [body.errors].flat().every(pointsIntoDocument);
}

/** A validation error has a location and no path. A bare message may come from anywhere. */
function pointsIntoDocument(error: unknown): boolean {
  return isRecord(error) && Array.isArray(error.locations) && error.locations.length > 0;
}

function hashMiss({ code = '', message }: ServerError): string | undefined {
  return (HASH_MISS.exec(code) ?? HASH_MISS.exec(message))?.[1]?.toLowerCase();
}

function remedyFor(
  { status, text }: Reply,
  errors: ServerError[],
  refusals: (Refusal | undefined)[],
  isGraphql: boolean,
  retryAfterMs: number | undefined,
): Verdict['remedy'] {
  const miss = errors.map(hashMiss).find(Boolean);
  if (miss) return { kind: 'send-text', form: miss === 'found' ? 'apq-register' : 'text' };
  if (status === 401 || refusals.includes('expired')) return { kind: 'log-in', doubtful: false };
  if (refusals.includes('throttled')) return { kind: 'wait', retryAfterMs, throttled: true };
  const forbidden =
    status === 403 ||
    refusals.includes('forbidden') ||
    errors.some(({ message }) => LOGIN_MESSAGE.test(message));
  // GitHub throttles with a 403 that says how long to wait.
  if (forbidden && retryAfterMs === undefined) return { kind: 'log-in', doubtful: true };
  // A web page under 200 is a wrong endpoint. Any other broken body may have been cut off.
  const broken = !isGraphql && (status >= 500 || (status < 300 && !/^\s*</.test(text)));
  const mayPass = PASSING.has(status) || broken || retryAfterMs !== undefined;
  return mayPass ? { kind: 'wait', retryAfterMs } : undefined;
}

function describe({ status, text }: Reply, isGraphql: boolean, retryAfterMs?: number): string | undefined {
  const answered = `The server answered HTTP ${status}`;
  if (retryAfterMs) return `${answered}, and asks to wait ${Math.ceil(retryAfterMs / 1000)} s.`;
  if (status === 401) return `${answered}: the credentials are missing or were not accepted.`;
  if (isGraphql) return status < 300 ? undefined : `${answered}.`;
  if (status === 404 || status === 405) return `${answered}. Check the endpoint's path.`;
  if (status >= 300) return `${answered}.`;
  return `${answered} with ${text === '' ? 'an empty body' : 'a body that is not a GraphQL response'}.`;
}

/** These say "ask there instead". A 302 or 303 may also mean "done, now look there". */
const MOVED = new Set([301, 307, 308]);

function judgeRedirect({ status, headers }: Reply, from: URL): Verdict {
  const mayHaveRun = !MOVED.has(status);
  const url = typeof headers.location === 'string' ? URL.parse(headers.location, from.href) : null;
  if (url?.origin === from.origin && status !== 303) {
    const problem = `The server redirected the request (HTTP ${status}) and gave no result.`;
    return { mayHaveRun, problem, remedy: { kind: 'redirect', url } };
  }
  const where = url && url.origin !== from.origin ? ` to another origin, ${url.origin}` : '';
  return {
    mayHaveRun,
    problem: `The server answered with a redirect (HTTP ${status})${where}, which was not followed. Check the endpoint.`,
  };
}
