import { mentionsSecret } from '../base/secret-names.ts';
import type { HeaderValues } from './options.ts';

/** Words that name a credential in HTTP, though not in a schema. */
const HTTP_CREDENTIAL = /auth|key|session|signature/i;
/** `x-auth-user-id` says who is calling. The API's data may well hold that. */
const IDENTITY_NAME = /(user|role|email|tenant|org|author)[-_]?(id|name)?$/i;
const SHORTEST_SECRET = 6;

export interface Secret {
  text: string;
  /** Surely a credential, and unlike a word: it is masked in data too, and not only in errors. */
  certain: boolean;
}

/** What must not be echoed, of headers or of a URL's query. */
export function secretsIn(values: HeaderValues): Secret[] {
  const secrets: Secret[] = [];
  for (const [name, value] of Object.entries(values)) {
    const isCredential = (mentionsSecret(name) || HTTP_CREDENTIAL.test(name)) && !IDENTITY_NAME.test(name);
    for (const text of new Set(isCredential ? spellings(name, value) : [value])) {
      if (text.length < SHORTEST_SECRET) continue;
      const unlikeWord = text.length >= 16 || (text.length >= 8 && /[^a-z]/i.test(text));
      secrets.push({ text, certain: isCredential && unlikeWord });
    }
  }
  return secrets;
}

/** The forms in which a server may repeat a credential. */
function spellings(name: string, value: string): string[] {
  const parts = [value];
  if (name === 'cookie') {
    for (const pair of value.split(';')) {
      const at = pair.indexOf('=');
      if (!IDENTITY_NAME.test(pair.slice(0, at))) parts.push(pair.slice(at + 1).trim());
    }
  } else {
    const [, scheme, token] = /^(\S+) +(.+)$/.exec(value) ?? [];
    if (token) parts.push(token);
    if (token && scheme?.toLowerCase() === 'basic') {
      const pair = Buffer.from(token, 'base64').toString();
      // Some APIs take their key as the user name, with no password.
      parts.push(pair, pair.slice(pair.indexOf(':') + 1) || pair.slice(0, -1));
    }
  }
  return [...parts, ...parts.map(encodeURIComponent)];
}
