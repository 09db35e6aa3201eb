import { InvalidArgumentError, Option, type Command } from 'commander';
import { ADAPTERS, APPROVE_MODES, PROVIDERS } from './config.ts';

export const isUrl = (value: string): boolean => /^https?:$/.test(URL.parse(value)?.protocol ?? '');

function refuse(expected: string): never {
  throw new InvalidArgumentError(`It must be ${expected}.`);
}

export const parseText = (value: string): string => (value.trim() ? value : refuse('text that is not empty'));
const parseCount = (value: string): number =>
  /^\d{1,15}$/.test(value) ? Number(value) : refuse('a whole number, 0 or more');
const parseDays = (value: string): number =>
  /^\d*\.?\d+$/.test(value) && Number(value) > 0 ? Number(value) : refuse('a number above 0');
export const parseUrl = (value: string): string =>
  isUrl(value) ? value : refuse('a URL that starts with http:// or https://');
export const collect = (value: string, earlier: string[] = []): string[] => [...earlier, parseText(value)];

export function parsePort(value: string): number {
  return /^\d+$/.test(value) && Number(value) <= 65_535 ? Number(value) : refuse('a port from 0 to 65535');
}

export function addSharedFlags(program: Command): void {
  program
    .option('--config <file>', 'the config file (default: movie-agent.config.ts, .js or .json)', parseText)
    .option('--catalog <file>', 'the generated catalog, .ts or .json', parseText)
    .option('--endpoint <url>', "the GraphQL server's URL", parseUrl)
    .option('--header <header>', "a request header, as 'Name: value' (repeatable)", collect)
    .option('--user <user>', 'who the run is for', parseText)
    .option('--role <role>', 'the role whose tools are offered', parseText)
    .addOption(
      new Option(
        '--approve <mode>',
        'what to do with a write (default: ask, which denies with no terminal)',
      ).choices(APPROVE_MODES),
    )
    .option('--max-tool-calls <n>', "a run's budget of tool calls", parseCount)
    .option('--max-model-calls <n>', "a run's budget of model calls", parseCount)
    .option('--store <file|url>', 'a SQLite file or PostgreSQL URL, for approvals and history', parseText)
    .option('--retention-days <n>', 'delete what the store has held for longer', parseDays)
    .option('--json', 'print the result as JSON');
}

/** The flags of a command that talks to a model. */
export function addModelFlags(command: Command): Command {
  return addGuidedFlags(command)
    .addOption(new Option('--adapter <name>', 'the framework that runs the loop').choices(ADAPTERS))
    .addOption(new Option('--provider <name>', "the model's protocol (default: ollama)").choices(PROVIDERS))
    .option('--model <name>', 'the model', parseText)
    .option('--base-url <url>', "the model server's URL", parseUrl);
}

export function addGuidedFlags(command: Command): Command {
  return command
    .option('--guided', 'lead the model in short steps (default: for a small model on Ollama)')
    .option('--no-guided', 'let the model make its own tool calls');
}

/** What a catalog is made from, and where it goes. */
export interface SourceFlags {
  schema?: string[];
  operations?: string[];
  allow?: string;
  all?: true;
  out?: string[];
  outputSchemas?: true;
}

export function addSourceFlags(command: Command): Command {
  return command
    .option('--schema <file|url>', 'SDL or introspection JSON, a glob, or an endpoint (repeatable)', collect)
    .option('--operations <glob>', 'operation documents (repeatable)', collect)
    .option('--allow <file>', 'the allow-list', parseText)
    .addOption(new Option('--all', 'make a tool of every root field, in place of a list').conflicts('allow'))
    .option('--output-schemas', "add a JSON Schema of each tool's data")
    .option('--out <file>', 'a generated file, whose extension picks its form (repeatable)', collect);
}
