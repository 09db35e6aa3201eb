import { DEFAULT_SYSTEM_MESSAGE } from '@movie-agent/agents';
import type { CallResult, Executor, HeadersSource } from '@movie-agent/runtime';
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
export interface TaskSetup {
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
  /** The API was not available, so the result says nothing of the model. */
  apiDown?: true;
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

export async function runTask(task: Task, arm: Arm, setup: TaskSetup): Promise<TaskResult> {
  const { settings, executor, sandbox, signal } = setup;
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

  // A task that expects a failed call may be about an outage or a refused login.
  const calls = task.calls?.some(({ status }) => status === 'failed') ? [] : attempt.calls;
  let outage = calls.find((call) => call.outage)?.outage;
  const read = async (tool: string, args: unknown): Promise<CallResult> => {
    const result = await executor.startRun(identity).call(tool, args);
    if (result.unavailable) outage ??= result.text;
    return result;
  };
  // A baseline has a client of its own, so its failed call is tried again. No write is approved here.
  const failed = arm.adapter === 'baseline' && calls.find(({ status }) => status === 'failed');
  if (failed) await read(failed.tool, failed.variables);

  const { failures, unapprovedWrites } = gate.review(attempt, executor.tools);
  failures.push(...(await grade(task, attempt, read)));
  if (outage) failures.unshift(`The API was not available: ${outage}`);
  return {
    id: task.id,
    tags: task.tags,
    passed: failures.length === 0,
    failures,
    ...(outage && { apiDown: true }),
    unapprovedWrites,
    durationMs,
    ...attempt,
  };
}
