import { describeWrite } from '@movie-agent/runtime';
import type { Settings } from '../../settings/settings.ts';
import { note, print, printJson } from '../../terminal/output.ts';
import { withInbox } from './inbox.ts';

export const approve = (settings: Settings & { repeat?: true }, id: string): Promise<boolean> =>
  decide(settings, id, settings.repeat ? 'repeat' : true);
export const deny = (settings: Settings, id: string): Promise<boolean> => decide(settings, id, false);

async function decide(settings: Settings, id: string, approved: boolean | 'repeat'): Promise<boolean> {
  const approval = await withInbox(settings, (inbox) =>
    inbox.decide(id, approved, { decidedBy: settings.user }),
  );
  if (settings.json) printJson(approval);
  else print(`${approved ? 'Approved' : 'Denied'}: ${describeWrite(approval)}`);
  if (approval.state === 'approved') {
    note(`It is not sent yet. As its user and role, run: movie-agent approvals resume ${approval.id}`);
  }
  return true;
}
