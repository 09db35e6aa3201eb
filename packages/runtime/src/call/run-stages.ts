import { clipJson } from '../base/clip-json.ts';
import { hasCode, messageOf } from '../base/errors.ts';
import { valueAt } from '../base/paths.ts';
import { maskText } from '../base/secrets.ts';
import type { CallResult, CallStatus } from '../catalog/result.ts';
import { maskVariables } from '../catalog/secret-inputs.ts';
import { MAX_REFUSED_CHARS, refuse, type Ended, type Ready, type Requested } from './call.ts';
import { reportSecrets, secretsOf } from './secrets.ts';
import type { Stages } from './stages.ts';
import { transcribeCall } from './transcribe.ts';

const MAX_PROBLEM_LENGTH = 500;
const MAX_REPAIRS = 50;
const REFUSED: readonly CallStatus[] = ['invalid', 'denied'];

/** A call, as far as it came. */
type Reached = Requested & Partial<Ready>;

/** Takes a call through the stages, between its two events. Whatever a stage throws becomes a result. */
export async function runStages({ list }: Stages<never>, request: Requested): Promise<CallResult> {
  const { run, name, callId } = request;
  const span = run.listeners.length > 0 && { spanId: crypto.randomUUID(), startedAt: performance.now() };
  if (span) run.emit({ type: 'tool-start', spanId: span.spanId, tool: name, callId });

  let call: Reached = request;
  let ended: Ended | undefined;
  try {
    for (let at = 0; !ended; at++) {
      let next = list[at]?.(call);
      // Only a stage that waits costs a turn of the event loop.
      if (next instanceof Promise) next = await next;
      if ((next as Partial<Ended>).result) ended = next as Ended;
      else call = next as Reached;
    }
  } catch (error) {
    ended = afterError(call, error);
  }

  const { entry, isNew, claim, place } = call.write ?? {};
  const approvalId = entry?.resumable && (claim || !isNew) ? entry.id : undefined;
  const result = approvalId ? { ...ended.result, approvalId } : ended.result;
  const decision = ended.decision ?? (claim || isNew ? 'approved' : undefined);
  reportSecrets(call, result.data);
  if (span) emitEnd(call, { ...ended, result, decision }, span);
  if (span && run.transcript) transcribeCall(run.transcript, call, result, span.spanId);
  place?.leave();
  // The log keeps what it could not save and tries again, and the write's outcome stands either way.
  if (call.write) await run.executor.audit?.flush().catch(() => {});
  return result;
}

function emitEnd(
  call: Reached,
  { result, decision, problem }: Ended,
  { spanId, startedAt }: { spanId: string; startedAt: number },
): void {
  const { run, name, callId, tool, variables, write } = call;
  const { status, repairs, approvalId, text } = result;
  // A call over the budget leaves its name alone, or a flood of them would fill the audit trail.
  const known = status !== 'over_budget' && tool && variables && maskVariables(variables, tool);
  const { masked = write?.entry?.maskedVariables } = known || {};
  const why = status === 'ok' || status === 'partial' || result.data != null ? problem : text;
  run.emit({
    type: 'tool-end',
    spanId,
    tool: name,
    callId,
    hash: tool?.hash,
    variables: REFUSED.includes(status) ? clipJson(masked, MAX_REFUSED_CHARS) : masked,
    repairs: repairs.length > MAX_REPAIRS ? repairs.slice(0, MAX_REPAIRS) : repairs,
    ...(call.eachOf && { rows: [valueAt(call.variables, call.eachOf)].flat().length }),
    decision,
    approvalId,
    status,
    problem: why && maskText(why, secretsOf(call)).slice(0, MAX_PROBLEM_LENGTH),
    ...(result.unavailable && { unavailable: true }),
    durationMs: performance.now() - startedAt,
  });
}

/** No stage throws once the handler has started, so this call has run nothing. */
function afterError(call: Reached, error: unknown): Ended {
  const isForModel = hasCode(error, 'TOOL') || hasCode(error, 'CONFIG');
  const { entry, isNew } = call.write ?? {};
  const approvalId = call.resumes ?? (entry && !isNew ? entry.id : undefined);
  if (approvalId !== undefined && !isForModel) {
    // Another process may have sent this parked write meanwhile. `pending` lets the caller ask again later.
    const text = 'This write could not be resumed now, and its state is not known. Do not repeat the call.';
    return { result: { ...refuse(call, 'pending', text, error).result, approvalId } };
  }
  if (call.signal?.aborted)
    return refuse(call, 'failed', 'The call was cancelled before it ran.', call.signal.reason);
  const reason = isForModel ? messageOf(error) : 'The application ran into an internal error.';
  return refuse(call, 'failed', `The call did not run. ${reason}`, error);
}
