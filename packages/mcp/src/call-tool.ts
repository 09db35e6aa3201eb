import { createHmac, randomBytes } from 'node:crypto';
import { setImmediate } from 'node:timers/promises';
import type {
  CallToolRequest,
  ClientCapabilities,
  InputRequiredResult,
  ServerContext,
} from '@modelcontextprotocol/server';
import type { Approver, CallResult, Executor, Run } from '@movie-agent/runtime';
import { allowanceOf, fingerprint, hasCode, SEARCH_TOOL } from '@movie-agent/runtime/internal';
import { answerIn, canAsk, CANNOT_ASK, questionAbout, UNANSWERED } from './elicitation.ts';
import { unwrap } from './invokers.ts';
import { withSchemas } from './listing.ts';
import { accountOf, ownerOf, type Caller, type McpOptions, type WindowBudget } from './options.ts';
import { Windows } from './windows.ts';

const UNKNOWN_QUESTION: CallResult = {
  status: 'denied',
  text: 'Denied. This approval is unknown, has expired, or is for another call. This request sent nothing.',
  repairs: [],
};

const NOT_ASKED: CallResult = {
  status: 'failed',
  text: 'The call did not run. The server ran into an internal error.',
  repairs: [],
};

const STATE_NOT_KNOWN: CallResult = {
  status: 'uncertain',
  text: 'This request sent nothing, since the server ran into an internal error. An earlier one may have: check before you repeat it.',
  repairs: [],
};

/** One `tools/call` request. */
export interface Exchange {
  params: CallToolRequest['params'];
  context: ServerContext;
  caller: Caller;
  capabilities: ClientCapabilities | undefined;
}

type Answer = Promise<CallResult | InputRequiredResult>;

/**
 * Each request is its own run, so that it has that request's credentials. A write that the client's user
 * must approve is parked in the ledger, and the request that brings their answer resumes it.
 */
export function createToolCaller(
  executor: Executor,
  options: McpOptions & { approvalTimeoutMs: number },
  hasOneClient: boolean,
): { callTool: (exchange: Exchange) => Answer; finishWrites: () => Promise<void> } {
  const windows = new Windows(options);
  executor.startRun({ budget: windows.budget, approve: options.approve });
  /** The calls whose writes have been approved, until they end. */
  const writing = new Set<Promise<unknown>>();
  const track = (write: Promise<unknown>): void => {
    writing.add(write);
    void write.then(() => writing.delete(write));
  };
  const secret = randomBytes(32);
  const shared = {
    scope: crypto.randomUUID(),
    parksForMs: options.approve ? undefined : options.approvalTimeoutMs,
  };
  const startRun = (caller: Caller, approve?: Approver, budget?: Partial<WindowBudget>): Run =>
    executor.startRun({
      ...caller,
      id: windows.of(accountOf(caller)).runId,
      approve,
      budget,
      // Clients that name no user may be different people, and must not share a session of the API.
      shared: hasOneClient || caller.user ? { ...shared, conversation: shared.scope } : shared,
      onEvent: options.onEvent,
    });

  /** Ties a question to its caller and call, so that a client can answer no other parked write. */
  function stateOf(approvalId: string, { caller, params }: Exchange): string {
    const subject = fingerprint(approvalId, ownerOf(caller), params.name, params.arguments);
    return `${approvalId}.${createHmac('sha256', secret).update(subject).digest('base64url')}`;
  }

  async function call(exchange: Exchange): Answer {
    const { params, context, caller, capabilities } = exchange;
    const { name, args, readOnly } = unwrap(params.name, params.arguments);
    const window = windows.of(accountOf(caller));
    const allowance = allowanceOf(name);
    const limit = windows.budget[allowance];
    let approve = options.approve ?? (() => (canAsk(capabilities) ? 'later' : { deny: CANNOT_ASK }));
    if (readOnly) approve = () => ({ deny: 'This tool needs approval, so only call_tool can call it.' });

    // A write that is on its way is left to finish: cutting it off would only make it uncertain.
    const cancel = new AbortController();
    let isApproved = false;
    const onLeft = (): void => (isApproved ? undefined : cancel.abort());
    const ask: Approver = async (request) => {
      const answer = await approve(request);
      isApproved = answer === true || answer === 'repeat';
      if (isApproved) track(calling);
      return answer;
    };
    // The executor does the refusing, so that it reaches the events and the audit trail.
    const run = startRun(caller, ask, { [allowance]: ++window.spent[allowance] <= limit ? limit : 0 });
    for (const signal of signalsOf(context)) signal.addEventListener('abort', onLeft);
    const calling = run.call(name, args, { signal: cancel.signal, fromModel: true });
    const result = await calling;
    for (const signal of signalsOf(context)) signal.removeEventListener('abort', onLeft);

    if (result.status === 'ok' && name === SEARCH_TOOL) return withSchemas(result, run);
    if (result.status === 'over_budget')
      return { ...result, text: windows.overBudgetText(allowance, window) };
    const parked = !options.approve && result.approvalId && (await executor.approvals.get(result.approvalId));
    return parked ? questionAbout(parked, stateOf(parked.id, exchange)) : result;
  }

  async function resume(state: string, exchange: Exchange): Answer {
    const { context, caller } = exchange;
    const [id = ''] = state.split('.');
    const parked = state === stateOf(id, exchange) && (await executor.approvals.get(id));
    if (!parked) return UNKNOWN_QUESTION;
    const given = answerIn(context);
    if (given === undefined && parked.state === 'pending') return questionAbout(parked, state);
    const answer = given === true && signalsOf(context).some(({ aborted }) => aborted) ? UNANSWERED : given;
    try {
      // The question said so if this is a repeat. A no also takes back an approval that was given in the inbox.
      const decidedBy = answer === UNANSWERED ? undefined : caller.user;
      if (answer !== undefined)
        await executor.approvals.decide(id, answer === true ? 'repeat' : answer, { decidedBy });
    } catch (error) {
      // A write that was decided otherwise, or has expired, gives its stored outcome below.
      if (!hasCode(error, 'CONFIG')) throw error;
    }
    const resuming = startRun(caller).resume(id);
    track(resuming);
    return resuming;
  }

  return {
    async callTool(exchange) {
      const state = exchange.context.mcpReq.requestState();
      try {
        return await (typeof state === 'string' ? resume(state, exchange) : call(exchange));
      } catch (error) {
        // The store's own message may name its host or file.
        options.onError?.(error as Error);
        return typeof state === 'string' ? STATE_NOT_KNOWN : NOT_ASKED;
      }
    },
    async finishWrites() {
      while (writing.size > 0) {
        await Promise.all(writing);
        // The SDK writes the answer out after the call has ended.
        await setImmediate();
      }
    },
  };
}

/** On the 2025 protocol, a dropped HTTP request does not cancel its call. */
function signalsOf({ mcpReq, http }: ServerContext): AbortSignal[] {
  return http?.req ? [mcpReq.signal, http.req.signal] : [mcpReq.signal];
}
