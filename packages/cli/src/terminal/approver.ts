import type { ApprovalAnswer, ApprovalRequest } from '@movie-agent/runtime';
import { note } from './output.ts';
import { discardTypedAhead, hasTerminal, readLine } from './prompt.ts';

let lastPrompt: Promise<unknown> = Promise.resolve();

/** Shows the write and asks y/N, one at a time. Where there is no terminal it denies. */
export function terminalApprover(request: ApprovalRequest): ApprovalAnswer | Promise<ApprovalAnswer> {
  if (!hasTerminal()) {
    note(`There is no terminal to approve ${request.tool} in. Pass --approve all, or --approve later.`);
    return { deny: 'Nobody is there to approve it.' };
  }
  const answer = lastPrompt.then(async () => {
    await discardTypedAhead();
    note(`Needs approval: ${await request.summary()}`, 'yellow');
    return /^\s*y(es)?\s*$/i.test((await readLine('Approve? [y/N] ', request.signal)) ?? '');
  });
  lastPrompt = answer;
  return answer;
}
