import { ConfigError, createExecutor, memoryStore, type Executor, type Store } from '@movie-agent/runtime';
import { chat, type Host } from './chat.ts';
import { keyOf, withConversation } from './conversation.ts';
import { checkAgainst, checkCount } from '../steps/check-options.ts';
import type { Definition } from '../steps/definition.ts';
import type { Member, Step } from '../steps/step.ts';

const storesInMemory = new WeakMap<Executor, Store>();

/** Gives a definition its public face. Its factory states the types. */
export function createStep<Output, Writes, Reads>(definition: Definition): Step<Output, Writes, Reads>;
export function createStep(definition: Definition): Step {
  const { name, description = '', memory } = definition;
  if (typeof name !== 'string' || name.trim() === '') throw new ConfigError('`name` must be some text.');
  if (memory !== undefined && memory?.messages === undefined && memory?.tokens === undefined) {
    throw new ConfigError('`memory` must be a window, such as { messages: 20 } or { tokens: 4000 }.');
  }
  checkCount('memory.messages', memory?.messages);
  checkCount('memory.tokens', memory?.tokens);
  const team = flatten(definition);
  const [shared, other] = new Set(team.flatMap(({ executor }) => executor ?? []));
  if (other) throw new ConfigError(`The members of "${name}" share one run, so they need the same executor.`);
  if (shared) for (const member of team) checkAgainst(shared, member);
  let host: Host | undefined;
  const hosted = (): Host => (host ??= createHost(definition, team, shared));

  return {
    name,
    description,
    '~definition': definition,
    async chat(text, options = {}) {
      if (typeof text !== 'string' || text.trim() === '')
        throw new ConfigError('`chat` needs a message, as text.');
      return chat(hosted(), text, options);
    },
    resume: async (options) => chat(hosted(), undefined, options),
    forget: async ({ user, memoryId }) =>
      withConversation(
        hosted().store.conversations,
        keyOf({ user, agent: name, memoryId }),
        undefined,
        (held) => held.forget(),
      ),
  };
}

export function definitionsOf(option: string, members: readonly Member[]): Definition[] {
  if (
    !Array.isArray(members) ||
    members.length === 0 ||
    !members.every((member) => member?.['~definition'])
  ) {
    throw new ConfigError(`\`${option}\` needs at least one agent or workflow, and nothing else.`);
  }
  return members.map((member: Member) => member['~definition']);
}

export function flatten(definition: Definition): Definition[] {
  return [definition, ...(definition.members ?? []).flatMap(flatten)];
}

function createHost(root: Definition, team: readonly Definition[], shared: Executor | undefined): Host {
  // Each member brings its own to the run. Two of them may have different tools of one name.
  const tools = new Map(team.flatMap(({ functions = [] }) => functions.map((tool) => [tool.name, tool])));
  const executor = shared ?? createExecutor({ tools: [...tools.values()], store: memoryStore() });
  const store = executor.store ?? storesInMemory.get(executor) ?? memoryStore();
  storesInMemory.set(executor, store);
  return { root, executor, store, asks: team.some(({ kind }) => kind === 'person') };
}
