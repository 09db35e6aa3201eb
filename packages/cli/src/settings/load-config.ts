import { isUtf8 } from 'node:buffer';
import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { basename } from 'node:path';
import { ConfigError } from '@movie-agent/runtime';
import { importModule, isRecord, messageOf } from '@movie-agent/runtime/internal';
import { describeError } from '../errors.ts';
import type { Config } from './config.ts';

const CONFIG_FILES = ['ts', 'mts', 'js', 'mjs', 'json'].map((extension) => `movie-agent.config.${extension}`);

/** The config file in the working directory, if there is one. */
export function findConfig(): string | undefined {
  const found = CONFIG_FILES.filter((file) => existsSync(file));
  if (found.length > 1) throw new ConfigError(`Found ${found.join(' and ')}. Keep one, or pass --config.`);
  return found[0];
}

export async function loadConfig(file: string): Promise<Config> {
  if (!existsSync(file)) throw new ConfigError(`There is no config file at ${file}. Check --config.`);
  const config = await read(file).catch((cause: unknown) => {
    throw new ConfigError(`Could not load ${file}${lineOf(cause, file)}: ${describeError(cause)}`, { cause });
  });
  if (!isRecord(config)) {
    throw new ConfigError(`${file} must hold one object, as in: export default defineConfig({ … })`);
  }
  const { configProblems } = await import('./check-config.ts');
  const problems = configProblems(config);
  if (problems.length > 0) throw new ConfigError([`Fix ${file}:`, ...problems].join('\n  '));
  return config;
}

async function read(file: string): Promise<unknown> {
  const bytes = await readFile(file);
  if (!isUtf8(bytes)) throw new Error('It is not UTF-8. Save it as UTF-8.');
  if (!/\.json$/i.test(file)) return (await importModule(file))['default'];
  try {
    return JSON.parse(new TextDecoder().decode(bytes));
  } catch (cause) {
    // Node quotes the text around the mistake, which may be a credential.
    throw new Error(messageOf(cause).replace(/, (?:\.{3})?"[^]* is not valid JSON$/, ' in JSON'), { cause });
  }
}

/** Node gives the place of a mistake only in the stack. */
function lineOf(error: unknown, file: string): string {
  const place =
    error instanceof Error ? error.stack?.split('\n').find((line) => line.includes(basename(file))) : '';
  return /(:\d+)(:\d+\)?)?$/.exec(place ?? '')?.[1] ?? '';
}
