import type { Command } from 'commander';
import { lazyAction } from '../../action.ts';

export function addApprovals(program: Command): void {
  const approvals = program.command('approvals').description('list, decide and resume parked writes');
  approvals
    .command('list')
    .description("show the writes that wait to be decided or sent: everyone's, or one --user's")
    .option('--all', 'show finished ones too')
    .action(lazyAction(() => import('./list.ts')));
  approvals
    .command('approve <id>')
    .description('record an approval, which sends nothing')
    .option('--repeat', 'approve it although an earlier try may have happened')
    .action(lazyAction(async () => ({ run: (await import('./decide.ts')).approve })));
  approvals
    .command('deny <id>')
    .description('record a denial')
    .action(lazyAction(async () => ({ run: (await import('./decide.ts')).deny })));
  approvals
    .command('resume <id>')
    .description("send an approved write once, with this command's --user, --role and credentials")
    .action(lazyAction(() => import('./resume.ts')));
}
