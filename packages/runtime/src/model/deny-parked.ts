import { ConfigError } from '../base/errors.ts';
import type { RunContext } from '../call/context.ts';
import { tenantOf } from '../writes/history.ts';
import type { Approval, Approvals } from '../writes/inbox.ts';

/** A parked write, by its id or by the model's call. */
export type ParkedWrite = { approvalId: string } | { callId: string; tool: string };

const RECENT_WRITES = 50;

/** A no from a framework needs no proof, since it sends nothing. It reaches only the caller's own writes. */
export async function denyParked(
  { approvals }: { approvals: Approvals },
  caller: RunContext['caller'],
  write: ParkedWrite,
): Promise<string | undefined> {
  const { user = '', role } = caller;
  const isMeant = (entry: Approval | undefined): boolean =>
    entry?.user === user &&
    entry.role === role &&
    (!entry.tenant || entry.tenant === tenantOf(caller)) &&
    ('approvalId' in write || (entry.callId === write.callId && entry.tool === write.tool));
  const candidates =
    'approvalId' in write
      ? [await approvals.get(write.approvalId)]
      : [
          ...(await approvals.list({ user, limit: RECENT_WRITES })),
          ...(await approvals.list({ user, states: ['pending', 'approved'] })),
        ];
  const entry = candidates.find(isMeant);
  if (!entry) return undefined;
  await approvals.decide(entry.id, false, { decidedBy: caller.user }).catch((error: unknown) => {
    // The write has expired or was sent already, which resuming it will report.
    if (!(error instanceof ConfigError)) throw error;
  });
  return entry.id;
}
