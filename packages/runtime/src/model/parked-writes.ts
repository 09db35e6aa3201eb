import { ConfigError } from '../base/errors.ts';
import type { RunContext } from '../call/context.ts';
import { tenantOf } from '../writes/history.ts';
import type { Approval, Approvals } from '../writes/inbox.ts';

const RECENT_WRITES = 50;

/** What a framework's own approval flow may do with the caller's parked writes, and with no others. */
export interface ParkedWrites {
  /** The id of the write that a model's call parked. */
  find(call: { id: string; name: string }): Promise<string | undefined>;
  /** Records a person's no. It needs no proof, since it sends nothing. */
  deny(approvalId: string, reason?: string): Promise<void>;
}

export function parkedWrites(approvals: Approvals, caller: RunContext['caller']): ParkedWrites {
  const { user = '', role } = caller;
  const isOwn = (entry: Approval | undefined): boolean =>
    entry?.user === user && entry.role === role && (!entry.tenant || entry.tenant === tenantOf(caller));
  return {
    async find({ id, name }) {
      const recent = await approvals.list({ user, limit: RECENT_WRITES });
      const open = await approvals.list({ user, states: ['pending', 'approved'] });
      return [...recent, ...open].find(
        (entry) =>
          [entry.callId, ...(entry.laterCallIds ?? [])].includes(id) && entry.tool === name && isOwn(entry),
      )?.id;
    },

    async deny(approvalId, reason) {
      if (!isOwn(await approvals.get(approvalId))) return;
      await approvals
        .decide(approvalId, reason ? { deny: reason } : false, { decidedBy: caller.user })
        .catch((error: unknown) => {
          // The write has expired or was sent already, which resuming it will report.
          if (!(error instanceof ConfigError)) throw error;
        });
    },
  };
}
