import type { Catalog } from '@movie-agent/runtime';
import { prepareArguments, type PreparedArguments } from '../../packages/runtime/src/arguments/prepare.ts';

export function prepare(catalog: Catalog, name: string, args: unknown): PreparedArguments {
  const tool = catalog.tools.find((each) => each.name === name);
  if (!tool) throw new Error(`The catalog has no tool "${name}".`);
  return prepareArguments(tool, catalog.types, args);
}
