import {
  inputRequired,
  inputResponse,
  type ClientCapabilities,
  type InputRequiredResult,
  type ServerContext,
} from '@modelcontextprotocol/server';
import { describeWrite, type Approval } from '@movie-agent/runtime';

const INPUT_KEY = 'approval';

/** Some clients accept a form with no fields without asking anyone, so only this field approves. */
const FORM = {
  type: 'object' as const,
  properties: { approve: { type: 'boolean' as const, title: 'Yes, make this call' } },
  required: ['approve'],
};

export const UNANSWERED = { deny: 'The question was closed without an answer, so the user has not decided.' };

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
  const form = inputRequired.elicit({ message, requestedSchema: FORM });
  return inputRequired({ inputRequests: { [INPUT_KEY]: form }, requestState });
}

/** The user's yes or no, if they gave one. Undefined when the request holds no reply to the question. */
export function answerIn({ mcpReq }: ServerContext): boolean | typeof UNANSWERED | undefined {
  const response = inputResponse(mcpReq.inputResponses, INPUT_KEY);
  if (response.kind !== 'elicit') return undefined;
  if (response.action === 'decline') return false;
  const approve = response.action === 'accept' ? response.content?.approve : undefined;
  return typeof approve === 'boolean' ? approve : UNANSWERED;
}
