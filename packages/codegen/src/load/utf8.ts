import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { ConfigError } from '@movie-agent/runtime';
import type { DocumentNode } from 'graphql';
import { displayPath } from '../problems.ts';

/** What Node puts in place of bytes that are not UTF-8. */
export const REPLACED = '\uFFFD';

export async function readUtf8(path: string): Promise<string> {
  const bytes = await readFile(path);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    const line = bytes.toString().split(REPLACED, 1).join('').split('\n').length;
    throw new ConfigError(`${displayPath(path)}:${line}: This file is not UTF-8. Save it as UTF-8.`);
  }
}

/** GraphQL's own loaders replace such bytes in silence, so a file in which they may have is read again. */
export async function requireUtf8(documents: readonly DocumentNode[]): Promise<void> {
  const sources = documents.flatMap(({ definitions }) => definitions.flatMap(({ loc }) => loc?.source ?? []));
  for (const { name, body } of new Set(sources)) {
    if (body.includes(REPLACED) && existsSync(name)) await readUtf8(name);
  }
}
