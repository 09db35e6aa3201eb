import { isIPv4 } from 'node:net';
import { ConfigError } from '@movie-agent/runtime';

export function isLoopback(name: string): boolean {
  return name === 'localhost' || name === '[::1]' || (isIPv4(name) && name.startsWith('127.'));
}

export function hostNames(option: string, names: readonly string[] = []): string[] {
  return names.map((name) => {
    const lowerCased = name.toLowerCase();
    if (URL.parse(`http://${name}`)?.hostname === lowerCased) return lowerCased;
    throw new ConfigError(`${option} takes host names such as "mcp.example.com", and not "${name}".`);
  });
}

/** Lets the web pages of these hosts call `serve` and read its answers. No cookie is allowed along. */
export function withCors(
  pageHosts: readonly string[],
  serve: (request: Request) => Promise<Response>,
): (request: Request) => Promise<Response> {
  if (pageHosts.length === 0) return serve;
  return async (request) => {
    const origin = request.headers.get('origin') ?? '';
    if (!pageHosts.includes(URL.parse(origin)?.hostname ?? '')) return serve(request);
    const preflight = {
      'access-control-allow-methods': 'GET, POST, DELETE',
      'access-control-allow-headers': request.headers.get('access-control-request-headers') ?? '',
      'access-control-max-age': '600',
    };
    const served =
      request.method === 'OPTIONS'
        ? new Response(null, { status: 204, headers: preflight })
        : await serve(request);
    // The headers of a hook's own response may be immutable.
    const response = new Response(served.body, served);
    response.headers.set('access-control-allow-origin', origin);
    response.headers.set('access-control-expose-headers', 'www-authenticate, mcp-session-id');
    response.headers.append('vary', 'origin');
    return response;
  };
}
