import { setImmediate } from 'node:timers/promises';
import type { Approver, CallResult, Executor, Run } from '@movie-agent/runtime';
import { allowanceOf, needsApproval, SEARCH_TOOL } from '@movie-agent/runtime/internal';
import { hasLeft, signalsOf, type Exchange } from './exchange.ts';
import { unwrap, type ToolRequest } from './invokers.ts';
import { withSchemas } from './listing.ts';
import { accountOf, ownerOf, type Caller, type McpOptions, type WindowBudget } from './options.ts';
import { ParkedCalls, type Reply } from './parked-calls.ts';
import { RecentCalls } from './recent-calls.ts';
import { Windows, type Window } from './windows.ts';

/** Every process gives a caller's writes the same scope in the ledger. */
const SCOPE = 'mcp';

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

const askUser: Approver = () => 'ask';
const cannotAsk: Approver = () => ({
  deny: 'This call needs approval, and this MCP client cannot ask for it (it does not support elicitation). The person who runs the server can set approvalUrl or --approve.',
});
const onlyReads: Approver = () => ({ deny: 'This tool needs approval, so only call_tool can call it.' });

/** Who a server's clients are: the one that started it, any on this machine, or those of a token or hook. */
export type Clients = 'one' | 'local' | 'identified';

/** Each request is its own run, so that it has that request's credentials. */
export function createToolCaller(
  executor: Executor,
  options: McpOptions & { approvalTimeoutMs: number },
  clients: Clients,
): { callTool: (exchange: Exchange) => Reply; finishWrites: () => Promise<void> } {
  const { approvalUrl, approvalTimeoutMs, onEvent, onError } = options;
  const windows = new Windows(executor, options);
  executor.startRun({ budget: windows.budget, approve: options.approve });
  const rules = [options.approve ?? []].flat();
  const writeTools = new Set(executor.tools.filter(needsApproval).map(({ name }) => name));
  /** The calls whose writes are being sent, until they end. */
  const writing = new Set<Promise<unknown>>();
  const track = (write: Promise<unknown>): void => {
    writing.add(write);
    void write.then(() => writing.delete(write));
  };
  const recentCalls = new RecentCalls();
  const parkedCalls = new ParkedCalls(executor, {
    approvalUrl,
    onError,
    isLocal: clients !== 'identified',
    runOf: async (caller) => startRun(caller, await windows.of(accountOf(caller)), rules, windows.budget),
    onSending: track,
  });

  function startRun(caller: Caller, window: Window, approve: Approver[], budget: Partial<WindowBudget>): Run {
    // Clients that name no user may be different people, and must not share a session of the API.
    const conversation = clients === 'one' || caller.user ? SCOPE : undefined;
    const shared = { scope: SCOPE, parksForMs: approvalTimeoutMs, conversation };
    return executor.startRun({ ...caller, id: window.runId, approve, budget, shared, onEvent });
  }

  async function call(exchange: Exchange): Reply {
    const { params, caller } = exchange;
    const request = unwrap(params.name, params.arguments);
    const { name, readOnly } = request;
    const window = await windows.of(accountOf(caller));
    const allowance = allowanceOf(name);
    const limit = windows.budget[allowance];
    // The executor does the refusing, so that it reaches the events and the audit trail.
    const budget = { [allowance]: ++window.spent[allowance] <= limit ? limit : 0 };
    const approve = readOnly
      ? [onlyReads]
      : [...rules, parkedCalls.canReachUser(exchange) ? askUser : cannotAsk];
    const run = startRun(caller, window, approve, budget);
    const result = await callUntilLeft(run, request, exchange);
    if (writeTools.size > 0 && allowance === 'toolCalls')
      recentCalls.add(ownerOf(caller), name, request.args, result);

    if (result.status === 'ok' && name === SEARCH_TOOL) return withSchemas(result, run);
    if (result.status === 'over_budget')
      return { ...result, text: windows.overBudgetText(allowance, window) };
    return result.approvalId ? parkedCalls.reply(result, result.approvalId, run, exchange) : result;
  }

  /** A client that leaves cancels its call. A write on its way is left to finish, or it would become uncertain. */
  async function callUntilLeft(
    run: Run,
    { name, args, readOnly }: ToolRequest,
    exchange: Exchange,
  ): Promise<CallResult> {
    const cancel = new AbortController();
    let isSending = false;
    const onLeft = (): void => (isSending ? undefined : cancel.abort());
    const beforeSend = async (): Promise<void> => {
      isSending = true;
      track(calling);
    };
    const isWrite = writeTools.has(name);
    const findAwaited = (): Promise<string[]> => parkedCalls.awaited.idsOf(exchange.caller, name);
    const isOnlyInFreeText = (id: string): boolean =>
      recentCalls.isOnlyInFreeText(ownerOf(exchange.caller), id);
    const view = isWrite
      ? run.narrow({ scope: { id: SCOPE, beforeSend, findAwaited }, isOnlyInFreeText })
      : run;
    if (hasLeft(exchange)) onLeft();
    for (const signal of signalsOf(exchange)) signal.addEventListener('abort', onLeft);
    // A model's call of a parked write would resume it, which the invoker of reads must not do.
    const callOptions = { signal: cancel.signal, fromModel: !(readOnly && isWrite), asksUser: true };
    const calling = view.call(name, args, callOptions);
    const result = await calling;
    for (const signal of signalsOf(exchange)) signal.removeEventListener('abort', onLeft);
    return result;
  }

  return {
    async callTool(exchange) {
      const state = exchange.context.mcpReq.requestState();
      try {
        return await (typeof state === 'string' ? parkedCalls.takeAnswer(state, exchange) : call(exchange));
      } catch (error) {
        // The store's own message may name its host or file.
        onError?.(error as Error);
        return typeof state === 'string' ? STATE_NOT_KNOWN : NOT_ASKED;
      }
    },
    async finishWrites() {
      while (writing.size > 0) {
        await Promise.all(writing);
        // The SDK writes the answer out after the call has ended.
        await setImmediate();
      }
      await parkedCalls.close();
    },
  };
}
