import { ConfigError } from '@movie-agent/runtime';
import { LONGEST_TIMER_MS } from '@movie-agent/runtime/internal';
import type { McpOptions, WindowBudget } from './options.ts';

export interface Settings extends McpOptions {
  name: string;
  approvalTimeoutMs: number;
  budget: WindowBudget;
  windowMs: number;
  maxListedTokens: number;
}

export function resolveSettings(options: McpOptions): Settings {
  const { approvalTimeoutMs = 600_000, windowMs = 60_000, maxListedTokens = 10_000 } = options;
  for (const [name, value] of Object.entries({ approvalTimeoutMs, windowMs })) {
    if (!(value > 0 && value <= LONGEST_TIMER_MS)) {
      throw new ConfigError(`${name} must be a number of milliseconds, above 0 and under 24 days.`);
    }
  }
  if (!(maxListedTokens >= 0)) throw new ConfigError('maxListedTokens must be a number, 0 or more.');
  const { toolCalls = 120, lookups = 60 } = options.budget ?? {};
  const name = options.name ?? 'movie-agent';
  return { ...options, name, approvalTimeoutMs, windowMs, maxListedTokens, budget: { toolCalls, lookups } };
}
