import { randomUUID } from 'node:crypto';
import { messageOf } from '../base/errors.ts';
import { isRecord } from '../base/json.ts';
import { userErrorsIn } from '../results/user-errors.ts';
import { bindingsOf } from './bind.ts';
import { cancelled, refuse, type Call } from './call-state.ts';
import type { EventListener, RunEvent } from './events.ts';
import { isToolError } from './execute.ts';
import type { CallResult } from '../catalog/result.ts';
import { maskSecrets, maskText } from '../base/secrets.ts';

const MAX_PROBLEM_LENGTH = 500;

export function notify(listeners: readonly EventListener[], event: RunEvent): void {
  for (const listener of listeners) {
    // An observer must not change what a call does, nor end the process with a rejection.
    try {
      const answer: unknown = listener(event);
      if (answer instanceof Promise) answer.catch(warn);
    } catch (error) {
      warn(error);
    }
  }
}

function warn(error: unknown): void {
  process.emitWarning(`An onEvent listener threw: ${messageOf(error)}`);
}

/** Runs a call's guards between its two events, and turns whatever they throw into a result. */
export async function observe(call: Call, work: () => Promise<CallResult>): Promise<CallResult> {
  const { context, callId } = call;
  const spanId = context.state.listeners.length > 0 ? randomUUID() : undefined;
  const startedAt = performance.now();
  if (spanId) context.emit({ type: 'tool-start', spanId, tool: call.name, callId });
  let result: CallResult;
  try {
    result = await work();
  } catch (error) {
    result = notRun(call, error);
  }
  // A closing executor goes on only after the event below has been queued.
  call.release?.();
  if (!spanId) return result;

  const secrets: string[] = [];
  const variables = call.variables && maskSecrets(call.variables, bindingsOf(call.tool), secrets);
  const problem = problemOf(call, result);
  context.emit({
    type: 'tool-end',
    spanId,
    tool: call.name,
    callId,
    hash: call.tool && 'hash' in call.tool ? call.tool.hash : undefined,
    variables,
    repairs: result.repairs,
    decision: call.decision,
    approvalId: result.approvalId,
    status: result.status,
    problem: problem && maskText(problem, secrets).slice(0, MAX_PROBLEM_LENGTH),
    durationMs: performance.now() - startedAt,
  });
  // The log keeps what it could not save and tries again, and the write's outcome stands either way.
  if (call.decision) await context.state.executor.audit?.flush().catch(() => {});
  return result;
}

function problemOf({ tool }: Call, { status, data, errors, text }: CallResult): string | undefined {
  if (status === 'ok') return tool && 'document' in tool ? userErrorsIn(data, tool)[0] : undefined;
  return status === 'partial' ? errors?.[0]?.message : text;
}

/** Nothing after the guards throws, so an error here means that this call has not run the handler. */
function notRun(call: Call, error: unknown): CallResult {
  const { approvalId, mayBeReplay } = call;
  const safe = isToolError(error) || (isRecord(error) && error.code === 'CONFIG');
  // Another run may have, and only the store can tell. As `pending`, the write keeps its place in a conversation.
  if (!safe && approvalId !== undefined) {
    const text = 'This write could not be resumed now, and its state is not known. Do not repeat the call.';
    return { ...refuse(call, 'pending', text, error), approvalId };
  }
  if (!safe && mayBeReplay) {
    const text =
      'Nothing was sent now, but an earlier try of this call may have been. Check before you repeat it.';
    return refuse(call, 'uncertain', text, error);
  }
  if (call.signal?.aborted) return cancelled(call);
  const reason = safe ? messageOf(error) : 'The application ran into an internal error.';
  return refuse(call, 'failed', `The call did not run. ${reason}`, error);
}
