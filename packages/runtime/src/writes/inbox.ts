import { ConfigError } from '../base/errors.ts';
import type { ExecutorContext } from '../call/context.ts';
import { notify } from '../call/observe.ts';
import { maskSecrets } from '../base/secrets.ts';
import type { Approval, ApprovalFilter, ApprovalStore } from '../store/store.ts';
import { ending, settle } from './settle.ts';

/** The parked writes in the executor's store. Who may see and decide them is the application's choice. */
export interface Approvals {
  /** Newest first. */
  list(filter?: ApprovalFilter): Promise<Approval[]>;
  get(id: string): Promise<Approval | undefined>;
  /** Only records the decision. Throws a ConfigError when the write is unknown, expired or decided otherwise. */
  decide(id: string, approved: boolean, options?: { decidedBy?: string }): Promise<Approval>;
}

export function createInbox(executor: ExecutorContext): Approvals {
  const store = (): ApprovalStore => {
    if (!executor.store) throw new ConfigError('Parked writes need a store. Give createExecutor a `store`.');
    return executor.store.approvals;
  };

  async function get(id: string): Promise<Approval | undefined> {
    const approval = await store().get(id);
    return approval && settle(store(), approval);
  }

  async function list(filter: ApprovalFilter = {}): Promise<Approval[]> {
    // What has lapsed is recorded first, or `states` and `limit` would choose by the state that it has left.
    const open = await store().list({
      ...filter,
      states: ['pending', 'approved', 'sending'],
      limit: undefined,
    });
    for (const approval of open) await settle(store(), approval);
    return store().list(filter);
  }

  const decide: Approvals['decide'] = async (id, approved, { decidedBy } = {}) => {
    const approval = await get(id);
    if (!approval) throw new ConfigError(`No parked write has the id ${JSON.stringify(id)}.`);
    // Only `true` approves: a form's "false" is truthy.
    const decision = (approved as unknown) === true ? 'approved' : 'denied';
    const change = {
      ...(decision === 'denied' && ending(approval, decision)),
      state: decision,
      decidedBy,
    } as const;
    // An approval can be taken back until it is sent.
    if (await store().update(id, decision === 'denied' ? ['pending', 'approved'] : ['pending'], change)) {
      const { runId, user, role, tool } = approval;
      const variables = maskSecrets(approval.variables);
      const details = { tool, variables, decision, approvalId: id, decidedBy } as const;
      notify(executor.listeners, { type: 'approval-decided', runId, user, role, at: Date.now(), ...details });
      await executor.audit?.flush();
      return { ...approval, ...change };
    }
    const current = (await get(id)) ?? approval;
    const state = current.state === 'sending' || current.state === 'done' ? 'approved' : current.state;
    if (state === decision) return current;
    const why =
      state === 'approved' ? 'has already been sent' : state === 'expired' ? 'has expired' : 'was denied';
    throw new ConfigError(`The parked write ${id} ${why}, so it cannot be ${decision}.`);
  };

  return { list, get, decide };
}
