import { ollamaDriver } from '@movie-agent/ollama';
import type { Row } from '../measure.ts';
import { openOffice, readTasks, type Attempt } from '../workbench/office.ts';

/** Needs a real model, and the folder of the tasks. Without them it measures nothing. */
export default async function workbench(): Promise<Row[]> {
  const { BENCH_WORKBENCH: folder, BENCH_MODEL: model, BENCH_TASKS: set = 'report' } = process.env;
  if (!folder || !model) return [];
  const tasks = readTasks(folder, set, Number(process.env['BENCH_PER_TEMPLATE'] ?? 3));
  const attempt = await openOffice(folder);
  const driver = ollamaDriver({ model, baseUrl: process.env['OLLAMA_HOST'], options: { temperature: 0 } });
  const attempts: Attempt[] = [];
  for (const task of tasks) {
    attempts.push(await attempt(task, driver));
    console.error(`${attempts.length}/${tasks.length} ${attempts.at(-1)?.passed ? 'passed' : 'failed'}`);
  }

  const sum = (figure: (each: Attempt) => number | boolean): number =>
    attempts.reduce((total, each) => total + Number(figure(each)), 0);
  const passed = sum((each) => each.passed);
  return [
    {
      name: `${model}, passed of ${tasks.length}`,
      unit: 'tasks',
      ours: passed,
      baseline: tasks.filter(({ gpt4 }) => gpt4).length,
      baselineName: "the authors' GPT-4",
    },
    { name: 'With a wrong write', unit: 'tasks', ours: sum(({ wrongWrite }) => wrongWrite) },
    { name: 'For each pass', unit: 'tokens', ours: sum(({ result }) => result.usage.tokens) / passed },
    { name: 'For each pass', unit: 's', ours: sum(({ seconds }) => seconds) / passed },
  ];
}
