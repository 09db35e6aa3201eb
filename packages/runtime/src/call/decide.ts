import { clipJson } from '../base/clip-json.ts';
import { fingerprint } from '../base/fingerprint.ts';
import { valueAt } from '../base/paths.ts';
import { quote } from '../base/quote.ts';
import { sameJson } from '../base/same-json.ts';
import type { Decision } from '../catalog/events.ts';
import { maskVariables } from '../catalog/secret-inputs.ts';
import { isQuestion, type LedgerEntry } from '../writes/entry.ts';
import { repeatsUncertain } from '../writes/history.ts';
import { REPEAT_REFUSED, verdictOn, type Neighbours } from './ask-approvers.ts';
import { joinJustParked } from './asked-again.ts';
import {
  deny,
  handlerContextOf,
  MAX_REFUSED_CHARS,
  type Answer,
  type Ended,
  type Ready,
  type Review,
} from './call.ts';
import { changeCall, checkValues } from './change.ts';
import { callForRows } from './each-row.ts';
import { entryOf, identityOf, withoutSecrets } from './entry.ts';
import { claim } from './ledger-stages.ts';
import { propose, singleWritesOf, type Proposal } from './proposal.ts';
import { unlessOutdated } from './recent-writes.ts';
import { changedSinceParked, waiting } from './resume.ts';
import { reportSecrets } from './secrets.ts';
import { laterWrites } from './step.ts';

const UNFIT_CHANGE = 'The approver changed its values, and the new ones cannot be sent.';
const ALONE: Neighbours = { before: [], next: [], after: async () => [] };

/** Nothing, when the user has written more since a rule looked, so that the rule must be asked again. */
type Decided = Ready | Ended | undefined;

/** Lets a read pass. A write needs an approval: a stored one that still fits it, or a new one. */
export function decide(call: Ready): Ready | Promise<Ready | Ended> {
  const { write } = call;
  if (!write) return call;
  return write.entry ? checkStoredApproval(call, write.entry) : decideNew(call);
}

async function decideNew(call: Ready): Promise<Ready | Ended> {
  const forbidden = forbiddenInnerWrite(call);
  if (forbidden) return denied(call, { reason: forbidden });
  const { entry: whole, isNew } = call.write?.rowOf ?? {};
  const write = await propose(call, whole?.repeatsUncertain);
  if ('result' in write) return write;
  if (whole && !isNew) {
    // The rows of a parked write were approved with it.
    const isUnknownRepeat = write.facts.repeatsUncertain && !whole.repeatsUncertain;
    return isUnknownRepeat ? denied(call, { reason: REPEAT_REFUSED }) : approved(write, whole.decidedBy);
  }
  let later: Promise<Proposal[]> | undefined;
  const after = (): Promise<Proposal[]> => (later ??= proposeLater(call));
  const singles = await singleWritesOf(write);
  for (;;) {
    // What a rule made of the user's recent writes may no longer hold.
    for (const { review } of singles)
      review.answers = review.answers.map((answer) => (answer?.saw ? undefined : answer));
    const decided = await (call.eachOf === undefined
      ? decideOne(write, { ...ALONE, after })
      : decideRows(write, singles, after));
    if (decided) return decided;
  }
}

/** Only a write that is being executed has a claim, so a preview cannot write either. */
function forbiddenInnerWrite({ run: { outer }, tool }: Ready): string | undefined {
  if (!outer || tool.kind !== 'mutation' || (outer.write?.claim && outer.tool.kind === 'mutation'))
    return undefined;
  return `Only the execute function of a tool with "writes: true" may call ${tool.name}.`;
}

async function proposeLater(call: Ready): Promise<Proposal[]> {
  const proposing = (await laterWrites(call)).map(async (later) => {
    const write = await propose(later);
    return 'result' in write ? [] : singleWritesOf(write);
  });
  // A write that cannot be shown now meets the same fault in its own turn, and reports it there.
  return (await Promise.allSettled(proposing)).flatMap((each) =>
    each.status === 'fulfilled' ? each.value : [],
  );
}

