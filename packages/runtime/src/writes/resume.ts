import { setTimeout as sleep } from 'node:timers/promises';
import { bindingsOf, boundVariables } from '../call/bind.ts';
import { refuse, type Call, type ReadyCall } from '../call/call-state.ts';
import type { RunContext } from '../call/context.ts';
import { execute, validate } from '../call/execute.ts';
import { observe } from '../call/observe.ts';
import type { CallResult } from '../catalog/result.ts';
import type { Approval, ApprovalStore } from '../store/store.ts';
import { denialOf, documentOf, waiting } from './decision.ts';
import { fingerprint, hashOf } from './fingerprint.ts';
import { ending, settle } from './settle.ts';
import { takeTurn } from './turn.ts';

const LEASE_MS = 6000;
const RENEW_EVERY_MS = 1000;
const MAX_POLL_MS = 250;

export function resumeById(context: RunContext, approvalId: string): Promise<CallResult> {
  const { executor, user } = context.state;
  const call: Call = { context, name: 'resume', signal: context.signal, repairs: [], approvalId };
  return observe(call, () =>
    takeTurn(call, async () => {
      const approval = await executor.store?.approvals.get(String(approvalId));
      // Another user's write answers exactly as a missing one does.
      if (approval && approval.user === user) return resumeParked(call, approval);
      return refuse(call, 'denied', 'This user has no parked write with that id. Nothing was sent.');
    }),
  );
}

export async function resumeParked(call: Call, approval: Approval): Promise<CallResult> {
  const { role, executor } = call.context.state;
  call.approvalId = approval.id;
  call.name = approval.tool;
  call.variables ??= approval.variables;
  call.repairs = approval.repairs;
  const result =
    approval.role !== role
      ? refuse(call, 'denied', 'This write was parked under another role. This run sent nothing.')
      : approval.endpoint !== executor.endpointId || !executor.store
        ? refuse(call, 'denied', 'This write was parked for another endpoint. This run sent nothing.')
        : await follow(call, executor.store.approvals, approval);
  return { ...result, approvalId: approval.id };
}

async function follow(call: Call, store: ApprovalStore, first: Approval): Promise<CallResult> {
  let approval: Approval | undefined = first;
  for (let pollMs = 5; approval; pollMs = Math.min(pollMs * 2, MAX_POLL_MS)) {
    approval = await settle(store, approval);
    if (approval.result) return approval.result;
    if (approval.state === 'pending') return waiting(call, approval.id);
    if (approval.state === 'denied') return denialOf(call);
    if (approval.state === 'expired') return denialOf(call, 'The request for approval has expired.');
    if (approval.state === 'approved') {
      const result = await sendOnce(call, store, approval);
      if (result) return result;
    }
    // Someone else is sending it. Whatever stops the wait, this must not read as "did not run".
    try {
      await sleep(pollMs, undefined, { signal: call.signal });
      approval = await store.get(approval.id);
    } catch {
      break;
    }
  }
  return refuse(call, 'uncertain', 'Another run is sending this write, and its outcome is not known yet.');
}

/** Returns nothing when another run claimed the write first. */
async function sendOnce(
  call: Call,
  store: ApprovalStore,
  approval: Approval,
): Promise<CallResult | undefined> {
  const { id } = approval;
  const objection = await objectionTo(call, approval);
  if (objection) return denialOf(call, objection);
  call.signal?.throwIfAborted();
  const lease = (): { leaseUntil: number } => ({ leaseUntil: Date.now() + LEASE_MS });
  // The claim is stored before anything is sent, so a crash can lose the outcome but never repeat the write.
  if (!(await store.update(id, ['approved'], { state: 'sending', ...lease() }))) return undefined;

  call.decision = 'approved';
  const renewal = setInterval(
    () => void store.update(id, ['sending'], lease()).catch(() => {}),
    RENEW_EVERY_MS,
  );
  const result = await execute(call as ReadyCall);
  const { cause: _cause, ...kept } = result;
  // From `done` too: a slow sender's real outcome replaces a waiter's `uncertain`.
  // If it cannot be saved, the lease lapses and others see `uncertain`.
  await store.update(id, ['sending', 'done'], ending(approval, 'done', kept)).catch(() => {});
  clearInterval(renewal);
  return result;
}

/** Makes the call ready, or says why what would run is no longer what was approved. */
async function objectionTo(call: Call, approval: Approval): Promise<string | undefined> {
  const { toolset, state } = call.context;
  const tool = toolset.get(approval.tool);
  if (!tool) return 'This run has no such tool any more.';
  const bound = bindingsOf(tool) && boundVariables(tool, state.bind);
  const ready = Object.assign(call, { tool, bound, variables: { ...approval.variables, ...bound } });
  if (
    hashOf(tool) !== approval.hash ||
    (await validate(ready)) ||
    (await documentOf(ready)) !== approval.document
  ) {
    return 'The operation has changed since it was parked.';
  }
  const same = (bound && fingerprint(bound)) === approval.boundHash;
  return same ? undefined : 'This run binds other values than the one that parked it.';
}
