import type { CallResult, FunctionTool, Message, Run } from '@movie-agent/runtime';
import type { ApprovalStore } from '@movie-agent/runtime/internal';
import type { Turn } from '../conversation/conversation.ts';
import type { Invocation, Scope } from './scope.ts';
import type { AgentStopReason, ChatOptions, StepOptions } from './step.ts';

export interface Outcome {
  stopReason: AgentStopReason;
  text: string;
  output?: unknown;
  approvalIds?: string[];
  /** The question that the person's next message answers. */
  question?: string;
}

/** Results of writes, by the fingerprint of their tool and variables. */
export type SentWrites = Record<string, CallResult>;

/** How far one invocation has come, as plain JSON. Performing it again with its frame continues it. */
export interface Frame {
  /** Set once it is done, so that it never runs again. */
  outcome?: Outcome;
  /** How its last attempt ended. Absent while it runs, and after it threw. */
  stoppedBy?: AgentStopReason;
  agent?: {
    id: string;
    messages: Message[];
    sent: SentWrites;
    /** Those whose results are not among `messages` yet. */
    sending?: SentWrites;
    /** Those from before the latest retry. */
    sentEarlier?: SentWrites;
  };
  workflow?: { rounds: Invocation[][]; open?: Slot[] };
  question?: string;
  chain?: { input: string; frame: Frame };
}

/** A step that has been chosen to run. */
export interface Slot {
  index: number;
  name: string;
  input: string;
  /** Its text will be the answer. */
  last?: boolean;
  /** By any agent inside it. */
  sent?: SentWrites;
  frame: Frame;
}

export interface Context extends Pick<ChatOptions, 'onText' | 'ask'> {
  run: Run;
  turn: Turn;
  approvals: ApprovalStore;
  /** The conversation's earlier turns. */
  history: readonly Message[];
  /** The step speaks with the person itself, and is not a member of a team. */
  leads: boolean;
  /** How the step's previous attempt ended, unless it threw. */
  previousStop?: AgentStopReason;
  /** Gives the person's message, once, if it answers this question. */
  takeAnswer(question: string): string | undefined;
  checkpoint(): Promise<void>;
  onSent?(fingerprint: string, result: CallResult): void;
}

export interface Definition extends StepOptions {
  kind: 'agent' | 'person' | 'chain' | 'workflow';
  name: string;
  members?: readonly Definition[];
  toolNames?: readonly string[];
  functions?: readonly FunctionTool[];
  perform(context: Context, input: string, frame: Frame): Promise<Outcome>;
}

/** The types of the public factories say which state there is by the time a callback runs. */
export function scopeOf<State>({ turn }: Context, input: string): Scope<State> {
  return { request: turn.request, input, state: turn.state as State, invocations: turn.invocations };
}

export function done(output: unknown): Outcome {
  const text = typeof output === 'string' ? output : (JSON.stringify(output) ?? '');
  return { stopReason: 'done', text, output };
}

export function isWaiting(stopReason: AgentStopReason | undefined): boolean {
  return stopReason === 'pending' || stopReason === 'question';
}
