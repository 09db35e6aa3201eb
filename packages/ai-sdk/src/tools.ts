import type { CallStatus, ToolCall, ToolMessage } from '@movie-agent/runtime';
import { BUILT_IN_TOOL_NAMES, needsApproval, resultMessage } from '@movie-agent/runtime/internal';
import type { LoopSteps } from '@movie-agent/runtime/adapter';
import { jsonSchema, type JSONSchema7, type ModelMessage, type Tool, type ToolApprovalStatus } from 'ai';
import { fromSdkCall, RELAY_TOOL, type CallSignals, type SdkCall } from './calls.ts';
import { toOutput } from './messages.ts';

/** What a guarded tool gives the SDK, and so the user interface. */
export interface GuardedOutput {
  status: CallStatus;
  text: string;
  approvalId?: string;
}

export interface GuardedTools {
  tools: Record<string, Tool<unknown, GuardedOutput>>;
  /** Asks for the user's approval when the executor parked the call. The request's `reason` is the approval's id. */
  toolApproval: (options: { toolCall: SdkCall; messages: ModelMessage[] }) => Promise<ToolApprovalStatus>;
}

const ANY_OBJECT = { description: '', inputSchema: { type: 'object' } };

export function guardedTools(steps: LoopSteps, signals: CallSignals): GuardedTools {
  const { run } = steps;
  const started = new Map<string, Promise<ToolMessage>>();

  /** A call that comes from the history can only resume what the executor parked. It never starts a write. */
  async function answer(
    call: ToolCall,
    messages: ModelMessage[],
    signal?: AbortSignal,
  ): Promise<ToolMessage> {
    const request = answeredRequest(call.id, messages);
    if (!request) return steps.answer(call, { signal });
    // Early releases of the SDK's version 7 drop the request's reason.
    const approvalId = request.reason ?? (await run.parked().find(call));
    return resultMessage(call, await run.resume(approvalId ?? ''));
  }

  const toTool = (
    toolName: string,
    shown: { description: string; inputSchema: object },
  ): GuardedTools['tools'][string] => ({
    description: shown.description,
    // With no validator, the arguments reach the executor's repair as they are.
    inputSchema: jsonSchema(shown.inputSchema as JSONSchema7),
    async execute(input, { toolCallId, messages, abortSignal }) {
      const result =
        started.get(toolCallId) ??
        answer(fromSdkCall({ toolCallId, toolName, input }), messages, abortSignal);
      started.delete(toolCallId);
      const { status, content: text, approvalId } = await result;
      return { status, text, approvalId };
    },
    toModelOutput: ({ output }) => toOutput(output.text, output),
  });

  const tools = Object.fromEntries([
    ...run.tools.map((tool) => [tool.name, toTool(tool.name, tool)] as const),
    ...[...BUILT_IN_TOOL_NAMES, RELAY_TOOL].map((name) => [name, toTool(name, ANY_OBJECT)] as const),
  ]);

  return {
    tools,
    // Only the executor knows whether a call parks, so it is made here, and `execute` collects the result.
    async toolApproval({ toolCall, messages }) {
      if (!Object.hasOwn(tools, toolCall.toolName) || answeredRequest(toolCall.toolCallId, messages))
        return undefined;
      const call = fromSdkCall(toolCall);
      const result = steps.answer(call, { signal: signals.get(call.id) });
      started.set(call.id, result);
      const tool = run.tools.find(({ name }) => name === call.name);
      if (!tool || !needsApproval(tool)) return undefined;
      const { status, approvalId } = await result;
      if (status !== 'pending') return undefined;
      started.delete(call.id);
      return { type: 'user-approval', reason: approvalId };
    },
  };
}

/** The approval request for this call, when the history ends with an answer to it. */
function answeredRequest(toolCallId: string, messages: ModelMessage[]): { reason?: string } | undefined {
  const last = messages.at(-1);
  if (last?.role !== 'tool') return undefined;
  const answered = new Set(
    last.content.map((part) => part.type === 'tool-approval-response' && part.approvalId),
  );
  return messages
    .flatMap((message) =>
      message.role === 'assistant' && Array.isArray(message.content) ? message.content : [],
    )
    .filter((part) => part.type === 'tool-approval-request')
    .findLast((part) => part.toolCallId === toolCallId && answered.has(part.approvalId));
}
