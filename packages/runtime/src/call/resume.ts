import { maskSecrets } from '../base/secrets.ts';
import { sameJson } from '../base/same-json.ts';
import type { LedgerEntry } from '../writes/entry.ts';
import { tenantOf } from '../writes/history.ts';
import { boundVariables } from './bind.ts';
import { deny, refuse, type Ended, type Ready, type Requested } from './call.ts';

export async function findParked(call: Requested): Promise<Requested | Ended> {
  const { run, write, resumes = '' } = call;
  const entry = await run.executor.ledger.get(resumes);
  // Another user's write answers exactly as a missing one does.
  if (!write || !entry?.resumable || entry.user !== (run.caller.user ?? '')) {
    return refuse(call, 'denied', 'This user has no parked write with that id. Nothing was sent.');
  }
  return { ...call, name: entry.tool, write: { ...write, entry } };
}

/** A call that has a stored entry goes on only if that is its own, approved and unsent. */
export function continueStored<Call extends Requested>(call: Call): Call | Ended | Promise<Ended> {
  const entry = call.write?.entry;
  if (!entry) return call;
  const difference = differenceFromOwner(call, entry);
  if (difference)
    return refuse(call, 'denied', `This write was parked ${difference}. This run sent nothing.`);
  return entry.state === 'approved' ? call : storedOutcome(call, entry);
}

export function differenceFromOwner({ run }: Requested, entry: LedgerEntry): string | undefined {
  const { caller, executor, tools } = run;
  if (entry.role !== caller.role) return 'under another role';
  if (entry.endpoint !== executor.endpointId) return 'for another endpoint';
  if (entry.tenant)
    return entry.tenant === tenantOf(caller) ? undefined : 'with other bound values or tenant headers';
  // An entry of store format 1 has no tenant, so the values that its tool binds stand for one.
  const tool = tools.get(entry.tool);
  const bound = tool ? maskSecrets(boundVariables(tool, caller.bind), tool.bind) : undefined;
  const isSame = bound
    ? sameJson({ ...entry.variables, ...bound }, entry.variables)
    : entry.boundHash === undefined;
  return isSame ? undefined : 'with other bound values';
}

/** What became of a write that this call is not to send. Waits while another run is sending it. */
export async function storedOutcome(call: Requested, stored: LedgerEntry): Promise<Ended> {
  const { state, result, repairs } = await call.run.executor.ledger.afterSending(stored, call.signal);
  if (state === 'sending') {
    return refuse(
      { repairs },
      'uncertain',
      'Another run is sending this write, and its outcome is not known yet.',
    );
  }
  if (result && result.status !== 'pending') return { result };
  if (state === 'denied') return deny({ repairs });
  return state === 'expired'
    ? deny({ repairs }, 'The request for approval has expired.')
    : waiting({ repairs });
}

/** Makes a stored write a call again, with this run's bound values. */
export function restore(call: Requested | Ready): Ready | Ended {
  const entry = call.write?.entry;
  if (!entry && 'variables' in call) return call;
  const tool = call.run.tools.get(call.name);
  if (!tool || !entry) return deny(call, 'This run has no such tool any more.');
  const bound = tool.bind && boundVariables(tool, call.run.caller.bind);
  const variables = { ...entry.variables, ...bound };
  const { repairs, records, eachOf } = entry;
  return { notice: undefined, ...call, tool, variables, input: variables, bound, repairs, records, eachOf };
}

export function changedSinceParked(call: Ready): Ended {
  return deny(call, 'The operation has changed since it was parked.');
}

export function waiting(call: Partial<Ready>): Ended {
  return refuse(
    call,
    'pending',
    'Waiting for approval. Nothing has been changed yet. Do not repeat the call.',
  );
}
