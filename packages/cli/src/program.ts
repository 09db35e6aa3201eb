import { Command, CommanderError, Option } from 'commander';
import manifest from '../package.json' with { type: 'json' };
import { lazyAction } from './action.ts';
import { addAsk } from './commands/ask/command.ts';
import { addEval } from './commands/eval/command.ts';
import { addMcp } from './commands/mcp/command.ts';
import { describeError, UsageError } from './errors.ts';
import { DIALECTS } from './settings/config.ts';
import { addModelFlags, addSharedFlags, addSourceFlags, collect, parsePort } from './settings/flags.ts';
import { note } from './terminal/output.ts';

/** In the order of the help. A command that parses flags in its own way has them in its folder. */
function addCommands(program: Command): void {
  program
    .command('init')
    .description('set a project up from --schema or --endpoint, with reads only')
    .option('--schema <file|url>', 'SDL or introspection JSON, a glob, or an endpoint (repeatable)', collect)
    .option('--writes', 'make tools of the mutations too')
    .action(lazyAction(() => import('./commands/init/run.ts')));
  addSourceFlags(program.command('generate'))
    .description('turn a schema and its operations into a catalog of tools')
    .action(lazyAction(() => import('./commands/generate/run.ts')));
  addSourceFlags(program.command('check'))
    .description('fail when the generated files are stale, and say what changed')
    .action(lazyAction(() => import('./commands/check/run.ts')));
  addSourceFlags(program.command('eject'))
    .description('write generated operations out as files to edit')
    .argument('[tools...]', 'default: every tool whose operation is generated')
    .option('--dir <folder>', 'where the files go', 'operations')
    .action(lazyAction(() => import('./commands/eject/run.ts')));
  program
    .command('tools')
    .description("list the tools and their token cost: every tool, or one role's")
    .addOption(new Option('--dialect <name>', 'the form of the schemas').choices(DIALECTS))
    .action(lazyAction(() => import('./commands/tools/run.ts')));
  program
    .command('call')
    .description('make one guarded call, as a model would')
    .argument('<name>', "the tool's name")
    .argument('[json]', 'its arguments')
    .action(lazyAction(() => import('./commands/call/run.ts')));
  addAsk(program);
  addMcp(program);
  const approvals = program.command('approvals').description('list, decide and send parked writes');
  approvals
    .command('list')
    .description("show the writes that wait to be decided or sent: everyone's, or one --user's")
    .option('--all', 'show finished ones too')
    .action(lazyAction(() => import('./commands/approvals/list.ts')));
  approvals
    .command('approve <id>')
    .description('record an approval, which sends nothing')
    .option('--repeat', 'approve it although an earlier try may have happened')
    .option('--set <name=value>', 'approve it with another value (repeatable)', collect)
    .action(lazyAction(async () => ({ run: (await import('./commands/approvals/decide.ts')).approve })));
  approvals
    .command('deny <id>')
    .description('record a denial')
    .option('--reason <text>', 'what the requester is told')
    .action(lazyAction(async () => ({ run: (await import('./commands/approvals/decide.ts')).deny })));
  approvals
    .command('resume <id>')
    .description("send an approved write once, with this command's --user, --role and credentials")
    .action(lazyAction(() => import('./commands/approvals/resume.ts')));
  approvals
    .command('send')
    .description('send every approved write of --user, in the role that parked it')
    .option('--all-users', "send everyone's, each with the config's login for its user")
    .option('--watch', 'keep sending writes as they are approved')
    .action(lazyAction(() => import('./commands/approvals/send.ts')));
  addEval(program);
  program
    .command('inspect')
    .description('serve a local page that shows the tools, calls them, and lists past runs and parked writes')
    .option('--port <number>', 'the port on 127.0.0.1 (default: any free one)', parsePort)
    .action(lazyAction<{ port?: number }>(() => import('./commands/inspect/run.ts')));
  addModelFlags(program.command('doctor'))
    .description('diagnose the catalog, the endpoint and the model')
    .action(lazyAction(() => import('./commands/doctor/run.ts')));
}

export async function runProgram(): Promise<void> {
  const program = new Command('movie-agent')
    .description('Turns a GraphQL API into tools that a language model calls correctly, cheaply and safely.')
    .version(manifest.version)
    .configureHelp({ showGlobalOptions: true })
    .configureOutput({ outputError: (text) => note(text.trimEnd()) })
    .exitOverride();
  addSharedFlags(program);
  addCommands(program);

  // A reader such as `head` may leave early. A write that is under way must still finish.
  for (const stream of [process.stdout, process.stderr]) {
    stream.on('error', (error: NodeJS.ErrnoException) => {
      if (error.code !== 'EPIPE') throw error;
    });
  }

  try {
    await program.parseAsync();
  } catch (error) {
    if (error instanceof CommanderError) {
      process.exitCode = error.exitCode === 0 ? 0 : 2;
    } else {
      note(`error: ${describeError(error)}`);
      process.exitCode = error instanceof UsageError ? 2 : 1;
    }
  }
}
