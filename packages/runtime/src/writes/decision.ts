import { bindingsOf } from '../call/bind.ts';
import { refuse, type Call, type ReadyCall } from '../call/call-state.ts';
import type { Decision } from '../call/events.ts';
import { withToolContext } from '../call/execute.ts';
import type { CallResult } from '../catalog/result.ts';
import { maskSecrets } from '../base/secrets.ts';

/** What the approver is shown beside the variables. */
export async function documentOf(call: ReadyCall): Promise<string> {
  const { tool } = call;
  if (!('execute' in tool)) return tool.document;
  return (await withToolContext(call, (context) => tool.preview?.(call.input, context))) ?? tool.description;
}

export function recordDecision(call: ReadyCall, decision: Decision, approvalId?: string): void {
  call.decision = decision;
  if (call.context.state.listeners.length === 0) return;
  const variables = maskSecrets(call.variables, bindingsOf(call.tool));
  call.context.emit({ type: 'approval-decided', tool: call.name, variables, decision, approvalId });
}

export function denialOf(call: Call, reason = 'The user did not approve this call.'): CallResult {
  return refuse(call, 'denied', `Denied. ${reason} Nothing was changed. Do not try it again; tell the user.`);
}

export function denied(call: ReadyCall, reason?: string): CallResult {
  recordDecision(call, 'denied');
  return denialOf(call, reason);
}

export function waiting(call: Call, approvalId: string): CallResult {
  const text = 'Waiting for approval. Nothing has been changed yet. Do not repeat the call.';
  return { ...refuse(call, 'pending', text), approvalId };
}
