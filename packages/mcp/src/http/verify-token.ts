import { isRecord, messageOf } from '@movie-agent/runtime/internal';
import { createRemoteJWKSet, errors, jwtVerify, type JWTVerifyGetKey } from 'jose';

const DISCOVERY_TIMEOUT_MS = 5000;

export type Claims = Record<string, unknown> & { sub: string };

/**
 * Gives a token's claims, or the reason why it is not valid. Throws when the issuer's keys cannot be had, since
 * logging in again would not help the client then.
 */
export function tokenVerifier(
  issuer: string,
  audience: string[],
): (token: string) => Promise<Claims | string> {
  let keySet: Promise<JWTVerifyGetKey> | undefined;
  const keyFor: JWTVerifyGetKey = async (header, token) => {
    try {
      keySet ??= discoverKeys(issuer).catch((error: unknown) => {
        keySet = undefined;
        throw error;
      });
      return await (
        await keySet
      )(header, token);
    } catch (cause) {
      const tokenFaults = [
        errors.JWKSNoMatchingKey,
        errors.JWKSMultipleMatchingKeys,
        errors.JOSENotSupported,
      ];
      if (tokenFaults.some((fault) => cause instanceof fault)) throw cause;
      throw new Error(`Cannot get the signing keys of ${issuer}: ${messageOf(cause)}`, { cause });
    }
  };

  return async (token) => {
    try {
      const { payload } = await jwtVerify(token, keyFor, { issuer, audience, requiredClaims: ['exp'] });
      const { sub, cnf } = payload;
      // Such a token is valid only with a proof of the client's key.
      if (cnf !== undefined) return 'The token is bound to a key, and this server takes only bearer tokens.';
      return typeof sub === 'string' && sub !== '' ? { ...payload, sub } : 'The token has no subject.';
    } catch (error) {
      if (error instanceof errors.JOSEError) return `The token is not valid: ${error.message}.`;
      throw error;
    }
  };
}

/** Looks where MCP's clients look for the issuer's metadata, in their order. */
async function discoverKeys(issuer: string): Promise<JWTVerifyGetKey> {
  const { origin, pathname } = new URL(issuer);
  const path = pathname.replace(/\/$/, '');
  const places = new Set([
    `${origin}/.well-known/oauth-authorization-server${path}`,
    `${origin}/.well-known/openid-configuration${path}`,
    `${origin}${path}/.well-known/openid-configuration`,
  ]);
  let problem = `No metadata with a jwks_uri is at ${[...places].join(' or ')}.`;
  for (const place of places) {
    const response = await fetch(place, {
      redirect: 'manual',
      signal: AbortSignal.timeout(DISCOVERY_TIMEOUT_MS),
    });
    const metadata: unknown = await response.json().catch(() => undefined);
    if (!isRecord(metadata) || typeof metadata.jwks_uri !== 'string') continue;
    if (metadata.issuer === issuer) return createRemoteJWKSet(new URL(metadata.jwks_uri));
    problem = `Its metadata names the issuer ${JSON.stringify(metadata.issuer)}. Spell oauth.issuer exactly so.`;
  }
  throw new Error(problem);
}
