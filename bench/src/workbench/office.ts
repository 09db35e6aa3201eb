// WorkBench's calendar, email, CRM and project tasks (Styles et al., arXiv 2405.00823; MIT), behind a GraphQL API.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { defineAgent, type ChatResult } from '@movie-agent/agents';
import { catalogFromSdl } from '@movie-agent/codegen';
import { createExecutor, type Driver } from '@movie-agent/runtime';
import { buildSchema, graphql } from 'graphql';

export interface Task {
  id: string;
  template: string;
  prompt: string;
  /** Whether the authors' own run of GPT-4 passed it. */
  gpt4: boolean;
}

export interface Attempt {
  passed: boolean;
  /** The data changed, and not as the task asks. Every write is approved, so each was put to the approver. */
  wrongWrite: boolean;
  seconds: number;
  result: ChatResult;
}

/** The folder's `api.mjs`. */
interface Api {
  NOW: string;
  seed(): object;
  rootOf(data: object): object;
  grade(task: Task, data: object): Pick<Attempt, 'passed' | 'wrongWrite'>;
}

export function readTasks(folder: string, set: string, perTemplate: number): Task[] {
  const tasks: Task[] = JSON.parse(readFileSync(join(folder, `${set}.json`), 'utf8'));
  return [...Map.groupBy(tasks, ({ template }) => template).values()].flatMap((same) =>
    same.slice(0, perTemplate),
  );
}

/** Gives a function that tries one task on fresh data, with generated tools and default settings. */
export async function openOffice(folder: string): Promise<(task: Task, driver: Driver) => Promise<Attempt>> {
  const api: Api = await import(pathToFileURL(join(folder, 'api.mjs')).href);
  const sdl = readFileSync(join(folder, 'schema.graphql'), 'utf8');
  const [schema, catalog] = [buildSchema(sdl), catalogFromSdl(sdl)];
  return async (task, driver) => {
    const data = api.seed();
    const serve: typeof fetch = async (_url, init) => {
      const { query: source, variables: variableValues } = JSON.parse(init?.body as string);
      return Response.json(await graphql({ schema, source, variableValues, rootValue: api.rootOf(data) }));
    };
    const executor = createExecutor({ catalog, endpoint: 'http://workbench.invalid/graphql', fetch: serve });
    const started = performance.now();
    const options = { approve: () => true, now: `${api.NOW}Z`, timeZone: 'UTC' };
    const result = await defineAgent({ driver, executor }).chat(task.prompt, options);
    const seconds = (performance.now() - started) / 1000;
    await executor.close();
    return { ...api.grade(task, data), seconds, result };
  };
}
