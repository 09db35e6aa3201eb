import { dirname, isAbsolute, join } from 'node:path';
import { loadCatalog, type Approver, type HeaderValues } from '@movie-agent/runtime';
import { UsageError } from '../errors.ts';
import type { ApproveMode, Config, GenerateConfig } from './config.ts';
import { findConfig, loadConfig } from './load-config.ts';

/** The flags laid over the config file. Paths are relative to the working directory. */
export interface Settings extends Config {
  json?: boolean;
  /** The command line alone. */
  flags: Flags;
  /** The config file as it was written. Take credentials from `headersFor`, never from here. */
  config: Config;
  configFile: string | undefined;
  /** The folder of the config file, or the working directory. */
  root: string;
  /** From `--header` alone. */
  headers: HeaderValues;
  login?: undefined;
  /** Takes the writes that the `rules` pass on. */
  approve?: ApproveMode;
  /** The functions in the config's `approve`. */
  rules?: readonly Approver[];
}

type Flags = Omit<Config, 'headers' | 'login' | 'approve'> & {
  approve?: ApproveMode;
  config?: string;
  header?: string[];
};

export async function loadSettings({ config: given, header = [], ...flags }: Flags): Promise<Settings> {
  const headers = Object.fromEntries(header.map(parseHeader));
  const configFile = given ?? findConfig();
  const root = dirname(configFile ?? '.');
  const config = configFile === undefined ? {} : relativeTo(root, await loadConfig(configFile));
  // Another provider's API key must not go to the server that the config names for its own.
  const otherProvider = flags.provider !== undefined && flags.provider !== (config.provider ?? 'ollama');
  const dropped = otherProvider ? { adapter: undefined, model: undefined, baseUrl: undefined } : {};
  const role = flags.role ?? (await defaultRole(config, flags));
  const approvers = [config.approve].flat();
  return {
    ...config,
    ...dropped,
    ...flags,
    approve: flags.approve ?? approvers.find((each) => typeof each === 'string'),
    rules: approvers.filter((each) => typeof each === 'function'),
    role,
    flags,
    config,
    configFile,
    root,
    headers,
    login: undefined,
  };
}

/** Another catalog may not know the config's role, and no flag could unset it. No role is the fewest rights. */
async function defaultRole({ role, tools = [] }: Config, { catalog }: Flags): Promise<string | undefined> {
  if (role === undefined || catalog === undefined) return role;
  // A command that needs the catalog reports why it cannot be read.
  const other = await loadCatalog(catalog).catch(() => undefined);
  const known = [...(other?.tools ?? []), ...tools].some(({ roles }) =>
    roles?.includes(role.trim().toLowerCase()),
  );
  return known ? role : undefined;
}

function parseHeader(line: string): [string, string] {
  const [, name, value] = /^\s*([\w!#$%&'*+.^`|~-]+)\s*:(.*)\s*$/.exec(line) ?? [];
  // The line is not quoted: it may be a credential.
  if (name === undefined || value === undefined) throw new UsageError("Write --header as 'Name: value'.");
  return [name.toLowerCase(), value.trim()];
}

function relativeTo(root: string, config: Config): Config {
  const locate = (path: string): string => {
    if (path.startsWith('!')) return `!${locate(path.slice(1))}`;
    return isAbsolute(path) || URL.canParse(path) || path === ':memory:' ? path : join(root, path);
  };
  const locateAll = (paths: GenerateConfig['schema']): string[] | undefined =>
    paths === undefined ? undefined : [paths].flat().map(locate);
  const { catalog, store, generate } = config;
  return {
    ...config,
    catalog: catalog && locate(catalog),
    store: store && locate(store),
    eval: config.eval && { ...config.eval, tasks: config.eval.tasks && locate(config.eval.tasks) },
    generate: generate && {
      ...generate,
      schema: locateAll(generate.schema),
      operations: locateAll(generate.operations),
      allow: generate.allow && locate(generate.allow),
      out: locateAll(generate.out),
    },
  };
}
