import { mkdir } from 'node:fs/promises';
import { dirname } from 'node:path';
import { ConfigError } from '@movie-agent/runtime';
import { messageOf } from '@movie-agent/runtime/internal';
import type { Generation } from '../build-catalog.ts';
import { formatOf, renderOutput, type OutputFormat } from './formats.ts';

export interface Output {
  path: string;
  /** @defaultValue what the path's ending says */
  format?: OutputFormat;
}

/** Renders every output before it writes any, and replaces each file in one step. */
export async function writeOutputs(generation: Generation, outputs: readonly Output[]): Promise<void> {
  const { default: writeFileAtomic } = await import('write-file-atomic');
  const files = await Promise.all(
    outputs.map(async ({ path, format }) => ({
      path,
      text: await renderOutput(generation, format ?? formatOf(path)),
    })),
  );
  for (const { path, text } of files) {
    try {
      await mkdir(dirname(path), { recursive: true });
      await writeFileAtomic(path, text);
    } catch (error) {
      throw new ConfigError(`Cannot write ${path}: ${messageOf(error)}`, { cause: error });
    }
  }
}
