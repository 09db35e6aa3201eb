import type { CallResult } from '../catalog/result.ts';
import { maskErrors, maskSecrets, maskText } from '../base/secrets.ts';
import type { Approval, ApprovalChange, ApprovalStore } from '../store/store.ts';

const SENDER_LOST =
  'This write may or may not have happened: its sender stopped before an answer came. Check before you repeat it.';

/** The change that ends a parked write. Its secrets are no longer needed, nor a server's echo of them. */
export function ending(
  approval: Approval,
  state: 'denied' | 'expired' | 'done',
  result?: CallResult,
): ApprovalChange {
  const secrets: string[] = [];
  const variables = maskSecrets(approval.variables, undefined, secrets);
  if (!result?.errors) return { state, variables, ...(result && { result }) };
  const masked = { text: maskText(result.text, secrets), errors: maskErrors(result.errors, secrets) };
  return { state, variables, result: { ...result, ...masked } };
}

/** Records what time alone has decided: an expiry, or a sender that is gone. */
export async function settle(store: ApprovalStore, approval: Approval): Promise<Approval> {
  const { id, state, expiresAt, leaseUntil = 0, repairs } = approval;
  if ((state === 'pending' || state === 'approved') && expiresAt <= Date.now()) {
    await store.update(id, ['pending', 'approved'], ending(approval, 'expired'));
  } else if (state === 'sending' && leaseUntil <= Date.now()) {
    const result: CallResult = { status: 'uncertain', text: SENDER_LOST, repairs, approvalId: id };
    await store.update(id, ['sending'], ending(approval, 'done', result));
  } else {
    return approval;
  }
  return (await store.get(id)) ?? approval;
}
