import { copyJson } from '../base/copy-json.ts';
import { untilAborted } from '../base/abort.ts';
import type { ApprovalAnswer } from '../call/approval.ts';
import type { ReadyCall } from '../call/call-state.ts';
import { execute } from '../call/execute.ts';
import type { CallResult } from '../catalog/result.ts';
import type { Tool } from '../call/run.ts';
import { denied, documentOf, recordDecision } from './decision.ts';
import { fingerprint, likenessOf } from './fingerprint.ts';
import { keep, park } from './park.ts';
import { resumeParked } from './resume.ts';

export function needsApproval(tool: Tool): boolean {
  return tool.kind === 'mutation' || tool.approval === true;
}

export async function askApproval(call: ReadyCall): Promise<CallResult> {
  const { user, role, approve, uncertain, executor } = call.context.state;
  if (!approve) return denied(call, 'This call needs approval, and there is nobody to ask.');
  const { name, signal, variables } = call;
  const earlier = call.context.writeLog?.recall(fingerprint(name, variables));
  if (earlier) return earlier;
  const document = await documentOf(call);
  const repeatsUncertain = uncertain.size > 0 && uncertain.has(likenessOf(call));
  // The approver gets its own copy, so that it cannot change what is sent.
  const request = {
    tool: name,
    document,
    variables: copyJson(variables),
    user,
    role,
    repeatsUncertain,
    signal,
  };

  let answer: ApprovalAnswer;
  try {
    answer = await untilAborted(approve(request), signal);
  } catch (error) {
    if (signal?.aborted) throw error;
    return { ...denied(call, 'Asking for approval failed.'), cause: error };
  }
  if (answer !== true && answer !== 'later') {
    return denied(call, typeof answer === 'object' ? answer?.deny : undefined);
  }
  if (answer === 'later') return park(call, request);

  recordDecision(call, 'approved');
  // No write goes out that the audit trail does not know of.
  await executor.audit?.flush();
  await announce(call);
  // A keyed write goes through the store, where a replay of it will find its outcome.
  const kept = call.key === undefined ? undefined : await keep(call, request, 'approved');
  return kept ? resumeParked(call, kept) : execute(call);
}

async function announce({ context, tool, name, variables, bound = {} }: ReadyCall): Promise<void> {
  if (!context.writeLog || tool.kind !== 'mutation') return;
  const given = Object.entries(variables).filter(([variable]) => !Object.hasOwn(bound, variable));
  await context.writeLog.announce(fingerprint(name, variables), {
    name,
    arguments: Object.fromEntries(given),
  });
}
