import { existsSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import {
  buildCatalog,
  describeGeneration,
  listNestedLists,
  listRootFields,
  loadProjectSchema,
  parseAllowList,
  writeOutputs,
} from '@movie-agent/codegen';
import { ConfigError } from '@movie-agent/runtime';
import { UsageError } from '../../errors.ts';
import { isUrl } from '../../settings/flags.ts';
import type { Settings } from '../../settings/settings.ts';
import { counted, note, print, printJson } from '../../terminal/output.ts';
import { allowListText, configText, FILES, urlVariables, variableOf } from './templates.ts';

export async function run(settings: Settings & { schema?: string[]; writes?: true }): Promise<boolean> {
  const { configFile, headers, writes = false } = settings;
  const files = Object.values(FILES);
  const taken = configFile ?? files.find((file) => existsSync(file));
  if (taken) {
    throw new ConfigError(
      `${taken} already exists, so nothing was written. Run \`movie-agent generate\`, or remove it.`,
    );
  }
  const endpoint = settings.endpoint ?? settings.schema?.find(isUrl);
  const pointers = settings.schema ?? (endpoint === undefined ? undefined : [endpoint]);
  if (!pointers) throw new UsageError('Pass --schema FILE, --endpoint URL, or both.');

  const schema = await loadProjectSchema(pointers, { headers });
  const allowList = allowListText(listRootFields(schema), listNestedLists(schema), writes);
  const generation = buildCatalog({ schema, allow: parseAllowList(allowList, FILES.allow) });
  await writeOutputs(generation, [{ path: FILES.catalog }]);
  await writeFile(FILES.allow, allowList, { flag: 'wx' });
  await writeFile(FILES.config, configText(pointers, endpoint, Object.keys(headers)), { flag: 'wx' });

  const tools = generation.catalog.tools.map(({ name }) => name);
  if (settings.json) printJson({ files, tools });
  else print(`Wrote ${files.join(', ')}: ${counted(tools.length, 'tool')}${writes ? '' : ', reads only'}.`);
  const steps = [
    ...Array.from(
      urlVariables(pointers, endpoint),
      ([url, variable]) =>
        `Set ${variable} to the whole URL at ${new URL(url).host}. What may be a credential in it was not saved.`,
    ),
    ...Object.keys(headers).map(
      (name) => `Set ${variableOf(name)} to the ${name} header, which was not saved.`,
    ),
    ...(endpoint === undefined ? [`Set "endpoint" in ${FILES.config}.`] : []),
    `Choose tools in ${FILES.allow}, then run \`movie-agent generate\`.`,
    'Try `movie-agent tools`, `movie-agent doctor` and `movie-agent ask "…"`.',
  ];
  note([...describeGeneration(generation), 'Next:', ...steps.map((step) => `  ${step}`)].join('\n'));
  return true;
}
