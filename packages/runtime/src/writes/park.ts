import { randomUUID } from 'node:crypto';
import type { Variables } from '../base/json.ts';
import type { ApprovalRequest } from '../call/approval.ts';
import { bindingsOf } from '../call/bind.ts';
import type { Call, ReadyCall } from '../call/call-state.ts';
import type { CallResult } from '../catalog/result.ts';
import { maskSecrets } from '../base/secrets.ts';
import type { Approval } from '../store/store.ts';
import { denied, recordDecision, waiting } from './decision.ts';
import { fingerprint, hashOf } from './fingerprint.ts';

const ID_LENGTH = 24;

/** A bound secret is a credential, so it is never stored. The run that resumes the write binds it again. */
function storedVariables({ tool, variables, bound = {} }: ReadyCall): Variables {
  return { ...variables, ...maskSecrets(bound, bindingsOf(tool)) };
}

/** A keyed call always gets the same id, so that a replay on any replica finds the write that it parked. */
function approvalIdOf(call: ReadyCall): string {
  const { context, key = randomUUID(), name } = call;
  return fingerprint(context.state.user, key, name, storedVariables(call)).slice(0, ID_LENGTH);
}

export function isReplayable({ key, context: { state } }: Call): boolean {
  return key !== undefined && Boolean(state.user && state.executor.store);
}

export function findParked(call: ReadyCall): Promise<Approval | undefined> | undefined {
  return call.context.state.executor.store?.approvals.get(approvalIdOf(call));
}

/** Writes the call to the store. Returns nothing where there is no store, or no user to tie it to. */
export async function keep(
  call: ReadyCall,
  request: ApprovalRequest,
  state: 'pending' | 'approved',
): Promise<Approval | undefined> {
  const { id: runId, user, role, executor } = call.context.state;
  if (!executor.store || !user) return undefined;
  const createdAt = Date.now();
  const approval: Approval = {
    id: approvalIdOf(call),
    state,
    runId,
    user,
    role,
    endpoint: executor.endpointId,
    tool: call.name,
    document: request.document,
    hash: hashOf(call.tool),
    variables: storedVariables(call),
    boundHash: call.bound && fingerprint(call.bound),
    repairs: call.repairs,
    repeatsUncertain: request.repeatsUncertain,
    createdAt,
    expiresAt: createdAt + executor.approvalTtlMs,
  };
  await executor.store.approvals.create(approval);
  return approval;
}

export async function park(call: ReadyCall, request: ApprovalRequest): Promise<CallResult> {
  const { state } = call.context;
  const { store } = state.executor;
  if (!store) return denied(call, 'A write can only wait for approval when the executor has a store.');
  // Whoever continues this run, by its id, continues its budget.
  state.meter.share(store.budgets, state);
  await state.meter.sync();
  const approval = await keep(call, request, 'pending');
  if (!approval) return denied(call, 'A write can only wait for approval in a run that has a user.');
  recordDecision(call, 'parked', approval.id);
  return waiting(call, approval.id);
}
