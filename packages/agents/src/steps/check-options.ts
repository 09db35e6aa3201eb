import { ConfigError, type Driver, type Executor } from '@movie-agent/runtime';
import { closestMatch } from '@movie-agent/runtime/internal';
import type { Definition } from './definition.ts';

export function checkCount(name: string, value: number | undefined, least = 1): void {
  if (value !== undefined && !(Number.isSafeInteger(value) && value >= least)) {
    throw new ConfigError(`\`${name}\` must be a whole number, ${least} or more.`);
  }
}

export function checkChoice(name: string, value: string | undefined, choices: readonly string[]): void {
  if (value !== undefined && !choices.includes(value)) {
    throw new ConfigError(`\`${name}\` must be one of: ${choices.join(', ')}.`);
  }
}

export function checkDriver(driver: Driver): void {
  if (typeof driver?.run !== 'function') {
    throw new ConfigError('`driver` must come from an adapter, such as ollamaDriver({ model }).');
  }
}

/** A misspelt name would otherwise show only when that member first runs. */
export function checkAgainst(executor: Executor, { name, role, toolNames = [] }: Definition): void {
  const check = (kind: string, wanted: string, known: readonly string[]): void => {
    if (known.includes(wanted)) return;
    const problem = `"${name}" names the ${kind} "${wanted}", which the executor does not have.`;
    throw new ConfigError(problem + closestMatch(wanted, known));
  };
  const tools = executor.tools.map((tool) => tool.name);
  for (const tool of toolNames) check('tool', tool, tools);
  if (role !== undefined) check('role', role.trim().toLowerCase(), executor.roles);
}
