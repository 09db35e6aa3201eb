import { createRequire } from 'node:module';
import { resolve } from 'node:path';
import { Kind, parse, Source, type DocumentNode } from 'graphql';
import { problemIn } from './files.ts';
import { readUtf8 } from './utf8.ts';

/** `#import "./a.graphql"`, or `# import A from "./a.graphql"`. */
const IMPORT_LINE = /^[ \t]*# *import [^"'\r\n]*["']([^"'\r\n]+)["']/gm;

/**
 * The fragments of the files that `#import` lines reach. Their operations are left out, and become no tools.
 * graphql-tools can follow these lines too, but loses the comments that describe operations.
 */
export async function importedFragments(
  documents: readonly DocumentNode[],
  warnings: string[],
): Promise<DocumentNode[]> {
  const sources = documents.flatMap(({ definitions }) => definitions[0]?.loc?.source ?? []);
  const seen = new Set(sources.map(({ name }) => resolve(name)));
  const imported: DocumentNode[] = [];
  for (const { name, body } of sources) {
    for (const [, specifier = ''] of body.matchAll(IMPORT_LINE)) {
      const path = findImport(specifier, resolve(name));
      if (path === undefined || seen.has(path)) continue;
      seen.add(path);
      const source = new Source(await readUtf8(path), path);
      sources.push(source);
      try {
        const definitions = parse(source).definitions.filter(({ kind }) => kind === Kind.FRAGMENT_DEFINITION);
        imported.push({ kind: Kind.DOCUMENT, definitions });
      } catch (error) {
        // It is an error only for a tool that needs one of the file's fragments, which validation then names.
        warnings.push(`Skipped an #import that cannot be parsed. ${problemIn(path, error)}`);
      }
    }
  }
  return imported;
}

/** A bundler's alias cannot be resolved here. Its fragments may still stand among the operations. */
function findImport(specifier: string, importer: string): string | undefined {
  for (const request of [specifier, `./${specifier}`]) {
    try {
      return createRequire(importer).resolve(request);
    } catch {
      continue;
    }
  }
  return undefined;
}
