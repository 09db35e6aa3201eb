import type { Variables } from '../base/json.ts';
import type { CallStatus, Repair } from './result.ts';

export interface TokenUsage {
  inputTokens: number;
  outputTokens: number;
}

export type Decision = 'approved' | 'denied' | 'parked';

/** A start and its end share a `spanId`. */
export type EventDetails =
  | { type: 'tool-start'; spanId: string; tool: string; callId?: string }
  | {
      type: 'tool-end';
      spanId: string;
      tool: string;
      callId?: string;
      hash?: string;
      /** After repair, with secrets masked. Absent when the call was refused before that. */
      variables?: Variables;
      repairs: Repair[];
      /** In a write to several rows, how many. Each that is sent has an event of its own before this one. */
      rows?: number;
      decision?: Decision;
      approvalId?: string;
      status: CallStatus;
      /** Why the call did not succeed, as the model was told. It never holds a result's data. */
      problem?: string;
      /** The API was down, too slow or throttled, or refused the login. */
      unavailable?: true;
      durationMs: number;
    }
  | {
      type: 'approval-decided';
      tool: string;
      variables: Variables;
      decision: Decision;
      approvalId?: string;
      /** The person, or else the name of the approver's function. */
      decidedBy?: string;
      /** What the model had asked for, when the approver changed the `variables`. */
      askedVariables?: Variables;
    }
  | { type: 'model-start'; spanId: string; model?: string; tools: number }
  | ({
      type: 'model-end';
      model?: string;
      provider?: string;
      spanId: string;
      toolCalls: number;
      durationMs: number;
      error?: string;
    } & TokenUsage)
  | { type: 'agent-start'; spanId: string; name: string }
  | { type: 'agent-end'; spanId: string; name: string; stopReason: string; durationMs: number };

export interface EventOrigin {
  runId: string;
  /** Milliseconds since the epoch. */
  at: number;
  user?: string;
  role?: string;
  /** The agent that this happened in. */
  agent?: string;
  /** The span of that agent's invocation. */
  parentSpanId?: string;
}

export type RunEvent = EventDetails & EventOrigin;

export type EventListener = (event: RunEvent) => void;
