import { memoizeByName } from '../base/memoize.ts';
import { mentionsSecret, namesSecret } from '../base/secret-names.ts';
import { wordsOf } from '../base/words.ts';
import type { HeaderValues } from './options.ts';

/** Words that name a credential in HTTP, though not in a schema. */
const HTTP_CREDENTIAL =
  /(?:auth|authentication|authorization|key|\bpass|sess|session|signature|\bsid)(?: ?id)?$/;
/** `x-auth-user-id` says who is calling, and `tz` where. The API's data may well hold that. */
const IDENTITY_OR_SETTING =
  /\b(?:(?:user|role|email|tenant|org|organi[sz]ation|author|project|workspace|cart) ?(?:id|name|slug)?|idempotency key|tz|time ?zone|locale|lang|language|currency|country|region|theme)$/;
/** Such a key is most often a short name, and sometimes a credential. */
const KEY_OF_A_PLACE =
  /\b(?:project|tenant|org|organi[sz]ation|workspace|space|team|store|shop|site|channel|environment|partition|cache|routing) ?key$/;
const SHORTEST_SECRET = 6;

export interface Secret {
  text: string;
  /** Surely a credential, and unlike a word: it is masked in data too, and not only in errors. */
  certain: boolean;
}

/** What a name tells of its value. Under a `doubtful` name or a `key`, the value's look decides. */
type NameKind = 'credential' | 'doubtful' | 'key' | 'harmless' | 'other';

const kindOf = memoizeByName((name): NameKind => {
  const words = wordsOf(name);
  if (KEY_OF_A_PLACE.test(words)) return 'key';
  // `remember_user` holds a login.
  if (IDENTITY_OR_SETTING.test(words) && !words.startsWith('remember')) return 'harmless';
  if (namesSecret(name) || HTTP_CREDENTIAL.test(words)) return 'credential';
  return mentionsSecret(name) || /auth|key|pass|cookie|session|signature/.test(words) ? 'doubtful' : 'other';
});

/** What must not be echoed, of headers or of a URL's query. */
export function secretsIn(values: HeaderValues): Secret[] {
  // A run with headers of its own pays for this once, and `flatMap` is slow.
  const secrets: Secret[] = [];
  for (const [name, value] of Object.entries(values)) {
    if (name !== 'cookie') secrets.push(...secretsOf(kindOf(name), value));
    else for (const [cookie, text] of cookiePairs(value)) secrets.push(...secretsInCookie(cookie, text));
  }
  return secrets;
}

/** A login's cookie may have any name. */
function secretsInCookie(name: string, value: string): Secret[] {
  const kind = kindOf(name);
  return secretsOf(kind === 'other' ? 'doubtful' : kind, value.replace(/^"(.*)"$/, '$1'));
}

/** The values in a Cookie header, by name. */
export function cookiePairs(header = ''): [name: string, value: string][] {
  const pairs = header.split(';').filter((pair) => pair.trim() !== '');
  return pairs.map((pair) => {
    const at = pair.indexOf('=');
    return [pair.slice(0, Math.max(at, 0)).trim(), pair.slice(at + 1).trim()];
  });
}

function secretsOf(kind: NameKind, value: string): Secret[] {
  if (kind === 'harmless' || value.length < SHORTEST_SECRET) return [];
  if (kind === 'other') return [{ text: value, certain: false }];
  const isCredential = kind === 'credential' || looksRandom(value);
  if (kind === 'key' && !isCredential) return [];
  return spellings(value)
    .filter((text) => text.length >= SHORTEST_SECRET)
    .map((text) => ({ text, certain: isCredential && isUnlikeWord(text) }));
}

function isUnlikeWord(text: string): boolean {
  return text.length >= 16 || (text.length >= 8 && /[^a-z]/i.test(text));
}

/** Each is rare in names, dates and time zones, and common in random text. */
const SIGNS_OF_CHANCE = [
  /\d(?=[a-z])|[a-z](?=\d)/gi,
  /[a-z](?=[A-Z](?![a-z]{2}))|[A-Z]{2}(?=[a-z])/g,
  /[b-df-hj-np-tv-xz]{3}/gi,
  /[+=]|q(?!u)/gi,
];

function looksRandom(value: string): boolean {
  const text = percentDecoded(value);
  if (/[a-z\d]{24}|[\da-f]{16}|[\da-f]{8}-[\da-f]{4}-/i.test(text)) return true;
  return text.length >= 12 && SIGNS_OF_CHANCE.flatMap((sign) => text.match(sign) ?? []).length >= 4;
}

/** The forms in which a server may repeat a credential. */
function spellings(value: string): string[] {
  const parts = value.includes('%') ? [value, percentDecoded(value)] : [value];
  const space = value.indexOf(' ');
  const token = space < 0 ? '' : value.slice(space).trimStart();
  if (token) parts.push(token);
  if (/^basic /i.test(value)) {
    const pair = base64Decoded(token);
    // Some APIs take their key as the user name, with no password.
    parts.push(pair, pair.slice(pair.indexOf(':') + 1) || pair.slice(0, -1));
  }
  return parts.concat(parts.filter((part) => /[^\w.-]/.test(part)).map(encodeURIComponent));
}

/** Reads both alphabets, and skips what `atob` would throw on. */
function base64Decoded(text: string): string {
  const digits = text
    .replaceAll('-', '+')
    .replaceAll('_', '/')
    .replace(/[^a-z\d+/]/gi, '');
  const bytes = atob(digits.length % 4 === 1 ? digits.slice(0, -1) : digits);
  return new TextDecoder().decode(Uint8Array.from(bytes, (byte) => byte.charCodeAt(0)));
}

function percentDecoded(text: string): string {
  return text.replace(/%[2-7][\da-f]/gi, decodeURIComponent);
}
