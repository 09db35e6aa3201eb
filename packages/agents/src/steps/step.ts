import type {
  Budget,
  Executor,
  Message,
  MessageWindow,
  Run,
  RunOptions,
  StopReason,
  Usage,
  Write,
} from '@movie-agent/runtime';
import type { Definition } from './definition.ts';
import type { Invocation, Merge, NoState } from './scope.ts';

export type AgentStopReason =
  | StopReason
  | 'invalid-output'
  | 'question'
  | 'max-iterations'
  | 'max-invocations';

/** What every agent and workflow takes. */
export interface StepOptions<Key extends string = string> {
  /** Names it in events and to a supervisor, and keeps its conversations apart from other agents'. */
  name?: string;
  /** What a supervisor chooses it by. */
  description?: string;
  /** Where its output goes in the scope's state. */
  outputKey?: Key;
  /** Keeps only the tools that this role has too. It never adds one. */
  role?: string;
  /** How much of the conversation is kept and sent. @defaultValue 40 messages and 8,000 tokens of earlier turns */
  memory?: MessageWindow;
  /** A team has one: give it to the team, or to any of its members. */
  executor?: Executor;
}

export interface ChatOptions extends RunOptions {
  /** Names one of the conversations that this user has in this role and tenant. With none, nothing is remembered. */
  memoryId?: string;
  /** A run to use in place of starting one. It takes the place of all of `startRun`'s options but `signal`. */
  run?: Run;
  /** Streams the answer. */
  onText?: (delta: string) => void;
  /** Answers `askPerson`. With none, the chat stops at the question and the next message answers it. */
  ask?: (question: string) => string | Promise<string>;
}

export interface ForgetOptions extends Pick<ChatOptions, 'user' | 'role' | 'bind' | 'headers' | 'run'> {
  memoryId: string;
}

interface ResultDetails<State> {
  /** The answer, or the question when `stopReason` is `question`. */
  text: string;
  /** This turn's messages, from the question on. */
  messages: Message[];
  /** What this turn really changed, or may have, whatever `text` says. */
  writes: Write[];
  state: Partial<State>;
  invocations: Invocation[];
  /** The parked writes that the conversation waits for, this turn's first. */
  approvalIds: string[];
  /** The parked turns that went on first, since their writes had been decided. `text` and `writes` start with theirs. */
  earlier: ChatResult[];
  /** The one that was given, or else a new one that resumes this turn if it is waiting. */
  memoryId: string;
  runId: string;
  usage: Usage;
  budget: Budget;
}

export type ChatResult<Output = unknown, State = Record<string, unknown>> = ResultDetails<State> &
  (
    | { stopReason: 'done'; output: Output; state: State }
    | { stopReason: Exclude<AgentStopReason, 'done'>; output?: undefined }
  );

/** State that a step reads and no earlier step writes must be given to `chat`. */
type ChatArguments<Reads> = NoState extends Reads
  ? [options?: ChatOptions & { state?: Reads }]
  : [options: ChatOptions & { state: Reads }];

/** An agent or a workflow, as a member of a team. */
export interface Member<Writes = unknown, Reads = unknown> {
  readonly name: string;
  readonly description: string;
  readonly '~definition': Definition;
  /** Carries the types. Never present at run time. */
  readonly '~types'?: { writes: Writes; reads: Reads };
}

/** An agent or a workflow. It adds `Writes` to the scope's state, and needs `Reads` from it. */
export interface Step<Output = unknown, Writes = NoState, Reads = NoState> extends Member<Writes, Reads> {
  /** Takes one turn, in one run. */
  chat(text: string, ...options: ChatArguments<Reads>): Promise<ChatResult<Output, Merge<Writes & Reads>>>;
  /** Continues a turn that is parked or that failed, in any process, from where it stopped. */
  resume(options: ChatOptions & { memoryId: string }): Promise<ChatResult<Output, Merge<Writes & Reads>>>;
  /** Deletes one conversation. It throws, and deletes nothing, when only `bind` could tell which is meant. */
  forget(options: ForgetOptions): Promise<void>;
}
