import type { Variables } from '../base/json.ts';
import type { NamedRecord } from '../catalog/references.ts';
import type { CallResult, CallStatus, Repair } from '../catalog/result.ts';
import type { CardFacts, GivenId } from './card.ts';

/** Outside its own scope, an uncertain write is held against its user's repeats for this long. */
export const UNCERTAIN_FOR_MS = 24 * 60 * 60 * 1000;

export type ApprovalState = 'pending' | 'approved' | 'denied' | 'expired' | 'sending' | 'done';

/** The states of a write that has not been sent, and still can be. */
export const OPEN_STATES: readonly ApprovalState[] = ['pending', 'approved'];

/** One write that was approved or parked. Times are milliseconds since the epoch. */
export interface LedgerEntry {
  id: string;
  state: ApprovalState;
  /** It was parked or has a key, so it is in the inbox and keeps its whole result. */
  resumable: boolean;
  runId: string;
  /** Empty when the run has none. */
  user: string;
  role?: string;
  /** The fingerprint of the run's `bind`, without its tokens. */
  tenant?: string;
  endpoint?: string;
  /** The fingerprint of the conversation, MCP user or run that it belongs to. */
  scope?: string;
  /** Which attempt of which step made it. */
  origin?: string;
  /** The model's id for the call. */
  callId?: string;
  /** The ids of the later calls that asked for it while it waited. */
  laterCallIds?: string[];
  tool: string;
  /** It is a query that needs approval. */
  readOnly?: true;
  /** The tool's preview, with secrets masked. */
  document: string;
  hash: string;
  /** Equal for the same tool and masked variables. */
  fingerprint?: string;
  /** Tells such writes apart by their secrets, though only to the process that made it. */
  secretsDigest?: string;
  /** The identity of the call that parked it, before its names were resolved. */
  askedAs?: string;
  /** Exact while the write can still be sent, but for bound secrets. From then on, `maskedVariables`. */
  variables: Variables;
  maskedVariables?: Variables;
  /** What the model had asked for, with secrets masked, when an approver changed the values. */
  askedVariables?: Variables;
  askedFingerprint?: string;
  /** The names of the variables that the application set, and their fingerprint. */
  boundNames?: string[];
  boundHash?: string;
  repairs: Repair[];
  /** The records that its ids were found to be. */
  records?: NamedRecord[];
  /** What its card shows beside the variables, as it was when the write was parked. */
  card?: CardFacts;
  /** Its ids that came only from free text in a result. */
  freeTextIds?: GivenId[];
  /** The path of its list of ids, in a write to several rows. Each row gets an entry of its own as it is sent. */
  eachOf?: string;
  repeatsUncertain: boolean;
  createdAt: number;
  expiresAt: number;
  /** The approvers passed it on to its own user, so a framework's own approval flow can approve it. */
  asksUser?: true;
  /** Its own user may not approve it. */
  needsOtherApprover?: true;
  decidedBy?: string;
  /** When it was claimed, in microseconds, so that two writes of one millisecond keep their order. */
  sentAtUs?: number;
  /** While `sending`: when the sender counts as gone, unless it renews this. */
  leaseUntil?: number;
  /** While `sending`: the `uncertain` that stands if no answer is recorded. `pending` after a try that sent nothing. */
  result?: CallResult;
}

/** It waits for the answer of its own user, and of nobody else. */
export function isQuestion(entry: Pick<LedgerEntry, 'asksUser' | 'needsOtherApprover'>): boolean {
  return entry.asksUser === true && !entry.needsOtherApprover;
}

export type EntryChange = Partial<
  Pick<
    LedgerEntry,
    | 'state'
    | 'decidedBy'
    | 'sentAtUs'
    | 'leaseUntil'
    | 'result'
    | 'variables'
    | 'scope'
    | 'origin'
    | 'fingerprint'
    | 'laterCallIds'
  >
>;

export interface ApprovalFilter {
  user?: string;
  runId?: string;
  states?: readonly ApprovalState[];
  limit?: number;
}

export interface EntryFilter extends ApprovalFilter {
  resumable?: true;
  scope?: string;
  /** Matches `askedFingerprint` too: to ask again for what was changed is to repeat that write. */
  fingerprint?: string;
  createdSince?: number;
  /** That of the entry's result. */
  status?: CallStatus;
}

/** Where a ledger keeps its entries. */
export interface EntryStore {
  /** Does nothing, and answers false, when the id is taken. */
  create(entry: LedgerEntry): Promise<boolean>;
  get(id: string): Promise<LedgerEntry | undefined>;
  /** Newest first. */
  list(filter?: EntryFilter): Promise<LedgerEntry[]>;
  /** Changes it only if it is in one of the states `from`, atomically, and says whether it did. */
  update(id: string, from: readonly ApprovalState[], change: EntryChange): Promise<boolean>;
  /** Like `update`, for the whole entry. */
  replace(entry: LedgerEntry, from: readonly ApprovalState[]): Promise<boolean>;
}
