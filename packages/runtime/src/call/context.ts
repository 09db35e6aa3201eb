import type { ResultOptions } from '../results/format-outcome.ts';
import type { Toolbox } from '../model/search/toolbox.ts';
import type { AuditLog } from '../store/audit-log.ts';
import type { Store } from '../store/store.ts';
import type { Session, Transport } from '../transport/transport.ts';
import type { EventDetails, EventListener } from './events.ts';
import type { Meter } from './meter.ts';
import type { NarrowOptions, RunOptions } from './run.ts';
import type { Toolset, ToolsetScope } from './toolset.ts';

/** What all the runs of one executor share. */
export interface ExecutorContext extends ToolsetScope {
  /** Returns the role as the catalog spells it, or throws. */
  checkRole(role: string): string;
  transport: Transport | undefined;
  /** Tells endpoints apart without holding any credential of the URL. */
  endpointId: string | undefined;
  timeoutMs: number;
  results: ResultOptions;
  store: Store | undefined;
  audit: AuditLog | undefined;
  approvalTtlMs: number;
  /** One for each write that is being sent. It resolves when the outcome has been recorded. */
  sending: Set<Promise<void>>;
  listeners: readonly EventListener[];
}

/** What a run shares with its narrowed views. */
export interface RunState extends Pick<RunOptions, 'user' | 'role' | 'approve'> {
  executor: ExecutorContext;
  id: string;
  bind: NonNullable<RunOptions['bind']>;
  session: Session | undefined;
  meter: Meter;
  listeners: readonly EventListener[];
  /** Settles when the latest call that needs approval has ended. */
  lastWrite: Promise<unknown>;
  /** The fingerprints of writes that ended `uncertain`. */
  uncertain: Set<string>;
}

/** What the loop's hooks need of a run. */
export interface LoopContext extends Pick<NarrowOptions, 'window' | 'unknownTool' | 'signal'> {
  meter: Meter;
  toolbox: Toolbox;
  emit(event: EventDetails): void;
}

/** A run, or one narrowed view of it. */
export interface RunContext extends LoopContext, Pick<NarrowOptions, 'agent' | 'writeLog'> {
  state: RunState;
  toolset: Toolset;
}
