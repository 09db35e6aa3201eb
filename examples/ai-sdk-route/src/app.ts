import { join } from 'node:path';
import { getRequestListener } from '@hono/node-server';
import { createExecutor, memoryStore, type Approvals } from '@movie-agent/runtime';
import { startMovieDb, type MovieDb } from 'movie-db';
import { createServer } from 'vite';
import { catalog } from '../../../generated/tools.ts';
import { chat, type Services } from './route.ts';

export interface App {
  url: string;
  approvals: Approvals;
  movieDb: MovieDb;
  close(): Promise<void>;
}

/** Serves the page and its route on the loopback address, for the Movie Database's sample user. */
export async function startApp(model: Services['model']): Promise<App> {
  const movieDb = await startMovieDb();
  const executor = createExecutor({
    catalog,
    endpoint: movieDb.endpoint,
    // With `openStore`, each request can go to another replica.
    store: memoryStore(),
    // Deleting a watchlist takes a manager.
    selfApproval: ({ tool }) => tool !== 'deleteWatchlist',
  });
  executor.startWorker({ credentials: ({ user }) => ({ headers: () => movieDb.login(user) }) });
  const services: Services = {
    executor,
    model,
    authenticate: () => ({ user: 'demo', role: 'concierge', headers: () => movieDb.login('demo') }),
  };

  const listener = getRequestListener((request) => chat(services, request), { overrideGlobalObjects: false });
  const server = await createServer({
    root: join(import.meta.dirname, '../page'),
    logLevel: 'warn',
    server: { host: '127.0.0.1', port: 0, cors: false },
    plugins: [
      {
        name: 'chat',
        configureServer: ({ middlewares }) =>
          void middlewares.use('/api/chat', (request, response) => void listener(request, response)),
      },
    ],
  });
  await server.listen();
  return {
    url: server.resolvedUrls?.local[0] ?? '',
    approvals: executor.approvals,
    movieDb,
    async close() {
      await server.close();
      await executor.close();
      await movieDb.close();
    },
  };
}
