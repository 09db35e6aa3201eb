import type { CallStatus, HeadersSource, HeaderValues, Message, Variables } from '@movie-agent/runtime';
import type { DriverOptions, OllamaSettings } from '@movie-agent/runtime/adapter';

/** A server that tasks may write to. */
export interface Sandbox {
  endpoint: string;
  /** Puts the data back. It is called before each task. */
  reset?(): unknown;
  /** The headers of a task's user. */
  login?(user: string): HeaderValues | Promise<HeaderValues>;
  close?(): unknown;
}

/** One task, as an adapter or a baseline is given it. */
export interface Trial {
  prompt: string;
  system: string;
  user: string | undefined;
  role: string | undefined;
  endpoint: string | undefined;
  headers: HeadersSource | undefined;
  bind: Variables | undefined;
  /** Must be asked before each write. */
  approve: (request: { tool: string }) => boolean;
  budget: { toolCalls: number; modelCalls: number };
  model: OllamaSettings & DriverOptions & { provider: string };
  signal: AbortSignal;
}

export interface MadeCall {
  tool: string;
  /** As they were sent. Absent when the call was refused before that. */
  variables?: Variables;
  status: CallStatus;
  repairs: number;
  /** Why the API could not serve the call, when it was down. */
  outage?: string;
}

/** What was done about a task. */
export interface Attempt {
  /** The conversation, from the prompt on. */
  messages: Message[];
  calls: MadeCall[];
  usage: { modelCalls: number; inputTokens: number; outputTokens: number };
  stopReason: string;
}

export type Solver = (trial: Trial) => Promise<Attempt>;

export interface EvalConfig {
  /** The task file. */
  tasks?: string;
  /** Starts a server that tasks may write to. It is not used when `--endpoint` is given. */
  sandbox?: () => Sandbox | Promise<Sandbox>;
  /** An agent of your own to compare with, which `--adapter baseline` runs. */
  baseline?: Solver;
}
