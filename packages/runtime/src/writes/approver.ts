import { copyJson } from '../base/copy-json.ts';
import { ConfigError } from '../base/errors.ts';
import { isRecord, type Variables } from '../base/json.ts';
import type { NamedRecord } from '../catalog/references.ts';
import type { Repair } from '../catalog/result.ts';
import type { GivenId } from './card.ts';
import type { RecentWrite } from './history.ts';

/** One write that waits for an answer. */
export interface AskedWrite {
  /** The tool's name. */
  tool: string;
  /** The operation's text, or a function tool's preview. */
  document: string;
  /** Exactly what will be sent, after repair and binding. */
  variables: Variables;
  /** The records that were found by name or by description. */
  records: NamedRecord[];
  repairs: Repair[];
  user: string | undefined;
  role: string | undefined;
  /** The same write ended `uncertain` before, so it may already have happened. */
  repeatsUncertain: boolean;
  /** Its ids that came only from free text in a result. With any, only a person can approve. */
  freeTextIds: GivenId[];
  /** The write's card: a few lines that name its records and values. The first call may send look-ups. */
  summary(this: void): Promise<string>;
  /** Its card with other values, or why those cannot be sent. It changes nothing. */
  previewChange(this: void, variables: Variables): Promise<{ summary: string } | { problem: string }>;
}

/** The first of the writes that wait, and the way to the others. */
export interface ApprovalRequest extends AskedWrite {
  /**
   * The cards of all the writes that the answer will cover: this one, the other rows of its call, and the
   * rest of the model's step. Reading `tool` leaves out other tools, and reading `variables` other calls.
   */
  summary(this: void): Promise<string>;
  /** The same writes, starting with this one. A list of answers, in this order, decides them one by one. */
  writes(this: void): Promise<AskedWrite[]>;
  /**
   * The user's other writes, oldest first. If one more goes out before this one does, the rule is asked again.
   * @param options.withinMs How far back to look. One day by default.
   */
  recentWrites(this: void, options?: { withinMs?: number }): Promise<RecentWrite[]>;
  signal: AbortSignal | undefined;
}

/**
 * `true` approves, `{ variables }` approves with those values, `{ deny }` tells the model why not, `'ask'`
 * passes the write to the next approver, and `'later'` parks it. `decidedBy` names a person in the audit trail.
 * A repeat of an uncertain write needs `'repeat'`, or a person's yes. A yes is a person's when its approver called
 * `summary`, and either gives `decidedBy` or is the last in the list and read neither the tool nor the values.
 */
export type ApprovalAnswer =
  | boolean
  | 'repeat'
  | 'ask'
  | 'later'
  | { approve: boolean; decidedBy?: string }
  | { variables: Variables; repeat?: boolean; decidedBy?: string }
  | { deny: string; decidedBy?: string };

type Answers = ApprovalAnswer | readonly (ApprovalAnswer | undefined)[];

export type Approver = (request: ApprovalRequest) => Answers | Promise<Answers>;

/** One approver, or several that are asked in order. The audit trail knows each by its function's name. */
export type Approvers = Approver | readonly Approver[];

export function listApprovers(approve: Approvers | undefined): readonly Approver[] {
  const list = approve === undefined ? [] : [approve].flat();
  if (list.every((approver) => typeof approver === 'function')) return list;
  throw new ConfigError(
    '`approve` must be a function that answers true, false, "ask" or "later", or a list of such functions.',
  );
}

/** An answer, in one shape for all its forms. */
export interface Verdict {
  decision: 'approved' | 'denied' | 'parked' | 'passed';
  decidedBy?: string;
  /** Why it was denied, or passed on. */
  reason?: string;
  /** The values to send in place of the write's own. */
  variables?: Variables;
  /** The approver knows that the write may already have happened. */
  allowsRepeat?: boolean;
}

/** Nothing but a plain yes approves: a form's "false" is truthy. */
export function readAnswer(answer: unknown): Verdict {
  if (answer === true || answer === 'repeat')
    return { decision: 'approved', allowsRepeat: answer === 'repeat' };
  if (answer === 'ask') return { decision: 'passed' };
  if (answer === 'later') return { decision: 'parked' };
  if (!isRecord(answer)) return { decision: 'denied' };
  const { deny, variables, approve = isRecord(variables), repeat, decidedBy, ...unknown } = answer;
  const by = typeof decidedBy === 'string' && decidedBy !== '' ? { decidedBy } : {};
  if (typeof deny === 'string') return { decision: 'denied', reason: deny, ...by };
  // A request or a ledger entry has `variables` too, and is no answer.
  if (approve !== true || deny !== undefined || Object.keys(unknown).length > 0)
    return { decision: 'denied', ...by };
  if (variables === undefined) return { decision: 'approved', ...by };
  if (!isRecord(variables)) return { decision: 'denied', ...by };
  return { decision: 'approved', variables: copyJson(variables), allowsRepeat: repeat === true, ...by };
}

/** What the model is told of a write that was not approved. */
export function denialText(reason = 'The user did not approve this call.'): string {
  return `Denied. ${reason} Nothing was changed. Do not try it again; tell the user.`;
}
