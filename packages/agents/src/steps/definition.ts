import type { Approvals, Budget, FunctionTool, Message, Run } from '@movie-agent/runtime';
import { fingerprint } from '@movie-agent/runtime/internal';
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

/** One message and the work on it, as plain JSON. */
export interface Turn {
  /** Starts the origin of each of its writes in the ledger. */
  id: string;
  request: string;
  /** Tells a retry from a new message, when the stored text has been masked. */
  requestHash: string;
  /** A chain shares its agent's conversations, but cannot read its frames. */
  startedBy: Definition['kind'];
  state: Record<string, unknown>;
  invocations: Invocation[];
  frame: Frame;
  /** The turn's messages, when one agent takes it alone. */
  messages?: Message[];
  /** In a team, by origin, the results that each agent read and the answers that the person gave. */
  sources?: Record<string, Message[]>;
  /** It has set out to write, or has waited. Otherwise the ledger need not be asked about it. */
  mayHaveWrites?: true;
  /** The origins of steps whose output was replaced. No later step saw their writes, so it may ask for them again. */
  abandoned?: string[];
  /** By origin, a line for each write that did not succeed. */
  undone?: Record<string, string[]>;
  /** What the person was last asked. */
  question?: string;
  /** The hash of the person's last answer. */
  answerHash?: string;
  /** The parked writes that it waits for. */
  approvalIds?: string[];
  /** The parked writes that it has been continued from. Another turn may have parked some of them. */
  waitedFor?: string[];
  /** The run that it was parked in. Resuming continues that run's budget. */
  parkedIn?: { id: string; budget: Budget };
}

/** How far one invocation has come, as plain JSON. Performing it again with its frame continues it. */
export interface Frame {
  /** Set once it is done, so that it never runs again. */
  outcome?: Outcome;
  /** How its last attempt ended. Absent while it runs, and after it threw. */
  stoppedBy?: AgentStopReason;
  agent?: { messages: Message[]; attempt: number };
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
  frame: Frame;
}

export interface Context extends Pick<ChatOptions, 'onText' | 'ask'> {
  run: Run;
  turn: Turn;
  approvals: Approvals;
  /** Names this step within the conversation. It starts with the origin of the step around it. */
  origin: string;
  /** The conversation's earlier turns. */
  history: readonly Message[];
  /** The step speaks with the person itself, and is not a member of a team. */
  speaksToPerson: boolean;
  /** How the step's previous attempt ended, unless it threw. */
  previousStop?: AgentStopReason;
  /** Gives the person's message, once, if it answers this question. */
  takeAnswer(question: string): string | undefined;
  checkpoint(): Promise<void>;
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

export function hashOf({ id }: Pick<Turn, 'id'>, message: string): string {
  return fingerprint(id, message);
}

export function done(output: unknown): Outcome {
  const text = typeof output === 'string' ? output : (JSON.stringify(output) ?? '');
  return { stopReason: 'done', text, output };
}

export function isWaiting(stopReason: AgentStopReason | undefined): boolean {
  return stopReason === 'pending' || stopReason === 'question';
}
