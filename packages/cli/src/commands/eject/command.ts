import type { Command } from 'commander';
import { lazyAction } from '../../action.ts';
import { addSourceFlags } from '../../settings/flags.ts';

export function addEject(program: Command): void {
  addSourceFlags(program.command('eject'))
    .description('write generated operations out as files to edit')
    .argument('[tools...]', 'default: every tool whose operation is generated')
    .option('--dir <folder>', 'where the files go', 'operations')
    .action(lazyAction(() => import('./run.ts')));
}
