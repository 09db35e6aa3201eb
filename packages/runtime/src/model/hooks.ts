import type { JsonSchema, OfferedTool } from '../catalog/catalog.ts';
import type { TokenUsage } from '../catalog/events.ts';
import type { AssistantMessage, Message, ProviderData, ToolCall } from './messages.ts';

/** A loop goes on for as long as the model makes calls. It ends for one of these reasons. */
export type StopReason =
  /** The model answered. */
  | 'done'
  /** A write waits for approval. */
  | 'pending'
  /** That part of the budget ran out. */
  | 'max-tool-calls'
  | 'max-model-calls'
  | 'max-tokens'
  /** The model kept making the same calls, with the same results. */
  | 'repeated-calls'
  | 'aborted'
  /** Two replies in a row held nothing to act on. */
  | 'empty-reply'
  /** The provider ended the reply at its length limit. */
  | 'cut-off'
  /** The model declined, or the provider's filter ended the reply. */
  | 'refused'
  /** The model invented a name, under `unknownTool: 'fail'`. */
  | 'unknown-tool'
  /** The prompt does not fit the model. */
  | 'context-overflow';

/** One model call that the budget has paid for. */
export interface ModelTurn {
  stop?: undefined;
  /** What to send. A message that needed no change is the very object that was given. */
  messages: Message[];
  tools: OfferedTool[];
  /** Asks for JSON of this shape. No tool at all is sent, and the reply enters no history and no stream. */
  format?: JsonSchema;
  /** Why the tools are withheld. The loop ends after this turn, for this reason. */
  last?: StopReason;
  /** The tools that a last turn would have offered. */
  withheld?: OfferedTool[];
  /** The tools are listed, the application's own too, but none may be called. */
  toolChoice?: 'none';
  /** Every call id in the conversation, the part outside the window included. */
  callIds: ReadonlySet<string>;
  model?: string;
  provider?: string;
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
  /** The model declined, or the provider's filter ended it. */
  refused?: boolean;
  providerData?: ProviderData;
  /** The `id` and `system_fingerprint` of a reply in OpenAI's protocols, which can show who served it. */
  serverMarks?: unknown[];
}

/** With no `stop`, the reply has calls to answer. */
export type LoopStep =
  | { stop?: undefined; reply: AssistantMessage }
  | { stop: StopReason; reply?: AssistantMessage };

interface TurnOptions {
  /** The names of the model and its provider, for events. */
  model?: string;
  provider?: string;
  /** A line for the model, sent on this turn alone. */
  note?: string;
}

/** What `steps.ask` calls around each model call. An adapter uses `loopSteps`, and never calls these itself. */
export interface LoopHooks {
  /** @internal Tells the guards what has been said and read, for a step that asks no model. */
  noteMessages(messages: readonly Message[]): Promise<void>;
  /** Checks the budget, applies the window and picks the tools to offer. */
  beforeModel(messages: readonly Message[], options?: TurnOptions): Promise<ModelTurn | { stop: StopReason }>;
  /** Counts usage, recovers calls that were written as text, and says whether the loop goes on. */
  afterModel(turn: ModelTurn, reply: ModelReply): LoopStep;
  /** Ends a turn that got no reply. */
  modelFailed(turn: ModelTurn, problem: string): void;
}
