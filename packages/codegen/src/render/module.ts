import type { Catalog } from '@movie-agent/runtime';
import type { RowFacts } from '@movie-agent/runtime/internal';
import type { Generation } from '../build-catalog.ts';

import { argumentsType, declareInputTypes } from './argument-types.ts';
import { createDataTypes } from './data-types.ts';
import { HEADER, typeMap } from './source.ts';

/** The catalog, with the types of each tool's arguments and data. It imports nothing at run time. */
export function renderModule({ catalog, dataSchemas }: Generation): string {
  const dataTypes = createDataTypes();
  const tools = catalog.tools.map((tool): [string, string] => {
    const data = dataTypes.typeOf({
      ...dataSchemas.get(tool.name)?.(),
      title: undefined,
    });
    const rows = tool.rows ? rowTypesOf(tool.rows) : '';
    return [tool.name, `{\n    args: ${argumentsType(tool, catalog)};\n    data: ${data};${rows}\n  }`];
  });
  return [
    `${HEADER}import type { Catalog } from '@movie-agent/runtime';\n`,
    declareInputTypes(catalog),
    dataTypes.declare(),
    typeMap('Tools', tools),
    // One string is far cheaper to load and to type-check than an object literal.
    `export const catalog: Catalog<Tools> = JSON.parse(${catalogTemplate(catalog)});\n`,
  ].join('\n');
}

/** The paths by which `run.rows` finds the type of a row in that of the data. */
function rowTypesOf({ path, parts }: RowFacts): string {
  if (!parts) return `\n    rows: '${path}';`;
  return `\n    rows: '${path}.${parts.key}';\n    owner: ['${parts.owner}', '${path}', '${parts.key}'];`;
}

/** One tool or type a line, so that a diff shows which of them changed. */
function catalogTemplate({ formatVersion, tools, types }: Catalog): string {
  const toolLines = tools.map(escapedJson).join(',\n');
  const typeLines = Object.entries(types)
    .map(([name, type]) => `"${name}":${escapedJson(type)}`)
    .join(',\n');
  return `\`{"formatVersion":${formatVersion},"tools":[\n${toolLines}\n],"types":{\n${typeLines}\n}}\``;
}

/** Schema text must stay text inside a template literal. */
function escapedJson(value: unknown): string {
  return JSON.stringify(value).replaceAll('\\', '\\\\').replaceAll('`', '\\`').replaceAll('${', '\\${');
}
