import type { Catalog, CatalogTool } from './catalog.ts';

const PARTIAL_NOTE = 'describe_tool explains inputs not shown.';
// Format 1 printed each document with one selection to a line.
const ALIAS = /^ *(\w+): (\w+)/gm;

/** Format 1 held some facts only in its text. They are read out once, here. */
export function fromFormat1(catalog: Catalog): Catalog {
  return { ...catalog, formatVersion: 2, tools: catalog.tools.map(withFacts) };
}

function withFacts(tool: CatalogTool): CatalogTool {
  const aliases = Array.from(
    tool.document.matchAll(ALIAS),
    ([, alias = '', field = '']): [string, string] => [alias, field],
  );
  return {
    ...tool,
    ...(aliases.length > 0 && { aliases }),
    ...(tool.inputSchema.description?.endsWith(PARTIAL_NOTE) && { partial: true }),
  };
}
