import { ConfigError } from '../base/errors.ts';
import type { HeaderValues, SessionHeaders, TransportOptions } from './options.ts';
import { refusalCodes, type RefusalCodes } from './refusals.ts';
import { KNOWN_SESSION_HEADERS } from './server-session.ts';

/** Node runs a longer timer at once. */
export const LONGEST_TIMER_MS = 2 ** 31 - 1;

/** The options, checked and with their defaults. */
export interface Settings extends Pick<TransportOptions, 'fetch' | 'persisted' | 'ca'> {
  url: URL;
  /** What every request carries, unless the application's headers replace it. */
  baseHeaders: HeaderValues;
  timeoutMs: number;
  maxResponseBytes: number;
  refusalCodes: RefusalCodes;
  sessionHeaders: ReadonlyMap<string, SessionHeaders[string]>;
}

export function resolveSettings(options: TransportOptions): Settings {
  const { fetch, persisted, ca } = options;
  // The endpoint is never quoted: it may hold a password or a key.
  const url = URL.parse(options.endpoint);
  if (url?.protocol !== 'http:' && url?.protocol !== 'https:') {
    throw new ConfigError(
      'The endpoint must be an http or https URL, such as http://localhost:4000/graphql.',
    );
  }
  if (persisted !== undefined && persisted !== 'apq' && persisted !== 'documentId') {
    throw new ConfigError('persisted must be "apq" or "documentId". Leave it out to send the text.');
  }
  if (fetch !== undefined && typeof fetch !== 'function') {
    throw new ConfigError('fetch must be a function.');
  }
  if (ca !== undefined && !(typeof ca === 'string' && ca.includes('BEGIN CERTIFICATE'))) {
    throw new ConfigError('ca must be the text of a PEM certificate, not a path or a key.');
  }
  if (ca !== undefined && fetch) {
    throw new ConfigError('ca does not apply to an injected fetch. Give the certificate to it.');
  }
  return {
    url,
    baseHeaders: {
      accept: 'application/graphql-response+json, application/json',
      'accept-encoding': 'gzip, br',
      'content-type': 'application/json',
      'user-agent': 'movie-agent',
      ...takeUserInfo(url),
    },
    timeoutMs: Math.min(positive('timeoutMs', options.timeoutMs ?? 30_000), LONGEST_TIMER_MS),
    maxResponseBytes: positive('maxResponseBytes', options.maxResponseBytes ?? 32 * 1024 * 1024),
    refusalCodes: refusalCodes(options.errorCodes),
    sessionHeaders: sessionHeaders(options.sessionHeaders),
    fetch,
    persisted,
    ca,
  };
}

function sessionHeaders(own: SessionHeaders = {}): Settings['sessionHeaders'] {
  const entries = Object.entries({ ...KNOWN_SESSION_HEADERS, ...own });
  if (entries.some(([, toHeaders]) => typeof toHeaders !== 'function')) {
    throw new ConfigError('Each of sessionHeaders must be a function from a token to request headers.');
  }
  return new Map(entries.map(([name, toHeaders]) => [name.toLowerCase(), toHeaders]));
}

function positive(name: string, value: number): number {
  if (Number.isFinite(value) && value > 0) return Math.ceil(value);
  throw new ConfigError(`${name} must be a finite number above 0.`);
}

/** Moves `user:password@` from the URL into a header. */
function takeUserInfo(url: URL): HeaderValues {
  if (url.username === '' && url.password === '') return {};
  // `btoa` takes one character for each byte.
  const pair = `${url.username}:${url.password}`.replace(/%([\da-f]{2})/gi, (_, hex: string) =>
    String.fromCharCode(parseInt(hex, 16)),
  );
  url.username = '';
  url.password = '';
  return { authorization: `Basic ${btoa(pair)}` };
}
