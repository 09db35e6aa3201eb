import { memoizeByName } from './memoize.ts';
import { splitWords } from './words.ts';

/** These are secrets even when run together with another word, as in `passwordhash` or `accesstoken`. */
const JOINED_WORDS = '[a-z]*(?:password|passwd|passphrase)(?!less)[a-z]*|[a-z]*(?:token|secret)';
const SECRET_WORDS =
  'pwd?|pass phrase|pass ?code|credential|jwt|otp|totp|bearer|mnemonic|seed phrase|salt|cvv|cvc|' +
  'connection (?:string|ur[il])|database ur[il]|dsn|(?:magic|reset|login|sign ?in) (?:link|url)|authorization header|(?:session|auth|set) cookie|(?:security|recovery) answer|' +
  '(?:new|old|current|card|confirm|user|account) pin|proxy authorization|' +
  '(?:api|access|priv|private|secret|signing|encryption|auth|license|licence|master|session|stream|client|hmac|deploy|account) ?key|' +
  '(?:recovery|backup|verification|reset|auth|authorization|mfa|2 fa|two factor|security|pin) (?:code|seed)';
/** These are secrets only as a whole name: not `boardingPass`, `pinColor` or `cookieConsent`. */
const WHOLE_NAMES = 'pass|pass hash|hashed pass|pin|pin hash|cookies?|authorization';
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
/** Numbers that identify a person, a card or a bank account. */
const PERSONAL_NUMBERS =
  'ssn|itin|nino|cpf|bsn|aadhaa?r|social (?:security|insurance)|national (?:id|identity|identification|insurance)|' +
  '(?:tax|taxpayer|tax payer|government|personal|citizen) (?:id|identifier|identification)|drivers? (?:s )?licen[cs]e|' +
  '(?:passport|card|cc|account|acct|routing|id|identity|identification|licen[cs]e|insurance|tax|tax file|nhs) ?(?:number|num|no|nr)|' +
  '^tin$|iban|bban|clabe|sort code|(?:passport|credit card|debit card|bank account|(?:^|card |full )pan)$';
/** Ids, links and codes that let in whoever holds them. */
const PASSES =
  '(?:session ?id|sessid|ssh key|^sid$)|' +
  'sso link|(?:signed|presigned|invite|invitation|activation|confirmation|verification|verify|recovery|password|unsubscribe|webhook) (?:url|uri|link)|' +
  '(?:invite|invitation|activation|access|gift card) code';
const MENTIONS_SENSITIVE = new RegExp(`\\b(?:${PERSONAL_NUMBERS}|${PASSES})s?\\b`);
/** `ibanStatus` and `ssnLast4` do not give the number away. */
const ABOUT_SENSITIVE =
  /\b(?:masked|redacted|last (?:4|four))\b|\b(?:type|kind|status|state|country|label|format|count|at|date|expiry|enabled|required)$/;
/** What such a number is called inside a type such as `CreditCard`, though not in a board's `Card`. */
const NUMBER_INSIDE = /^(?:number|no|num)$/;
const HOLDS_NUMBER =
  /\b(?:(?:credit|debit|payment|bank) card|bank (?:account|details)|passport|licen[cs]e|(?:id|identity) (?:card|document))\b/;
const PASS_INSIDE = /^(?:code|url|link|value)$/;
const HOLDS_PASS = new RegExp(`\\b(?:${PASSES}|gift card|invite|invitation|tax id)$`);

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

/**
 * Whether a value under this name must be kept from models and from logs. Besides secrets, that is personal
 * numbers, session ids and links that let their holder in, all of which a tool may still take as an input.
 */
export const namesSensitive = memoizeByName((name) => {
  const words = wordsOf(name);
  return namesSecret(name) || (MENTIONS_SENSITIVE.test(words) && !ABOUT_SENSITIVE.test(words));
});

/** As `namesSensitive`, inside a type or a field of that name. */
export function namesSensitiveIn(name: string, parentName: string): boolean {
  if (namesSensitive(name) || namesSecretIn(name, parentName)) return true;
  if (PASS_INSIDE.test(name)) return HOLDS_PASS.test(wordsOf(parentName));
  return NUMBER_INSIDE.test(name) && HOLDS_NUMBER.test(wordsOf(parentName));
}
