import type { CallResult } from '../catalog/result.ts';
import type { CallOptions } from '../call/call.ts';
import type { Run } from './run.ts';
import type { Message, ToolCall, ToolMessage } from './messages.ts';

const SAME_WRITE = 'This call and an earlier one are one and the same write.';

export function resultMessage({ id, name }: Pick<ToolCall, 'id' | 'name'>, result: CallResult): ToolMessage {
  const { text: content, status, approvalId, denial, changedTo, rowOutcomes } = result;
  return {
    role: 'tool',
    callId: id,
    name,
    content,
    status,
    ...(approvalId && { approvalId }),
    ...(denial && { denial }),
    ...(changedTo && { changedTo }),
    ...(rowOutcomes && { rowOutcomes }),
  };
}

export async function answerCall(
  run: Run,
  call: ToolCall,
  options?: CallOptions,
  onResult?: (result: CallResult) => unknown,
): Promise<ToolMessage> {
  const result = await run.call(call.name, call.arguments, { ...options, callId: call.id, fromModel: true });
  await onResult?.(result);
  return resultMessage(call, result);
}

/**
 * Replaces each `pending` result whose write has been decided, in place and in order.
 * Only the approval's id is read from the history, so an edited history cannot change what is sent.
 */
export async function resumePending(run: Run, messages: readonly Message[]): Promise<Message[]> {
  const resumed = [...messages];
  for (const [index, message] of messages.entries()) {
    if (message.role !== 'tool' || message.status !== 'pending' || !message.approvalId) continue;
    const result = await run.resume(message.approvalId);
    if (result.status === 'pending') continue;
    const first = messages.findIndex(
      (each) => each.role === 'tool' && each.approvalId === message.approvalId,
    );
    const text = first < index ? `${SAME_WRITE}\n${result.text}` : result.text;
    resumed[index] = resultMessage({ id: message.callId, name: message.name }, { ...result, text });
  }
  return resumed;
}
