import { readFile } from 'node:fs/promises';
import { isDeepStrictEqual } from 'node:util';
import {
  checkDocuments,
  diffCatalogs,
  formatOf,
  generate,
  loadProjectSchema,
  renderOutput,
  type Generation,
} from '@movie-agent/codegen';
import { loadCatalog } from '@movie-agent/runtime';
import { messageOf } from '@movie-agent/runtime/internal';
import { isCatalogFile } from '../../open-executor.ts';
import { requireOutputs, type Sources } from '../../project/sources.ts';

export interface CheckReport extends ReturnType<typeof diffCatalogs> {
  ok: boolean;
  /** The files that `generate` would write differently, or that are missing. */
  stale: string[];
  /** The tools of the written catalog that the schema no longer accepts. */
  broken: ReturnType<typeof checkDocuments>;
  /** Why no catalog can be generated now. */
  error?: string;
}

const NO_CHANGES = { added: [], removed: [], changed: [], fields: [], gainedWrites: [] };

/** Generates in memory and compares with what is on disk. It writes nothing. */
export async function checkProject(sources: Sources): Promise<CheckReport> {
  requireOutputs(sources);
  const path = sources.out.find(isCatalogFile);
  // A catalog that cannot be read is stale, and there is nothing to compare tools with.
  const written = path === undefined ? undefined : await loadCatalog(path).catch(() => undefined);

  let generation: Generation;
  try {
    generation = await generate(sources);
  } catch (error) {
    const schema = await loadProjectSchema(sources.schema, sources);
    const broken = written ? checkDocuments(written, schema) : [];
    return { ok: false, stale: [], ...NO_CHANGES, broken, error: messageOf(error) };
  }

  const stale: string[] = [];
  for (const file of sources.out) {
    if (!(await holds(file, await renderOutput(generation, formatOf(file))))) stale.push(file);
  }
  if (stale.length === 0 || !written) return { ok: stale.length === 0, stale, ...NO_CHANGES, broken: [] };
  const broken = checkDocuments(written, generation.schema);
  return { ok: false, stale, ...diffCatalogs(written, generation.catalog), broken };
}

/** A checkout's line ends and a JSON formatter do not make a file stale. */
async function holds(file: string, expected: string): Promise<boolean> {
  try {
    const text = new TextDecoder().decode(await readFile(file));
    return file.endsWith('.json')
      ? isDeepStrictEqual(JSON.parse(text), JSON.parse(expected))
      : text.replaceAll('\r\n', '\n').trim() === expected.trim();
  } catch {
    return false;
  }
}
