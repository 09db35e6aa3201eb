import { BoundedMap } from '../base/bounded-map.ts';
import type { Variables } from '../base/json.ts';
import { memoize } from '../base/memoize.ts';
import { tenantOf } from '../writes/history.ts';
import type { Ready } from './call.ts';
import type { ExecutorContext, RunContext } from './context.ts';

const READS_PER_USER = 5;
const BOUNDS = { entries: 2000, chars: 2_000_000 };

/** A query that was sent, without its bound variables. */
export interface Read {
  tool: string;
  variables: Variables;
}

const readsByUser = memoize((_executor: ExecutorContext) => new BoundedMap<Read[]>(BOUNDS));
const keyOf = memoize((caller: RunContext['caller']) => JSON.stringify([caller.user, tenantOf(caller)]));

/** The user's latest queries that give records which no finder lists, newest first. An id of one came from there. */
export function recentReads({ executor, caller }: RunContext): Read[] {
  return readsByUser(executor).get(keyOf(caller)) ?? [];
}

export function rememberRead(call: Ready): Ready {
  const { run, tool, bound = {} } = call;
  if (!tool.gives?.parts && (!tool.gives || tool.gives.by)) return call;
  const variables = Object.fromEntries(Object.entries(call.variables).filter(([name]) => !(name in bound)));
  const reads = [{ tool: tool.name, variables }, ...recentReads(run)].slice(0, READS_PER_USER);
  readsByUser(run.executor).set(keyOf(run.caller), reads);
  return call;
}
