import { eitherSignal } from '../base/abort.ts';
import { ConfigError } from '../base/errors.ts';
import { Meter } from '../call/budget.ts';
import type { ExecutorContext, RunContext } from '../call/context.ts';
import { innerCallsOf } from '../call/inner-calls.ts';
import { notify } from '../call/notify.ts';
import { guardedCall, resumeParked } from '../call/pipeline.ts';
import { readRows } from '../call/read-rows.ts';
import { Transcript, type TranscriptLog } from '../call/transcript.ts';
import { BUILT_IN_TOOL_NAMES } from '../catalog/built-in-names.ts';
import type { EventListener } from '../catalog/events.ts';
import type { AllowedTools } from '../tools/allowed-tools.ts';
import { checkHeaders } from '../transport/headers.ts';
import { listApprovers } from '../writes/approver.ts';
import { tenantOf, writesOf } from '../writes/history.ts';
import type { Approvals } from '../writes/inbox.ts';
import { createLoopHooks } from './create-hooks.ts';
import { parkedWrites } from './parked-writes.ts';
import type { NarrowOptions, Run, RunOptions } from './run.ts';
import type { ToolOffers } from './search/tool-offers.ts';
import { clockOf } from './today.ts';

const DEFAULT_SEARCH_LIMIT = 8;

/** What an executor gives each of its runs. */
export interface RunHost extends ExecutorContext {
  listeners: readonly EventListener[];
  /** Undefined when no transcripts are kept. */
  transcriptLog: TranscriptLog | undefined;
  approvals: Approvals;
  /** Returns the role as the catalog spells it, or throws. */
  checkRole(role: string | undefined): string | undefined;
  toolsOf(role: string | undefined): AllowedTools;
  offersOf(tools: AllowedTools): ToolOffers;
}

/** What a run shares with its narrowed views. */
type Shared = Omit<
  RunContext,
  'tools' | 'builtInTool' | 'scope' | 'conversation' | 'agent' | 'signal' | 'emit'
> & {
  executor: RunHost;
};

type View = Omit<NarrowOptions, 'role' | 'only' | 'add'> & Pick<RunContext, 'tools' | 'scope'>;

export function createRun(executor: RunHost, options: RunOptions): Run {
  checkOptions(options);
  const { user, headers, onEvent, signal, shared } = options;
  const role = executor.checkRole(options.role);
  const runId = options.id ?? crypto.randomUUID();
  const meter = new Meter(options.budget);
  if (options.id !== undefined && executor.store) meter.share(executor.store.budgets, { id: runId, user });
  const scope = { id: shared?.scope ?? runId };
  return createView(
    {
      executor: options.dialect ? { ...executor, dialect: options.dialect } : executor,
      runId,
      caller: { user, role, bind: { ...options.bind }, headers },
      innerCallsOf,
      meter,
      clock: clockOf(options),
      sentIds: [],
      approvers: listApprovers(options.approve),
      queueId: scope.id,
      parksForMs: shared?.parksForMs,
      transcript: executor.transcriptLog && new Transcript(executor.transcriptLog),
      listeners: onEvent ? [...executor.listeners, onEvent] : executor.listeners,
    },
    { tools: executor.toolsOf(role), scope, conversation: shared?.conversation, signal },
  );
}

function checkOptions(options: RunOptions): void {
  const { headers } = options;
  for (const name of ['user', 'id'] as const) {
    if (options[name] !== undefined && typeof options[name] !== 'string') {
      throw new ConfigError(`\`${name}\` must be a string.`);
    }
  }
  if (headers && typeof headers !== 'function') checkHeaders(headers);
}

function createView(shared: Shared, view: View): Run {
  const { executor, runId, caller, meter, listeners } = shared;
  const { tools, scope, agent, signal, isOnlyInFreeText } = view;
  const { user, role } = caller;
  const offers = (): ToolOffers => executor.offersOf(tools);
  const emit: Run['emit'] = (event) => {
    if (listeners.length === 0) return;
    const origin = { runId, at: Date.now(), user, role, agent: agent?.name, parentSpanId: agent?.spanId };
    notify(listeners, Object.assign(origin, event));
  };
  const builtInTool: RunContext['builtInTool'] = (name) =>
    BUILT_IN_TOOL_NAMES.includes(name) ? offers().builtIns.get(name) : undefined;
  const conversation = view.conversation && JSON.stringify([view.conversation, user, role, tenantOf(caller)]);
  const context: RunContext = {
    ...shared,
    tools,
    builtInTool,
    scope,
    conversation,
    agent,
    signal,
    emit,
    isOnlyInFreeText,
  };
  const offerTools: Run['offerTools'] = (messages) => offers().offer(messages);
  return {
    id: runId,
    user,
    role,
    signal,
    tools: tools.list,
    budget: meter.budget,
    usage: meter.usage,
    emit,
    offerTools,
    '~context': context,
    call: (name, args, options) => guardedCall(context, name, args, options),
    rows: (name, args, options) => readRows(context, name, args, options),
    resume: (approvalId) => resumeParked(context, approvalId),
    parked: () => parkedWrites(executor.approvals, caller),
    writes: () => writesOf(executor.ledger, context),
    search: (request, options) => offers().search(request, options?.limit ?? DEFAULT_SEARCH_LIMIT),
    narrow: (options) =>
      createView(shared, {
        tools: tools.narrow(executor.checkRole(options.role), options.only, options.add ?? []),
        scope: options.scope ?? scope,
        conversation: options.conversation ?? view.conversation,
        agent: options.agent ?? agent,
        window: options.window ?? view.window,
        unknownTool: options.unknownTool ?? view.unknownTool,
        signal: eitherSignal(signal, options.signal),
        isOnlyInFreeText: options.isOnlyInFreeText ?? isOnlyInFreeText,
        onMessages: options.onMessages,
      }),
    ...createLoopHooks(context, offerTools, view),
  };
}
