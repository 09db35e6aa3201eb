import { ConfigError } from '../base/errors.ts';
import type { Variables } from '../base/json.ts';
import { quote } from '../base/quote.ts';
import type { CallResult, Denial } from '../catalog/result.ts';
import { denialText, readAnswer, type ApprovalAnswer } from './approver.ts';
import type { ApprovalFilter, LedgerEntry } from './entry.ts';
import type { Ledger } from './ledger.ts';
import { allowsSelfApproval, mayBeRequester, type SelfApproval } from './self-approval.ts';

/** A parked write. */
export type Approval = LedgerEntry;

/** The parked writes. Who may see and decide them is the application's choice. */
export interface Approvals {
  /** Newest first. */
  list(this: void, filter?: ApprovalFilter): Promise<Approval[]>;
  get(this: void, id: string): Promise<Approval | undefined>;
  /**
   * Only records the decision. Throws a ConfigError when the write is unknown, expired or decided otherwise,
   * and when it `needsOtherApprover` and `decidedBy` names nobody else.
   * `{ variables }` approves other values. If they do not fit, it throws, and the write still waits.
   * One that `repeatsUncertain` is approved by `'repeat'` alone, once the person has been told.
   */
  decide(
    this: void,
    id: string,
    answer: Exclude<ApprovalAnswer, 'later' | 'ask'>,
    options?: { decidedBy?: string },
  ): Promise<Approval>;
}

export function createInbox(
  ledger: Ledger,
  selfApproval: SelfApproval | undefined,
  withValues: (approval: Approval, variables: Variables) => Promise<Approval>,
  onDecided: (approval: Approval, decision: 'approved' | 'denied') => Promise<void>,
): Approvals {
  async function get(id: string): Promise<Approval | undefined> {
    const entry = await ledger.get(id);
    return entry?.resumable ? entry : undefined;
  }

  async function list({ user, runId, states, limit }: ApprovalFilter = {}): Promise<Approval[]> {
    const filter = { user, runId, states, limit, resumable: true } as const;
    // Lapses come first, or `states` and `limit` would choose an entry by the state that it has left.
    await ledger.recordLapses(filter);
    return ledger.list(filter);
  }

  function checkApprover(approval: Approval, decidedBy: string | undefined): void {
    const { id, user, state, needsOtherApprover } = approval;
    if (state !== 'pending' || !mayBeRequester(decidedBy, approval)) return;
    if (!needsOtherApprover && allowsSelfApproval(selfApproval, approval)) return;
    throw new ConfigError(
      `The parked write ${id} must be approved by someone other than ${quote(user)}, who asked for it. Name the approver in decidedBy (--user in the CLI).`,
    );
  }

  const decide: Approvals['decide'] = async (id, answer, options) => {
    const approval = await get(id);
    if (!approval) throw new ConfigError(`No parked write has the id ${JSON.stringify(id)}.`);
    const verdict = readAnswer(answer);
    const { reason, variables, allowsRepeat } = verdict;
    const decidedBy = options?.decidedBy ?? verdict.decidedBy;
    const decision = verdict.decision === 'approved' ? 'approved' : 'denied';
    if (
      decision === 'approved' &&
      !allowsRepeat &&
      approval.repeatsUncertain &&
      approval.state === 'pending'
    ) {
      throw new ConfigError(
        `The parked write ${id} repeats one that may already have happened. Tell the person so, and decide it with "repeat" (--repeat in the CLI).`,
      );
    }
    const wanted = variables ? await withValues(approval, variables) : approval;
    if (decision === 'approved') for (const each of [approval, wanted]) checkApprover(each, decidedBy);
    const approve = (): Promise<boolean> =>
      wanted === approval ? ledger.approve(approval, decidedBy) : ledger.approveChanged(wanted, decidedBy);
    const changed = await (decision === 'approved'
      ? approve()
      : ledger.deny(approval, { decidedBy, result: deniedResult(approval, { by: decidedBy, reason }) }));
    const current = (await get(id)) ?? approval;
    if (changed) {
      const decided = { ...current, state: decision, decidedBy } as const;
      await onDecided(decided, decision);
      return decided;
    }
    const state = current.state === 'sending' || current.state === 'done' ? 'approved' : current.state;
    if (state === 'approved' && variables && wanted.fingerprint !== current.fingerprint)
      throw new ConfigError(`The parked write ${id} was already approved with other values.`);
    if (state === decision) return current;
    const why =
      state === 'approved' ? 'has already been sent' : state === 'expired' ? 'has expired' : 'was denied';
    throw new ConfigError(`The parked write ${id} ${why}, so it cannot be ${decision}.`);
  };

  return { list, get, decide };
}

function deniedResult({ repairs, user }: Approval, { by, reason }: Denial): CallResult {
  const denial = { ...(by && { by }), ...(reason && { reason }) };
  const why = by && by !== user ? describeDenial(denial) : denial.reason;
  return { status: 'denied', text: denialText(why), repairs, ...((by || reason) && { denial }) };
}

/** The name and the reason are quoted, so that neither can pass for our own words. */
export function describeDenial({ by, reason }: Denial): string {
  return `${by ? quote(by) : 'The approver'} denied it${reason ? `, with the reason ${quote(reason)}` : ''}.`;
}
