import { untilAborted } from '../base/abort.ts';
import { maskErrors, maskText } from '../base/secrets.ts';
import type { CallResult } from '../catalog/result.ts';
import { maskVariables } from '../catalog/secret-inputs.ts';
import { needsApproval, type Tool } from '../tools/tool.ts';
import type { LedgerEntry } from '../writes/entry.ts';
import { scopeOf } from '../writes/history.ts';
import { refuse, type Ended, type Presented, type Ready, type Requested } from './call.ts';
import { describeChange } from './change.ts';
import { findKeyedEntry, identityOf, isReplayable } from './entry.ts';
import { storedOutcome } from './resume.ts';
import { reportSecrets, storableData } from './secrets.ts';
import { joinStep } from './step.ts';

// The stages that keep a write in order, and send it at most once. A read passes each untouched.

export function joinWriteQueue<Call extends Requested & { tool?: Tool }>(call: Call): Call {
  if (call.tool && !needsApproval(call.tool)) return call;
  const { executor, caller, queueId } = call.run;
  const queued = {
    ...call,
    write: { place: executor.writeQueue.join(JSON.stringify([caller.user, queueId])) },
  };
  return call.tool ? joinStep(queued) : queued;
}

export function waitForEarlierWrites<Call extends Requested>(call: Call): Call | Promise<Call> {
  return call.write ? untilAborted(call.write.place.reached, call.signal).then(() => call) : call;
}

/** Finds the entry that an earlier try of a keyed write has left. */
export function findReplay(call: Ready): Ready | Promise<Ready | Ended> {
  const { run, write } = call;
  if (!write || !isReplayable(call)) return call;
  const unknown =
    'Nothing was sent now, but an earlier try of this call may have been. Check before you repeat it.';
  // It is taken before names are resolved: a replay must find its write even when the record has gone.
  return findKeyedEntry(call).then(
    async ({ entryId, entry }) => {
      if (!entry) return { ...call, write: { ...write, entryId } };
      // The first try was counted.
      if (await Promise.resolve(call.paid).catch(() => true)) run.meter.refund('toolCalls');
      return { ...call, paid: true, write: { ...write, entry } };
    },
    (error: unknown) => refuse(call, 'uncertain', unknown, error),
  );
}

export function claim(call: Ready): Ready | Promise<Ready | Ended> {
  const { write } = call;
  return write?.entry && !write.claim ? claimEntry(call, { ...write, entry: write.entry }) : call;
}

async function claimEntry(
  call: Ready,
  write: NonNullable<Ready['write']> & { entry: LedgerEntry },
): Promise<Ready | Ended> {
  const { run, signal } = call;
  const { ledger } = run.executor;
  const { entry, isNew = false, place } = write;
  reportSecrets(call);
  await run.scope.beforeSend?.();
  signal?.throwIfAborted();
  // A parked write that an agent's step sends counts as that step's.
  const { origin } = run.scope;
  const sender = origin === undefined ? {} : { scope: scopeOf(run), origin };
  const fingerprint = entry.fingerprint ?? identityOf(call).fingerprint;
  place.markSending();
  const claimed = await ledger.claim({ ...entry, ...sender, fingerprint }, { isNew });
  if (claimed) run.sentIds.push(entry.id);
  if (claimed) return { ...call, write: { ...write, claim: claimed } };
  const stored = await ledger.get(entry.id).catch(() => undefined);
  const { result } = await storedOutcome(call, stored ?? { ...entry, state: 'sending' });
  return { result: { ...result, approvalId: entry.id } };
}

export function recordOutcome(call: Presented): Ended | Promise<Ended> {
  const { write } = call;
  if (!write?.claim || !write.entry) return call.presented;
  const presented = { ...call.presented, result: withChange(call.presented.result, call) };
  const { result } = presented;
  const isTurnedAway = result.status === 'failed' && result.unavailable;
  if (isTurnedAway && call.run.scope.triesAgain && !write.isNew)
    return write.claim.giveBack().then(() => presented);
  return write.claim.record(toStore(result, call, write.entry)).then(() => presented);
}

function withChange(result: CallResult, { asked, variables, tool }: Ready): CallResult {
  if (!asked?.askedVariables) return result;
  const { masked } = maskVariables(variables, tool);
  const own = Object.entries(masked).filter(([name]) => !Object.hasOwn(tool.bind ?? {}, name));
  const text = `${describeChange(asked.askedVariables, masked)}\n${result.text}`;
  return { ...result, text, changedTo: Object.fromEntries(own) };
}

/** As much of a result as anyone can ask for again, without secrets. */
function toStore(result: CallResult, { variables, tool, run }: Ready, entry: LedgerEntry): CallResult {
  const { status, repairs, errors, changedTo, rowOutcomes } = result;
  if (!entry.resumable && run.scope.origin === undefined) return { status, text: '', repairs } as CallResult;
  const { secrets } = maskVariables(variables, tool);
  const data = storableData(result.data, secrets);
  const whole = entry.resumable && { data, ...(errors && { errors: maskErrors(errors, secrets) }) };
  return {
    status,
    text: maskText(result.text, secrets),
    repairs,
    ...(changedTo && { changedTo }),
    ...(rowOutcomes && { rowOutcomes }),
    ...whole,
  } as CallResult;
}
