import type { Budget, Run } from '@movie-agent/runtime';
import { hashOf, isWaiting, type Context, type Outcome, type Turn } from '../steps/definition.ts';
import { invoke } from '../steps/invoke.ts';
import type { ChatOptions, ChatResult } from '../steps/step.ts';
import { writesBy } from '../steps/writes.ts';
import type { Conversation } from './conversation.ts';
import type { Host } from './host.ts';
import { recall, remember, transcriptOf } from './memory.ts';
import type { Secrets } from './secrets.ts';

/** One call of `chat` or `resume`. */
export interface Session {
  host: Host;
  secrets: Secrets;
  /** Names the conversation in the ledger. */
  scopeId: string;
  options: ChatOptions & { state?: object };
  memoryId: string;
  conversation: Conversation;
  save(this: void): Promise<void>;
}

/** Starts or continues a turn, and leaves it in the conversation as memory or as a checkpoint. */
export async function runTurn(session: Session, run: Run, turn: Turn, answer?: string): Promise<ChatResult> {
  const { host, secrets, conversation, memoryId, save } = session;
  const { onText, ask } = session.options;
  let streamed = false;
  const context: Context = {
    run,
    turn,
    approvals: host.executor.approvals,
    origin: `${turn.id}/`,
    history: recall(conversation, turn.request, host),
    speaksToPerson: true,
    ask,
    onText:
      onText &&
      ((delta) => {
        streamed = true;
        onText(delta);
      }),
    takeAnswer(question) {
      if (question !== turn.question) return undefined;
      turn.question = undefined;
      turn.answerHash = answer && hashOf(turn, answer);
      return answer;
    },
    checkpoint() {
      turn.mayHaveWrites = true;
      conversation.unfinished = turn;
      return save();
    },
  };
  const checkpointIfWritten = async (): Promise<void> => {
    if (turn.mayHaveWrites) await context.checkpoint();
  };

  const outcome = await invoke(host.root, context, turn.request, turn.frame).catch(async (error: unknown) => {
    await checkpointIfWritten();
    throw error;
  });
  const { stopReason } = outcome;
  const text = outcome.text + notesOn(turn, outcome);
  const writes = await writesBy(context);
  if (isWaiting(stopReason)) {
    turn.question = outcome.question;
    turn.approvalIds = outcome.approvalIds;
    await secrets.readParked(turn.approvalIds);
    turn.parkedIn = { id: run.id, budget: storable(run.budget) };
    await context.checkpoint();
  } else if (stopReason === 'aborted') {
    await checkpointIfWritten();
  } else {
    remember(conversation, turn, writes, text, host);
    await save();
  }
  const unsent = streamed ? text.slice(outcome.text.length) : text;
  if (unsent !== '') onText?.(unsent);

  const details = {
    text,
    messages: transcriptOf(turn, writes, text),
    writes,
    state: turn.state,
    invocations: turn.invocations,
    approvalIds: outcome.approvalIds ?? [],
    memoryId,
    runId: run.id,
    usage: { ...run.usage },
    budget: { ...run.budget },
  };
  return stopReason === 'done'
    ? { ...details, stopReason, output: outcome.output }
    : { ...details, stopReason };
}

/** A model may claim a change that was not made, so the person is told in our own words. JSON stays JSON. */
function notesOn({ undone = {} }: Turn, { text, stopReason, output }: Outcome): string {
  if (isWaiting(stopReason) || (stopReason === 'done' && output !== text)) return '';
  const lines = [...new Set(Object.values(undone).flat())].filter((line) => !text.includes(line));
  return lines.map((line, at) => (at === 0 && text === '' ? line : `\n${line}`)).join('');
}

/** JSON has no Infinity. */
function storable(budget: Budget): Budget {
  const limits = Object.entries(budget).map(([name, limit]) => [
    name,
    Math.min(limit, Number.MAX_SAFE_INTEGER),
  ]);
  return Object.fromEntries(limits);
}
