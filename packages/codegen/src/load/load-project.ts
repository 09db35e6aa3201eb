import { readFile } from 'node:fs/promises';
import { resolve } from 'node:path';
import { ConfigError } from '@movie-agent/runtime';
import { messageOf } from '@movie-agent/runtime/internal';
import type { DocumentNode } from 'graphql';
import { parseAllowList, type AllowList } from '../allow-list.ts';
import { buildCatalog, type Generation } from '../build-catalog.ts';
import type { CatalogOptions } from '../options.ts';
import { displayPath, throwProblems } from '../problems.ts';
import { documentsOf, loadFiles, locatedDocumentsOf } from './files.ts';
import { loadProjectSchema, type SchemaOptions } from './load-schema.ts';

export interface GenerateOptions extends CatalogOptions, SchemaOptions {
  /** Files, folders, globs or an endpoint's URL. */
  schema: string | readonly string[];
  /** Files, folders or globs. A leading `!` excludes. */
  operations?: string | readonly string[];
  /** The allow-list's path. */
  allow?: string;
}

/**
 * Loads a project's files and builds its catalog. Nothing is written.
 *
 * @example
 * const generation = await generate({ schema: 'schema.graphql', all: true });
 * await writeOutputs(generation, [{ path: 'generated/tools.ts' }]);
 */
export async function generate(options: GenerateOptions): Promise<Generation> {
  const allow = options.allow === undefined ? undefined : await loadAllowList(options.allow, options);
  const problems: string[] = [];
  const files = await loadFiles([options.operations ?? []].flat(), 'operations', problems, options.cwd);

  const schema = await loadProjectSchema(options.schema, options);
  const build = (documents: DocumentNode[]): Generation =>
    buildCatalog({ ...options, schema, documents, allow }, { problems: [...problems] });
  try {
    return build(documentsOf(files));
  } catch {
    // It fails again, this time with the file and line of each problem.
    return build(locatedDocumentsOf(files));
  }
}

export async function loadOperations(
  pointers: string | readonly string[],
  { cwd }: { cwd?: string } = {},
): Promise<DocumentNode[]> {
  const problems: string[] = [];
  const files = await loadFiles([pointers].flat(), 'operations', problems, cwd);
  throwProblems(problems);
  return locatedDocumentsOf(files);
}

export async function loadAllowList(path: string, { cwd = '.' }: { cwd?: string } = {}): Promise<AllowList> {
  if (typeof path !== 'string') throw new ConfigError('"allow" must be the path of an allow-list file.');
  const file = resolve(cwd, path);
  const text = await readFile(file, 'utf8').catch((error: unknown) => {
    throw new ConfigError(`Cannot read the allow-list ${path}: ${messageOf(error)}`, { cause: error });
  });
  return parseAllowList(text, displayPath(file));
}
