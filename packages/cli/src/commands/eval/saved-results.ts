import { hash } from 'node:crypto';
import { readFile, rename, writeFile } from 'node:fs/promises';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import manifest from '../../../package.json' with { type: 'json' };
import type { Arm } from './arms.ts';
import { conditionsOf, type TaskSetup, type TaskResult } from './run-task.ts';
import type { Task } from './task.ts';

/** The file of one task's result. Its name changes with anything that would make the result stale. */
export function resultFile(
  folder: string,
  task: Task,
  arm: Arm,
  { settings, executor, sandbox }: TaskSetup,
): string {
  const conditions = conditionsOf(task, settings);
  const { provider, model, options, guided } = arm.model;
  const { dialect, maxToolTokens, maxResultChars, resultFormat } = settings;
  const tools = executor
    .startRun({ role: conditions.role })
    .tools.map((tool) => [tool.name, tool.description, tool.hash]);
  const place = sandbox ? 'sandbox' : [settings.endpoint, settings.sandbox];
  const shaping = [dialect, maxToolTokens, maxResultChars, resultFormat];
  const { bind } = settings;
  const bound = typeof bind === 'function' ? bind({ user: conditions.user, role: conditions.role }) : bind;
  const key = JSON.stringify([
    task,
    conditions,
    arm.adapter,
    provider,
    model,
    options,
    guided,
    tools,
    place,
    shaping,
    bound,
    manifest.version,
  ]);
  return join(folder, 'tasks', `${hash('sha256', key).slice(0, 32)}.json`);
}

export async function readResult(file: string): Promise<TaskResult | undefined> {
  return existsSync(file) ? JSON.parse(await readFile(file, 'utf8')) : undefined;
}

/** Replaces a file in one step, so that a run that is killed leaves no half of one. */
export async function save(file: string, text: string): Promise<void> {
  const draft = `${file}.${process.pid}.tmp`;
  // It holds the API's data, which others may not be allowed to read.
  await writeFile(draft, text, { mode: 0o600 });
  await rename(draft, file);
}
