import type { Budget, Run } from '@movie-agent/runtime';
import { hashOf, isWaiting, type Context, type Turn } from '../steps/definition.ts';
import { invoke } from '../steps/invoke.ts';
import type { ChatOptions, ChatResult } from '../steps/step.ts';
import { writesOfTurn } from '../steps/writes.ts';
import type { Conversation } from './conversation.ts';
import type { Host } from './host.ts';
import { recall, remember, transcriptOf } from './memory.ts';
import type { Secrets } from './secrets.ts';
import { awaitedIds, describeWait } from './waiting.ts';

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
export function runTurn(session: Session, run: Run, turn: Turn, answer?: string): Promise<ChatResult> {
  const context = run['~context'];
  const work = (): Promise<ChatResult> => performTurn(session, run, turn, answer);
  // The run that parked a turn has recorded its request.
  const question = turn.parkedIn ? answer : turn.request;
  return context.transcript?.turn(context, question, work, (result) => result) ?? work();
}

async function performTurn(session: Session, run: Run, turn: Turn, answer?: string): Promise<ChatResult> {
  const { host, secrets, conversation, memoryId, save } = session;
  const { onText, ask } = session.options;
  let streamed = false;
  const context: Context = {
    run,
    turn,
    approvals: host.executor.approvals,
    origin: `${turn.id}/`,
    history: recall(conversation, turn.request, host).map(({ turnId: _turnId, ...message }) => message),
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
  const { stopReason, approvalIds = [] } = outcome;
  const wait = stopReason === 'pending' && outcome.text === '' ? await describeWait(host, approvalIds) : '';
  const isJson = stopReason === 'done' && outcome.output !== outcome.text;
  const text = isJson || stopReason === 'question' ? outcome.text : withNotes(turn, outcome.text + wait);
  const writes = await writesOfTurn(run, turn);
  const awaited = awaitedIds(conversation);
  if (stopReason === 'pending' && !turn.parkedIn && approvalIds.every((id) => awaited.includes(id))) {
    // It only asked again. The turn that asked first goes on from the write, or later steps would run twice.
    remember(conversation, { ...turn, messages: undefined }, writes, text, host);
    await save();
  } else if (isWaiting(stopReason)) {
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
  if (unsent !== '') onText?.(streamed && outcome.text === '' ? `\n${unsent}` : unsent);

  const details = {
    text,
    messages: transcriptOf(turn, writes, text),
    writes,
    state: turn.state,
    invocations: turn.invocations,
    approvalIds: [...new Set([...approvalIds, ...awaited])],
    earlier: [],
    memoryId,
    runId: run.id,
    usage: { ...run.usage },
    budget: { ...run.budget },
  };
  return stopReason === 'done'
    ? { ...details, stopReason, output: outcome.output }
    : { ...details, stopReason };
}

/** A model may claim a change that was not made, so the person is told in our own words. */
export function withNotes({ undone = {} }: Turn, text: string): string {
  const notes = [...new Set(Object.values(undone).flat())].filter((line) => !text.includes(line));
  return (text === '' ? notes : [text, ...notes]).join('\n');
}

/** JSON has no Infinity. */
function storable(budget: Budget): Budget {
  const limits = Object.entries(budget).map(([name, limit]) => [
    name,
    Math.min(limit, Number.MAX_SAFE_INTEGER),
  ]);
  return Object.fromEntries(limits);
}
