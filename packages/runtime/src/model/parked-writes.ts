import { ConfigError } from '../base/errors.ts';
import type { RunContext } from '../call/context.ts';
import { tenantOf } from '../writes/history.ts';
import type { Approval, Approvals } from '../writes/inbox.ts';

const RECENT_WRITES = 50;

/** What a framework's own approval flow may do with the caller's parked writes, and with no others. */
export interface ParkedWrites {
  get(approvalId: string): Promise<Approval | undefined>;
  /** The id of the write that a model's call parked. */
  find(call: { id: string; name: string }): Promise<string | undefined>;
  /** Records a person's yes to a card, but only for a write that the approvers passed on to that person. */
  approve(approvalId: string): Promise<void>;
  /** Records a person's no. It needs no proof, since it sends nothing. */
  deny(approvalId: string, reason?: string): Promise<void>;
}

export function parkedWrites(approvals: Approvals, caller: RunContext['caller']): ParkedWrites {
  const { user = '', role } = caller;
  const isOwn = (entry: Approval | undefined): boolean =>
    entry?.user === user && entry.role === role && (!entry.tenant || entry.tenant === tenantOf(caller));

  async function get(approvalId: string): Promise<Approval | undefined> {
    const entry = await approvals.get(approvalId);
    return isOwn(entry) ? entry : undefined;
  }

  async function decide(approvalId: string, answer: Parameters<Approvals['decide']>[1]): Promise<void> {
    await approvals.decide(approvalId, answer, { decidedBy: caller.user }).catch((error: unknown) => {
      // The write has ended or needs someone else's approval, which resuming it will report.
      if (!(error instanceof ConfigError)) throw error;
    });
  }

  return {
    get,

    async find({ id, name }) {
      const recent = await approvals.list({ user, limit: RECENT_WRITES });
      const open = await approvals.list({ user, states: ['pending', 'approved'] });
      const isAskedBy = ({ tool, callId, laterCallIds = [] }: Approval): boolean =>
        tool === name && (callId === id || laterCallIds.includes(id));
      return [...recent, ...open].find((entry) => isAskedBy(entry) && isOwn(entry))?.id;
    },

    async approve(approvalId) {
      // The card says so when the write repeats an uncertain one.
      if ((await get(approvalId))?.asksUser) await decide(approvalId, 'repeat');
    },

    async deny(approvalId, reason) {
      if (await get(approvalId)) await decide(approvalId, reason ? { deny: reason } : false);
    },
  };
}
