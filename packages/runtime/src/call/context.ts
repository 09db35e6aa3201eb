import type { Dialect } from '../catalog/catalog.ts';
import type { EventDetails, EventListener } from '../catalog/events.ts';
import type { ResultOptions } from '../results/format-outcome.ts';
import type { AllowedTools } from '../tools/allowed-tools.ts';
import type { HandlerContext, InnerCalls, Tool } from '../tools/tool.ts';
import type { Approver } from '../writes/approver.ts';
import type { Writer } from '../writes/history.ts';
import type { LeaseStore } from '../writes/lease.ts';
import type { Ledger } from '../writes/ledger.ts';
import type { WriteQueue } from '../writes/queue.ts';
import type { SelfApproval } from '../writes/self-approval.ts';
import type { BudgetStore, Meter } from './budget.ts';
import type { Found, StepWrite } from './call.ts';
import type { Transcript } from './transcript.ts';

/** What all the calls of one executor share. */
export interface ExecutorContext {
  dialect: Dialect | undefined;
  timeoutMs: number;
  results: ResultOptions;
  /** Tells endpoints apart without holding any credential of the URL. */
  endpointId: string | undefined;
  ledger: Ledger;
  writeQueue: WriteQueue;
  approvalTtlMs: number;
  selfApproval: SelfApproval | undefined;
  store: { budgets: BudgetStore; conversations: LeaseStore } | undefined;
  audit: { flush(): Promise<void> } | undefined;
}

export interface Clock {
  /** Milliseconds since the epoch. */
  now(this: void): number;
  /** Undefined for the machine's. */
  timeZone: string | undefined;
}

/** A run, or one narrowed view of it. */
export interface RunContext extends Writer {
  executor: ExecutorContext;
  tools: AllowedTools;
  builtInTool(name: string): Tool | undefined;
  /** Passed in and not imported, since a handler's own calls run the pipeline that runs the handler. */
  innerCallsOf(outer: Found, signal: AbortSignal | undefined): InnerCalls;
  meter: Meter;
  clock: Clock;
  /** In a loop, whether an id is in the conversation so far. */
  hasSeen?: (id: string, where?: 'in results' | 'as an id') => boolean;
  /** Whether an id is in a result's prose and nowhere else, where the earlier results are known. */
  isOnlyInFreeText?: (id: string) => boolean;
  approvers: readonly Approver[];
  /** In a handler's own calls, the call that it is handling. */
  outer?: Found;
  /** The writes that have been asked for and have not ended, in order. */
  step?: Set<StepWrite>;
  /** The scope that the run was started with. Its views share one queue, whatever their own scopes. */
  queueId: string;
  /** Lets a write wait this long even with no store or user, for a question that this process asks. */
  parksForMs: number | undefined;
  conversation: HandlerContext['conversation'];
  signal: AbortSignal | undefined;
  /** The invocation of an agent that this view belongs to. */
  agent: { name: string; spanId: string } | undefined;
  transcript: Transcript | undefined;
  listeners: readonly EventListener[];
  emit(this: void, event: EventDetails): void;
}
