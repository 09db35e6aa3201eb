import { messageOf } from '@movie-agent/runtime/internal';
import { startMovieDb } from './server.ts';

try {
  const { endpoint } = await startMovieDb({ port: Number(process.env['PORT'] ?? 4000) });
  console.error(`The Movie Database is at ${endpoint}. Its data lasts until you stop it.`);
} catch (error) {
  console.error(`error: ${messageOf(error)}. Set PORT to a free port.`);
  process.exitCode = 1;
}
