import { describeWrite, type CallResult, type Run, type ToolCall } from '@movie-agent/runtime';
import type { ModelMessage, ToolApprovalStatus } from 'ai';
import { toOutput } from './messages.ts';
import type { PromptMessage } from './provider-types.ts';

// The history comes from the browser. All that is read from it is which parked write is meant, and a yes or a no.

/** The SDK's request to the user about a parked write, unless the user can have no say. Its `reason` ends in the id. */
export async function requestFor(run: Run, approvalId: string): Promise<ToolApprovalStatus> {
  const write = await run.parked().get(approvalId);
  if (write?.needsOtherApprover) return undefined;
  const reason = write?.asksUser ? `${describeWrite(write)}\nReference: ${approvalId}` : approvalId;
  return { type: 'user-approval', reason };
}

/** The approval request for this call, when the history ends with a yes to it. */
export function approvedRequest(
  toolCallId: string,
  messages: ModelMessage[],
): { reason?: string } | undefined {
  const last = messages.at(-1);
  if (last?.role !== 'tool') return undefined;
  const approved = new Set(
    last.content.map((part) => part.type === 'tool-approval-response' && part.approved && part.approvalId),
  );
  return messages
    .flatMap((message) =>
      message.role === 'assistant' && Array.isArray(message.content) ? message.content : [],
    )
    .filter((part) => part.type === 'tool-approval-request')
    .findLast((part) => part.toolCallId === toolCallId && approved.has(part.approvalId));
}

/** Records the user's yes where it counts, and resumes the write. It never starts one. */
export async function resumeApproved(
  run: Run,
  call: ToolCall,
  reason: string | undefined,
): Promise<CallResult> {
  // Early releases of version 7 drop the reason. A call's id may recur in another chat, so it approves nothing.
  if (reason === undefined) return run.resume((await run.parked().find(call)) ?? '');
  const approvalId = reason.slice(reason.lastIndexOf(' ') + 1);
  await run.parked().approve(approvalId);
  return run.resume(approvalId);
}

/**
 * The SDK answers a denied call itself, and tells no tool. This records each denial that the model has
 * yet to see, and tells the model what really became of the write: the denial may have come too late.
 */
export async function recordDenials(run: Run, prompt: readonly PromptMessage[]): Promise<PromptMessage[]> {
  const recorded = [...prompt];
  const lastReply = prompt.findLastIndex(({ role }) => role === 'assistant');
  for (const [index, message] of prompt.entries()) {
    if (index < lastReply || message.role !== 'tool') continue;
    const content = [...message.content];
    for (const [at, part] of content.entries()) {
      if (part.type !== 'tool-result') continue;
      const { output } = part;
      // A denial that has been through the SDK's UI messages comes back as an error.
      if (output.type !== 'execution-denied' && output.type !== 'error-text') continue;
      const approvalId = await run.parked().find({ id: part.toolCallId, name: part.toolName });
      if (!approvalId) continue;
      await run.parked().deny(approvalId, output.type === 'execution-denied' ? output.reason : undefined);
      const result = await run.resume(approvalId);
      content[at] = { ...part, output: toOutput(result.text, result) };
    }
    recorded[index] = { ...message, content };
  }
  return recorded;
}
