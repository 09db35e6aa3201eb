import { describeWrite, type Approval } from '@movie-agent/runtime';
import { escapeLine } from '@movie-agent/runtime/internal';
import type { Settings } from '../../settings/settings.ts';
import { note, print, printJson } from '../../terminal/output.ts';
import { withInbox } from './inbox.ts';

export async function run(settings: Settings & { all?: true }): Promise<boolean> {
  const states = settings.all ? undefined : (['pending', 'approved', 'sending'] as const);
  const approvals = await withInbox(settings, (inbox) => inbox.list({ user: settings.flags.user, states }));
  if (settings.json) printJson(approvals);
  else if (approvals.length > 0) print(approvals.map(describeApproval).join('\n\n'));
  else note(settings.all ? 'This store has no parked writes.' : 'No write is waiting in this store.');
  return true;
}

function describeApproval(approval: Approval): string {
  const { id, state, result, endpoint, decidedBy, expiresAt } = approval;
  const facts = [
    id,
    state === 'done' && result ? `done: ${result.status}` : state,
    state === 'pending' && approval.needsOtherApprover && 'needs someone other than its user',
    decidedBy && `decided by ${decidedBy}`,
    result?.denial?.reason && JSON.stringify(result.denial.reason),
    (state === 'pending' || state === 'approved') && `expires ${new Date(expiresAt).toISOString()}`,
    endpoint,
  ];
  return `${escapeLine(facts.filter(Boolean).join(' · '))}\n${describeWrite(approval)}`;
}
