import type { Variables } from '../base/json.ts';

export type CallStatus =
  | 'ok'
  | 'partial'
  | 'rejected'
  | 'failed'
  | 'invalid'
  | 'unknown_tool'
  | 'denied'
  | 'pending'
  | 'over_budget'
  | 'uncertain';

/** One change that made the model's arguments fit. */
export interface Repair {
  /** Where, such as `where.year`. Empty for the arguments as a whole. */
  path: string;
  /** What sort of mistake it was, such as `enum-spelling`. Never holds a value. */
  kind: string;
}

export interface ServerError {
  message: string;
  path?: (string | number)[];
  code?: string;
}

/** How a write to several rows ended for one of them. */
export interface RowOutcome {
  /** The record's name and id, quoted. */
  record: string;
  /** Undefined when it was not sent, as the write was stopped before its turn. */
  status?: CallStatus;
}

/** What came of running a handler, before it is put into words. */
export interface Outcome {
  status: 'ok' | 'partial' | 'rejected' | 'failed' | 'uncertain';
  data?: unknown;
  /** What the model is shown in place of `data`: its JSON form, or a text. */
  shown?: unknown;
  /** Lines that the model reads before the data. */
  notes?: string[];
  /** What a write's own payload says went wrong. */
  userErrors?: string[];
  /** The first message among those, as the server wrote it. */
  userMessage?: string;
  rowOutcomes?: RowOutcome[];
  /** A failed write is known to have changed nothing. */
  wroteNothing?: boolean;
  errors?: ServerError[];
  /** A fault outside GraphQL, in a sentence that is safe for the model. */
  problem?: string;
  /** The API was down, too slow or throttled, or refused the login. Other arguments would have fared no better. */
  unavailable?: boolean;
  /** The underlying error, for the developer. */
  cause?: unknown;
}

/** Who denied a parked write, and their own words. */
export interface Denial {
  by?: string;
  reason?: string;
}

interface ResultDetails {
  /** What the model reads. */
  text: string;
  repairs: Repair[];
  errors?: ServerError[];
  /** The API was down, too slow or throttled, or refused the login. */
  unavailable?: true;
  /** The parked write, when this call parked or resumed one. */
  approvalId?: string;
  denial?: Denial;
  /** The values that an approver sent in place of the given ones, with secrets masked. */
  changedTo?: Variables;
  /** Each row's end, when a write to several was not done for all. */
  rowOutcomes?: RowOutcome[];
  /** The underlying error, for the developer. Never shown to the model. */
  cause?: unknown;
}

export type CallResult<Data = unknown> = ResultDetails &
  (
    | { status: 'ok' | 'rejected'; data: Data }
    | { status: Exclude<CallStatus, 'ok' | 'rejected'>; data?: Data }
  );

/** Whether a write with this status changed something, or may have. */
export function mayHaveWritten(status: CallStatus): boolean {
  return status === 'ok' || status === 'partial' || status === 'uncertain';
}
