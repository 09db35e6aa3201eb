import type { Approval, CallResult, Dialect, Repair, RunSummary } from '@movie-agent/runtime';
import type { RunFilter, StoredEvent } from '@movie-agent/runtime/internal';
import type { ToolReport } from '../tools/report.ts';

export interface Overview {
  endpoint?: string;
  user?: string;
  role?: string;
  roles: readonly string[];
  dialect: Dialect;
  dialects: readonly Dialect[];
  toolNames: string[];
}

export interface ToolView extends ToolReport {
  document?: string;
  needsApproval: boolean;
}

/** A write as text, so that the page shows every digit and every invisible character. */
export interface WriteView {
  tool: string;
  /** The lines of the card that the terminal shows. */
  card: string[];
  document: string;
  variables: string;
}

/** A repair with its values as JSON text, where they are known. */
export interface RepairView extends Repair {
  before?: string;
  after?: string;
}

export interface ResultView extends Pick<CallResult, 'status' | 'text' | 'approvalId'> {
  repairs: RepairView[];
  tokens: number;
}

export interface Question {
  question: string;
  write: WriteView;
  canPark: boolean;
}

/** A direct call either ends, or waits for the page's answer. */
export type CallStep = { result: ResultView } | Question;

export interface ParkedView extends Pick<
  Approval,
  'id' | 'state' | 'runId' | 'user' | 'createdAt' | 'expiresAt' | 'decidedBy' | 'needsOtherApprover'
> {
  write: WriteView;
  result?: ResultView;
  /** The page acts as the user that parked it. */
  canSend: boolean;
}

export type EventView = StoredEvent & { variablesText?: string; askedText?: string };

/** Runs of several users may share an id. */
export interface RunKey {
  runId: string;
  user?: string;
}

/** What the page may ask. Each is `POST /api/NAME`, with its input as JSON. */
export interface Api {
  overview(input: object): Promise<Overview>;
  /** With `everyRole`, the whole catalog. */
  tools(input: { role?: string; everyRole?: boolean; dialect: Dialect }): Promise<ToolView[]>;
  call(input: { role?: string; dialect?: Dialect; tool: string; args: string }): Promise<CallStep>;
  answer(input: { question: string; answer: boolean | 'later' }): Promise<CallStep>;
  /** What came of a question, for a page whose connection was cut. It sends nothing. */
  outcome(input: { question: string }): Promise<CallStep>;
  runs(input: RunFilter): Promise<RunSummary[]>;
  events(input: RunKey): Promise<EventView[]>;
  /** The run as a task file for `eval`. */
  task(input: RunKey): Promise<string>;
  /** The write that `id` names is among them, however old it is. */
  inbox(input: { id?: string }): Promise<{ hasStore: boolean; writes: ParkedView[] }>;
  /** `reason` goes with a denial, and `variables`, as JSON text, with an approval. */
  decide(input: {
    id: string;
    approved: boolean;
    decidedBy?: string;
    reason?: string;
    variables?: string;
  }): Promise<object>;
  send(input: { id: string }): Promise<ResultView>;
}
