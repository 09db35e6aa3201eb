import type { CallStatus } from '../catalog/result.ts';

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
}

export interface ToolMessage {
  role: 'tool';
  callId: string;
  name: string;
  content: string;
  status: CallStatus;
  /** The parked write that this result waits for. */
  approvalId?: string;
}

/** One turn of a conversation, as plain JSON. */
export type Message = SystemMessage | UserMessage | AssistantMessage | ToolMessage;

/** How much of a conversation the model is sent. */
export interface MessageWindow {
  messages?: number;
  tokens?: number;
}
