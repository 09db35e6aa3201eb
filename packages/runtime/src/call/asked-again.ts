import { sameJson } from '../base/same-json.ts';
import { OPEN_STATES, type LedgerEntry } from '../writes/entry.ts';
import { scopeOf } from '../writes/history.ts';
import type { Ended, Ready, WriteProgress } from './call.ts';
import { identityOf, storedVariables } from './entry.ts';
import { continueStored, differenceFromOwner, restore, waiting } from './resume.ts';

/** Finds an awaited write by the names that it was asked with, since sending it may have changed those records. */
export function joinAwaited(call: Ready): Ready | Promise<Ready | Ended> {
  const { run, tool, write, fromModel } = call;
  if (!write || write.entry || !fromModel || !run.scope.findAwaited) return call;
  return run.scope.findAwaited().then(async (awaitedIds) => {
    const askedAs = tool.references && Object.values(identityOf(call)).join();
    const known = { ...call, write: { ...write, awaitedIds, askedAs } };
    const entries = askedAs ? await Promise.all(awaitedIds.map((id) => run.executor.ledger.get(id))) : [];
    const entry = entries.find((each) => each && each.askedAs === askedAs && isAwaited(known, each));
    return entry ? join(known, known.write, entry) : known;
  });
}

/** When a model asks for a write that its user already waits for, the call goes on as that write. */
export function joinWaiting(call: Ready): Ready | Promise<Ready | Ended> {
  const { run, write, fromModel } = call;
  const canPark = run.executor.store !== undefined || run.parksForMs !== undefined;
  if (!write || write.entry || !fromModel || !canPark) return call;
  return findWaiting(call, write.entryId).then((entry) => (entry ? join(call, write, entry) : call));
}

/** Waits for the same write if another run has parked it since `joinWaiting` looked, while the approvers were asked. */
export async function joinJustParked(call: Ready): Promise<Ended | undefined> {
  const entry = call.fromModel && (await findWaiting(call, call.write?.entryId));
  if (!entry) return undefined;
  await noteJoined(call, entry);
  return { result: { ...waiting(call).result, approvalId: entry.id } };
}

async function noteJoined(call: Ready, entry: LedgerEntry): Promise<void> {
  call.run.scope.parkedIds?.add(entry.id);
  const callId = call.write?.entryId ?? call.callId;
  if (callId !== undefined) await call.run.executor.ledger.addCallId(entry, callId);
}

async function join(call: Ready, write: WriteProgress, entry: LedgerEntry): Promise<Ready | Ended> {
  await noteJoined(call, entry);
  const stored = await continueStored({ ...call, write: { ...write, entry } });
  return 'result' in stored ? { result: { ...stored.result, approvalId: entry.id } } : restore(stored);
}

/** A keyed call goes by its `entryId`. Replayed, it finds the write that it joined, even once that has ended. */
export async function findWaiting(
  call: Ready,
  entryId: string | undefined,
): Promise<LedgerEntry | undefined> {
  const { run, tool } = call;
  const { fingerprint, secretsDigest } = identityOf(call);
  const { user = '' } = run.caller;
  const states = entryId || call.write?.awaitedIds?.length ? undefined : OPEN_STATES;
  const twins = await run.executor.ledger.list({ user, fingerprint, states, resumable: true });
  const joined = entryId && twins.find(({ laterCallIds }) => laterCallIds?.includes(entryId));
  return (
    joined ||
    twins.findLast((twin) => twin.secretsDigest === secretsDigest && isAwaited(call, twin)) ||
    twins.findLast(
      (twin) =>
        OPEN_STATES.includes(twin.state) &&
        twin.hash === tool.hash &&
        !run.scope.parkedIds?.has(twin.id) &&
        (user !== '' || twin.scope === scopeOf(run)) &&
        differenceFromOwner(call, twin) === undefined &&
        // A write that can still be sent holds its secrets, so they can be compared in any process.
        (secretsDigest === undefined || sameJson(twin.variables, storedVariables(call))),
    )
  );
}

/** A write that expired is asked for afresh. */
function isAwaited(call: Ready, entry: LedgerEntry): boolean {
  const isListed = call.write?.awaitedIds?.includes(entry.id) ?? false;
  const isSameWrite = entry.hash === call.tool.hash && differenceFromOwner(call, entry) === undefined;
  return isListed && isSameWrite && entry.state !== 'expired';
}
