import type { Variables } from '../base/json.ts';
import type { RunEvent } from '../call/events.ts';
import type { CallResult, Repair } from '../catalog/result.ts';
import type { Usage } from '../call/run.ts';

export type ApprovalState = 'pending' | 'approved' | 'denied' | 'expired' | 'sending' | 'done';

/** A parked write. Times are milliseconds since the epoch. */
export interface Approval {
  id: string;
  state: ApprovalState;
  runId: string;
  user: string;
  role?: string;
  endpoint?: string;
  tool: string;
  document: string;
  hash: string;
  /** Its secrets are masked once it is sent, denied or expired, and bound ones from the start. */
  variables: Variables;
  /** The fingerprint of its bound variables. */
  boundHash?: string;
  repairs: Repair[];
  repeatsUncertain: boolean;
  createdAt: number;
  expiresAt: number;
  decidedBy?: string;
  /** While `sending`: when the sender counts as gone, unless it renews this. */
  leaseUntil?: number;
  result?: CallResult;
}

export type ApprovalChange = Partial<
  Pick<Approval, 'state' | 'decidedBy' | 'leaseUntil' | 'result' | 'variables'>
>;

export interface ApprovalFilter {
  user?: string;
  runId?: string;
  states?: readonly ApprovalState[];
  limit?: number;
}

export interface ApprovalStore {
  /** Does nothing when the id is taken. */
  create(approval: Approval): Promise<void>;
  get(id: string): Promise<Approval | undefined>;
  /** Newest first. */
  list(filter?: ApprovalFilter): Promise<Approval[]>;
  /** Changes it only if it is in one of the states `from`, atomically, and says whether it did. */
  update(id: string, from: readonly ApprovalState[], change: ApprovalChange): Promise<boolean>;
}

export interface BudgetStore {
  /** Adds atomically, and returns the totals. */
  add(key: string, spent: Usage): Promise<Usage>;
}

/** Conversations and team checkpoints, as JSON. A lease keeps two turns of one from interleaving. */
export interface ConversationStore {
  /** Takes the lease if it is free or has lapsed, or renews the holder's own. */
  acquire(key: string, holder: string, leaseMs: number): Promise<boolean>;
  release(key: string, holder: string): Promise<void>;
  load(key: string): Promise<unknown>;
  /** Saves only while `holder` has the lease, and says whether it did. `undefined` forgets the value. */
  save(key: string, holder: string, value: unknown): Promise<boolean>;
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
  approvals: ApprovalStore;
  budgets: BudgetStore;
  conversations: ConversationStore;
  audit: AuditStore;
  close(): Promise<void>;
}
