import { existsSync } from 'node:fs';
import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { diffCatalogs, generate, renderOperationFile, type Generation } from '@movie-agent/codegen';
import type { CatalogTool } from '@movie-agent/runtime';
import { didYouMean } from '@movie-agent/runtime/internal';
import { UsageError } from '../../errors.ts';
import { sourcesOf } from '../../project/sources.ts';
import type { SourceFlags } from '../../settings/flags.ts';
import type { Settings } from '../../settings/settings.ts';
import { counted, note, print, printJson } from '../../terminal/output.ts';
import { describeDiff } from '../check/describe-check.ts';

export async function run(
  settings: Settings & SourceFlags & { dir: string },
  ...names: string[]
): Promise<boolean> {
  const { dir } = settings;
  const sources = await sourcesOf(settings);
  const before = await generate(sources);
  const files = toolsToEject(before, names).map((tool) => ({
    tool,
    path: join(dir, `${tool.name}.graphql`),
  }));
  const taken = files.find(({ path }) => existsSync(path));
  if (taken)
    throw new UsageError(`${taken.path} already exists, so nothing was written. Choose another --dir.`);

  await mkdir(dir, { recursive: true });
  // Where letter case does not tell files apart, `wx` keeps one tool from replacing another.
  for (const { tool, path } of files) await writeFile(path, renderOperationFile(tool), { flag: 'wx' });

  const after = await generate(sources);
  const unread = files.filter(({ tool }) => after.generated.includes(tool.name)).map(({ path }) => path);
  const changes = diffCatalogs(before.catalog, after.catalog);
  if (settings.json) printJson({ files: files.map(({ path }) => path), unread, ...changes });
  else print([`Wrote ${counted(files.length, 'operation')} to ${dir}.`, ...describeDiff(changes)].join('\n'));
  note(
    unread.length > 0
      ? `Not in use yet: ${unread.join(', ')}. generate.operations must cover ${dir}, and an allow-list must name each tool with no "Query." or "Mutation." in front. Then run \`movie-agent generate\`.`
      : 'Edit the files, then run `movie-agent generate`.',
  );
  return true;
}

function toolsToEject({ catalog, generated }: Generation, names: readonly string[]): CatalogTool[] {
  const stray = names.find((name) => !generated.includes(name));
  if (stray !== undefined) {
    if (catalog.tools.some(({ name }) => name === stray))
      throw new UsageError(`"${stray}" is hand-written already.`);
    throw new UsageError(`No tool is named "${stray}".${didYouMean(stray, generated)}`);
  }
  if (generated.length === 0) throw new UsageError('Every tool is hand-written already.');
  return catalog.tools.filter(({ name }) => (names.length > 0 ? names : generated).includes(name));
}
