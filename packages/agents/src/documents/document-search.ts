import { createHash } from 'node:crypto';
import { statSync } from 'node:fs';
import { resolve } from 'node:path';
import { ConfigError, type Embedder, type FunctionTool } from '@movie-agent/runtime';
import { functionTool } from '@movie-agent/runtime/internal';
import { DATA_FOLDER } from '@movie-agent/runtime/internal';
import type { DocumentIndex, DocumentStats, FoundPassage } from './document-index.ts';

const DEFAULT_LIMIT = 4;
const SMALL_FOLDER = 50;
const LARGE_FOLDER_RECHECK_MS = 2000;

export interface DocumentOptions {
  /** Its text and Markdown files are searched, at any depth. */
  folder: string;
  /** Makes the search match by meaning as well as by words. */
  embedder?: Embedder;
  /** Where the index is kept between runs. @defaultValue a file in `.movie-agent/` */
  indexFile?: string;
  /** The roles that may use the tools. @defaultValue everyone */
  roles?: readonly string[];
}

export interface DocumentSearch {
  tools: readonly [
    FunctionTool<'search_documents', { query: string; limit?: number }, FoundPassage[]>,
    FunctionTool<'document_stats', Record<never, never>, DocumentStats>,
  ];
  search(query: string, limit?: number): Promise<FoundPassage[]>;
  /** Also brings the index up to date, so a large one can be built before the first question. */
  stats(): Promise<DocumentStats>;
}

/**
 * Search over a folder of text and Markdown. The index is built on first use, and follows the files.
 *
 * @example
 * const agent = defineAgent({ driver, tools: documentSearch({ folder: 'handbook' }).tools });
 */
export function documentSearch(options: DocumentOptions): DocumentSearch {
  const current = currentIndex(options);
  const { roles } = options;
  const search: DocumentSearch['search'] = async (query, limit = DEFAULT_LIMIT) =>
    (await current()).search(query, limit);
  const stats: DocumentSearch['stats'] = async () => (await current()).stats();
  return {
    search,
    stats,
    tools: [
      functionTool({
        name: 'search_documents',
        description: 'Searches the documents, and gives the best passages with their source.',
        roles,
        variables: {
          query: { type: 'String!', description: 'A question or keywords', constraints: { maxLength: 2000 } },
          limit: { type: 'Int', default: DEFAULT_LIMIT, constraints: { minimum: 1, maximum: 20 } },
        },
        execute: ({ query, limit }: { query: string; limit?: number }) => search(query, limit ?? undefined),
      }),
      functionTool({
        name: 'document_stats',
        description: 'Counts the documents and passages that can be searched.',
        roles,
        variables: {},
        execute: stats,
      }),
    ],
  };
}

/** Gives the index once it matches the folder. Callers that arrive during a refresh share it. */
function currentIndex({
  folder: given,
  embedder,
  indexFile: file,
}: DocumentOptions): () => Promise<DocumentIndex> {
  const folder = resolve(given);
  if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory()) {
    throw new ConfigError(`There is no folder at ${folder}. Give \`folder\` the path of your documents.`);
  }
  const name = createHash('sha256').update(`${folder}\n${embedder?.id}`).digest('hex').slice(0, 16);
  const indexFile = resolve(file ?? `${DATA_FOLDER}/documents-${name}.index`);
  let index: DocumentIndex | undefined;
  let refreshing: Promise<DocumentIndex> | undefined;
  let freshUntil = 0;

  async function refresh(): Promise<DocumentIndex> {
    index ??= await (await import('./document-index.ts')).DocumentIndex.open({ folder, indexFile, embedder });
    if (Date.now() < freshUntil) return index;
    await index.refresh();
    freshUntil = index.stats().documents > SMALL_FOLDER ? Date.now() + LARGE_FOLDER_RECHECK_MS : 0;
    return index;
  }
  return () => (refreshing ??= refresh().finally(() => (refreshing = undefined)));
}
