import { interrupt } from '@langchain/langgraph';
import type { Message } from '@movie-agent/runtime';
import type { LoopSteps } from '@movie-agent/runtime/adapter';
import { isRecord, latestResults } from '@movie-agent/runtime/internal';

/** The value of the interrupt that a parked write raises. */
export interface ApprovalInterrupt {
  approvals: { approvalId: string; tool: string }[];
}

/**
 * Interrupting here, after the step's results are checkpointed, reruns no call. A resume value can deny
 * the writes that wait, but never approve them: only the store can, so an early resume waits again.
 */
export async function waitForApprovals(
  steps: LoopSteps,
  messages: readonly Message[],
): Promise<readonly Message[]> {
  const approvals = latestResults(messages).flatMap(({ status, approvalId, name }) =>
    status === 'pending' && approvalId ? [{ approvalId, tool: name }] : [],
  );
  if (approvals.length === 0) return messages;
  // Each earlier resume lets one `interrupt` return; the first with none left throws.
  let answer: unknown;
  do answer = interrupt<ApprovalInterrupt>({ approvals });
  while (!saysNo(answer));
  for (const [index, { approvalId }] of approvals.entries()) {
    await steps.run.parked().deny(approvalId, reasonIn(answer, index));
  }
  return steps.resume(messages);
}

function reasonIn(answer: unknown, index: number): string | undefined {
  if (!isRecord(answer)) return undefined;
  const { decisions, message, reason = message } = answer;
  if (Array.isArray(decisions)) return reasonIn(decisions[index], index);
  return typeof reason === 'string' ? reason : undefined;
}

/** Reads `false`, `{ approved: false }`, and the rejections of LangChain's human-in-the-loop middleware. */
function saysNo(answer: unknown): boolean {
  if (!isRecord(answer)) return answer === false;
  const { approved, type, decisions } = answer;
  const rejectsAll = Array.isArray(decisions) && decisions.length > 0 && decisions.every(saysNo);
  return approved === false || type === 'reject' || rejectsAll;
}
