import { readFile, rename, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { deserialize, serialize } from 'node:v8';
import { ConfigError } from '@movie-agent/runtime';
import { makeFolder, messageOf, type Vectors } from '@movie-agent/runtime/internal';
import type { DocumentFile } from './folder.ts';
import type { Passage } from './passages.ts';

const SIGNATURE = 'movie-agent document index ';
/** Raise it when passages, terms or this layout change. */
const HEADER = Buffer.from(`${SIGNATURE}1\n`);

export type IndexedFile = DocumentFile & { passages: Passage[] };

export interface SavedIndex {
  files: Map<string, IndexedFile>;
  /** MiniSearch's own JSON. */
  lexical: string;
  embedderId: string | undefined;
  vectors: Vectors;
}

/** Gives nothing for an index that is missing, damaged or of another version, since it can be built again. */
export async function loadIndex(path: string): Promise<SavedIndex | undefined> {
  const bytes = await readFile(path).catch(() => Buffer.alloc(0));
  if (!SIGNATURE.startsWith(bytes.toString('latin1', 0, SIGNATURE.length))) {
    throw new ConfigError(
      `${path} is not a document index, and would be overwritten. Choose another \`indexFile\`.`,
    );
  }
  try {
    return HEADER.equals(bytes.subarray(0, HEADER.length))
      ? deserialize(bytes.subarray(HEADER.length))
      : undefined;
  } catch {
    return undefined;
  }
}

/** Searching works without the file, so a read-only disk is only a warning. */
export async function saveIndex(path: string, index: SavedIndex): Promise<void> {
  const draft = `${path}.${crypto.randomUUID()}`;
  try {
    await makeFolder(dirname(path));
    // It holds the documents' text, which others may not be allowed to read.
    await writeFile(draft, [HEADER, serialize(index)], { mode: 0o600 });
    await rename(draft, path);
  } catch (error) {
    process.emitWarning(`The document index was not saved: ${messageOf(error)}. Set \`indexFile\`.`);
  }
}
