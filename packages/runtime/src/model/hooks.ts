import type { OfferedTool } from '../catalog/catalog.ts';
import type { AssistantMessage, Message, ToolCall } from './messages.ts';

export type StopReason =
  | 'done'
  | 'pending'
  | 'max-tool-calls'
  | 'max-model-calls'
  | 'max-tokens'
  | 'repeated-calls'
  | 'aborted'
  | 'empty-reply'
  | 'cut-off'
  | 'unknown-tool'
  | 'context-overflow';

export interface TokenUsage {
  inputTokens: number;
  outputTokens: number;
}

/** One model call that the budget has paid for. */
export interface ModelTurn {
  stop?: undefined;
  /** What to send. A message that needed no change is the very object that was given. */
  messages: Message[];
  tools: OfferedTool[];
  /** Why the tools are withheld. The loop ends after this turn, for this reason. */
  last?: StopReason;
  /** Every call id in the conversation, the part outside the window included. */
  callIds: ReadonlySet<string>;
  model?: string;
  spanId: string;
  startedAt: number;
}

/** A reply as the provider gave it. */
export interface ModelReply {
  text: string;
  calls: (Omit<ToolCall, 'id'> & { id?: string })[];
  usage?: Partial<TokenUsage>;
  /** The provider ended it at a limit on its length. */
  cutOff?: boolean;
}

/** With no `stop`, the reply has calls to answer. */
export type LoopStep =
  | { stop?: undefined; reply: AssistantMessage }
  | { stop: StopReason; reply?: AssistantMessage };

interface TurnOptions {
  /** The model's name, for events. */
  model?: string;
  /** A line for the model, sent on this turn alone. */
  note?: string;
}

/** What every loop calls around each model call. */
export interface LoopHooks {
  /** Checks the budget, applies the window and picks the tools to offer. */
  beforeModel(messages: readonly Message[], options?: TurnOptions): Promise<ModelTurn | { stop: StopReason }>;
  /** Counts usage, recovers calls that were written as text, and says whether the loop goes on. */
  afterModel(turn: ModelTurn, reply: ModelReply): LoopStep;
  /** Ends a turn that got no reply. */
  modelFailed(turn: ModelTurn, problem: string): void;
}
