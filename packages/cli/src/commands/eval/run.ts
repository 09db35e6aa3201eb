import { join } from 'node:path';
import { DATA_FOLDER, makeFolder } from '@movie-agent/runtime/internal';
import { describeError, UsageError } from '../../errors.ts';
import { interruptSignal } from '../../interrupt.ts';
import { requireEndpoint, requireTools, withExecutor } from '../../open-executor.ts';
import type { Settings } from '../../settings/settings.ts';
import { counted, note, print, printJson, table } from '../../terminal/output.ts';
import { createArms } from './arms.ts';
import type { EvalFlags } from './command.ts';
import { loadTasks } from './load-tasks.ts';
import { showProgress } from './progress.ts';
import { describeComparison, figureRows, percent } from './report/figures.ts';
import { reportPage } from './report/page.ts';
import { runTask, type TaskSetup, type TaskResult } from './run-task.ts';
import { readResult, resultFile, save } from './saved-results.ts';
import { judgedArms, summarise, summariseArm, type ArmSummary, type Summary } from './summary.ts';
import type { Task } from './task.ts';

const MAX_OUTAGES_IN_A_ROW = 3;

export async function run(given: Settings & EvalFlags): Promise<boolean> {
  const file = given.tasks ?? given.eval?.tasks;
  if (file === undefined) throw new UsageError('No tasks are set. Pass --tasks FILE.');
  requireTools(given);
  const folder = given.report ?? join(given.root, DATA_FOLDER, 'eval');
  const sandbox = given.flags.endpoint === undefined ? await given.eval?.sandbox?.() : undefined;
  try {
    const settings = { ...given, endpoint: sandbox?.endpoint ?? given.endpoint };
    requireEndpoint(settings);
    const summary = await withExecutor(settings, async (executor, catalog) => {
      const project = { executor, catalog, defaultRole: settings.role };
      const tasks = selectTasks(await loadTasks(file, project), settings);
      const writing = tasks.filter((task) => task.approve && task.writes.length > 0).length;
      if (writing > 0 && !sandbox && !settings.sandbox) {
        note(
          `Writes are denied, which fails ${counted(writing, 'task')}. If the endpoint is a sandbox, pass --sandbox.`,
          'yellow',
        );
      }
      return runArms(tasks, folder, { settings, executor, sandbox, signal: interruptSignal() });
    });
    await report(summary, folder, settings.json);
    const outages = summary.arms.flatMap((arm) => arm.tasks).filter(({ apiDown }) => apiDown).length;
    if (outages > 0)
      throw new Error(
        `The API was not available for ${counted(outages, 'task')}, so the figures are too low. Go on with --resume.`,
      );
    return meetsThreshold(summary, settings.threshold);
  } finally {
    await sandbox?.close?.();
  }
}

function selectTasks(tasks: Task[], { tag, skipTag = [] }: EvalFlags): Task[] {
  const hasAny = (task: Task, names: string[]): boolean =>
    names.some((name) => task.id === name || task.tags.includes(name));
  const unknown = [...(tag ?? []), ...skipTag].find((name) => !tasks.some((task) => hasAny(task, [name])));
  if (unknown !== undefined) throw new UsageError(`No task has the tag or id "${unknown}".`);
  const selected = tasks.filter((task) => (!tag || hasAny(task, tag)) && !hasAny(task, skipTag));
  if (selected.length === 0) throw new UsageError('--skip-tag leaves no task to run.');
  return selected;
}

async function runArms(tasks: Task[], folder: string, setup: TaskSetup): Promise<Summary> {
  const arms = await createArms(setup.settings, setup.executor);
  // A folder that cannot be written is found before any model time is spent.
  await makeFolder(join(folder, 'tasks')).catch((cause: unknown) => {
    throw new Error(`Could not make the reports' folder: ${describeError(cause)}. Pass another --report.`, {
      cause,
    });
  });
  const progress = showProgress(arms.length * tasks.length);
  const summaries: ArmSummary[] = [];
  let outagesInARow = 0;
  try {
    for (const arm of arms) {
      const results: TaskResult[] = [];
      for (const task of tasks) {
        const file = resultFile(folder, task, arm, setup);
        let result = setup.settings.resume && (await readResult(file));
        if (!result) {
          result = await runTask(task, arm, setup).finally(() => stopIfInterrupted(setup));
          if (!result.apiDown) await save(file, JSON.stringify(result));
        }
        results.push(result);
        progress.advance(arm.name, result);
        outagesInARow = result.apiDown ? outagesInARow + 1 : 0;
        if (outagesInARow > MAX_OUTAGES_IN_A_ROW)
          throw new Error('The API is still not available. Go on with --resume.');
      }
      summaries.push(summariseArm(arm, results));
    }
  } finally {
    progress.end();
  }
  return summarise(summaries);
}

function stopIfInterrupted({ signal }: TaskSetup): void {
  if (signal.aborted) throw new Error('Interrupted. Go on with --resume.');
}

async function report(summary: Summary, folder: string, json: boolean | undefined): Promise<void> {
  await save(join(folder, 'report.json'), `${JSON.stringify(summary, undefined, 2)}\n`);
  await save(join(folder, 'report.html'), reportPage(summary));
  if (json) printJson(summary);
  else print([table(figureRows(summary.arms)), ...summary.comparisons.map(describeComparison)].join('\n\n'));
  note(`Reports: ${join(folder, 'report.html')} and report.json`, 'dim');
}

function meetsThreshold({ arms }: Summary, threshold = 0): boolean {
  const below = judgedArms(arms).filter(({ passed, total }) => passed / total < threshold);
  for (const { name, passed, total } of below) {
    note(`${name} passed ${passed} of ${total}, below the threshold of ${percent(threshold)}.`, 'yellow');
  }
  return below.length === 0;
}
