import { ConfigError } from '../base/errors.ts';
import { isRecord, type Variables } from '../base/json.ts';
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
 * `true` approves, `'ask'` passes the write to the next approver, `'later'` parks it in the store, and
 * `{ deny }` tells the model why not. `decidedBy` names a person in the audit trail, in place of the approver.
 * A repeat of an uncertain write needs `'repeat'`, or `true` from an approver that asked for the `summary`.
 */
export type ApprovalAnswer =
  | boolean
  | 'repeat'
  | 'ask'
  | 'later'
  | { approve: boolean; deny?: never; decidedBy?: string }
  | { deny: string; decidedBy?: string };

/** Nothing but a plain yes approves: a form's "false" is truthy. */
export function readAnswer(answer: unknown): { isApproved: boolean; denial?: string } {
  if (!isRecord(answer)) return { isApproved: answer === true || answer === 'repeat' };
  if (typeof answer.deny === 'string') return { isApproved: false, denial: answer.deny };
  return { isApproved: answer.approve === true && !('deny' in answer) };
}

/** What the model is told of a write that was not approved. */
export function denialText(reason = 'The user did not approve this call.'): string {
  return `Denied. ${reason} Nothing was changed. Do not try it again; tell the user.`;
}

export type Approver = (request: ApprovalRequest) => ApprovalAnswer | Promise<ApprovalAnswer>;

/** One approver, or several that are asked in order. The audit trail knows each by its function's name. */
export type Approvers = Approver | readonly Approver[];

export function listApprovers(approve: Approvers | undefined): readonly Approver[] {
  const list = approve === undefined ? [] : [approve].flat();
  if (list.every((approver) => typeof approver === 'function')) return list;
  throw new ConfigError(
    '`approve` must be a function that answers true, false, "ask" or "later", or a list of such functions.',
  );
}
