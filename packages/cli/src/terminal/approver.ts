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
    let reply = await readLine('o shows the operation. Approve? [y/N] ', request.signal);
    while (/^\s*o\s*$/i.test(reply ?? '')) {
      note(request.document);
      reply = await readLine('Approve? [y/N] ', request.signal);
    }
    return /^\s*y(es)?\s*$/i.test(reply ?? '');
  });
  lastPrompt = answer;
  return answer;
}
