import { ConfigError } from '../base/errors.ts';
import { isRecord } from '../base/json.ts';
import type { Catalog } from './catalog.ts';
import { fromFormat1 } from './format-1.ts';

const FORMAT_VERSION = 2;
const NEXT_STEP = 'Write it again with `movie-agent generate`.';

/** Checks a catalog, and gives it in the current format. */
export function readCatalog(value: unknown, source = 'The catalog'): Catalog {
  if (!isRecord(value) || typeof value.formatVersion !== 'number') {
    throw new ConfigError(`${source} is not a movie-agent catalog: it has no formatVersion. ${NEXT_STEP}`);
  }
  if (value.formatVersion !== 1 && value.formatVersion !== FORMAT_VERSION) {
    throw new ConfigError(
      `${source} has format version ${value.formatVersion}, and this release reads ${FORMAT_VERSION}. Upgrade @movie-agent/runtime.`,
    );
  }
  if (!Array.isArray(value.tools) || !isRecord(value.types)) {
    throw new ConfigError(`${source} lacks its tools or its types. ${NEXT_STEP}`);
  }
  const broken = value.tools.findIndex((tool) => !isWholeTool(tool));
  if (broken >= 0) throw new ConfigError(`${source} is damaged at tools[${broken}]. ${NEXT_STEP}`);
  const catalog = value as unknown as Catalog;
  return catalog.formatVersion === 1 ? fromFormat1(catalog) : catalog;
}

function isWholeTool(tool: unknown): boolean {
  return (
    isRecord(tool) &&
    (tool.kind === 'query' || tool.kind === 'mutation') &&
    typeof tool.name === 'string' &&
    typeof tool.document === 'string' &&
    typeof tool.hash === 'string' &&
    isRecord(tool.inputSchema) &&
    isRecord(tool.variables) &&
    (tool.roles === undefined || Array.isArray(tool.roles))
  );
}
