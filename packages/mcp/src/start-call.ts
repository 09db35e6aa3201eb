import type {
  ApprovalAnswer,
  ApprovalRequest,
  Approver,
  CallResult,
  Executor,
  Run,
} from '@movie-agent/runtime';
import { BUILT_IN_TOOL_NAMES, fingerprint, SEARCH_TOOL } from '@movie-agent/runtime/internal';
import { rememberUncertain, type Account } from './accounts.ts';
import { withSchemas } from './listing.ts';
import type { Caller, WindowBudget } from './options.ts';
import type { Settings } from './settings.ts';

export interface ToolRequest {
  name: string;
  args: unknown;
  /** Refuses a tool that needs approval. */
  readOnly?: boolean;
}

export interface CallScope {
  executor: Executor;
  settings: Settings;
  account: Account;
  caller: Caller;
  approve: Approver;
  /** Aborts when the request that waits for the result is gone. It changes when the client retries. */
  signal(): AbortSignal;
}

/** Makes one guarded call, within the caller's window and after their earlier writes. */
export function startCall(request: ToolRequest, scope: CallScope): Promise<CallResult> {
  const { executor, settings, account, caller } = scope;
  const { window, uncertain } = account;
  const allowance = BUILT_IN_TOOL_NAMES.includes(request.name) ? 'lookups' : 'toolCalls';
  const limit = settings.budget[allowance];
  const withinBudget = ++window.spent[allowance] <= limit;
  let write: string | undefined;

  async function approve(asked: ApprovalRequest): Promise<ApprovalAnswer> {
    if (request.readOnly) return { deny: 'This tool needs approval, so only call_tool can call it.' };
    write = fingerprint(asked.tool, asked.variables);
    const signal = scope.signal();
    const answer = await scope.approve({ ...asked, signal, repeatsUncertain: uncertain.has(write) });
    if (answer !== true) return answer;
    const earlier = account.lastWrite;
    account.lastWrite = result.then(() => earlier);
    await earlier;
    return scope.signal().aborted ? { deny: 'The client left before the write was sent.' } : true;
  }

  // A write that is on its way is left to finish: cutting it off would only make it uncertain.
  const cancel = new AbortController();
  scope.signal().addEventListener('abort', () => write === undefined && cancel.abort());

  const { user, role, bind, headers } = caller;
  const run: Run = executor.startRun({
    id: window.runId,
    user,
    role,
    bind,
    headers,
    approve,
    // The executor does the refusing, so that it reaches the events and the audit trail.
    budget: { [allowance]: withinBudget ? limit : 0 },
    onEvent: settings.onEvent,
  });
  const result: Promise<CallResult> = run
    .call(request.name, request.args, { signal: cancel.signal })
    .then((ended) => {
      if (ended.status === 'uncertain' && write !== undefined) rememberUncertain(account, write);
      if (ended.status === 'ok' && request.name === SEARCH_TOOL) return withSchemas(ended, run);
      if (ended.status !== 'over_budget') return ended;
      return { ...ended, text: overBudgetText(allowance, settings, window.endsAt) };
    });
  return result;
}

function overBudgetText(allowance: keyof WindowBudget, settings: Settings, renewsAt: number): string {
  const seconds = (ms: number): number => Math.max(1, Math.ceil(ms / 1000));
  const what = allowance === 'lookups' ? 'searches and descriptions' : 'tool calls';
  const rate = `${settings.budget[allowance]} in ${seconds(settings.windowMs)} s`;
  return `Not run: the budget for ${what} (${rate}) is used up. It renews in ${seconds(renewsAt - Date.now())} s.`;
}
