import { copyJson } from '../base/copy-json.ts';
import { emptyUsage, type BudgetStore, type Usage } from '../call/budget.ts';
import { memoryEntries } from '../writes/memory-entries.ts';
import type { ConversationStore, Store } from './store.ts';

/** A store that lasts as long as the process, for tests and scripts. It keeps no audit trail. */
export function memoryStore(): Store {
  return {
    approvals: memoryEntries(),
    budgets: memoryBudgets(),
    conversations: memoryConversations(),
    audit: { append: async () => {}, runs: async () => [], events: async () => [] },
    close: async () => {},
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
