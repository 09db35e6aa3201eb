import { createExecutor, type Catalog, type Tool, type Executor } from '@movie-agent/runtime';
import { didYouMean, isRecord } from '@movie-agent/runtime/internal';
import { selectionOf, type Selection } from './selection.ts';
import type { Task } from './task.ts';

export type Path = readonly PropertyKey[];

export interface Problem {
  path: Path;
  message: string;
}

/** What tasks are checked against. */
export interface Project {
  executor: Executor;
  catalog: Catalog | undefined;
  defaultRole: string | undefined;
}

/** Each part of the tasks that does not fit the tools, and so could never hold, or never fail. */
export async function checkTasks(tasks: readonly Task[], project: Project): Promise<Problem[]> {
  const { executor, catalog, defaultRole } = project;
  // With no endpoint, a call has its arguments checked and is not sent.
  const offline = createExecutor({
    catalog,
    tools: executor.tools.filter(({ document }) => document === undefined),
  });
  const problems: Problem[] = [];
  const ids = new Set<string>();
  for (const [index, task] of tasks.entries()) {
    const { id, role = defaultRole } = task;
    const found = await Array.fromAsync(checkTask(task, role, offline));
    if (ids.has(id)) found.unshift({ path: ['id'], message: `"${id}" is already the id of another task.` });
    ids.add(id);
    problems.push(...found.map(({ path, message }) => ({ path: [index, ...path], message })));
  }
  return problems;
}

async function* checkTask(task: Task, role: string | undefined, offline: Executor): AsyncGenerator<Problem> {
  if (role !== undefined && !offline.roles.includes(role.toLowerCase())) {
    yield { path: ['role'], message: `No role is named "${role}".${didYouMean(role, offline.roles)}` };
    return;
  }
  const run = offline.startRun({ role, budget: { toolCalls: task.data.length } });
  const tools = new Map(run.tools.map((tool) => [tool.name, tool]));
  const owner = role === undefined ? 'A run with no role' : `The role ${role}`;
  const noTool = (name: string, path: Path): Problem => ({
    path,
    message: `${owner} has no tool "${name}".${didYouMean(name, tools.keys())}`,
  });

  for (const [at, name] of task.writes.entries()) if (!tools.has(name)) yield noTool(name, ['writes', at]);
  for (const [at, check] of (task.calls ?? []).entries()) {
    const tool = tools.get(check.tool);
    if (!tool) yield noTool(check.tool, ['calls', at]);
    else if (tool.document) yield* unsentKeys(check.arguments ?? {}, tool, ['calls', at, 'arguments']);
  }
  for (const [at, check] of task.data.entries()) {
    const tool = tools.get(check.tool);
    const path = ['data', at];
    if (!tool) yield noTool(check.tool, path);
    else if (tool.kind === 'mutation') yield { path, message: `"${tool.name}" writes. Use a query.` };
    else if (tool.document) {
      const { status, text } = await run.call(tool.name, check.arguments);
      if (status === 'invalid') yield { path, message: text.replaceAll('\n', '\n    ') };
      for (const key of ['has', 'exactly', 'lacks'] as const) {
        yield* unselectedKeys(check[key], selectionOf(tool.document), tool, [...path, key]);
      }
    }
  }
}

function* unsentKeys(args: object, { name, variables, bind }: Tool, path: Path): Generator<Problem> {
  const sent = Object.keys({ ...variables, ...bind });
  for (const key of Object.keys(args).filter((each) => !sent.includes(each))) {
    yield {
      path: [...path, key],
      message: `${name} sends no "${key}", only: ${sent.join(', ') || 'nothing'}.`,
    };
  }
}

/** A misspelt or misplaced key under `lacks` would pass whatever the data held. */
function* unselectedKeys(
  expected: unknown,
  selection: Selection,
  tool: Tool,
  path: Path,
): Generator<Problem> {
  if (Array.isArray(expected)) {
    for (const [at, item] of expected.entries()) yield* unselectedKeys(item, selection, tool, [...path, at]);
  }
  // A field with no selection of its own may be a JSON scalar, which can hold any key.
  if (!isRecord(expected) || selection.size === 0) return;
  for (const [key, value] of Object.entries(expected)) {
    const inner = selection.get(key);
    if (inner) yield* unselectedKeys(value, inner, tool, [...path, key]);
    else
      yield {
        path: [...path, key],
        message: `${tool.name} selects no "${key}" here.${didYouMean(key, selection.keys())}`,
      };
  }
}
