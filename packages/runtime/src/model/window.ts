import { estimateTokens } from '../view/tokens.ts';
import type { Message, MessageWindow } from './messages.ts';

/** What a chat template spends on marking one message. */
const TOKENS_PER_MESSAGE = 4;

/**
 * Keeps the newest messages that fit. System messages, the current question and the latest step stay
 * even when they do not fit. A call stays or goes with its results, and an answer never loses its question.
 */
export function windowMessages(messages: readonly Message[], window: MessageWindow): Message[] {
  let messagesLeft = window.messages ?? Infinity;
  let tokensLeft = window.tokens ?? Infinity;
  const kept = new Set<Message>();
  const keep = (group: Message[], always: boolean): boolean => {
    messagesLeft -= group.length;
    if (window.tokens !== undefined) for (const message of group) tokensLeft -= tokensOf(message);
    if (!always && (messagesLeft < 0 || tokensLeft < 0)) return false;
    for (const message of group) kept.add(message);
    return true;
  };

  const system = messages.filter(({ role }) => role === 'system');
  keep(system, true);
  for (const [age, { question, steps }] of splitTurns(messages).reverse().entries()) {
    const [latest = [], ...earlier] = steps.reverse();
    if (!keep([...question, ...latest], age === 0) || !earlier.every((step) => keep(step, false))) break;
  }
  return messages.filter((message) => kept.has(message));
}

interface Turn {
  question: Message[];
  /** Each is one reply of the model, with the results of its calls. */
  steps: Message[][];
}

function splitTurns(messages: readonly Message[]): Turn[] {
  let turn: Turn = { question: [], steps: [] };
  const turns = [turn];
  for (const message of messages) {
    if (message.role === 'user') turns.push((turn = { question: [message], steps: [] }));
    else if (message.role === 'assistant') turn.steps.push([message]);
    else if (message.role === 'tool') turn.steps.at(-1)?.push(message);
  }
  return turns;
}

function tokensOf(message: Message): number {
  const calls = message.role === 'assistant' && message.toolCalls ? JSON.stringify(message.toolCalls) : '';
  return TOKENS_PER_MESSAGE + estimateTokens(message.content + calls);
}
