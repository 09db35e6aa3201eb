import type { CallResult } from '@movie-agent/runtime';
import { note, print, printJson } from './output.ts';

/** Prints a call's result, and says whether it counts as a success. */
export function printResult({ cause: _cause, ...result }: CallResult, json: boolean | undefined): boolean {
  const hasData = ['ok', 'partial', 'rejected'].includes(result.status);
  for (const { path, kind } of result.repairs) note(`Repaired ${path || 'the arguments'} (${kind}).`, 'dim');
  if (json) printJson(result);
  else (hasData ? print : note)(result.text);
  if (result.status === 'failed' && !result.errors) note('To check the endpoint, run `movie-agent doctor`.');
  if (result.status === 'pending')
    note(nextSteps([result.approvalId ?? ''], `approvals resume ${result.approvalId}`));
  return result.status === 'ok';
}

/** How to get parked writes decided and sent. */
export function nextSteps(approvalIds: readonly string[], resume: string): string {
  return [
    'To go on, with the same flags:',
    ...approvalIds.map((id) => `  movie-agent approvals approve ${id}`),
    `  movie-agent ${resume}`,
  ].join('\n');
}
