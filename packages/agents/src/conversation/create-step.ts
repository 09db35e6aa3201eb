import { ConfigError } from '@movie-agent/runtime';
import { chat, forget } from './chat.ts';
import { createHost, type Host } from './host.ts';
import { checkAgainst, checkCount } from '../steps/check-options.ts';
import type { Definition } from '../steps/definition.ts';
import type { Member, Step } from '../steps/step.ts';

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
  const getHost = (): Host => (host ??= createHost(definition, team, shared));

  return {
    name,
    description,
    '~definition': definition,
    async chat(text, options = {}) {
      if (typeof text !== 'string' || text.trim() === '')
        throw new ConfigError('`chat` needs a message, as text.');
      return chat(getHost(), text, options);
    },
    resume: async (options) => chat(getHost(), undefined, options),
    forget: async (options) => forget(getHost(), options),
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
