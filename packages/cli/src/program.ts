import { Command, CommanderError } from 'commander';
import manifest from '../package.json' with { type: 'json' };
import { addApprovals } from './commands/approvals/command.ts';
import { addAsk } from './commands/ask/command.ts';
import { addCall } from './commands/call/command.ts';
import { addCheck } from './commands/check/command.ts';
import { addDoctor } from './commands/doctor/command.ts';
import { addEject } from './commands/eject/command.ts';
import { addEval } from './commands/eval/command.ts';
import { addGenerate } from './commands/generate/command.ts';
import { addInit } from './commands/init/command.ts';
import { addMcp } from './commands/mcp/command.ts';
import { addInspect } from './commands/inspect/command.ts';
import { addTools } from './commands/tools/command.ts';
import { describeError, UsageError } from './errors.ts';
import { addSharedFlags } from './settings/flags.ts';
import { note } from './terminal/output.ts';

const COMMANDS = [
  addInit,
  addGenerate,
  addCheck,
  addEject,
  addTools,
  addCall,
  addAsk,
  addMcp,
  addApprovals,
  addEval,
  addInspect,
  addDoctor,
];

export async function runProgram(): Promise<void> {
  const program = new Command('movie-agent')
    .description('Turns a GraphQL API into tools that a language model calls correctly, cheaply and safely.')
    .version(manifest.version)
    .configureHelp({ showGlobalOptions: true })
    .configureOutput({ outputError: (text) => note(text.trimEnd()) })
    .exitOverride();
  addSharedFlags(program);
  for (const add of COMMANDS) add(program);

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
