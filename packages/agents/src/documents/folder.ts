import { readdir, readFile, realpath, stat } from 'node:fs/promises';
import { join, sep } from 'node:path';
import { ConfigError } from '@movie-agent/runtime';
import { messageOf } from '@movie-agent/runtime/internal';
import { splitPassages, type Passage } from './passages.ts';

const DOCUMENT = /\.(txt|text|md|markdown|mdx)$/i;
const PLAIN_TEXT = /\.te?xt$/i;
const MAX_FILE_BYTES = 20_000_000;
const MAX_FOLDER_BYTES = 100_000_000;

export interface DocumentFile {
  source: string;
  bytes: number;
  /** Changes whenever the file does. */
  stamp: string;
  /** Why it cannot be indexed. */
  problem?: string;
}

/** The text and Markdown files at any depth, apart from hidden ones and `node_modules`. */
export async function listDocuments(folder: string): Promise<DocumentFile[]> {
  const root = await realpath(folder);
  const files = await walk(root, '');
  if (files.reduce((total, { bytes }) => total + bytes, 0) > MAX_FOLDER_BYTES) {
    throw new ConfigError(
      `${folder} holds more than ${MAX_FOLDER_BYTES / 1e6} MB of text. Search a part of it.`,
    );
  }
  return files;
}

async function walk(root: string, prefix: string): Promise<DocumentFile[]> {
  const entries = await readdir(join(root, prefix), { withFileTypes: true });
  const found = entries.map(async (entry) => {
    const source = prefix + entry.name;
    if (entry.name.startsWith('.') || entry.name === 'node_modules') return [];
    if (entry.isDirectory()) return walk(root, `${source}/`);
    return DOCUMENT.test(source) ? [await describe(root, source, entry.isSymbolicLink())] : [];
  });
  return (await Promise.all(found)).flat();
}

async function describe(root: string, source: string, isLink: boolean): Promise<DocumentFile> {
  const skip = (problem: string): DocumentFile => ({ source, bytes: 0, stamp: problem, problem });
  const path = join(root, source);
  const stats = await stat(path).catch(() => undefined);
  if (!stats?.isFile()) return skip('It is not a readable file.');
  if (isLink && !(await realpath(path)).startsWith(root + sep)) return skip('It links outside the folder.');
  if (stats.size > MAX_FILE_BYTES) return skip(`It is larger than ${MAX_FILE_BYTES / 1e6} MB.`);
  return { source, bytes: stats.size, stamp: `${stats.size} ${stats.mtimeMs} ${stats.ctimeMs}` };
}

export async function readPassages(
  folder: string,
  file: DocumentFile,
): Promise<DocumentFile & { passages: Passage[] }> {
  if (file.problem) return { ...file, passages: [] };
  try {
    const content = new TextDecoder('utf-8', { fatal: true }).decode(
      await readFile(join(folder, file.source)),
    );
    return { ...file, passages: splitPassages(file.source, content, !PLAIN_TEXT.test(file.source)) };
  } catch (error) {
    // The first clause alone: the rest of a file error is a path, and the model reads this.
    return {
      ...file,
      passages: [],
      problem: `It cannot be read as UTF-8 text (${messageOf(error).split(',')[0]}).`,
    };
  }
}
