import { memoizeByName } from './memoize.ts';
import { splitWords } from './words.ts';

/** These are secrets even when run together with another word, as in `passwordhash` or `accesstoken`. */
const JOINED_WORDS = '[a-z]*(?:password|passwd|passphrase)(?!less)[a-z]*|[a-z]*(?:token|secret)';
const SECRET_WORDS =
  'pwd?|pass phrase|pass ?code|credential|jwt|otp|totp|bearer|mnemonic|seed phrase|salt|cvv|cvc|ssn|' +
  '(?:card|account) ?number|connection (?:string|ur[il])|database ur[il]|dsn|magic link|authorization header|(?:session|auth) cookie|' +
  '(?:api|access|priv|private|secret|signing|encryption|auth|license|licence|master|session|stream|client) ?key|' +
  '(?:recovery|backup|verification|reset|auth|authorization|mfa|2 fa|two factor|security|pin) (?:code|seed)';
/** These are secrets only as a whole name: not `boardingPass`, `pinColor` or `cookieConsent`. */
const WHOLE_NAMES = 'pass|pass hash|hashed pass|pin|pin hash|cookie|authorization';
const MENTIONS_SECRET = new RegExp(`\\b(?:${JOINED_WORDS}|${SECRET_WORDS})s?\\b|^(?:${WHOLE_NAMES})$`);
/** `passwordHint` and `tokenId` only speak of a secret. An ending that is not listed may hold it. */
const HARMLESS_ENDING =
  /\b(?:ids?|names?|labels?|title|description|hint|types?|kind|scopes?|status|state|mode|policy|prefix|count|at|date|by|owner|symbol|address|(?<!connection |database )uri|amount|balance|price|usage|limit|settings?|info|endpoint|method|error|filter|edge|connection|protection|detection|scanning)$/;
/** Tokens that page through a list, mark a repeated request, measure text or are one side of a trade. */
const HARMLESS_TOKEN =
  /\b(?:next|prev|previous|starting|page|paging|pagination|continuation|cursor|sync|idempotency) ?token$|\b(?:max|total|input|output|prompt|completion) tokens$|^token (?:[01]|in|out)\b/;
/** What the secret is called inside a type such as `ApiKey`. */
const SECRET_INSIDE =
  /^(?:key|value|hash|code|raw|plain ?text|access|refresh|(?:raw|full|hashed) (?:key|value))$/;
/** Deployments keep their keys in these. */
const ENVIRONMENT_VARIABLE = /\b(?:ci|env|environment)\b.* var(?:iable)?s?\b/;

const wordsOf = memoizeByName((name) => splitWords(name.slice(-100)).join(' '));

export function mentionsSecret(name: string): boolean {
  return MENTIONS_SECRET.test(wordsOf(name));
}

export const namesSecret = memoizeByName((name) => {
  const words = wordsOf(name);
  return MENTIONS_SECRET.test(words) && !HARMLESS_ENDING.test(words) && !HARMLESS_TOKEN.test(words);
});

/** Whether text under this name, in a type or a field of that name, is a secret. */
export function namesSecretIn(name: string, parentName: string): boolean {
  if (namesSecret(name)) return true;
  if (!SECRET_INSIDE.test(wordsOf(name))) return false;
  if (name === 'value' && ENVIRONMENT_VARIABLE.test(wordsOf(parentName))) return true;
  return namesSecret(parentName.replace(/(?:Payload|Result|Response|Filter)?(?:Input)?$/, ''));
}
