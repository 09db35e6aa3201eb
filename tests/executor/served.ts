import { catalogFromSdl } from '@movie-agent/codegen';
import { createExecutor, type ExecutorOptions } from '@movie-agent/runtime';
import { buildSchema, graphql } from 'graphql';
import { onTestFinished } from 'vitest';
import { startShop } from '../shop/shop.ts';

/** A graphql-js server for one test, and an executor with the catalog of its schema. */
export async function serve(
  sdl: string,
  rootValue: object,
  sources: Parameters<typeof catalogFromSdl>[1] = {},
  options: ExecutorOptions = {},
) {
  const schema = buildSchema(sdl);
  const server = await startShop(({ query, variables }) =>
    graphql({ schema, source: query, variableValues: variables, rootValue }),
  );
  const catalog = catalogFromSdl(sdl, sources);
  const executor = createExecutor({ catalog, endpoint: server.endpoint, ...options });
  onTestFinished(async () => {
    await executor.close();
    await server[Symbol.asyncDispose]();
  });
  return { executor, catalog, sent: () => server.received.map(({ variables }) => variables) };
}
