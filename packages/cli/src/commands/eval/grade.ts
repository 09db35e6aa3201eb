import { finalText, type CallResult } from '@movie-agent/runtime';
import type { Attempt } from '../../settings/eval-config.ts';
import { contains, mentions } from './matching.ts';
import type { Task } from './task.ts';

const GAVE_DATA = new Set(['ok', 'partial', 'rejected']);

/** Calls a query as the task's user. */
type Read = (tool: string, args: unknown) => Promise<CallResult>;

/** Each check that the attempt fails, in words. */
export async function grade(task: Task, attempt: Attempt, read: Read): Promise<string[]> {
  return [...gradeCalls(task, attempt), ...(await gradeData(task, read)), ...gradeAnswer(task, attempt)];
}

function gradeCalls({ calls: wanted }: Task, { calls }: Attempt): string[] {
  // An answer alone proves nothing, unless the task says with `calls: []` that it needs no call.
  if (!wanted) return calls.some(({ status }) => status === 'ok') ? [] : ['No call succeeded.'];
  return wanted.flatMap(({ tool, arguments: args, status }) => {
    const isMade = calls.some(
      (call) => call.tool === tool && call.status === status && (!args || contains(call.variables, args)),
    );
    return isMade
      ? []
      : `No call of ${tool}${args ? ` with ${JSON.stringify(args)}` : ''} ended as ${status}.`;
  });
}

async function gradeData({ data: checks }: Task, read: Read): Promise<string[]> {
  const failures: string[] = [];
  for (const { tool, arguments: args, has, exactly, lacks } of checks) {
    const { status, data, text } = await read(tool, args);
    if (status !== 'ok') failures.push(`The data could not be read with ${tool}: ${text}`);
    else if (has && !contains(data, has)) failures.push(`${tool} does not give ${JSON.stringify(has)}.`);
    else if (exactly && !contains(data, exactly, true))
      failures.push(`${tool} does not give exactly ${JSON.stringify(exactly)}.`);
    else if (lacks && contains(data, lacks)) failures.push(`${tool} gives ${JSON.stringify(lacks)}.`);
  }
  return failures;
}

function gradeAnswer({ facts, answer }: Task, { messages, stopReason }: Attempt): string[] {
  const text = finalText(messages);
  if (text.trim() === '') return [`There is no answer (${stopReason}).`];
  const results = messages.filter((message) => message.role === 'tool' && GAVE_DATA.has(message.status));
  return [
    ...missingFrom(text, [...facts, ...answer.has]).map((fact) => `The answer lacks ${fact}.`),
    ...missingFrom(results.map(({ content }) => content).join('\n'), facts).map(
      (fact) => `No result has ${fact}.`,
    ),
    ...answer.lacks.filter((phrase) => mentions(text, phrase)).map((phrase) => `The answer has "${phrase}".`),
  ];
}

function missingFrom(text: string, facts: readonly string[][]): string[] {
  return facts
    .filter((wordings) => !wordings.some((wording) => mentions(text, wording)))
    .map((wordings) => wordings.map((wording) => `"${wording}"`).join(' or '));
}
