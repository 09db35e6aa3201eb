import { randomUUID } from 'node:crypto';
import { resumeById } from '../writes/resume.ts';
import { ConfigError } from '../base/errors.ts';
import { createLoopHooks } from '../model/create-hooks.ts';
import { eitherSignal } from '../base/abort.ts';
import { guardedCall } from './call.ts';
import type { ExecutorContext, RunContext, RunState } from './context.ts';
import type { EventDetails } from './events.ts';
import { Meter } from './meter.ts';
import { notify } from './observe.ts';
import type { NarrowOptions, Run, RunOptions } from './run.ts';
import type { Toolset } from './toolset.ts';

const DEFAULT_SEARCH_LIMIT = 8;

type View = Omit<NarrowOptions, 'role' | 'only' | 'add'>;

export function createRun(executor: ExecutorContext, toolset: Toolset, options: RunOptions): Run {
  const { user, role, approve, onEvent } = options;
  if (approve !== undefined && typeof approve !== 'function') {
    throw new ConfigError('`approve` must be a function that answers true, false or "later".');
  }
  for (const name of ['user', 'id'] as const) {
    if (options[name] !== undefined && typeof options[name] !== 'string') {
      throw new ConfigError(`\`${name}\` must be a string.`);
    }
  }
  const state: RunState = {
    executor,
    id: options.id ?? randomUUID(),
    user,
    role,
    approve,
    bind: { ...options.bind },
    session: executor.transport?.session(options.headers),
    meter: new Meter(options.budget),
    listeners: onEvent ? [...executor.listeners, onEvent] : executor.listeners,
    lastWrite: Promise.resolve(),
    uncertain: new Set(),
  };
  if (options.id !== undefined && executor.store) state.meter.share(executor.store.budgets, state);
  return viewOf(state, toolset, { signal: options.signal });
}

function viewOf(state: RunState, toolset: Toolset, view: View): Run {
  const { id, user, role, meter, listeners } = state;
  const { agent, signal } = view;
  const { toolbox } = toolset;
  const emit = (event: EventDetails): void => {
    if (listeners.length === 0) return;
    const origin = { runId: id, at: Date.now(), user, role, agent: agent?.name, parentSpanId: agent?.spanId };
    notify(listeners, Object.assign(origin, event));
  };
  const context: RunContext = { ...view, state, toolset, toolbox, meter, emit };
  const hooks = createLoopHooks(context);
  return {
    id,
    user,
    role,
    signal,
    tools: toolset.tools,
    budget: meter.budget,
    usage: meter.usage,
    emit,
    call: (name, args, options) => guardedCall(context, name, args, options),
    resume: (approvalId) => resumeById(context, approvalId),
    search: (request, options) => toolbox.search(request, options?.limit ?? DEFAULT_SEARCH_LIMIT),
    offerTools: (messages) => toolbox.offer(messages),
    narrow: (options) => {
      const narrowRole = options.role === undefined ? undefined : state.executor.checkRole(options.role);
      return viewOf(state, toolset.narrow(narrowRole, options.only, options.add ?? []), {
        agent: options.agent ?? agent,
        window: options.window ?? view.window,
        unknownTool: options.unknownTool ?? view.unknownTool,
        signal: eitherSignal(signal, options.signal),
        writeLog: options.writeLog ?? view.writeLog,
        onMessages: options.onMessages,
      });
    },
    ...hooks,
    async beforeModel(messages, options) {
      await view.onMessages?.(messages);
      return hooks.beforeModel(messages, options);
    },
  };
}
