import type { Variables } from '../base/json.ts';
import type { Decision } from '../catalog/events.ts';
import type { NamedRecord } from '../catalog/references.ts';
import type { CallResult, CallStatus, Outcome, Repair } from '../catalog/result.ts';
import type { HandlerContext, Tool } from '../tools/tool.ts';
import { denialText, type Verdict } from '../writes/approver.ts';
import type { LedgerEntry } from '../writes/entry.ts';
import type { Claim } from '../writes/ledger.ts';
import type { QueuePlace } from '../writes/queue.ts';
import type { RunContext } from './context.ts';

/** Events keep this much of the variables of a call that was refused, or a flood of those would fill the store. */
export const MAX_REFUSED_CHARS = 2000;

export interface CallOptions {
  /** The model's id for the call, for events. */
  callId?: string;
  /**
   * Names this call among all the user's calls. With a store, a write that is replayed with the same key,
   * tool and variables is neither asked about nor sent again: it resumes, or gives its stored outcome.
   */
  key?: string;
  /** A model wrote the arguments, so an id input may hold a name, or a description of rows. */
  fromModel?: boolean;
  /** @internal A write that every approver passes on is parked, and the framework asks its user. */
  asksUser?: boolean;
  signal?: AbortSignal;
}

// A call as it passes the stages. Each adds what it has found out.

export interface Requested extends CallOptions {
  run: RunContext;
  name: string;
  args: unknown;
  /** The id of the parked write that `run.resume` was given. */
  resumes?: string;
  /** Whether the budget paid for it. A budget that is shared answers later. */
  paid: boolean | Promise<boolean>;
  /** Only a call that needs approval has this. */
  write: WriteProgress | undefined;
}

export interface Found extends Requested {
  tool: Tool;
}

export interface Ready extends Found {
  /** What will be sent, once `bound` has been added. */
  variables: Variables;
  /** The part of `variables` that the application set. */
  bound: Variables | undefined;
  repairs: Repair[];
  /** A line that leads the result's text. */
  notice: string | undefined;
  /** What the handler is given: the variables, or what its own validation made of them. */
  input: unknown;
  /** The records that its ids were found to be. */
  records?: NamedRecord[];
  /** The rows behind `records`, which spare the card a look-up. */
  found?: FoundRow[];
  /** The path of the id that a write to several rows has a list of. It is sent once for each. */
  eachOf?: string;
  /** What the model had asked for, when an approver has changed the values. */
  asked?: Pick<LedgerEntry, 'askedVariables' | 'askedFingerprint'>;
}

export interface FoundRow {
  record: NamedRecord;
  row: unknown;
  /** The model gave its name or described it, and not its id. */
  isNamed: boolean;
}

export interface WriteProgress {
  place: QueuePlace;
  /** Its entry in the ledger, from an earlier call or from this one's approval. */
  entry?: LedgerEntry;
  /** The entry is this call's own, and is not stored until it is claimed. */
  isNew?: boolean;
  /** The id that its entry will have, where a key decides that. */
  entryId?: string;
  /** Its identity before its names were resolved. */
  askedAs?: string;
  /** What its scope's `findAwaited` gave. */
  awaitedIds?: readonly string[];
  inStep?: StepWrite;
  /** In one row of a write to several, that whole write. */
  rowOf?: WriteProgress;
  claim?: Claim;
}

/** A write of a model's step, or one of several that an application started at once. */
export interface StepWrite {
  request: CallOptions & Pick<Requested, 'name' | 'args'>;
  /** The model's reply held it. */
  isAnnounced: boolean;
  isStarted: boolean;
  /** By the exact values that were asked about, so an answer never passes to other ones. */
  reviews: Map<string, Review>;
}

/** What the approvers have said of one write so far. */
export interface Review {
  /** What they were shown beside its values. */
  shown: string;
  /** By each approver's place in the list. */
  answers: (Answer | undefined)[];
}

export interface Answer extends Verdict {
  /** The approver's place in the list. */
  index?: number;
  /** A rule's looks at the user's recent writes, on which its answer rests. */
  saw?: Look[];
  /** Every approver passed the write on, so the framework asks its user. */
  asksUser?: true;
  cause?: unknown;
}

/** The entries that a rule was given for the time since a moment. */
export interface Look {
  since: number;
  ids: ReadonlySet<string>;
}

export interface Executed extends Ready {
  outcome: Outcome;
}

export interface Presented extends Ready {
  presented: Ended;
}

/** What a stage gives in place of the call, to end it. */
export interface Ended {
  result: CallResult;
  decision?: Decision;
  /** What went wrong, for the audit trail, where the result's text would hold data too. */
  problem?: string;
}

/** Ends a call that ran nothing. */
export function refuse(
  call: Partial<Ready>,
  status: Exclude<CallStatus, 'ok' | 'rejected'>,
  text: string,
  cause?: unknown,
): Ended {
  return { result: { status, text, repairs: call.repairs ?? [], ...(cause !== undefined && { cause }) } };
}

export function deny(call: Partial<Ready>, reason?: string, cause?: unknown): Ended {
  return refuse(call, 'denied', denialText(reason), cause);
}

export function handlerContextOf(call: Found): HandlerContext {
  const { run, signal } = call;
  const { caller, conversation, clock, executor } = run;
  const innerCalls: HandlerContext['innerCalls'] = (own) => run.innerCallsOf(call, own);
  return {
    caller,
    conversation,
    signal,
    timeoutMs: executor.timeoutMs,
    timeZone: clock.timeZone,
    innerCalls,
  };
}
