import { untilAborted } from '../base/abort.ts';
import { copyJson } from '../base/copy-json.ts';
import { valueAt } from '../base/paths.ts';
import { quote } from '../base/quote.ts';
import { readAnswer, type ApprovalRequest, type AskedWrite, type Verdict } from '../writes/approver.ts';
import { describeWrite } from '../writes/describe-write.ts';
import { allowsSelfApproval, mayBeRequester } from '../writes/self-approval.ts';
import { handlerContextOf, type Answer, type Look } from './call.ts';
import { cardFactsOf } from './card-facts.ts';
import { changeCall } from './change.ts';
import { callForRows } from './each-row.ts';
import { FREE_TEXT_REFUSED } from './free-text-ids.ts';
import type { Proposal } from './proposal.ts';
import { lookAtRecentWrites } from './recent-writes.ts';

export const REPEAT_REFUSED =
  'An earlier try of this same write may have happened, and only a person who was told so can approve a repeat.';
const NOBODY_TO_ASK = 'This call needs approval, and there is nobody to ask.';
const VALUES: (keyof ApprovalRequest)[] = ['variables', 'records', 'repairs', 'recentWrites'];

/** The writes around the one that is being decided, none of which has been sent. */
export interface Neighbours {
  before: readonly Proposal[];
  /** Later writes that are at hand, such as the rest of its call's rows. */
  next: readonly Proposal[];
  /** The writes after those. It may send look-ups, so it is called only when an approver wants to see them. */
  after(this: void): Promise<readonly Proposal[]>;
}

/** Takes a write down the list of approvers, asking those that have not answered about it yet. */
export async function verdictOn(write: Proposal, neighbours: Neighbours): Promise<Answer> {
  const { approvers } = write.call.run;
  const verdict = await askUpTo(approvers.length, write, neighbours);
  if (verdict) return verdict;
  if ((write.whole ?? write).call.asksUser && approvers.length > 0)
    return { decision: 'parked', asksUser: true };
  const reason = write.review.answers.findLast((answer) => answer?.reason)?.reason;
  return { decision: 'denied', reason: reason ?? NOBODY_TO_ASK };
}

/** Gives nothing when all the approvers before `end` pass the write on. */
async function askUpTo(end: number, write: Proposal, neighbours: Neighbours): Promise<Answer | undefined> {
  const { answers } = write.review;
  const denial = answers.find((answer) => answer?.decision === 'denied');
  if (denial) return denial;
  for (let index = 0; index < end; index++) {
    if (!answers[index]) await ask(index, write, neighbours);
    const answer = answers[index];
    // A rule that is asked again may now say yes, but a person further on has had the last word.
    const isOverruled =
      answer?.decision === 'approved' &&
      !answer.variables &&
      answers.some((later, at) => at > index && later && later.decision !== 'passed');
    if (answer?.decision !== 'passed' && !isOverruled) return answer;
  }
  return undefined;
}

/** Asks one approver about a write, and notes its answer on every write that the answer covers. */
async function ask(index: number, first: Proposal, neighbours: Neighbours): Promise<void> {
  const { run, signal } = first.call;
  const approver = run.approvers[index];
  const name = approver?.name || `approve[${index}]`;
  /** The writes whose cards the approver was given. */
  const told = new Set<Proposal>();
  /** The parts of the request that the approver has read. */
  const read = new Set<unknown>();
  const saw: Look[] = [];
  let waiting: Promise<Proposal[]> | undefined;
  let listed: Proposal[] = [];

  // An approver that read one write's values may have decided on those alone, whatever text it also fetched.
  const hasReadValues = (): boolean => VALUES.some((part) => read.has(part));
  const hasReadTool = (): boolean => read.has('tool') || read.has('document');
  const isCovered = (write: Proposal): boolean => {
    if (hasReadValues()) return write.call.write?.inStep === first.call.write?.inStep;
    return !hasReadTool() || write.call.tool === first.call.tool;
  };
  // A rule may fetch the card for its log. So unless the answer names a person, it counts as one's only when it
  // comes at the end of the list and the card was all that it had to go by.
  const hasPersonRead = (write: Proposal, { decidedBy }: Verdict): boolean =>
    told.has(write) &&
    (decidedBy !== undefined || (index === run.approvers.length - 1 && !hasReadTool() && !hasReadValues()));
  const covered = async (): Promise<Proposal[]> => {
    waiting ??= waitingFor(
      index,
      first,
      hasReadValues() ? { ...neighbours, after: async () => [] } : neighbours,
    );
    return (await waiting).filter(isCovered);
  };
  const tell = async (writes: Proposal[]): Promise<string> => {
    const text = await describeTogether(writes);
    for (const write of writes) told.add(write);
    return text;
  };
  const request: ApprovalRequest = {
    ...askedWrite(first, tell),
    summary: async () => tell(await covered()),
    writes: async () => (listed = await covered()).map((write) => askedWrite(write, tell)),
    async recentWrites(options) {
      const { writes, look } = await lookAtRecentWrites(first.call, neighbours.before, options?.withinMs);
      saw.push(look);
      return writes;
    },
    signal,
  };
  const watched = new Proxy(request, { get: (_, part) => read.add(part) && Reflect.get(request, part) });

  const note = (write: Proposal, verdict: Verdict & Pick<Answer, 'cause'>): void => {
    const isByPerson = hasPersonRead(write, verdict);
    const objection = verdict.decision === 'approved' && objectionTo(verdict, write, isByPerson);
    write.review.answers[index] = {
      decidedBy: name,
      ...(objection ? { decision: 'passed', reason: objection } : verdict),
      index,
      // A person is not asked twice.
      ...(saw.length > 0 && !isByPerson && { saw }),
    };
  };
  try {
    const answer: unknown = await untilAborted(approver?.(watched), signal);
    if (Array.isArray(answer)) {
      note(first, { decision: 'denied' });
      for (const [at, write] of listed.entries())
        if (answer[at] !== undefined) note(write, readAnswer(answer[at]));
      return;
    }
    const verdict = readAnswer(answer);
    // New values are one write's own.
    const others = verdict.variables ? [] : [...told].filter(isCovered);
    for (const write of new Set([first, ...others])) note(write, verdict);
  } catch (cause) {
    if (signal?.aborted) throw cause;
    const failure = { decision: 'denied', reason: 'Asking for approval failed.', cause } as const;
    for (const write of new Set([first, ...told])) note(write, failure);
  }
}

