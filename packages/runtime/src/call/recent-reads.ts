import { BoundedMap } from '../base/bounded-map.ts';
import type { Variables } from '../base/json.ts';
import { memoize } from '../base/memoize.ts';
import type { Tool } from '../tools/tool.ts';
import { tenantOf } from '../writes/history.ts';
import type { Ready } from './call.ts';
import type { ExecutorContext, RunContext } from './context.ts';

const READS_PER_USER = 20;
const BOUNDS = { entries: 2000, chars: 2_000_000 };

/** A query that was sent, without its bound variables. */
export interface Read {
  tool: Tool;
  variables: Variables;
}

const readsByUser = memoize(
  (_executor: ExecutorContext) => new BoundedMap<{ name: string; variables: Variables }[]>(BOUNDS),
);
const keyOf = memoize((caller: RunContext['caller']) => JSON.stringify([caller.user, tenantOf(caller)]));

/** The user's latest queries that give records which no finder lists, newest first. An id of one came from there. */
export function recentReads({ executor, caller, tools }: RunContext): Read[] {
  return (readsByUser(executor).get(keyOf(caller)) ?? []).flatMap(({ name, variables }) => {
    const tool = tools.get(name);
    return tool ? { tool, variables } : [];
  });
}

export function rememberRead(call: Ready): Ready {
  const { run, tool, bound } = call;
  // A getter with no parts gives only what its id finds again.
  if (!tool.gives || (tool.gives.by && !tool.gives.parts)) return call;
  const variables = Object.fromEntries(
    Object.entries(call.variables).filter(([name]) => !(bound && name in bound)),
  );
  const reads = readsByUser(run.executor);
  const key = keyOf(run.caller);
  reads.set(key, [{ name: tool.name, variables }, ...(reads.get(key) ?? [])].slice(0, READS_PER_USER));
  return call;
}
