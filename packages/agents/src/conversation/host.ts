import { createExecutor, type Executor, type Store, type Tool } from '@movie-agent/runtime';
import { boundedStore, memoize } from '@movie-agent/runtime/internal';
import type { Definition } from '../steps/definition.ts';

/** The agent or team that the person speaks with, and what it runs on. */
export interface Host {
  root: Definition;
  executor: Executor;
  store: Store;
  /** The executor's and the members' own, whatever their roles. */
  tools: readonly Tool[];
  /** One of its steps may stop to ask the person. */
  mayAskPerson: boolean;
}

const storeOf = memoize((executor: Executor) => executor.store ?? boundedStore());

export function createHost(
  root: Definition,
  team: readonly Definition[],
  shared: Executor | undefined,
): Host {
  const functions = team.flatMap((member) => member.functions ?? []);
  // Each member brings its own to the run. Two of them may have different tools of one name.
  const byName = new Map(functions.map((tool) => [tool.name, tool]));
  const executor = shared ?? createExecutor({ tools: [...byName.values()], store: boundedStore() });
  const mayAskPerson = team.some(({ kind }) => kind === 'person');
  return { root, executor, store: storeOf(executor), tools: [...executor.tools, ...functions], mayAskPerson };
}
