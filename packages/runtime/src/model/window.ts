import { clipJson } from '../base/clip-json.ts';
import { shorten } from '../base/quote.ts';
import type { ToolDefinition } from '../catalog/catalog.ts';
import { mayHaveWritten } from '../catalog/result.ts';
import { estimateTokens } from '../view/tokens.ts';
import type { Message, MessageWindow } from './messages.ts';

/** What a chat template spends on marking one message. */
const TOKENS_PER_MESSAGE = 4;
/** Enough of an old result for its headline and its first ids. */
const LEAST_RESULT_TOKENS = 80;
const SHORTENED = '[Shortened to save room: only the start is shown.]\n';

/** A message, with what it costs. */
interface Item {
  message: Message;
  tokens: number;
  isKept: boolean;
}

interface Turn {
  question: Item[];
  /** Each is one reply of the model, with the results of its calls. */
  steps: Item[][];
}

/**
 * Makes a conversation fit, by giving up first what can be read again: old results shrink, then old reads go.
 * Writes and the person's words go last, oldest first. System messages, the current question and the latest step
 * always stay. A call stays or goes with its results, and an answer never loses its question.
 */
export function windowMessages(
  messages: readonly Message[],
  window: MessageWindow,
  tools: readonly Pick<ToolDefinition, 'name' | 'kind'>[] = [],
): Message[] {
  const { messages: maxMessages = Infinity, tokens: maxTokens = Infinity } = window;
  const items = messages.map((message) => ({
    message,
    tokens: window.tokens === undefined ? 0 : tokensOf(message),
    isKept: true,
  }));
  let extraMessages = items.length - maxMessages;
  let extraTokens = items.reduce((sum, { tokens }) => sum + tokens, -maxTokens);
  if (extraMessages <= 0 && extraTokens <= 0) return [...messages];

  function shrink(item: Item, leastTokens: number): void {
    const wanted = Math.max(item.tokens - extraTokens, leastTokens, LEAST_RESULT_TOKENS);
    if (!item.isKept || wanted >= item.tokens) return;
    item.message = shortened(item, wanted);
    const tokens = tokensOf(item.message);
    extraTokens -= item.tokens - tokens;
    item.tokens = tokens;
  }

  function drop(group: Item[]): void {
    if (extraMessages <= 0 && extraTokens <= 0) return;
    for (const item of group.filter(({ isKept }) => isKept)) {
      item.isKept = false;
      extraMessages--;
      extraTokens -= item.tokens;
    }
  }

  const writeNames = new Set(tools.flatMap(({ name, kind }) => (kind === 'mutation' ? name : [])));
  const isWrite = ({ message }: Item): boolean =>
    message.role === 'tool' &&
    writeNames.has(message.name) &&
    (mayHaveWritten(message.status) || message.status === 'pending');
  const isResult = ({ message }: Item): boolean => message.role === 'tool';
  const turns = splitTurns(items);
  const current = turns.at(-1) as Turn;
  const latest = current.steps.pop() ?? [];
  const steps = turns.flatMap((turn) => turn.steps);
  const reads = steps.filter((step) => step.some(isResult) && !step.some(isWrite));
  // The next question is often about the newest read, so that keeps up to a quarter of the window.
  const newestRead = (reads.at(-1)?.length ?? Infinity) <= maxMessages / 4 ? (reads.pop() ?? []) : [];

  for (const item of steps
    .flat()
    .filter(isResult)
    .sort((a, b) => Number(isWrite(a)) - Number(isWrite(b)))) {
    shrink(item, newestRead.includes(item) ? maxTokens / 4 / (newestRead.length - 1) : 0);
  }
  for (const step of reads) drop(step);
  // No single message may push out all those before it.
  for (const item of latest.filter(isResult)) shrink(item, maxTokens / 2 / (latest.length - 1));
  for (const item of steps.flat()) shrink(item, maxTokens / 4);
  for (const item of turns.slice(0, -1).flatMap(({ question }) => question)) shrink(item, maxTokens / 2);
  for (const turn of turns) {
    const last = turn === current ? undefined : [...turn.question, ...(turn.steps.pop() ?? [])];
    for (const step of turn.steps) drop(step);
    if (last) drop(last);
  }
  return items.filter(({ isKept }) => isKept).map(({ message }) => message);
}

function splitTurns(items: readonly Item[]): Turn[] {
  let turn: Turn = { question: [], steps: [] };
  const turns = [turn];
  for (const item of items) {
    const { role } = item.message;
    if (role === 'user') turns.push((turn = { question: [item], steps: [] }));
    else if (role === 'assistant') turn.steps.push([item]);
    else if (role === 'tool') turn.steps.at(-1)?.push(item);
  }
  return turns;
}

/** The start of a message, in at most about `wanted` tokens. */
function shortened({ message, tokens }: Item, wanted: number): Message {
  const fixedTokens = TOKENS_PER_MESSAGE + estimateTokens(SHORTENED);
  const share = ((wanted - fixedTokens) / tokens) * 0.9;
  const body = message.content.replace(SHORTENED, '');
  const room = Math.floor(body.length * share);
  // Half a row, or half an id, could be taken for a whole one.
  const end = ['\n', ',', ' '].map((mark) => body.lastIndexOf(mark, room)).find((at) => at > room / 2);
  const content = body && SHORTENED + shorten(body, end ?? room);
  if (message.role !== 'assistant' || !message.toolCalls) return { ...message, content };
  const toolCalls = message.toolCalls.map((call) => ({
    ...call,
    arguments: clipJson(call.arguments, Math.max(200, (JSON.stringify(call.arguments)?.length ?? 0) * share)),
  }));
  return { ...message, content, toolCalls };
}

function tokensOf(message: Message): number {
  const calls = message.role === 'assistant' && message.toolCalls ? JSON.stringify(message.toolCalls) : '';
  return TOKENS_PER_MESSAGE + estimateTokens(message.content + calls);
}
