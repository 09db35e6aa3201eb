import type { Variables } from '../base/json.ts';
import type { CallStatus, Denial, RowOutcome } from '../catalog/result.ts';

export interface ToolCall {
  /** Unique in the conversation. */
  id: string;
  name: string;
  /** As the model gave them: an object, or text that may not be JSON. */
  arguments: unknown;
}

export interface SystemMessage {
  role: 'system';
  content: string;
}

export interface UserMessage {
  role: 'user';
  content: string;
}

export interface AssistantMessage {
  role: 'assistant';
  content: string;
  toolCalls?: ToolCall[];
  providerData?: ProviderData;
}

/** What a provider needs back with its reply, such as signed reasoning. */
export interface ProviderData {
  /** The adapter that can read `value`. */
  adapter: string;
  /** Plain JSON. It repeats neither the reply's text nor its calls' arguments. */
  value: unknown;
  /** No other provider is sent it. */
  provider?: string;
  /** The fingerprint of the prompt that it answered, when it is valid after that prompt alone. */
  prompt?: string;
}

export interface ToolMessage {
  role: 'tool';
  callId: string;
  name: string;
  content: string;
  status: CallStatus;
  /** The parked write that this result waits for. */
  approvalId?: string;
  denial?: Denial;
  /** The values that an approver sent in place of the call's own. */
  changedTo?: Variables;
  rowOutcomes?: RowOutcome[];
}

/** One turn of a conversation, as plain JSON. */
export type Message = SystemMessage | UserMessage | AssistantMessage | ToolMessage;

/** How much of a conversation the model is sent. */
export interface MessageWindow {
  messages?: number;
  tokens?: number;
}
