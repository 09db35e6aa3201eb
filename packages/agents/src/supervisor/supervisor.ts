import { ConfigError, type Driver } from '@movie-agent/runtime';
import { readStructured } from '../agent/structured.ts';
import { checkChoice, checkCount, checkDriver } from '../steps/check-options.ts';
import { definitionsOf } from '../conversation/create-step.ts';
import { done, scopeOf, type Definition, type Outcome } from '../steps/definition.ts';
import type { NoState, ReadsOf, SomeWritesOf } from '../steps/scope.ts';
import type { Member } from '../steps/step.ts';
import { createWorkflow, type Progress } from '../workflows/engine.ts';
import type { OnScope, Workflow, WorkflowOptions } from '../workflows/options.ts';
import { briefing, systemMessage, type ContextStrategy } from './briefing.ts';
import { decisionFormat, DONE, type Decision } from './decision.ts';

export interface SupervisorOptions<State, Output, Key extends string, Reads> extends WorkflowOptions<
  State,
  Output,
  Key,
  Reads
> {
  driver: Driver;
  /** What it reads: earlier turns and its own exchanges, the scope's invocations, or both. @defaultValue 'both' */
  context?: ContextStrategy;
  /** Whether the answer is the last agent's, or its own account of all of them. @defaultValue 'last' */
  response?: 'last' | 'summary';
  /** It stops with `max-invocations` when it asks for more. @defaultValue 10 */
  maxInvocations?: number;
  /** Words its task from the scope. @defaultValue its input */
  request?: OnScope<State, Reads, string>;
  /** Your own rules, added to its system message. */
  guidance?: string;
}

/**
 * A team in which a model picks agents by their descriptions until the task is done.
 *
 * @example
 * const team = supervisor({ driver, executor, agents: [researcher, clerk], response: 'summary' });
 */
export function supervisor<
  const Agents extends readonly Member[],
  Output = string,
  Key extends string = never,
  Reads = NoState,
>(
  options: { agents: Agents } & SupervisorOptions<SomeWritesOf<Agents[number]>, Output, Key, Reads>,
): Workflow<SomeWritesOf<Agents[number]>, Output, Key, Reads, ReadsOf<Agents[number]>> {
  const { driver, context: strategy = 'both', response = 'last', maxInvocations = 10, request } = options;
  checkDriver(driver);
  checkChoice('context', strategy, ['conversation', 'invocations', 'both']);
  checkChoice('response', response, ['last', 'summary']);
  checkCount('maxInvocations', maxInvocations);
  const members = definitionsOf('agents', options.agents);
  checkMembers(members);
  const names = members.map(({ name }) => name);
  const system = systemMessage(members, options.guidance);
  const format = decisionFormat(names);

  async function decide(task: string, progress: Progress): Promise<Outcome> {
    const run = progress.context.run.narrow({ only: [] });
    const asked = [system, ...briefing(strategy, task, progress)];
    const earlier = progress.context.history.findLast(({ role }) => role === 'assistant')?.content ?? '';
    const team = { members, task, earlier, rounds: progress.rounds.flat(), done: DONE };
    const { messages, stopReason } = await driver.run({
      run,
      messages: asked,
      outputSchema: format.schema,
      team,
    });
    return stopReason === 'done'
      ? readStructured(driver, { run, messages }, format)
      : { stopReason, text: '' };
  }

  return createWorkflow(options, {
    kind: 'supervisor',
    members,
    hidesHistory: true,
    async next(progress) {
      const { context, input, rounds } = progress;
      const task = request?.(scopeOf(context, input)) ?? input;
      const last = rounds.length > 0 ? progress.text : '';
      const { stopReason, output } = await decide(task, progress);
      if (stopReason !== 'done') return { stopReason, text: last };
      const { agent, message } = output as Decision;
      if (agent === DONE) {
        const text = response === 'summary' ? message || last : last || message;
        return text === '' ? { stopReason: 'empty-reply', text } : done(text);
      }
      if (rounds.length >= maxInvocations) return { stopReason: 'max-invocations', text: last };
      return [{ index: names.indexOf(agent), input: message || task }];
    },
  });
}

function checkMembers(members: readonly Definition[]): void {
  const taken = new Set([DONE]);
  for (const { name, description } of members) {
    if (taken.has(name.toLowerCase())) {
      throw new ConfigError(
        `The name "${name}" is taken. Give each of a supervisor's agents its own, other than "${DONE}".`,
      );
    }
    if (!description?.trim())
      throw new ConfigError(`The agent "${name}" needs a description: its supervisor chooses by it.`);
    taken.add(name.toLowerCase());
  }
}