/** Why a yes is not enough for this write, so that it goes on to the next approver. */
function objectionTo(verdict: Verdict, { call, facts }: Proposal, isByPerson: boolean): string | undefined {
  if (facts.repeatsUncertain && !isByPerson && !verdict.allowsRepeat) return REPEAT_REFUSED;
  if (facts.freeTextIds && !isByPerson) return FREE_TEXT_REFUSED;
  const { user, role } = call.run.caller;
  if (verdict.decidedBy === undefined || !user || !mayBeRequester(verdict.decidedBy, { user }))
    return undefined;
  const isAllowed = [call.variables, verdict.variables ?? call.variables].every((variables) =>
    allowsSelfApproval(call.run.executor.selfApproval, { tool: call.tool.name, variables, user, role }),
  );
  return isAllowed ? undefined : `Someone other than ${quote(user)} must approve it.`;
}

/** The first write, and the later ones that the approvers before this one pass on too. */
async function waitingFor(index: number, first: Proposal, neighbours: Neighbours): Promise<Proposal[]> {
  const waiting = [first];
  const later = [...neighbours.next, ...(await neighbours.after())];
  for (const [at, write] of later.entries()) {
    const before = [...neighbours.before, first, ...later.slice(0, at)];
    const around = { before, next: later.slice(at + 1), after: async () => [] };
    // Asking rejects only when that write's own call is cancelled, which is no fault of the first.
    const isPassedOn = await askUpTo(index, write, around).then(
      (verdict) => !verdict,
      () => false,
    );
    if (isPassedOn && !write.review.answers[index]) waiting.push(write);
  }
  return waiting;
}

function shownOf({ call, facts }: Proposal): Omit<AskedWrite, 'summary' | 'previewChange'> {
  const { tool, variables, repairs, records = [], run } = call;
  const { document, repeatsUncertain, freeTextIds = [] } = facts;
  const { user, role } = run.caller;
  return {
    tool: tool.name,
    document,
    variables,
    repairs,
    records,
    user,
    role,
    repeatsUncertain,
    freeTextIds,
  };
}

function askedWrite(write: Proposal, tell: (writes: Proposal[]) => Promise<string>): AskedWrite {
  return {
    // The approver gets its own copy, so that it cannot change what is sent by accident.
    ...copyJson(shownOf(write)),
    summary: () => tell([write]),
    async previewChange(variables) {
      const call = await changeCall(write.call, variables);
      if ('problem' in call) return call;
      const document = await call.tool.handler.preview(call.input, handlerContextOf(call));
      const card = await cardFactsOf(call, document);
      return { summary: describeWrite({ ...shownOf({ ...write, call }), document, card }) };
    },
  };
}

/** One card for each call. The rows of a call share theirs. */
async function describeTogether(writes: readonly Proposal[]): Promise<string> {
  const calls = [...Map.groupBy(writes, (write) => write.whole ?? write)];
  const cards = await Promise.all(
    calls.map(async ([whole, rows]) => {
      const [only = whole] = rows;
      if (rows.length === 1) return describeWrite({ ...shownOf(only), card: await only.card() });
      const ids = rows.map((row) => valueAt(row.call.variables, whole.call.eachOf));
      const call = callForRows(whole.call, ids);
      return describeWrite({
        ...shownOf({ ...whole, call }),
        repeatsUncertain: rows.some(({ facts }) => facts.repeatsUncertain),
        card: await cardFactsOf(call, whole.facts.document),
      });
    }),
  );
  if (cards.length === 1) return cards.join('');
  return [`${cards.length} calls, in this order:`, ...cards.map((card, at) => `${at + 1}. ${card}`)].join(
    '\n',
  );
}
