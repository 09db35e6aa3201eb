import { describeWrite, type Approvals } from '@movie-agent/runtime';
import type { Settings } from '../../settings/settings.ts';
import { note, print, printJson } from '../../terminal/output.ts';
import { withInbox } from './inbox.ts';

export const approve = (settings: Settings & { repeat?: true }, id: string): Promise<boolean> =>
  decide(settings, id, settings.repeat ? 'repeat' : true);
export const deny = (settings: Settings & { reason?: string }, id: string): Promise<boolean> =>
  decide(settings, id, settings.reason ? { deny: settings.reason } : false);

async function decide(
  settings: Settings,
  id: string,
  answer: Parameters<Approvals['decide']>[1],
): Promise<boolean> {
  const approval = await withInbox(settings, (inbox) =>
    inbox.decide(id, answer, { decidedBy: settings.user }),
  );
  if (settings.json) printJson(approval);
  else print(`${approval.state === 'denied' ? 'Denied' : 'Approved'}: ${describeWrite(approval)}`);
  if (approval.state === 'approved') {
    note(
      `It is not sent yet. A worker sends it (movie-agent approvals send), or its user does: movie-agent approvals resume ${approval.id}`,
    );
  }
  return true;
}
