import { copyJson } from '../base/copy-json.ts';
import { emptyUsage } from '../call/meter.ts';
import type { Usage } from '../call/run.ts';
import type { Approval, ApprovalStore, BudgetStore, ConversationStore, Store } from './store.ts';

/** A store that lasts as long as the process, for tests and scripts. It keeps no audit trail. */
export function memoryStore(): Store {
  return {
    approvals: memoryApprovals(),
    budgets: memoryBudgets(),
    conversations: memoryConversations(),
    audit: { append: async () => {}, runs: async () => [], events: async () => [] },
    close: async () => {},
  };
}

function memoryApprovals(): ApprovalStore {
  const approvals = new Map<string, Approval>();
  return {
    async create(approval) {
      if (!approvals.has(approval.id)) approvals.set(approval.id, copyJson(approval));
    },
    async get(id) {
      const approval = approvals.get(id);
      return approval && copyJson(approval);
    },
    async list({ user, runId, states, limit } = {}) {
      const matches = (approval: Approval): boolean =>
        (user ?? approval.user) === approval.user &&
        (runId ?? approval.runId) === approval.runId &&
        (states?.includes(approval.state) ?? true);
      return copyJson([...approvals.values()].filter(matches).reverse().slice(0, limit));
    },
    async update(id, from, change) {
      const approval = approvals.get(id);
      if (!approval || !from.includes(approval.state)) return false;
      Object.assign(approval, copyJson(change));
      return true;
    },
  };
}

function memoryBudgets(): BudgetStore {
  const budgets = new Map<string, Usage>();
  return {
    async add(key, spent) {
      const totals = budgets.get(key) ?? emptyUsage();
      for (const name of Object.keys(totals) as (keyof Usage)[]) totals[name] += spent[name];
      budgets.set(key, totals);
      return { ...totals };
    },
  };
}

function memoryConversations(): ConversationStore {
  const values = new Map<string, unknown>();
  const leases = new Map<string, { holder: string; until: number }>();
  return {
    async acquire(key, holder, leaseMs) {
      const lease = leases.get(key);
      if (lease && lease.holder !== holder && lease.until > Date.now()) return false;
      leases.set(key, { holder, until: Date.now() + leaseMs });
      return true;
    },
    async release(key, holder) {
      if (leases.get(key)?.holder === holder) leases.delete(key);
    },
    async load(key) {
      return values.has(key) ? copyJson(values.get(key)) : undefined;
    },
    async save(key, holder, value) {
      if (leases.get(key)?.holder !== holder) return false;
      if (value === undefined) values.delete(key);
      else values.set(key, copyJson(value));
      return true;
    },
  };
}
