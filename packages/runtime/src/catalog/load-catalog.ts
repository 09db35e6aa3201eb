import { nodeModule } from '#host';
import { ConfigError, messageOf } from '../base/errors.ts';
import { importModule } from './import-module.ts';
import type { Catalog } from './catalog.ts';
import { readCatalog } from './read-catalog.ts';

/** Reads a catalog from a `.json` file, or from a module that exports `catalog`. */
export async function loadCatalog(path: string): Promise<Catalog> {
  const catalog = await read(path).catch((error: NodeJS.ErrnoException) => {
    const problem =
      error.code === 'ENOENT' ? `There is no catalog at ${path}` : `Cannot read ${path}: ${messageOf(error)}`;
    throw new ConfigError(`${problem}. Write one with \`movie-agent generate\`.`, { cause: error });
  });
  return readCatalog(catalog, path);
}

async function read(path: string): Promise<unknown> {
  if (/\.[cm]?[jt]s$/.test(path)) return (await importModule(path)).catalog;
  return JSON.parse(new TextDecoder().decode(await nodeModule('node:fs/promises').readFile(path)));
}
