import { InvalidArgumentError, Option, type Command } from 'commander';
import { lazyAction } from '../../action.ts';
import { ADAPTERS, PROVIDERS, type Adapter } from '../../settings/config.ts';
import { addGuidedFlags, collect, parseText, parseUrl } from '../../settings/flags.ts';

export type Contender = Adapter | 'baseline';

export interface EvalFlags {
  tasks?: string;
  adapters?: Contender[];
  models?: string[];
  tag?: string[];
  skipTag?: string[];
  sandbox?: true;
  threshold?: number;
  resume?: true;
  report?: string;
}

const CONTENDERS: readonly string[] = [...ADAPTERS, 'baseline'];

function collectList(value: string, earlier: string[] = []): string[] {
  return [...new Set([...earlier, ...value.split(',').map((item) => parseText(item.trim()))])];
}

function collectContenders(value: string, earlier?: string[]): string[] {
  const names = collectList(value, earlier);
  if (names.every((name) => CONTENDERS.includes(name))) return names;
  throw new InvalidArgumentError(`Use ${CONTENDERS.join(', ')}.`);
}

function parseShare(value: string): number {
  const [, digits, percent] = /^(\d*\.?\d+)(%?)$/.exec(value) ?? [];
  const share = Number(digits) / (percent ? 100 : 1);
  if (share <= 1) return share;
  throw new InvalidArgumentError('It must be a share from 0 to 1, or a percentage such as 80%.');
}

/** An option whose values are kept under another name, since the config's key of its own name holds one. */
function listOption(flags: string, description: string, key: string): Option {
  return Object.assign(new Option(flags, description), { attributeName: () => key });
}

export function addEval(program: Command): void {
  addGuidedFlags(program.command('eval'))
    .description('score adapters and models on a file of tasks')
    .option('--tasks <file>', 'the tasks, in YAML or JSON', parseText)
    .addOption(
      listOption('--adapter <names>', `any of ${CONTENDERS.join(', ')} (repeatable)`, 'adapters').argParser(
        collectContenders,
      ),
    )
    .addOption(listOption('--model <names>', 'the models (repeatable)', 'models').argParser(collectList))
    .addOption(new Option('--provider <name>', "the models' protocol (default: ollama)").choices(PROVIDERS))
    .option('--base-url <url>', "the model server's URL", parseUrl)
    .option('--tag <tag>', 'run only the tasks with this tag or id (repeatable)', collect)
    .option('--skip-tag <tag>', 'leave out the tasks with this tag or id (repeatable)', collect)
    .option('--sandbox', 'declare that tasks may write to the endpoint')
    .option('--threshold <share>', 'exit 1 when an adapter passes less, such as 0.8 or 80%', parseShare)
    .option('--resume', 'keep the results of tasks that already ran with the same settings')
    .option('--report <folder>', 'where the reports go (default: .movie-agent/eval)', parseText)
    .action(lazyAction<EvalFlags>(() => import('./run.ts')));
}
