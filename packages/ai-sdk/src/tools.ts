import type { CallStatus, ToolCall, ToolMessage } from '@movie-agent/runtime';
import { BUILT_IN_TOOL_NAMES, needsApproval, resultMessage } from '@movie-agent/runtime/internal';
import type { LoopSteps } from '@movie-agent/runtime/adapter';
import { jsonSchema, type JSONSchema7, type ModelMessage, type Tool, type ToolApprovalStatus } from 'ai';
import { approvedRequest, requestFor, resumeApproved } from './approvals.ts';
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
  /** Asks for the user's approval when the executor parked the call. */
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
    const request = approvedRequest(call.id, messages);
    if (!request) return steps.answer(call, { signal });
    return resultMessage(call, await resumeApproved(run, call, request.reason));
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
      if (!Object.hasOwn(tools, toolCall.toolName) || approvedRequest(toolCall.toolCallId, messages))
        return undefined;
      const call = fromSdkCall(toolCall);
      const result = steps.answer(call, { signal: signals.get(call.id), asksUser: true });
      started.set(call.id, result);
      const tool = run.tools.find(({ name }) => name === call.name);
      if (!tool || !needsApproval(tool)) return undefined;
      const { status, approvalId = '' } = await result;
      const request = status === 'pending' ? await requestFor(run, approvalId) : undefined;
      if (request) started.delete(call.id);
      return request;
    },
  };
}
