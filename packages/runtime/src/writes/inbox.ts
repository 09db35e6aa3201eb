import { ConfigError } from '../base/errors.ts';
import { denialText, type ApprovalAnswer } from './approver.ts';
import type { ApprovalFilter, LedgerEntry } from './entry.ts';
import type { Ledger } from './ledger.ts';

/** A parked write. */
export type Approval = LedgerEntry;

/** The parked writes. Who may see and decide them is the application's choice. */
export interface Approvals {
  /** Newest first. */
  list(filter?: ApprovalFilter): Promise<Approval[]>;
  get(id: string): Promise<Approval | undefined>;
  /**
   * Only records the decision. Throws a ConfigError when the write is unknown, expired or decided otherwise.
   * One that `repeatsUncertain` is approved by `'repeat'` alone, once the person has been told.
   */
  decide(
    id: string,
    answer: Exclude<ApprovalAnswer, 'later'>,
    options?: { decidedBy?: string },
  ): Promise<Approval>;
}

export function createInbox(
  ledger: Ledger,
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

  const decide: Approvals['decide'] = async (id, answer, { decidedBy } = {}) => {
    const approval = await get(id);
    if (!approval) throw new ConfigError(`No parked write has the id ${JSON.stringify(id)}.`);
    // Nothing else approves: a form's "false" is truthy.
    const decision = answer === true || answer === 'repeat' ? 'approved' : 'denied';
    if (answer === true && approval.repeatsUncertain && approval.state === 'pending') {
      throw new ConfigError(
        `The parked write ${id} repeats one that may already have happened. Tell the person so, and decide it with "repeat" (--repeat in the CLI).`,
      );
    }
    const reason = typeof answer === 'object' ? answer?.deny : undefined;
    const result = { status: 'denied', text: denialText(reason), repairs: approval.repairs } as const;
    const changed = await (decision === 'approved'
      ? ledger.approve(approval, decidedBy)
      : ledger.deny(approval, { decidedBy, ...(reason && { result }) }));
    const current = (await get(id)) ?? approval;
    if (changed) {
      const decided = { ...current, state: decision, decidedBy } as const;
      await onDecided(decided, decision);
      return decided;
    }
    const state = current.state === 'sending' || current.state === 'done' ? 'approved' : current.state;
    if (state === decision) return current;
    const why =
      state === 'approved' ? 'has already been sent' : state === 'expired' ? 'has expired' : 'was denied';
    throw new ConfigError(`The parked write ${id} ${why}, so it cannot be ${decision}.`);
  };

  return { list, get, decide };
}
