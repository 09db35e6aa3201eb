import type { Budget, Run } from '@movie-agent/runtime';
import type { ApprovalStore } from '@movie-agent/runtime/internal';
import { isWaiting, type Context, type Definition } from '../steps/definition.ts';
import { invoke } from '../steps/invoke.ts';
import type { ChatOptions, ChatResult } from '../steps/step.ts';
import type { Conversation, Turn } from './conversation.ts';
import { hasWritten, recall, remember, transcriptOf } from './memory.ts';

export interface Session {
  root: Definition;
  approvals: ApprovalStore;
  options: ChatOptions & { state?: object };
  memoryId: string;
  conversation: Conversation;
  save(this: void): Promise<void>;
}

/** Starts or continues a turn, and leaves it in the conversation as memory or as a checkpoint. */
export async function takeTurn(session: Session, run: Run, turn: Turn, answer?: string): Promise<ChatResult> {
  const { root, approvals, conversation, memoryId, save } = session;
  const { onText, ask } = session.options;
  let streamed = false;
  const context: Context = {
    run,
    turn,
    approvals,
    history: recall(conversation, turn.request, root.memory),
    leads: true,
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
      turn.answer = answer;
      return answer;
    },
    checkpoint() {
      conversation.unfinished = turn;
      return save();
    },
  };
  const keepIfStarted = async (): Promise<void> => {
    if (hasWritten(turn) || turn.parkedIn) await context.checkpoint();
  };

  const outcome = await invoke(root, context, turn.request, turn.frame).catch(async (error: unknown) => {
    await keepIfStarted();
    throw error;
  });
  const { text, stopReason } = outcome;
  if (isWaiting(stopReason)) {
    turn.question = outcome.question;
    turn.parkedIn = { id: run.id, budget: storable(run.budget) };
    await context.checkpoint();
  } else if (stopReason === 'aborted') {
    await keepIfStarted();
  } else {
    remember(conversation, turn, text, root.memory);
    await save();
  }
  if (!streamed && text !== '') onText?.(text);

  const details = {
    text,
    messages: transcriptOf(turn, text),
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

/** JSON has no Infinity. */
function storable(budget: Budget): Budget {
  const limits = Object.entries(budget).map(([name, limit]) => [
    name,
    Math.min(limit, Number.MAX_SAFE_INTEGER),
  ]);
  return Object.fromEntries(limits);
}
