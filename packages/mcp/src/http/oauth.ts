import {
  bearerAuthChallengeResponse,
  getOAuthProtectedResourceMetadataUrl,
  OAuthError,
  OAuthErrorCode,
} from '@modelcontextprotocol/server';
import { ConfigError } from '@movie-agent/runtime';
import { isRecord } from '@movie-agent/runtime/internal';
import { isLoopback } from './hosts.ts';
import type { Claims } from './verify-token.ts';

const METADATA_PATH = '/.well-known/oauth-protected-resource';

export interface OAuthOptions {
  /** The authorisation server, exactly as its tokens' `iss` spells it. */
  issuer: string;
  /** The URL that clients connect to. */
  resource: string;
  /** What a token's `aud` must hold. @defaultValue `resource` */
  audience?: string;
  /**
   * The role that each scope gives, or null for none. The first of these that a token has counts, and a token with
   * none of them is refused. @defaultValue every valid token is served, with no role
   */
  roles?: Record<string, string | null>;
}

/** What a valid access token says. */
export interface VerifiedToken {
  /** Its `sub`. */
  user: string;
  /** The role that its scopes give. */
  role: string | undefined;
  scopes: string[];
  claims: Claims;
}

/** This server's side of OAuth. */
export interface ProtectedResource {
  hostName: string;
  /** Undefined for a request that does not ask for the metadata. */
  metadataResponse(request: Request): Response | undefined;
  /** The request's token, or the challenge that sends its client to log in. */
  authenticate(request: Request): Promise<VerifiedToken | Response>;
}

export function protectedResource(options: OAuthOptions): ProtectedResource {
  const { issuer, resource, audience, roles } = options;
  checkedUrl('issuer', issuer);
  const resourceUrl = checkedUrl('resource', resource);
  const roleScopes = roles && checkedScopes(roles);
  const metadata = { resource, authorization_servers: [issuer], scopes_supported: roleScopes };
  const resourceMetadataUrl = getOAuthProtectedResourceMetadataUrl(resourceUrl);
  const metadataPaths = [new URL(resourceMetadataUrl).pathname, METADATA_PATH];
  // A client may normalise the URL, which adds a slash to a bare origin.
  const audiences = audience === undefined ? [resource, resourceUrl.href] : [audience];
  let loading: Promise<(token: string) => Promise<Claims | string>> | undefined;

  const challenge = (code: OAuthErrorCode, reason: string): Response =>
    bearerAuthChallengeResponse(new OAuthError(code, reason), {
      requiredScopes: roleScopes,
      resourceMetadataUrl,
    });

  return {
    hostName: resourceUrl.hostname,
    metadataResponse: ({ method, url }) =>
      method === 'GET' && metadataPaths.includes(new URL(url).pathname) ? Response.json(metadata) : undefined,
    async authenticate({ headers }) {
      const [, token] = /^Bearer +(\S+)$/i.exec(headers.get('authorization') ?? '') ?? [];
      if (token === undefined) return challenge(OAuthErrorCode.InvalidToken, 'A bearer token is needed.');
      // A server without OAuth need not load the JWT library.
      loading ??= import('./verify-token.ts').then(({ tokenVerifier }) => tokenVerifier(issuer, audiences));
      const claims = await (await loading)(token);
      if (typeof claims === 'string') return challenge(OAuthErrorCode.InvalidToken, claims);
      const scopes = scopesIn(claims);
      const granted = Object.entries(roles ?? {}).find(([scope]) => scopes.includes(scope));
      if (roles && !granted) {
        return challenge(OAuthErrorCode.InsufficientScope, "The token has none of this server's scopes.");
      }
      return { user: claims.sub, role: granted?.[1] ?? undefined, scopes, claims };
    },
  };
}

/** Entra ID and Okta call the claim `scp`, and Okta makes it a list. */
function scopesIn({ scope, scp }: Claims): string[] {
  return [scope ?? scp].flat().flatMap((names) => (typeof names === 'string' && names.match(/\S+/g)) || []);
}

function checkedUrl(name: keyof OAuthOptions, text: string): URL {
  const url = URL.parse(text);
  const isPrivate = url?.protocol === 'https:' || (url?.protocol === 'http:' && isLoopback(url.hostname));
  if (isPrivate && !url.search && !url.hash) return url;
  throw new ConfigError(
    `oauth.${name} must be an https URL with no query or fragment. Plain http is only for a loopback host.`,
  );
}

function checkedScopes(roles: unknown): string[] {
  const scopes = isRecord(roles) ? Object.keys(roles) : [];
  if (scopes.length > 0 && scopes.every((scope) => /^[!#-[\]-~]+$/.test(scope))) return scopes;
  throw new ConfigError('oauth.roles must give a role for each scope, as in { "books:write": "editor" }.');
}
