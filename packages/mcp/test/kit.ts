import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import {
  Client,
  StreamableHTTPClientTransport,
  type OAuthClientProvider,
} from '@modelcontextprotocol/client';
import { catalogFromSdl } from '@movie-agent/codegen';
import { createExecutor, type ExecutorOptions } from '@movie-agent/runtime';
import { createSchema, createYoga } from 'graphql-yoga';
import { onTestFinished, vi } from 'vitest';
import { serveHttp, type HttpOptions } from '../src/index.ts';

const SDL = `
  enum Shelf { FICTION POETRY }
  type Book { id: ID!, title: String! }
  type Query {
    "The books on a shelf."
    books(shelf: Shelf!): [Book!]!
  }
  type Mutation {
    "Changes a book's title."
    renameBook(id: ID!, title: String!): Book
  }`;

export const catalog = catalogFromSdl(SDL, { allow: 'books\nrenameBook: editor' });
export const RENAME = { name: 'renameBook', arguments: { id: '1', title: 'Emma' } };
export const BOOKS = { name: 'books', arguments: { shelf: 'POETRY' } };

export async function startApi() {
  const write = vi.fn(async (args) => args);
  const authorizations: (string | undefined)[] = [];
  const resolvers = {
    Query: { books: (_: unknown, { shelf }: { shelf: string }) => [{ id: '1', title: shelf }] },
    Mutation: { renameBook: (_: unknown, args: object) => write({ ...args }) },
  };
  const yoga = createYoga({ schema: createSchema({ typeDefs: SDL, resolvers }), logging: false });
  const server = createServer((request, response) => {
    authorizations.push(request.headers.authorization);
    void yoga(request, response);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  const endpoint = `http://127.0.0.1:${(server.address() as AddressInfo).port}/graphql`;
  return { endpoint, write, authorizations };
}

/** The API, and an MCP server in front of it. */
export async function start(options: Partial<HttpOptions> = {}, executorOptions: ExecutorOptions = {}) {
  const api = await startApi();
  const executor = createExecutor({ catalog, endpoint: api.endpoint, ...executorOptions });
  const server = await serveHttp(executor, { port: 0, role: 'editor', ...options });
  onTestFinished(async () => {
    await server.close();
    await executor.close();
  });
  return { ...api, ...server, executor };
}

export const PROTOCOLS = ['2025', '2026'] as const;

export interface ClientOptions {
  protocol?: (typeof PROTOCOLS)[number];
  elicit?: (message: string) => unknown;
  headers?: Record<string, string>;
  fetch?: typeof fetch;
  authProvider?: OAuthClientProvider;
}

function officialClient({ protocol = '2026', elicit }: ClientOptions) {
  const client = new Client(
    { name: 'test', version: '1.0.0' },
    {
      capabilities: elicit ? { elicitation: {} } : {},
      versionNegotiation: { mode: protocol === '2025' ? 'legacy' : { pin: '2026-07-28' } },
    },
  );
  if (elicit) {
    client.setRequestHandler('elicitation/create', async ({ params }) => {
      const reply = await elicit(params.message);
      return (typeof reply === 'string' ? { action: reply, content: { approve: true } } : reply) as never;
    });
  }
  onTestFinished(() => client.close());
  return client;
}

export async function connect(url: string, options: ClientOptions = {}) {
  const client = officialClient(options);
  const { headers, fetch, authProvider } = options;
  await client.connect(
    new StreamableHTTPClientTransport(new URL(url), { requestInit: { headers }, fetch, authProvider }),
  );
  return client;
}
