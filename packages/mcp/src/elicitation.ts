import {
  inputRequired,
  inputResponse,
  type ClientCapabilities,
  type InputRequiredResult,
  type ServerContext,
} from '@modelcontextprotocol/server';
import { describeWrite, type Approval } from '@movie-agent/runtime';

const INPUT_KEY = 'approval';

export const CANNOT_ASK =
  'This call needs approval, and this MCP client cannot ask for it (it does not support elicitation). The person who runs the server can allow writes with --approve.';

/** A bare `elicitation: {}` means forms. */
export function canAsk(capabilities: ClientCapabilities | undefined): boolean {
  const elicitation = capabilities?.elicitation;
  return elicitation !== undefined && (elicitation.form !== undefined || elicitation.url === undefined);
}

/** Asks the client's user about a parked write. The SDK turns this into a request on the 2025 protocol. */
export function questionAbout(approval: Approval, requestState: string): InputRequiredResult {
  const message = `Approve this call?\n\n${describeWrite({ ...approval, user: approval.user || undefined })}`;
  // The form has no fields: accepting it is the approval.
  const form = inputRequired.elicit({ message, requestedSchema: { type: 'object', properties: {} } });
  return inputRequired({ inputRequests: { [INPUT_KEY]: form }, requestState });
}

/** Whether the user accepted. Undefined when the request holds no answer. */
export function answerIn({ mcpReq }: ServerContext): boolean | undefined {
  const response = inputResponse(mcpReq.inputResponses, INPUT_KEY);
  return response.kind === 'elicit' ? response.action === 'accept' : undefined;
}
