import { eitherSignal } from '../base/abort.ts';
import type { InnerCalls } from '../tools/tool.ts';
import type { Found } from './call.ts';
import type { RunContext } from './context.ts';
import { guardedCall } from './pipeline.ts';
import { readRows, scanList } from './read-rows.ts';

/** The calls that a handler makes itself. They pass every guard, and the approval of `outer` covers none of them. */
export function innerCallsOf(outer: Found, signal: AbortSignal | undefined): InnerCalls {
  const run: RunContext = {
    ...outer.run,
    signal: eitherSignal(outer.signal, signal),
    // The outer write holds its place in the queue until these have ended, so they form a queue of their own.
    queueId: outer.write ? crypto.randomUUID() : outer.run.queueId,
    outer,
    step: new Set(),
  };
  return {
    writes: (name) => run.tools.get(name)?.kind === 'mutation',
    call: (name, args) => guardedCall(run, name, args),
    rows: (name, args, options) => readRows(run, name, args, options),
    scan: (name, args, onPage) => scanList(run, name, args, onPage),
  };
}
