import { describeWrite, type Approvals } from '@movie-agent/runtime';
import { UsageError } from '../../errors.ts';
import type { Settings } from '../../settings/settings.ts';
import { applyChange } from '../../terminal/change-value.ts';
import { note, print, printJson } from '../../terminal/output.ts';
import { withInbox } from './inbox.ts';

type Answer = Parameters<Approvals['decide']>[1];

export function approve(
  settings: Settings & { repeat?: true; set?: string[] },
  id: string,
): Promise<boolean> {
  const { repeat, set } = settings;
  return decide(settings, id, async (inbox) => {
    let variables = set && (await inbox.get(id))?.variables;
    if (!set || !variables) return repeat ? 'repeat' : true;
    for (const line of set) {
      const change = applyChange(variables, line);
      if ('problem' in change) throw new UsageError(`--set was not understood. ${change.problem}`);
      variables = change.variables;
    }
    return { variables, repeat };
  });
}

export const deny = (settings: Settings & { reason?: string }, id: string): Promise<boolean> =>
  decide(settings, id, async () => (settings.reason ? { deny: settings.reason } : false));

async function decide(
  settings: Settings,
  id: string,
  answerIn: (inbox: Approvals) => Promise<Answer>,
): Promise<boolean> {
  const approval = await withInbox(settings, async (inbox) =>
    inbox.decide(id, await answerIn(inbox), { decidedBy: settings.user }),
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
