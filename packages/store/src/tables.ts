import type { ApprovalState, Usage } from '@movie-agent/runtime';
import type { Kysely } from 'kysely';

/** Times are milliseconds since the epoch. JSON is kept as text, so that key order and long digits survive. */
export interface Tables {
  movieAgentMigrations: { version: number };
  movieAgentApprovals: {
    id: string;
    state: ApprovalState;
    userId: string;
    runId: string;
    createdAt: number;
    expiresAt: number;
    sentAtUs: number | null;
    leaseUntil: number | null;
    decidedBy: string | null;
    variables: string;
    result: string | null;
    /** 1 or 0. */
    resumable: number;
    scope: string | null;
    origin: string | null;
    fingerprint: string | null;
    askedFingerprint: string | null;
    laterCallIds: string | null;
    /** The result's status, in a column so that it can be searched. */
    status: string | null;
    /** The rest of the entry, which changes only when an approver changes its values. */
    details: string;
  };
  movieAgentBudgets: Usage & { id: string; updatedAt: number };
  movieAgentConversations: {
    id: string;
    value: string | null;
    /** The hash of the name in its label. */
    name: string | null;
    owner: string | null;
    holder: string | null;
    leaseUntil: number;
    updatedAt: number;
  };
  movieAgentRuns: {
    runId: string;
    userId: string;
    role: string | null;
    startedAt: number;
    endedAt: number;
    toolCalls: number;
    modelCalls: number;
    tokens: number;
  };
  movieAgentEvents: {
    runId: string;
    userId: string;
    at: number;
    position: number;
    type: string;
    event: string;
  };
  /** What runs are searched by. It can be made anew from the events. */
  movieAgentRunIndex: {
    runId: string;
    userId: string;
    conversation: string | null;
    tool: string | null;
    /** That of the tool's call or, with no tool, why a turn stopped. */
    status: string | null;
    /** The words of questions, answers and calls. */
    said: string;
    /** The words of results. */
    read: string;
  };
}

export type Database = Kysely<Tables>;

/** One database engine: a connection, and the little SQL that differs. */
export interface Engine {
  db: Database;
  /** Starts a transaction that no other process's migration can overlap. */
  beginExclusive: readonly string[];
}
