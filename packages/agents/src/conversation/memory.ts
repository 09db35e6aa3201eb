import type { Message, MessageWindow, Write } from '@movie-agent/runtime';
import { windowMessages } from '@movie-agent/runtime/internal';
import type { Turn } from '../steps/definition.ts';
import { asMessages, withWrites } from '../steps/writes.ts';
import type { Conversation } from './conversation.ts';
import type { Host } from './host.ts';

const DEFAULT_WINDOW: MessageWindow = { messages: 40, tokens: 8000 };

/** A lone agent's turn is kept whole. Of a team's, the question, the writes and the answer are kept. */
export function transcriptOf(turn: Turn, writes: readonly Write[], answer: string): Message[] {
  if (turn.messages)
    return withWrites(
      turn.messages,
      writes.filter(({ callId }) => callId !== undefined),
    );
  return [
    { role: 'user', content: turn.request },
    // Two members may have given their calls the same id, so each gets a new one.
    ...writes.flatMap((write) => asMessages(write)),
    ...(answer === '' ? [] : [{ role: 'assistant', content: answer } as const]),
  ];
}

/** Ends a turn. One that neither answered nor wrote leaves no trace, so it can be asked again. */
export function remember(
  conversation: Conversation,
  turn: Turn,
  writes: readonly Write[],
  answer: string,
  host: Host,
): void {
  conversation.unfinished = undefined;
  if (answer === '' && writes.length === 0) return;
  const messages = [...conversation.messages, ...transcriptOf(turn, writes, answer)];
  conversation.messages = recall({ messages }, '', host);
}

/** Lets the conversation go on from a parked turn. Memory shows the turn as far as it has come. */
export function setAside(
  conversation: Conversation,
  turn: Turn,
  writes: readonly Write[],
  answer: string,
  host: Host,
): void {
  const told: Message[] = turn.messages ? [{ role: 'assistant', content: answer }] : [];
  const standIn = [...transcriptOf(turn, writes, answer), ...told].map((message) => ({
    ...message,
    turnId: turn.id,
    // With the id, the loop of another turn would resume the write.
    ...(message.role === 'tool' && { approvalId: undefined }),
  }));
  conversation.unfinished = undefined;
  conversation.waiting = [...(conversation.waiting ?? []), turn];
  conversation.messages = recall({ messages: [...conversation.messages, ...standIn] }, '', host);
}

/** Makes a turn that was set aside the present one again. */
export function takeUp(conversation: Conversation, turn: Turn): void {
  conversation.waiting = conversation.waiting?.filter((other) => other !== turn);
  conversation.messages = conversation.messages.filter(({ turnId }) => turnId !== turn.id);
  conversation.unfinished = turn;
}

/** The earlier turns that fit beside the new question. */
export function recall(
  { messages }: Conversation,
  question: string,
  { root, tools }: Host,
): Conversation['messages'] {
  const asked = [...messages, { role: 'user', content: root.memory ? question : '' } as const];
  return windowMessages(asked, root.memory ?? DEFAULT_WINDOW, tools).slice(0, -1);
}
