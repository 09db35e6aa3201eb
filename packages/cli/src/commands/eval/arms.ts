import { defineAgent } from '@movie-agent/agents';
import type { Driver, Executor, RunEvent } from '@movie-agent/runtime';
import { createDriver, ollamaSettings } from '../../create-driver.ts';
import { UsageError } from '../../errors.ts';
import type { Settings } from '../../settings/settings.ts';
import type { Contender, EvalFlags } from './command.ts';
import type { MadeCall, Solver, Trial } from '../../settings/eval-config.ts';

/** One adapter, or the baseline, with one model: a column of the results. */
export interface Arm {
  name: string;
  adapter: string;
  model: Trial['model'];
  solve: Solver;
}

export async function createArms(settings: Settings & EvalFlags, executor: Executor): Promise<Arm[]> {
  const { provider = 'ollama', guided } = settings;
  const { baseUrl } = provider === 'ollama' ? ollamaSettings(settings) : settings;
  const options = { temperature: 0, ...settings.options };
  const contenders: (Contender | undefined)[] = settings.adapters ?? [settings.adapter];
  const baseline = settings.eval?.baseline;
  if (contenders.includes('baseline') && !baseline) {
    throw new UsageError('--adapter baseline needs "eval.baseline" in the config file.');
  }
  const arms: Arm[] = [];
  for (const name of settings.models ?? [settings.model]) {
    for (const contender of contenders) {
      const adapter = contender === 'baseline' ? undefined : contender;
      const driver = await createDriver({ adapter, provider, model: name, baseUrl, options, guided });
      const label = contender ?? driver.framework;
      arms.push({
        name: `${label} · ${driver.model}`,
        adapter: label,
        model: { provider, model: driver.model, baseUrl, options, guided },
        solve: contender === 'baseline' && baseline ? baseline : agentSolver(driver, executor),
      });
    }
  }
  return arms;
}

function agentSolver(driver: Driver, executor: Executor): Solver {
  return async ({ prompt, system, user, role, headers, bind, approve, budget, signal }) => {
    const calls: MadeCall[] = [];
    const onEvent = (event: RunEvent): void => {
      // Each row of a write to several has an event of its own, once that is approved.
      if (event.type !== 'tool-end' || (event.rows && event.decision === 'approved')) return;
      const { tool, variables, status, repairs, unavailable, problem } = event;
      calls.push({
        tool,
        variables,
        status,
        repairs: repairs.length,
        ...(unavailable && { outage: problem }),
      });
    };
    const options = { user, role, headers, bind, approve, budget, signal, onEvent };
    const { messages, usage, stopReason } = await defineAgent({ system, driver, executor }).chat(
      prompt,
      options,
    );
    const { modelCalls, inputTokens, outputTokens } = usage;
    return { messages, calls, usage: { modelCalls, inputTokens, outputTokens }, stopReason };
  };
}
