import type { HeaderValues } from '@movie-agent/runtime';
import { UsageError } from '../errors.ts';
import type { GenerateConfig } from '../settings/config.ts';
import { resolveHeaders } from '../settings/credentials.ts';
import { isUrl, type SourceFlags } from '../settings/flags.ts';
import type { Settings } from '../settings/settings.ts';
import { isSameFile } from './paths.ts';

/** Everything that codegen needs to read a project, and the files that it writes. */
export interface Sources extends GenerateConfig {
  schema: string[];
  out: string[];
  headers: HeaderValues;
}

/** Lays the flags over the config's `generate`. With both --schema and --out, the flags stand alone. */
export async function sourcesOf(settings: Settings & SourceFlags): Promise<Sources> {
  const config = settings.schema && settings.out ? {} : (settings.generate ?? {});
  const schema = [settings.schema ?? config.schema ?? []].flat();
  if (schema.length === 0) {
    throw new UsageError('No schema is set. Pass --schema FILE|URL, or run `movie-agent init`.');
  }
  const [remote, ...others] = schema.filter(isUrl);
  const { allow, all } = settings.allow !== undefined || settings.all ? settings : config;
  const sources = {
    ...config,
    schema,
    operations: settings.operations ?? config.operations,
    allow,
    all,
    outputSchemas: settings.outputSchemas ?? config.outputSchemas,
    out: [settings.out ?? config.out ?? settings.catalog ?? []].flat(),
    // Codegen sends one set of headers to every URL, so the config's go only when there is one.
    headers: remote && others.length === 0 ? await resolveHeaders(settings, remote) : settings.headers,
  };
  const inputs = [schema, sources.operations ?? [], allow ?? [], settings.configFile ?? []].flat();
  const input = sources.out.find((path) => inputs.some((other) => isSameFile(path, other)));
  if (input) throw new UsageError(`${input} is an input, and would be overwritten. Choose another --out.`);
  return sources;
}

export function requireOutputs({ out }: Sources): void {
  if (out.length === 0) throw new UsageError('No output is set. Pass --out FILE, ending in .ts or .json.');
}
