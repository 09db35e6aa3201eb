import { fork } from 'node:child_process';
import { once } from 'node:events';
import { catalogFromSdl } from '@movie-agent/codegen';
import type { Catalog, Run, RunOptions } from '@movie-agent/runtime';
import { GraphQLClient } from 'graphql-request';
import { z } from 'zod';

const SDL = `
  enum Genre { FICTION HISTORY POETRY }
  type Author { id: ID! name: String! }
  type Book { id: ID! title: String! year: Int! genre: Genre! author: Author! }
  input BookFilter { title: String genre: Genre years: [Int!] }
  input NewBook { title: String! year: Int! genre: Genre! tags: [String!] }
  type Query { books(where: BookFilter, first: Int!): [Book!]! }
  type Mutation { addBooks(books: [NewBook!]!): Int! }`;

const DOCUMENTS = {
  books: `query books($where: BookFilter, $first: Int!) {
    books(where: $where, first: $first) { id title year genre author { id name } }
  }`,
  addBooks: 'mutation addBooks($books: [NewBook!]!) { addBooks(books: $books) }',
};

export type ToolName = keyof typeof DOCUMENTS;

export type Load = [tool: ToolName, args: object, calls: number, concurrency: number];

export const HEADERS = { authorization: 'Bearer 6f1d0c7be2a94b35a8c4d2e9f0716b53' };

export const RUN: RunOptions = {
  user: 'ann',
  role: 'reader',
  headers: () => HEADERS,
  approve: () => true,
  budget: { toolCalls: 1e9 },
};

const genre = z.enum(['FICTION', 'HISTORY', 'POETRY']);
const filter = z.object({ title: z.string(), genre, years: z.array(z.int()) }).partial();
const newBook = z.object({ title: z.string(), year: z.int(), genre, tags: z.array(z.string()).optional() });

export const ZOD_INPUTS = {
  books: z.object({ where: filter.optional(), first: z.int() }),
  addBooks: z.object({ books: z.array(newBook) }),
};

export const SMALL_QUERY = { where: { title: 'Works', genre: 'FICTION', years: [1950, 1951] }, first: 5 };

/** Both operations for the role `reader`, and copies of the query to make up `size` tools. */
export function catalogOf(size: number): Catalog {
  const catalog = catalogFromSdl(SDL, {
    operations: Object.values(DOCUMENTS).join('\n'),
    allow: 'books: reader\naddBooks: reader',
  });
  const query = catalog.tools.filter(({ kind }) => kind === 'query');
  const copies = Array.from({ length: size - 2 }, (_, index) =>
    query.map((tool) => ({ ...tool, name: `books${index}` })),
  );
  return { ...catalog, tools: [...catalog.tools, ...copies.flat()] };
}

export function guarded(run: Pick<Run, 'call'>): (name: ToolName, args: unknown) => Promise<string> {
  return async (name, args) => {
    const { status, text } = await run.call(name, args);
    if (status !== 'ok') throw new Error(text);
    return text;
  };
}

/** What a team writes by hand: validate with zod, send with graphql-request, give the model JSON. */
export function handWired(endpoint: string): (name: ToolName, args: unknown) => Promise<string> {
  const client = new GraphQLClient(endpoint, { headers: HEADERS });
  return async (name, args) =>
    JSON.stringify(await client.request<unknown, object>(DOCUMENTS[name], ZOD_INPUTS[name].parse(args)));
}

/** Starts the API in another process. */
export async function startApi(): Promise<{ endpoint: string; stop(): void }> {
  const child = fork(new URL('server.ts', import.meta.url));
  const [port] = await once(child, 'message');
  return { endpoint: `http://127.0.0.1:${port}/graphql`, stop: () => child.disconnect() };
}
