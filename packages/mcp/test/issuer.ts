import { once } from 'node:events';
import { createServer, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { OAuthClientProvider } from '@modelcontextprotocol/client';
import { exportJWK, generateKeyPair, SignJWT } from 'jose';
import Provider from 'oidc-provider';
import { onTestFinished } from 'vitest';

type Listener = (...exchange: Parameters<RequestListener>) => unknown;

const CALLBACK = 'http://127.0.0.1/callback';
const { privateKey } = await generateKeyPair('RS256', { extractable: true });
const key = { ...(await exportJWK(privateKey)), kid: 'one' };

/** A server whose address is known before its listener is. */
export async function listen() {
  const server = createServer();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  const serve = (listener: Listener) =>
    server.removeAllListeners('request').on('request', (...exchange) => void listener(...exchange));
  return { origin: `http://127.0.0.1:${(server.address() as AddressInfo).port}`, serve };
}

/** A real authorisation server, where `user` logs in and grants whichever of `scopes` a client asks for. */
export async function startIssuer(user: string, scopes: string[]) {
  const { origin: issuer, serve } = await listen();
  const provider = new Provider(issuer, {
    jwks: { keys: [key] },
    cookies: { keys: ['test'] },
    scopes: ['openid', 'offline_access', 'books:read', 'books:write'],
    ttl: { AccessToken: 60, Grant: 60, Interaction: 60, Session: 60 },
    findAccount: (_, accountId) => ({ accountId, claims: () => ({ sub: accountId }) }),
    features: {
      devInteractions: { enabled: false },
      registration: { enabled: true },
      resourceIndicators: {
        getResourceServerInfo: (_, audience) => ({
          audience,
          scope: scopes.join(' '),
          accessTokenFormat: 'jwt',
        }),
      },
    },
  });
  const callback = provider.callback();
  const listener: Listener = async (request, response) => {
    if (!request.url?.startsWith('/interaction/')) return callback(request, response);
    const { params } = await provider.interactionDetails(request, response);
    const grant = new provider.Grant({ accountId: user, clientId: params.client_id as string });
    grant.addOIDCScope(params.scope as string);
    grant.addResourceScope(params.resource as string, scopes.join(' '));
    const consent = { grantId: await grant.save() };
    await provider.interactionFinished(request, response, { login: { accountId: user }, consent });
  };
  serve(listener);
  const sign = (claims: object, signingKey = privateKey) =>
    new SignJWT({ iss: issuer, sub: user, exp: Date.now() / 1000 + 60, ...claims })
      .setProtectedHeader({ alg: 'RS256', kid: key.kid })
      .sign(signingKey);
  return { issuer, sign, serve, listener };
}

/** A client's side of the login. Its "browser" follows the issuer's redirects up to the callback. */
export function loginProvider() {
  const saved = Object.create(null);
  const provider: OAuthClientProvider = {
    redirectUrl: CALLBACK,
    clientMetadata: { redirect_uris: [CALLBACK], token_endpoint_auth_method: 'none' },
    clientInformation: () => saved.client,
    saveClientInformation: (client) => void (saved.client = client),
    tokens: () => saved.tokens,
    saveTokens: (tokens) => void (saved.tokens = tokens),
    codeVerifier: () => saved.verifier,
    saveCodeVerifier: (verifier) => void (saved.verifier = verifier),
    discoveryState: () => saved.discovery,
    saveDiscoveryState: (state) => void (saved.discovery = state),
    async redirectToAuthorization(start) {
      const cookies: string[] = [];
      let url = start;
      while (url.origin === start.origin) {
        const response = await fetch(url, { redirect: 'manual', headers: { cookie: cookies.join('; ') } });
        cookies.unshift(...response.headers.getSetCookie().map((cookie) => cookie.split(';')[0]));
        if (!response.headers.has('location')) throw new Error(await response.text());
        url = new URL(response.headers.get('location')!, url);
      }
      saved.callback = url.searchParams;
    },
  };
  return { provider, saved };
}
