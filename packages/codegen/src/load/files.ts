import { glob, readFile, stat } from 'node:fs/promises';
import { extname, resolve } from 'node:path';
import { ConfigError } from '@movie-agent/runtime';
import { messageOf } from '@movie-agent/runtime/internal';
import { GraphQLError, parse, Source, type DocumentNode, type GraphQLSchema } from 'graphql';
import { displayPath, locate } from '../problems.ts';
import { readUtf8, requireUtf8 } from './utf8.ts';

export interface LoadedFile {
  document?: DocumentNode | undefined;
  schema?: GraphQLSchema | undefined;
  /** Present when the document was parsed without locations, which take most of its memory. */
  source?: Source;
}

export interface LoadedFiles {
  files: LoadedFile[];
  /** Patterns that match nothing, and files that are not UTF-8. */
  problems: string[];
  unparsed: { path: string; problem: string }[];
}

type Contents = 'schema' | 'operations';

const GRAPHQL_FILE = /\.(?:gql|graphql)s?$/i;
const CODE_FILE = /\.(?:[cm]?[jt]sx?|vue|svelte|astro)$/;

/** Reads every file that the paths, folders and globs name. */
export async function loadFiles(
  pointers: readonly string[],
  what: Contents,
  cwd = process.cwd(),
): Promise<LoadedFiles> {
  const { files, problems, unparsed }: LoadedFiles = { files: [], problems: [], unparsed: [] };
  const paths = new Set<string>();
  const exclude = pointers.filter((pointer) => pointer.startsWith('!')).map((pointer) => pointer.slice(1));
  for (const pointer of pointers.filter((each) => !each.startsWith('!'))) {
    const matches = await expand(pointer, exclude, cwd);
    if (matches.length === 0) problems.push(`No ${what} file matches "${pointer}". Check the path.`);
    for (const path of matches) paths.add(path);
  }
  for (const path of [...paths].sort()) {
    try {
      files.push(...(await loadFile(path, what)));
    } catch (error) {
      if (error instanceof ConfigError) problems.push(error.message);
      else unparsed.push({ path, problem: problemIn(path, error) });
    }
  }
  return { files, problems, unparsed };
}

export function problemIn(path: string, error: unknown): string {
  return error instanceof GraphQLError && error.source
    ? locate(error)
    : `${displayPath(path)}: ${messageOf(error)}`;
}

async function expand(pointer: string, exclude: readonly string[], cwd: string): Promise<string[]> {
  const path = resolve(cwd, pointer);
  const entry = await stat(path).catch(() => undefined);
  if (entry && !entry.isDirectory()) return [path];
  const [pattern, base] = entry ? ['**/*.{graphql,graphqls,gql,gqls}', path] : [pointer, cwd];
  const matches: string[] = [];
  for await (const match of glob(pattern, { cwd: base, exclude })) {
    if (GRAPHQL_FILE.test(match) || CODE_FILE.test(match) || match.endsWith('.json'))
      matches.push(resolve(base, match));
  }
  return matches;
}

/** A loader is imported only for the files that need it: the one for source code brings a whole parser. */
async function loadFile(path: string, what: Contents): Promise<LoadedFile[]> {
  if (CODE_FILE.test(path)) {
    // Operations stand in template literals. Without one, a file need not be parsed, nor be parseable.
    if (!(await readFile(path)).includes('`')) return [];
    const { CodeFileLoader } = await import('@graphql-tools/code-file-loader');
    const loader = new CodeFileLoader({ noRequire: true, pluckConfig: { skipIndent: true } });
    return checkedForUtf8((await loader.handleSinglePath(path, {})) ?? []);
  }
  const text = await readUtf8(path);
  if (extname(path).toLowerCase() === '.json') {
    const { JsonFileLoader } = await import('@graphql-tools/json-file-loader');
    return [new JsonFileLoader().handleFileContent(displayPath(path), text, { assumeValid: true })];
  }
  if (what === 'schema' && /^[ \t]*# *import .*["']/m.test(text)) {
    const { GraphQLFileLoader } = await import('@graphql-tools/graphql-file-loader');
    return checkedForUtf8([new GraphQLFileLoader().handleFileContent(text, path, {})]);
  }
  // That loader would take an unfinished file that starts with a comment for an empty one.
  if (isBlank(text)) return [];
  const source = new Source(text, path);
  // Comments are kept only with locations.
  if (what === 'operations' && text.includes('#')) return [{ document: parse(source) }];
  return [{ document: parse(source, { noLocation: true }), source }];
}

async function checkedForUtf8(files: LoadedFile[]): Promise<LoadedFile[]> {
  await requireUtf8(documentsOf(files));
  return files;
}

export function documentsOf(files: readonly LoadedFile[]): DocumentNode[] {
  return files.flatMap(({ document }) => document ?? []);
}

/** For a message that names the line. */
export function locatedDocumentsOf(files: readonly LoadedFile[]): DocumentNode[] {
  return files.flatMap(({ document, source }) => (source ? parse(source) : (document ?? [])));
}

function isBlank(text: string): boolean {
  return !/^[^\S\r\n]*[^#\s]/m.test(text);
}
