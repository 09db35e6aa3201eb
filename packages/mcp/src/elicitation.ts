import {
  inputRequired,
  inputResponse,
  type ClientCapabilities,
  type InputRequiredResult,
} from '@modelcontextprotocol/server';
import { describeWrite, type Approval } from '@movie-agent/runtime';
import { fingerprint } from '@movie-agent/runtime/internal';
import { hasLeft, type Exchange } from './exchange.ts';

const INPUT_KEY = 'approval';

/** Some clients accept a form with no fields without asking anyone, so only this field approves. */
const FORM = {
  type: 'object' as const,
  properties: { approve: { type: 'boolean' as const, title: 'Yes, make this call' } },
  required: ['approve'],
};

export const UNANSWERED = { deny: 'The question was closed without an answer, so the user has not decided.' };

export type Answer = boolean | typeof UNANSWERED;

/** A bare `elicitation: {}` means forms. */
export function canAsk(capabilities: ClientCapabilities | undefined): boolean {
  const elicitation = capabilities?.elicitation;
  return elicitation !== undefined && (elicitation.form !== undefined || elicitation.url === undefined);
}

/**
 * Asks the client's user about a parked write. The SDK turns this into a request on the 2025 protocol.
 * `isAgain` when an earlier call parked the write.
 */
export function questionAbout(
  approval: Approval,
  params: Exchange['params'],
  isAgain: boolean,
): InputRequiredResult {
  const message = `Approve this call?\n\n${describeWrite(approval)}`;
  const form = inputRequired.elicit({ message, requestedSchema: FORM });
  const requestState = [approval.id, callHash(approval.id, params), Number(isAgain)].join('.');
  return inputRequired({ inputRequests: { [INPUT_KEY]: form }, requestState });
}

/**
 * Reads the state of a question that was asked about this very call. It needs no signature, and so no key that
 * replicas share: only the ledger says whose write it names, and whether that user may approve it.
 */
export function questionIn(
  state: string,
  params: Exchange['params'],
): { approvalId: string; isAgain: boolean } | undefined {
  const [approvalId = '', hash, again] = state.split('.');
  return hash === callHash(approvalId, params) ? { approvalId, isAgain: again === '1' } : undefined;
}

/** Undefined when the request holds no reply to the question. A yes does not count once the call is cancelled. */
export function answerIn(exchange: Exchange): Answer | undefined {
  const response = inputResponse(exchange.context.mcpReq.inputResponses, INPUT_KEY);
  if (response.kind !== 'elicit') return undefined;
  const approve = response.action === 'accept' ? response.content?.approve : undefined;
  if (response.action === 'decline' || approve === false) return false;
  return approve === true && !hasLeft(exchange) ? true : UNANSWERED;
}

function callHash(approvalId: string, params: Exchange['params']): string {
  return fingerprint(approvalId, params.name, params.arguments);
}