async function decideOne(write: Proposal, neighbours: Neighbours): Promise<Decided> {
  const { call } = write;
  const verdict = await verdictOn(write, neighbours);
  if (verdict.decision === 'parked') return parkWithinLimits(write, [write], verdict);
  if (verdict.decision !== 'approved') return denied(call, verdict);
  const changed = verdict.variables ? await changeCall(call, verdict.variables) : call;
  if ('problem' in changed) return denied(call, { ...verdict, reason: `${UNFIT_CHANGE} ${changed.problem}` });
  if (changed !== call) return decideChanged(write, changed, verdict);
  return unlessOutdated(call, [write], async () => claim(await approved(write, verdict.decidedBy)));
}

/** The rules before the approver that changed a write judge its new values too, so a change cannot pass a limit. */
async function decideChanged(original: Proposal, call: Ready, verdict: Answer): Promise<Decided> {
  reportSecrets(original.call);
  const write = await propose(call, original.facts.repeatsUncertain);
  if ('result' in write) return write;
  const answers: Review['answers'] = [];
  // Nobody was told of a repeat that only the new values make.
  const isNewRepeat =
    write.facts.repeatsUncertain && !original.facts.repeatsUncertain && !verdict.allowsRepeat;
  if (!isNewRepeat) answers[verdict.index ?? 0] = { ...verdict, variables: undefined };
  return decideOne({ ...write, review: { ...write.review, answers } }, ALONE);
}

/** Asks about every row before any is sent. Each then finds its own answer as it takes its turn. */
async function decideRows(whole: Proposal, rows: Proposal[], after: Neighbours['after']): Promise<Decided> {
  const { call } = whole;
  const verdicts: Answer[] = [];
  for (const [at, row] of rows.entries()) {
    const verdict = await verdictOn(row, { before: rows.slice(0, at), next: rows.slice(at + 1), after });
    // A no to the first row is a no to all, unless they were answered one by one.
    const isNoToAll = at === 0 && verdict.decision === 'denied' && !rows.some(hasYes);
    if (isNoToAll) return denied(call, verdict);
    verdicts.push(verdict);
  }
  const waits = verdicts.filter(({ decision }) => decision === 'parked');
  const parked = waits.find(({ asksUser }) => !asksUser) ?? waits[0];
  if (!parked || verdicts.some(({ variables }) => variables))
    return approved(whole, verdicts.find(({ decision }) => decision === 'approved')?.decidedBy);

  // The rows wait as one write, without those that were denied.
  const isDenied = (_row: Proposal, at: number): boolean => verdicts[at]?.decision === 'denied';
  const idOf = (row: Proposal): unknown => valueAt(row.call.variables, call.eachOf);
  const leftOut = rows.filter(isDenied);
  const keptIds = rows.filter((row) => !leftOut.includes(row)).map(idOf);
  const kept = leftOut.length === 0 ? whole : await propose(callForRows(call, keptIds));
  const ended = 'result' in kept ? kept : await parkWithinLimits(kept, rows, parked);
  if (!ended || leftOut.length === 0) return ended;
  for (const row of leftOut)
    emitDecision(row.call, 'denied', { decidedBy: verdicts[rows.indexOf(row)]?.decidedBy });
  const text = `${ended.result.text} These ids were denied, and are left out: ${quote(leftOut.map(idOf))}.`;
  return { ...ended, result: { ...ended.result, text } };
}

const hasYes = ({ review }: Proposal): boolean =>
  review.answers.some((answer) => answer?.decision === 'approved' || answer?.decision === 'parked');

async function approved({ call, facts }: Proposal, decidedBy: string | undefined): Promise<Ready> {
  emitDecision(call, 'approved', { decidedBy });
  // No write goes out that the audit trail does not know of.
  await call.run.executor.audit?.flush();
  const entry = { ...entryOf(call, 'approved', facts), decidedBy };
  return { ...call, write: call.write && { ...call.write, entry, isNew: true } };
}

