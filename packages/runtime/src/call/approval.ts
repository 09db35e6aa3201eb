import type { Variables } from '../base/json.ts';

export interface ApprovalRequest {
  /** The tool's name. */
  tool: string;
  /** The operation's text, or a function tool's preview. */
  document: string;
  /** Exactly what will be sent, after repair and binding. */
  variables: Variables;
  user: string | undefined;
  role: string | undefined;
  /** The same write ended `uncertain` earlier in this run, so it may already have happened. */
  repeatsUncertain: boolean;
  signal: AbortSignal | undefined;
}

/** Only `true` approves. `'later'` parks the write in the store. `{ deny }` tells the model why not. */
export type ApprovalAnswer = boolean | 'later' | { deny: string };

export type Approver = (request: ApprovalRequest) => ApprovalAnswer | Promise<ApprovalAnswer>;
