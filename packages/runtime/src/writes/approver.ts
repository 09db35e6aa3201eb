import type { Variables } from '../base/json.ts';
import type { NamedRecord } from '../catalog/references.ts';
import type { Repair } from '../catalog/result.ts';
import type { GivenId } from './card.ts';

export interface ApprovalRequest {
  /** The tool's name. */
  tool: string;
  /** The operation's text, or a function tool's preview. */
  document: string;
  /**
   * Exactly what will be sent, after repair and binding. In a write to several rows, these are the first
   * row's: the answer covers the others only if `summary` was called, and else each is asked about.
   */
  variables: Variables;
  /** The records that were found by name or by description. */
  records: NamedRecord[];
  repairs: Repair[];
  user: string | undefined;
  role: string | undefined;
  /** The same write ended `uncertain` before, so it may already have happened. */
  repeatsUncertain: boolean;
  /** Its ids that came only from free text in a result. With any, only an approver that called `summary` can approve. */
  freeTextIds: GivenId[];
  /** The write's card: a few lines that name its records and values. The first call may send look-ups. */
  summary(this: void): Promise<string>;
  signal: AbortSignal | undefined;
}

/**
 * `true` approves, `'later'` parks the write in the store, and `{ deny }` tells the model why not.
 * A repeat of an uncertain write needs `'repeat'`, or `true` from an approver that asked for the `summary`.
 */
export type ApprovalAnswer = boolean | 'repeat' | 'later' | { deny: string };

/** What the model is told of a write that was not approved. */
export function denialText(reason = 'The user did not approve this call.'): string {
  return `Denied. ${reason} Nothing was changed. Do not try it again; tell the user.`;
}

export type Approver = (request: ApprovalRequest) => ApprovalAnswer | Promise<ApprovalAnswer>;
