import type { BudgetStore } from '../call/budget.ts';
import type { RunEvent } from '../catalog/events.ts';
import type { EntryStore } from '../writes/entry.ts';

/** Conversations and team checkpoints, as JSON. A lease keeps two turns of one from interleaving. */
export interface ConversationStore {
  /** Takes the lease if it is free or has lapsed, or renews the holder's own. */
  acquire(key: string, holder: string, leaseMs: number): Promise<boolean>;
  release(key: string, holder: string): Promise<void>;
  load(key: string): Promise<unknown>;
  /** Saves only while `holder` has the lease, and says whether it did. `undefined` forgets the value. */
  save(
    key: string,
    holder: string,
    value: unknown,
    label?: { name: string; owner: string },
  ): Promise<boolean>;
  /** The owners of the values that were saved with this name in their label. */
  ownersOf(name: string): Promise<string[]>;
}

export interface RunSummary {
  runId: string;
  user?: string;
  role?: string;
  startedAt: number;
  endedAt: number;
  toolCalls: number;
  modelCalls: number;
  tokens: number;
}

export interface AuditStore {
  append(events: readonly RunEvent[]): Promise<void>;
  /** Newest first. */
  runs(filter?: { user?: string; limit?: number }): Promise<RunSummary[]>;
  /** Oldest first. */
  events(runId: string): Promise<RunEvent[]>;
}

export interface Store {
  /** The ledger's entries: parked writes, and those that were approved at once. */
  approvals: EntryStore;
  budgets: BudgetStore;
  conversations: ConversationStore;
  audit: AuditStore;
  close(): Promise<void>;
}
