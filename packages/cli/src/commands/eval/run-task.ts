import { DEFAULT_SYSTEM_MESSAGE } from '@movie-agent/agents';
import type { Executor, HeadersSource } from '@movie-agent/runtime';
import { describeError } from '../../errors.ts';
import { runOptions } from '../../open-executor.ts';
import type { Settings } from '../../settings/settings.ts';
import type { Arm } from './arms.ts';
import type { EvalFlags } from './command.ts';
import type { Attempt, Sandbox, Trial } from '../../settings/eval-config.ts';
import { grade } from './grade.ts';
import type { Task } from './task.ts';
import { writeGate } from './write-gate.ts';

/** Where tasks run. */
export interface Bench {
  settings: Settings & EvalFlags;
  executor: Executor;
  sandbox: Sandbox | undefined;
  signal: AbortSignal;
}

export interface TaskResult extends Attempt {
  id: string;
  tags: string[];
  passed: boolean;
  failures: string[];
  unapprovedWrites: number;
  durationMs: number;
}

type Conditions = Pick<Trial, 'system' | 'user' | 'role' | 'budget'>;

export function conditionsOf(task: Task, settings: Settings): Conditions {
  return {
    system: settings.system ?? DEFAULT_SYSTEM_MESSAGE,
    user: task.user ?? settings.user,
    role: (task.role ?? settings.role)?.toLowerCase(),
    budget: { toolCalls: settings.maxToolCalls ?? 8, modelCalls: settings.maxModelCalls ?? 6 },
  };
}

export async function runTask(task: Task, arm: Arm, bench: Bench): Promise<TaskResult> {
  const { settings, executor, sandbox, signal } = bench;
  const conditions = conditionsOf(task, settings);
  const { user, role } = conditions;
  await sandbox?.reset?.();
  // The config's credentials belong to its own endpoint, and the gate is the only approver.
  const own = runOptions({ ...settings, user, role, approve: 'none', ...(sandbox && { config: {} }) });
  const headers: HeadersSource | undefined =
    user !== undefined && sandbox?.login ? await sandbox.login(user) : own.headers;
  const identity = { user, role, headers, bind: own.bind };
  const gate = writeGate(task, sandbox !== undefined || settings.sandbox === true);

  const startedAt = performance.now();
  const { prompt } = task;
  const { endpoint } = settings;
  const attempt = await arm
    .solve({ ...conditions, ...identity, prompt, endpoint, approve: gate.approve, model: arm.model, signal })
    .catch((cause: unknown) => {
      throw new Error(`${describeError(cause)}\nIt stopped at the task ${task.id}. Go on with --resume.`, {
        cause,
      });
    });
  const durationMs = Math.round(performance.now() - startedAt);

  const reader = executor.startRun({ ...identity, budget: { toolCalls: task.data.length } });
  const { failures, unapprovedWrites } = gate.review(attempt, executor.tools);
  failures.push(...(await grade(task, attempt, reader)));
  return {
    id: task.id,
    tags: task.tags,
    passed: failures.length === 0,
    failures,
    unapprovedWrites,
    durationMs,
    ...attempt,
  };
}
