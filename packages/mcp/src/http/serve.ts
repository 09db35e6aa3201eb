import { once } from 'node:events';
import { createServer } from 'node:http';
import { isIPv6, type AddressInfo } from 'node:net';
import { toNodeHandler } from '@modelcontextprotocol/node';
import { ConfigError, type Executor } from '@movie-agent/runtime';
import { messageOf } from '@movie-agent/runtime/internal';
import { handlerFor, type HttpHandlerOptions } from './handler.ts';
import { isLoopback } from './hosts.ts';
import type { SoleCaller } from '../options.ts';
import { createService } from '../service.ts';

export interface HttpOptions extends HttpHandlerOptions, SoleCaller {
  /** 0 picks a free one. */
  port: number;
  /** Any address but a loopback one needs `oauth` or `caller`. @defaultValue '127.0.0.1' */
  host?: string;
}

export interface HttpServer {
  /** What clients connect to. */
  url: string;
  close(): Promise<void>;
}

/**
 * Serves the executor's tools over Streamable HTTP.
 *
 * @example
 * const { url } = await serveHttp(executor, { port: 3333, role: 'reader' });
 */
export async function serveHttp(executor: Executor, options: HttpOptions): Promise<HttpServer> {
  const { port, host = '127.0.0.1' } = options;
  const identifies = Boolean(options.oauth) || Boolean(options.caller);
  const hostName = isIPv6(host) ? `[${host}]` : host;
  const allowedHosts = [hostName, ...(options.allowedHosts ?? [])];
  const exposed = allowedHosts.find((name) => !isLoopback(name));
  if (exposed !== undefined && !identifies) {
    throw new ConfigError(
      `Serving on "${exposed}" would let anyone who reaches it act with your credentials. Give a \`caller\` hook that identifies each request, or \`oauth\`, or stay on 127.0.0.1.`,
    );
  }
  const service = createService(executor, options, identifies ? 'identified' : 'local');
  const sole = identifies ? undefined : service.checked(options);
  const handler = handlerFor(service, { ...options, allowedHosts }, sole);
  const listener = toNodeHandler(handler, { onerror: options.onError });
  const server = createServer((request, response) => void listener(request, response));
  try {
    await once(server.listen(port, host), 'listening');
  } catch (cause) {
    throw new ConfigError(`Cannot listen on port ${port} (${messageOf(cause)}). Choose another port.`, {
      cause,
    });
  }
  return {
    url: `http://${hostName}:${(server.address() as AddressInfo).port}/mcp`,
    async close() {
      server.close();
      await handler.close();
      server.closeAllConnections();
    },
  };
}
