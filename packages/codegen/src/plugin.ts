import type { PluginFunction } from '@graphql-codegen/plugin-helpers';
import { ConfigError } from '@movie-agent/runtime';
import type { DocumentNode } from 'graphql';
import { buildCatalog, type Generation } from './build-catalog.ts';
import { documentsOf, type LoadedFile } from './load/files.ts';
import { importedFragments } from './load/imports.ts';
import { loadAllowList } from './load/load-project.ts';
import { REPLACED, requireUtf8 } from './load/utf8.ts';
import type { CatalogOptions } from './options.ts';
import { formatOf, renderOutput, type OutputFormat } from './render/formats.ts';
import { describeGeneration } from './report.ts';

export interface PluginConfig extends CatalogOptions {
  /** The allow-list's path, from the working directory. */
  allow?: string;
  /** @defaultValue what the output's ending says */
  format?: OutputFormat;
  /** graphql-codegen's own option. The plugin then validates the operations itself. */
  skipDocumentsValidation?: unknown;
}

/** Outputs of one schema share a report, which is printed once. */
const reported = new WeakMap<object, string>();

export const plugin: PluginFunction<PluginConfig, string> = async (schema, files, config, info) => {
  const format = config.format ?? formatOf(info?.outputFile ?? '.ts');
  // Read on every run, so that watch mode sees the current list.
  const allow = config.allow === undefined ? undefined : await loadAllowList(config.allow);
  const given = documentsOf(files);
  const warnings: string[] = [];
  const documents = [...given, ...(await importedFragments(given, warnings))];
  // Only graphql-codegen passes `allPlugins`.
  const prevalidated = info?.allPlugins !== undefined && !config.skipDocumentsValidation;
  const generation = buildCatalog({ ...config, schema, documents, allow }, { prevalidated });
  await refuseReplacedLetters(generation, documents);
  generation.warnings.push(...warnings);

  const report = describeGeneration(generation).join('\n');
  if (report !== '' && reported.get(schema) !== report) console.warn(report);
  reported.set(schema, report);
  return renderOutput(generation, format);
};

/** graphql-codegen has read the files already, and replaced whatever in them was not UTF-8. */
async function refuseReplacedLetters(
  { schema, catalog }: Generation,
  documents: DocumentNode[],
): Promise<void> {
  const { extendedSources } = schema.extensions as { extendedSources?: LoadedFile[] };
  await requireUtf8([...documents, ...documentsOf(extendedSources ?? [])]);
  if (extendedSources) return;
  // Of introspection JSON it keeps no source, so only the replaced letters can tell.
  const words = catalog.tools.map(({ description, variables }) => [description, variables]);
  const garbled = JSON.stringify([words, catalog.types])
    .split('"')
    .find((text) => text.includes(REPLACED));
  if (garbled)
    throw new ConfigError(`The schema is not UTF-8: letters are lost in "${garbled}". Save it as UTF-8.`);
}
