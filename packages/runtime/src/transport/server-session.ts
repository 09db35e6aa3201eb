import type { CookieJar } from 'tough-cookie';
import { checkHeaders } from './headers.ts';
import type { HeaderValues, SessionHeaders } from './options.ts';
import { cookiePairs, secretsIn, type Secret } from './secrets.ts';
import type { Reply } from './wire.ts';

/** Response headers in which well-known servers hand out a session, and how each wants it back. */
export const KNOWN_SESSION_HEADERS: SessionHeaders = {
  'vendure-auth-token': (token) => ({ authorization: `Bearer ${token}` }),
  'woocommerce-session': (token) => ({ 'woocommerce-session': `Session ${token}` }),
  'x-auth-token': (token) => ({ 'x-auth-token': token }),
  'x-session-token': (token) => ({ 'x-session-token': token }),
};

// A browser's limits, and what a header can carry.
const MAX_COOKIES = 50;
const COOKIE = /^[ -~]{1,4096}$/;
const MAX_SECRETS = 200;

/** What a reply hands out. */
export interface Handout {
  cookies: string[];
  tokens: string[];
  /** The request headers that carry the tokens. */
  headers: HeaderValues;
}

export function handoutIn(
  { headers }: Reply,
  readers: ReadonlyMap<string, SessionHeaders[string]>,
): Handout | undefined {
  let handout: Handout | undefined;
  if (headers['set-cookie']) {
    const cookies = [headers['set-cookie']].flat().filter((cookie) => COOKIE.test(cookie));
    handout = { cookies, tokens: [], headers: {} };
  }
  for (const [name, toHeaders] of readers) {
    const token = headers[name];
    if (!token || typeof token !== 'string') continue;
    handout ??= { cookies: [], tokens: [], headers: {} };
    handout.tokens.push(token);
    Object.assign(handout.headers, checkHeaders(toHeaders(token)));
  }
  return handout;
}

/** A server that does not know a bearer token may answer as if to a guest, and hand out another. */
export function replacesLogin({ headers }: Handout, { authorization = '' }: HeaderValues): boolean {
  return /^bearer /i.test(authorization) && (headers.authorization ?? authorization) !== authorization;
}

/** The cookies and tokens that a server gave one user, such as those of a guest's cart. */
export class ServerSession {
  /** Of everything handed out lately, since an old token may still be good. */
  secrets: readonly Secret[] = [];
  #jar: CookieJar | undefined;
  /** For each cookie in the jar, the application's own value of it when the server set it. */
  readonly #replaced = new Map<string, string | undefined>();
  #tokens: HeaderValues = {};
  /** The application's headers when the tokens came. */
  #tokensLogin: HeaderValues = {};

  mask({ cookies, tokens }: Handout): void {
    const cookie = cookies.map((text) => text.split(';', 1)[0]).join(';');
    const secrets = [
      ...this.secrets,
      ...secretsIn({ cookie }),
      ...tokens.flatMap((token) => secretsIn({ token })),
    ];
    // Unlike the application's own, a cookie that does not look like a credential is not masked in errors.
    const byText = new Map(secrets.filter(({ certain }) => certain).map((secret) => [secret.text, secret]));
    this.secrets = [...byText.values()].slice(-MAX_SECRETS);
  }

  /** `login` is the application's headers in the request that was answered. */
  async keep({ cookies, headers }: Handout, url: URL, login: HeaderValues): Promise<void> {
    if (Object.keys(headers).length > 0) {
      this.#tokens = { ...this.#tokens, ...headers };
      this.#tokensLogin = login;
    }
    if (cookies.length > 0) {
      const { Cookie, CookieJar } = await import('tough-cookie');
      const jar = (this.#jar ??= new CookieJar(undefined, { rejectPublicSuffixes: false }));
      const own = new Map(cookiePairs(login.cookie));
      for (const cookie of cookies.flatMap((text) => Cookie.parse(text) ?? [])) {
        if (!this.#replaced.has(cookie.key) && this.#replaced.size >= MAX_COOKIES) continue;
        this.#replaced.set(cookie.key, own.get(cookie.key));
        jar.setCookieSync(cookie, url.href, { ignoreError: true });
      }
    }
  }

  /** Adds the session to the application's headers. A login that is newer than the session wins over it. */
  addTo(login: HeaderValues, url: URL): HeaderValues {
    // A server may answer an expired login with a guest's session, whose cookie would outrank a new login.
    if (Object.keys(this.#tokens).some((name) => login[name] !== this.#tokensLogin[name])) {
      this.#tokens = {};
      this.#jar = undefined;
    }
    const headers = { ...this.#tokens, ...login };
    const ownPairs = cookiePairs(login.cookie);
    const own = new Map(ownPairs);
    const given = this.#jar?.getCookiesSync(url.href) ?? [];
    const current = given.filter(({ key }) => this.#replaced.get(key) === own.get(key));
    if (current.length === 0) return headers;
    const kept = ownPairs.filter(([name]) => !current.some(({ key }) => key === name));
    const pairs = [...kept.map((pair) => pair.join('=')), ...current.map((cookie) => cookie.cookieString())];
    return { ...headers, cookie: pairs.join('; ') };
  }
}
