import type { ApprovalAnswer, ApprovalRequest, Approver, AskedWrite, Variables } from '@movie-agent/runtime';
import { escapeText } from '@movie-agent/runtime/internal';
import { applyChange } from './change-value.ts';
import { note } from './output.ts';
import { discardTypedAhead, hasTerminal, readLine } from './prompt.ts';

/** A person's answer about one write: no, yes, or yes with these values. */
type Choice = boolean | Variables;

let lastPrompt: Promise<unknown> = Promise.resolve();

/** Shows a step's writes and asks y/N, one question at a time. Where there is no terminal it denies. */
export const terminalApprover: Approver = (request) => askInTerminal(request, undefined);

/** The same, for a terminal whose person is the run's user, so that the audit trail names them. */
export const askUser: Approver = (request) => askInTerminal(request, request.user);

function askInTerminal(request: ApprovalRequest, decidedBy: string | undefined): ReturnType<Approver> {
  if (!hasTerminal()) {
    note(`There is no terminal to approve ${request.tool} in. Pass --approve all, or --approve later.`);
    return { deny: 'Nobody is there to approve it.' };
  }
  const toAnswer = (choice: Choice): ApprovalAnswer => {
    if (typeof choice === 'object') return { variables: choice, decidedBy };
    return decidedBy === undefined ? choice : { approve: choice, decidedBy };
  };
  const answer = lastPrompt.then(async () => {
    const choices = await choose(request);
    return Array.isArray(choices) ? choices.map(toAnswer) : toAnswer(choices);
  });
  lastPrompt = answer.catch(() => {});
  return answer;
}

async function choose({ summary, writes, signal }: ApprovalRequest): Promise<Choice | Choice[]> {
  const [first, ...others] = await writes();
  if (first && others.length === 0) return chooseOne(first, 'Needs approval: ', signal);
  const all = first ? [first, ...others] : [];
  await show(`Needs approval: ${await summary()}`);
  const key = await readKey(`Approve all ${all.length}? [y/N] (e: decide each) `, signal);
  if (key !== 'e') return key === 'y';
  const choices: Choice[] = [];
  for (const [at, write] of all.entries())
    choices.push(await chooseOne(write, `${at + 1} of ${all.length}: `, signal));
  return choices;
}

async function chooseOne(write: AskedWrite, lead: string, signal: AbortSignal | undefined): Promise<Choice> {
  let changed: Variables | undefined;
  await show(lead + (await write.summary()));
  for (;;) {
    const key = await readKey('Approve? [y/N] (c: change a value, o: show the operation) ', signal);
    if (key === 'o') note(escapeText(write.document), 'dim');
    else if (key === 'c') changed = (await changeValue(write, changed ?? write.variables, signal)) ?? changed;
    else return key === 'y' && (changed ?? true);
  }
}

/** Gives the new values once the person has seen their card, or nothing if they do not fit. */
async function changeValue(
  write: AskedWrite,
  variables: Variables,
  signal: AbortSignal | undefined,
): Promise<Variables | undefined> {
  const line = await readLine('NAME=VALUE, or NAME= to leave it out: ', signal);
  const change = applyChange(variables, line ?? '');
  const preview = 'problem' in change ? change : await write.previewChange(change.variables);
  if ('problem' in preview) note(`Not changed. ${escapeText(preview.problem)}`, 'red');
  else await show(`Changed: ${preview.summary}`);
  return 'variables' in change && 'summary' in preview ? change.variables : undefined;
}

/** A card may take a while to come, and nothing that was typed meanwhile is an answer to it. */
async function show(card: string): Promise<void> {
  await discardTypedAhead();
  note(card, 'yellow');
}

async function readKey(prompt: string, signal: AbortSignal | undefined): Promise<string> {
  const typed = ((await readLine(prompt, signal)) ?? '').trim().toLowerCase();
  return typed === 'yes' ? 'y' : typed;
}
