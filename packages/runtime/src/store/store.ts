import type { BudgetStore } from '../call/budget.ts';
import type { StoredEvent, TranscriptEvent } from '../catalog/transcript.ts';
import type { EntryStore } from '../writes/entry.ts';
import type { LeaseStore } from '../writes/lease.ts';

/** Conversations and team checkpoints, as JSON. A lease keeps two turns of one from interleaving. */
export interface ConversationStore extends LeaseStore {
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
  /** Each tool that was called, once for each status that it ended with. */
  calls: { tool: string; status: string }[];
  /** Why its last turn stopped. A run of direct calls has no turn. */
  stopReason?: string;
  /** The start of its first question, and the key that its conversation's runs share. Both need a transcript. */
  question?: string;
  conversation?: string;
}

export interface RunFilter {
  id?: string;
  user?: string;
  conversation?: string;
  /** Words of its questions, answers, calls, user and deciders. Results count when no run matches without them. */
  text?: string;
  tool?: string;
  /** That of a call, of `tool` if it is given, or else why a turn stopped. */
  status?: string;
  /** @defaultValue 100 */
  limit?: number;
}

export interface AuditStore {
  append(events: readonly StoredEvent[]): Promise<void>;
  /** Newest first. */
  runs(filter?: RunFilter): Promise<RunSummary[]>;
  /** Oldest first. */
  events(runId: string): Promise<StoredEvent[]>;
  /** Replaces each transcript event of these runs with what `change` gives, or deletes it for undefined. */
  reviseTranscripts(
    filter: RunFilter,
    change: (event: TranscriptEvent) => TranscriptEvent | undefined,
  ): Promise<void>;
}

export interface Store {
  /** The ledger's entries: parked writes, and those that were approved at once. */
  approvals: EntryStore;
  budgets: BudgetStore;
  conversations: ConversationStore;
  audit: AuditStore;
  close(): Promise<void>;
}
