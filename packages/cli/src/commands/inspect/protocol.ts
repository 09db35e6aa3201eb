import type { Approval, CallResult, Dialect, RunSummary } from '@movie-agent/runtime';
import type { StoredEvent } from '@movie-agent/runtime/internal';
import type { ToolReport } from '../tools/report.ts';

export interface Overview {
  endpoint?: string;
  user?: string;
  role?: string;
  roles: readonly string[];
  dialect: Dialect;
  dialects: readonly Dialect[];
  hasStore: boolean;
}

export interface ToolView extends ToolReport {
  document?: string;
  needsApproval: boolean;
}

/** A write as text, so that the page shows every digit and every invisible character. */
export interface WriteView {
  tool: string;
  document: string;
  variables: string;
  cautions: string[];
  user?: string;
  role?: string;
}

export interface ResultView extends Pick<CallResult, 'status' | 'text' | 'repairs' | 'approvalId'> {
  tokens: number;
}

/** A direct call either ends, or waits for the page's answer. */
export type CallStep = { result: ResultView } | { question: string; write: WriteView; canPark: boolean };

export interface ParkedView extends Pick<
  Approval,
  'id' | 'state' | 'runId' | 'createdAt' | 'expiresAt' | 'decidedBy'
> {
  write: WriteView;
  result?: ResultView;
  /** The page acts as the user that parked it. */
  canSend: boolean;
}

export type EventView = StoredEvent & { variablesText?: string };

/** What the page may ask. Each is `POST /api/NAME`, with its input as JSON. */
export interface Api {
  overview(input: object): Promise<Overview>;
  /** With `everyRole`, the whole catalog. */
  tools(input: { role?: string; everyRole?: boolean; dialect: Dialect }): Promise<ToolView[]>;
  call(input: { role?: string; tool: string; args: string }): Promise<CallStep>;
  answer(input: { question: string; answer: boolean | 'later' }): Promise<CallStep>;
  runs(input: object): Promise<RunSummary[]>;
  events(input: { runId: string }): Promise<EventView[]>;
  inbox(input: object): Promise<ParkedView[]>;
  decide(input: { id: string; approved: boolean }): Promise<object>;
  send(input: { id: string }): Promise<ResultView>;
}
