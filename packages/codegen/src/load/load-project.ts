import { readFile } from 'node:fs/promises';
import { resolve } from 'node:path';
import { ConfigError } from '@movie-agent/runtime';
import { messageOf } from '@movie-agent/runtime/internal';
import type { DocumentNode } from 'graphql';
import { parseAllowList, type AllowList } from '../allow-list.ts';
import { buildCatalog, type Generation } from '../build-catalog.ts';
import type { CatalogOptions } from '../options.ts';
import { displayPath, throwProblems } from '../problems.ts';
import { documentsOf, loadFiles, locatedDocumentsOf, type LoadedFile } from './files.ts';
import { importedFragments } from './imports.ts';
import { loadProjectSchema, type SchemaOptions } from './load-schema.ts';
import { readUtf8 } from './utf8.ts';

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
  const { files, problems, warnings } = await loadOperationFiles(
    options.operations ?? [],
    allow,
    options.cwd,
  );
  const schema = await loadProjectSchema(options.schema, options);
  const build = (documents: DocumentNode[]): Generation => {
    const generation = buildCatalog({ ...options, schema, documents, allow }, { problems: [...problems] });
    return { ...generation, warnings: [...warnings, ...generation.warnings] };
  };
  try {
    return build(documentsOf(files));
  } catch {
    // It fails again, this time with the file and line of each problem.
    return build(locatedDocumentsOf(files));
  }
}

/** With `allow`, a file that cannot be parsed is passed over unless the list needs it. */
export async function loadOperations(
  pointers: string | readonly string[],
  { cwd, allow }: { cwd?: string; allow?: AllowList } = {},
): Promise<DocumentNode[]> {
  const { files, problems } = await loadOperationFiles(pointers, allow, cwd);
  throwProblems(problems);
  return locatedDocumentsOf(files);
}

async function loadOperationFiles(
  pointers: string | readonly string[],
  allow: AllowList | undefined,
  cwd: string | undefined,
): Promise<{ files: LoadedFile[]; problems: string[]; warnings: string[] }> {
  const { files, problems, unparsed } = await loadFiles([pointers].flat(), 'operations', cwd);
  const warnings: string[] = [];
  for (const { path, problem } of unparsed) {
    if (!allow || (await mayDefineListed(path, allow))) problems.push(problem);
    else warnings.push(`Skipped a file that cannot be parsed. ${problem}`);
  }
  const imported = await importedFragments(documentsOf(files), warnings);
  return { files: [...files, ...imported.map((document) => ({ document }))], problems, warnings };
}

/** Were such a file skipped, a root field of that name could stand in for its operation, without the guards. */
async function mayDefineListed(path: string, allow: AllowList): Promise<boolean> {
  const text = await readFile(path, 'utf8').catch(() => undefined);
  if (text === undefined) return true;
  const names = new Set(allow.map(({ name }) => name.toLowerCase()));
  // The keyword may be the very thing that is misspelt.
  const headings = text
    .toLowerCase()
    .matchAll(/(?<=\b(?:query|mutation)\s{1,99}|^[ \t]{0,99}\w{1,12} )\w+/gm);
  return headings.some(([name]) => names.has(name));
}

export async function loadAllowList(path: string, { cwd = '.' }: { cwd?: string } = {}): Promise<AllowList> {
  if (typeof path !== 'string') throw new ConfigError('"allow" must be the path of an allow-list file.');
  const file = resolve(cwd, path);
  const text = await readUtf8(file).catch((error: unknown) => {
    if (error instanceof ConfigError) throw error;
    throw new ConfigError(`Cannot read the allow-list ${path}: ${messageOf(error)}`, { cause: error });
  });
  return parseAllowList(text, displayPath(file));
}