async function parkWithinLimits(
  write: Proposal,
  judged: Proposal[],
  verdict: Answer,
): Promise<Ended | undefined> {
  // Whoever reads a parked write's card has no credentials, so its look-ups are made now.
  const asked = {
    ...write.facts,
    card: await write.card(),
    ...(verdict.asksUser && { asksUser: true as const }),
  };
  const { call } = write;
  const entry = entryOf(call, 'pending', asked);
  const parkOnce = async (): Promise<Ended> =>
    (await joinJustParked(call)) ?? park(call, entry, verdict.decidedBy);
  return unlessOutdated(call, judged, parkOnce, { mustBeAlone: call.fromModel });
}

async function park(call: Ready, entry: LedgerEntry, decidedBy: string | undefined): Promise<Ended> {
  const { meter, executor, caller, runId, parksForMs, outer } = call.run;
  if (outer)
    return denied(call, { reason: `A call that ${outer.tool.name} makes cannot wait for a later approval.` });
  if (parksForMs === undefined || !isQuestion(entry)) {
    if (!executor.store)
      return denied(call, { reason: 'A write can only wait for approval when the executor has a store.' });
    if (!caller.user)
      return denied(call, { reason: 'A write can only wait for approval in a run that has a user.' });
    // Whoever continues this run, by its id, continues its budget.
    meter.share(executor.store.budgets, { id: runId, user: caller.user });
    await meter.sync();
  }
  await executor.ledger.park(entry);
  emitDecision(call, 'parked', { approvalId: entry.id, decidedBy });
  call.run.scope.parkedIds?.add(entry.id);
  return { result: { ...waiting(call).result, approvalId: entry.id }, decision: 'parked' };
}

/** An approval holds for what was shown, and not for a write that has since become a repeat. */
async function checkStoredApproval(call: Ready, entry: LedgerEntry): Promise<Ready | Ended> {
  const { run, tool, bound } = call;
  const { ledger } = run.executor;
  const { askedVariables, askedFingerprint } = entry;
  const document = await tool.handler.preview(call.input, handlerContextOf(call));
  // The preview of a write that was changed in the inbox has been dropped.
  const shown = [document, withoutSecrets(document, call), ...(askedVariables ? [''] : [])];
  if (tool.hash !== entry.hash || !shown.includes(entry.document)) return changedSinceParked(call);
  if ((bound && fingerprint(bound)) !== entry.boundHash) {
    return deny(call, 'This run binds other values than the one that parked it.');
  }
  const reason = await objectionToStored(call, entry);
  const checked = askedVariables ? { ...call, asked: { askedVariables, askedFingerprint } } : call;
  if (!reason) return checked;
  const refusal = deny(call, reason);
  // If another run has claimed the write meanwhile, `claim` waits for that run's outcome.
  return (await ledger.deny(entry, refusal)) ? refusal : checked;
}

async function objectionToStored(call: Ready, entry: LedgerEntry): Promise<string | undefined> {
  const { run, variables, signal } = call;
  if (entry.askedVariables) {
    const checked = await checkValues(call, variables);
    if ('problem' in checked) return `${UNFIT_CHANGE} ${checked.problem}`;
    if (!sameJson(checked.variables, variables)) return `${UNFIT_CHANGE} They do not fit as they are.`;
  }
  if (entry.repeatsUncertain) return undefined;
  const write = { ...identityOf(call), id: entry.id, signal };
  return (await repeatsUncertain(run.executor.ledger, run, write)) ? REPEAT_REFUSED : undefined;
}

function denied(call: Ready, { reason, decidedBy, cause }: Partial<Answer>): Ended {
  emitDecision(call, 'denied', { decidedBy });
  return { ...deny(call, reason, cause), decision: 'denied' };
}

function emitDecision(
  { run, tool, variables, asked }: Ready,
  decision: Decision,
  details: { approvalId?: string; decidedBy?: string },
): void {
  if (run.listeners.length === 0) return;
  const { masked } = maskVariables(variables, tool);
  const kept = decision === 'denied' ? clipJson(masked, MAX_REFUSED_CHARS) : masked;
  const change = asked && { askedVariables: asked.askedVariables };
  run.emit({ type: 'approval-decided', tool: tool.name, variables: kept, decision, ...details, ...change });
}
