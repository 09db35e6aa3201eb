import { BoundedMap, type Bounds } from '../base/bounded-map.ts';
import { copyJson } from '../base/copy-json.ts';
import { emptyUsage, type BudgetStore, type Usage } from '../call/budget.ts';
import { memoryEntries } from '../writes/memory-entries.ts';
import type { ConversationStore, Store } from './store.ts';

/** What is kept of each kind of record by a process that was given no store. */
export const DEFAULT_BOUNDS: Bounds = { entries: 10_000, chars: 32_000_000 };

/** A store that lasts as long as the process, for tests and scripts. It keeps no audit trail. */
export function memoryStore(): Store {
  return storeWithin(undefined);
}

/** Stands in where the application gave no store. It drops what was used longest ago. */
export function boundedStore(): Store {
  return storeWithin(DEFAULT_BOUNDS);
}

function storeWithin(bounds: Bounds | undefined): Store {
  return {
    approvals: memoryEntries(bounds),
    budgets: memoryBudgets(bounds),
    conversations: memoryConversations(bounds),
    audit: {
      append: async () => {},
      runs: async () => [],
      events: async () => [],
      reviseTranscripts: async () => {},
    },
    close: async () => {},
  };
}

function memoryBudgets(bounds: Bounds | undefined): BudgetStore {
  const budgets = new BoundedMap<Usage>(bounds);
  return {
    async add(key, spent) {
      const totals = budgets.get(key) ?? emptyUsage();
      for (const name of Object.keys(totals) as (keyof Usage)[]) totals[name] += spent[name];
      budgets.set(key, totals);
      return { ...totals };
    },
  };
}

function memoryConversations(bounds: Bounds | undefined): ConversationStore {
  const saved = new BoundedMap<{ value: unknown; name?: string; owner?: string }>(bounds);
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
    load: async (key) => copyJson(saved.get(key)?.value),
    async save(key, holder, value, label) {
      if (leases.get(key)?.holder !== holder) return false;
      if (value === undefined) saved.delete(key);
      else saved.set(key, { ...label, value: copyJson(value) });
      return true;
    },
    ownersOf: async (wanted) => saved.values().flatMap(({ name, owner }) => (name === wanted && owner) || []),
  };
}
