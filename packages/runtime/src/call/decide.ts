import { untilAborted } from '../base/abort.ts';
import { clipJson } from '../base/clip-json.ts';
import { copyJson } from '../base/copy-json.ts';
import { fingerprint } from '../base/fingerprint.ts';
import type { Decision } from '../catalog/events.ts';
import { maskVariables } from '../catalog/secret-inputs.ts';
import { readAnswer, type ApprovalAnswer } from '../writes/approver.ts';
import type { CardFacts } from '../writes/card.ts';
import { describeWrite } from '../writes/describe-write.ts';
import { isQuestion, type LedgerEntry } from '../writes/entry.ts';
import { repeatsUncertain, reusableResult } from '../writes/history.ts';
import {
  deny,
  handlerContextOf,
  MAX_REFUSED_CHARS,
  type Ended,
  type Ready,
  type WriteProgress,
} from './call.ts';
import { cardFactsOf } from './card-facts.ts';
import { callForRow, rowIdsOf } from './each-row.ts';
import { entryOf, identityOf, withoutSecrets } from './entry.ts';
import { FREE_TEXT_REFUSED, freeTextIdsOf } from './free-text-ids.ts';
import { changedSinceParked, waiting } from './resume.ts';

const NOBODY_TO_ASK = 'This call needs approval, and there is nobody to ask.';
const REPEAT_REFUSED =
  'An earlier try of this same write may have happened, and only a person who was told so can approve a repeat.';

/** Lets a read pass. A write needs an approval: a stored one that still fits it, or a new one. */
export function decide(call: Ready): Ready | Promise<Ready | Ended> {
  const { write } = call;
  if (!write) return call;
  return write.entry ? checkStoredApproval(call, write.entry) : askApprover(call, write);
}

async function askApprover(call: Ready, write: WriteProgress): Promise<Ready | Ended> {
  const { run, tool, signal } = call;
  const { ledger, audit } = run.executor;
  const forbidden = forbiddenInnerWrite(call);
  if (forbidden) return denied(call, { reason: forbidden });
  const approvers = write.isApproved ? [() => true] : run.approvers;
  const identity = identityOf(call);
  let earlier = await reusableResult(ledger, run, identity);
  if (!earlier && identity.secretsDigest) {
    // A turn of store format 1 knows its writes by a hash that holds their secrets.
    earlier = await reusableResult(ledger, run, { fingerprint: fingerprint(call.name, call.variables) });
  }
  if (earlier && earlier !== 'unsure') return { result: earlier };

  const document = await tool.handler.preview(call.input, handlerContextOf(call));
  // Another try of a keyed call is this very write, which `claim` waits for.
  const id = write.entryId;
  const isRepeat = earlier === 'unsure' || (await repeatsUncertain(ledger, run, { ...identity, id, signal }));
  const freeTextIds = write.isApproved ? [] : freeTextIdsOf(call);
  const asked = {
    ...identity,
    document,
    repeatsUncertain: isRepeat,
    ...(freeTextIds.length > 0 && { freeTextIds }),
  };
  const { user, role } = run.caller;
  const { repairs, records = [] } = call;
  const shown = {
    tool: tool.name,
    document,
    repairs,
    records,
    user,
    role,
    repeatsUncertain: asked.repeatsUncertain,
    freeTextIds,
  };
  let facts: Promise<CardFacts> | undefined;
  const card = (): Promise<CardFacts> => (facts ??= cardFactsOf(call, document));
  let wasTold = false;
  const summary = async (): Promise<string> => {
    wasTold = true;
    return describeWrite({ ...shown, variables: call.variables, card: await card() });
  };

  let reason = NOBODY_TO_ASK;
  for (const [index, approve] of approvers.entries()) {
    let answer: ApprovalAnswer;
    let decidedBy = approve.name || `approve[${index}]`;
    wasTold = false;
    try {
      // The approver gets its own copy of the variables, so that it cannot change what is sent.
      const { variables } = call.eachOf === undefined ? call : callForRow(call, rowIdsOf(call)[0]);
      const request = { ...copyJson({ ...shown, variables }), summary, signal };
      answer = await untilAborted(approve(request), signal);
    } catch (cause) {
      if (signal?.aborted) throw cause;
      return denied(call, { reason: 'Asking for approval failed.', decidedBy, cause });
    }
    if (answer === 'ask') continue;
    // Whoever reads a parked write's card has no credentials, so its look-ups are made now.
    if (answer === 'later')
      return park(call, entryOf(call, 'pending', { ...asked, card: await card() }), decidedBy);
    if (typeof answer === 'object') decidedBy = answer?.decidedBy ?? decidedBy;
    const { isApproved, denial } = readAnswer(answer);
    if (!isApproved) return denied(call, { reason: denial, decidedBy });
    if (asked.repeatsUncertain && answer !== 'repeat' && !wasTold) {
      reason = REPEAT_REFUSED;
      continue;
    }
    if (freeTextIds.length > 0 && !wasTold) {
      reason = FREE_TEXT_REFUSED;
      continue;
    }

    emitDecision(call, 'approved', { decidedBy });
    // No write goes out that the audit trail does not know of.
    await audit?.flush();
    const entry = { ...entryOf(call, 'approved', asked), decidedBy };
    return { ...call, write: { ...write, entry, isNew: true, wasTold } };
  }
  if (!call.asksUser || approvers.length === 0) return denied(call, { reason });
  return park(call, entryOf(call, 'pending', { ...asked, card: await card(), asksUser: true }));
}

/** Only a write that is being executed has a claim, so a preview cannot write either. */
function forbiddenInnerWrite({ run: { outer }, tool }: Ready): string | undefined {
  if (!outer || tool.kind !== 'mutation' || (outer.write?.claim && outer.tool.kind === 'mutation'))
    return undefined;
  return `Only the execute function of a tool with "writes: true" may call ${tool.name}.`;
}

async function park(call: Ready, entry: LedgerEntry, decidedBy?: string): Promise<Ended> {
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
  const document = await tool.handler.preview(call.input, handlerContextOf(call));
  if (tool.hash !== entry.hash || ![document, withoutSecrets(document, call)].includes(entry.document)) {
    return changedSinceParked(call);
  }
  if ((bound && fingerprint(bound)) !== entry.boundHash) {
    return deny(call, 'This run binds other values than the one that parked it.');
  }
  const write = { ...identityOf(call), id: entry.id, signal: call.signal };
  if (entry.repeatsUncertain || !(await repeatsUncertain(ledger, run, write))) return call;
  const refusal = deny(call, REPEAT_REFUSED);
  // If another run has claimed the write meanwhile, `claim` waits for that run's outcome.
  return (await ledger.deny(entry, refusal)) ? refusal : call;
}

function denied(
  call: Ready,
  { reason, decidedBy, cause }: { reason?: string; decidedBy?: string; cause?: unknown },
): Ended {
  emitDecision(call, 'denied', { decidedBy });
  return { ...deny(call, reason, cause), decision: 'denied' };
}

function emitDecision(
  { run, tool, variables }: Ready,
  decision: Decision,
  details: { approvalId?: string; decidedBy?: string },
): void {
  if (run.listeners.length === 0) return;
  const { masked } = maskVariables(variables, tool);
  const kept = decision === 'denied' ? clipJson(masked, MAX_REFUSED_CHARS) : masked;
  run.emit({ type: 'approval-decided', tool: tool.name, variables: kept, decision, ...details });
}
