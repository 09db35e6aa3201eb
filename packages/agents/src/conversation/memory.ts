import type { Message, MessageWindow } from '@movie-agent/runtime';
import { windowMessages } from '@movie-agent/runtime/internal';
import type { Conversation, Turn } from './conversation.ts';

const DEFAULT_WINDOW: MessageWindow = { messages: 40, tokens: 8000 };

export function hasWritten(turn: Turn): boolean {
  return Object.values(turn.writes).some((writes) => writes.length > 0);
}

/** A lone agent's turn is kept whole. Of a team's, the question, the writes and the answer are kept. */
export function transcriptOf(turn: Turn, answer: string): Message[] {
  return (
    turn.messages ?? [
      { role: 'user', content: turn.request },
      ...Object.values(turn.writes).flat(),
      ...(answer === '' ? [] : [{ role: 'assistant', content: answer } as const]),
    ]
  );
}

/** Ends a turn. One that neither answered nor wrote leaves no trace, so it can be asked again. */
export function remember(
  conversation: Conversation,
  turn: Turn,
  answer: string,
  window = DEFAULT_WINDOW,
): void {
  conversation.unfinished = undefined;
  if (answer === '' && !hasWritten(turn)) return;
  conversation.messages = windowMessages([...conversation.messages, ...transcriptOf(turn, answer)], window);
}

/** The earlier turns that fit beside the new question. */
export function recall({ messages }: Conversation, question: string, window = DEFAULT_WINDOW): Message[] {
  return windowMessages([...messages, { role: 'user', content: question }], window).slice(0, -1);
}
