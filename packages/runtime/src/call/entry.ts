import { fingerprint } from '../base/fingerprint.ts';
import type { Variables } from '../base/json.ts';
import { maskSecrets, maskText } from '../base/secrets.ts';
import { maskVariables } from '../catalog/secret-inputs.ts';
import { isQuestion, type LedgerEntry } from '../writes/entry.ts';
import { scopeOf, tenantOf } from '../writes/history.ts';
import { digestSecrets, type WriteIdentity } from '../writes/identity.ts';
import { allowsSelfApproval } from '../writes/self-approval.ts';
import type { Ready } from './call.ts';

const ID_LENGTH = 24;

/** A bound secret is a credential, so it is never stored. The run that resumes the write binds it again. */
export function storedVariables({
  tool,
  variables,
  bound = {},
}: Pick<Ready, 'tool' | 'variables' | 'bound'>): Variables {
  return { ...variables, ...maskSecrets(bound, tool.bind) };
}

/** Recognising a replayed call takes a store and a user, since a key is unique only among one user's calls. */
export function isReplayable({ key, run }: Ready): boolean {
  return key !== undefined && Boolean(run.caller.user && run.executor.store);
}

/** A keyed call always gets the same id, so that a replay on any replica finds its write. */
function entryIdOf(call: Ready): string {
  if (!isReplayable(call)) return crypto.randomUUID().replaceAll('-', '').slice(0, ID_LENGTH);
  return fingerprint(format1IdOf(call), tenantOf(call.run.caller)).slice(0, ID_LENGTH);
}

/** The id of a keyed call in store format 1, which knew no tenants. */
function format1IdOf(call: Ready): string {
  return fingerprint(call.run.caller.user, call.key, call.name, storedVariables(call)).slice(0, ID_LENGTH);
}

/** A plain hash of a short secret could be reversed by trying each value, so secrets are hashed with a key. */
export function identityOf(call: Pick<Ready, 'name' | 'tool' | 'variables' | 'bound'>): WriteIdentity {
  const { masked, secrets } = maskVariables(call.variables, call.tool);
  const identity = { fingerprint: fingerprint(call.name, masked) };
  return secrets.length > 0 ? { ...identity, secretsDigest: digestSecrets(storedVariables(call)) } : identity;
}

export function withoutSecrets(text: string, { variables, tool }: Ready): string {
  return maskText(text, maskVariables(variables, tool).secrets);
}

function mayApproveOwn({ run, tool, variables }: Ready): boolean {
  const { user, role } = run.caller;
  return allowsSelfApproval(run.executor.selfApproval, { tool: tool.name, variables, user, role });
}

export function entryOf(
  call: Ready,
  state: 'pending' | 'approved',
  asked: Pick<
    LedgerEntry,
    'document' | 'fingerprint' | 'secretsDigest' | 'repeatsUncertain' | 'card' | 'freeTextIds' | 'asksUser'
  >,
): LedgerEntry {
  const { run, tool, bound } = call;
  const createdAt = Date.now();
  const needsOther = state === 'pending' && !mayApproveOwn(call) ? { needsOtherApprover: true as const } : {};
  const questionMs = isQuestion({ ...asked, ...needsOther }) ? run.parksForMs : undefined;
  return {
    ...asked,
    id: call.write?.entryId ?? entryIdOf(call),
    state,
    resumable: state === 'pending' || isReplayable(call),
    runId: run.runId,
    user: run.caller.user ?? '',
    role: run.caller.role,
    tenant: tenantOf(run.caller),
    endpoint: run.executor.endpointId,
    scope: scopeOf(run),
    origin: run.scope.origin,
    callId: call.callId,
    ...call.asked,
    askedAs: call.write?.askedAs,
    tool: tool.name,
    ...(tool.kind === 'query' && { readOnly: true }),
    document: withoutSecrets(asked.document, call),
    hash: tool.hash,
    variables: storedVariables(call),
    maskedVariables: maskVariables(call.variables, tool).masked,
    ...(bound && { boundNames: Object.keys(bound), boundHash: fingerprint(bound) }),
    repairs: call.repairs,
    records: call.records,
    eachOf: call.eachOf,
    ...needsOther,
    createdAt,
    expiresAt: createdAt + (questionMs ?? run.executor.approvalTtlMs),
  };
}

/** The entry that an earlier try of a keyed call has left, if any, and the id that goes with the key. */
export async function findKeyedEntry(
  call: Ready,
): Promise<{ entryId: string; entry: LedgerEntry | undefined }> {
  const { executor } = call.run;
  const entryId = entryIdOf(call);
  const entry = await executor.ledger.get(entryId);
  if (entry) return { entryId, entry };
  const older = await executor.ledger.get(format1IdOf(call));
  return older ? { entryId: older.id, entry: older } : { entryId, entry };
}
