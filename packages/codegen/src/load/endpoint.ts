import { ConfigError } from '@movie-agent/runtime';
import { messageOf } from '@movie-agent/runtime/internal';
import type { LoadedFile } from './files.ts';

const TIMEOUT_MS = 60_000;
/** Older servers reject a question that they predate, so it is asked again with less. */
const QUESTIONS = [
  { oneOf: true, inputValueDeprecation: true },
  { oneOf: true },
  { inputValueDeprecation: true },
  {},
];

export async function loadEndpoint(
  url: string,
  headers: Record<string, string> | undefined,
): Promise<LoadedFile[]> {
  const { UrlLoader } = await import('@graphql-tools/url-loader');
  let failure: unknown;
  for (const question of QUESTIONS) {
    try {
      return await new UrlLoader().load(url, {
        ...question,
        headers,
        timeout: TIMEOUT_MS,
        assumeValid: true,
      });
    } catch (error) {
      failure = error;
      if (!/isOneOf|includeDeprecated|isDeprecated|deprecationReason/.test(messageOf(error))) break;
    }
  }
  // The address may hold a password or a key.
  const { origin, pathname } = new URL(url);
  throw new ConfigError(
    `Cannot read the schema at ${origin}${pathname}: ${messageOf(failure)}\n` +
      'Check that the server is up, that it allows introspection, and that it has the headers it needs.',
    { cause: failure },
  );
}
