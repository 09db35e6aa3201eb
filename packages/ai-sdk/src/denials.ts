import type { Run } from '@movie-agent/runtime';
import { toOutput } from './messages.ts';
import type { PromptMessage } from './provider-types.ts';

/**
 * The SDK answers a denied call itself, and tells no tool. This records each denial that the model has
 * yet to see. One that came too late gives way to what really became of the write.
 */
export async function recordDenials(run: Run, prompt: readonly PromptMessage[]): Promise<PromptMessage[]> {
  const recorded = [...prompt];
  const lastReply = prompt.findLastIndex(({ role }) => role === 'assistant');
  for (const [index, message] of prompt.entries()) {
    if (index < lastReply || message.role !== 'tool') continue;
    const content = [...message.content];
    for (const [at, part] of content.entries()) {
      if (part.type !== 'tool-result' || !isDenial(part.output)) continue;
      const approvalId = await run.parked().find({ id: part.toolCallId, name: part.toolName });
      if (!approvalId) continue;
      await run.parked().deny(approvalId);
      const result = await run.resume(approvalId);
      if (result.status !== 'denied') content[at] = { ...part, output: toOutput(result.text, result) };
    }
    recorded[index] = { ...message, content };
  }
  return recorded;
}

/** A denial that has been through the SDK's UI messages comes back as an error. */
function isDenial({ type }: { type: string }): boolean {
  return type === 'execution-denied' || type === 'error-text';
}
