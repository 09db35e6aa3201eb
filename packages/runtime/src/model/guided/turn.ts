import { shorten } from '../../base/quote.ts';
import type { Message, ToolMessage } from '../messages.ts';
import { partsOf } from './parts.ts';

const EARLIER_MESSAGES = 4;
const MAX_EARLIER_CHARS = 400;
const MAX_REPLY_WORDS = 6;

/** The turn that a history ends with. */
export interface Turn {
  asked: string;
  /** The last few things that were said before it. */
  earlier: Message[];
  /** What has been done about it, when it was parked or interrupted. */
  done: ToolMessage[];
}

export function readTurn(history: readonly Message[]): Turn {
  const at = history.findLastIndex(({ role }) => role === 'user');
  const said = history
    .slice(0, at)
    .filter(({ role, content }) => (role === 'user' || role === 'assistant') && content !== '');
  const earlier = said
    .slice(-EARLIER_MESSAGES)
    .map(({ role, content }) => ({ role, content: shorten(content, MAX_EARLIER_CHARS) }) as Message);
  const done = history.slice(at).filter((message) => message.role === 'tool');
  const reply = history[at]?.content ?? '';
  // A few words in reply to one of our questions complete the request before it.
  const completes =
    /(?:Can you tell me .*|Which one is meant)\?$/m.test(said.at(-1)?.content ?? '') &&
    partsOf(`Do it. ${reply}`, new Set()).length === 1 &&
    reply.split(' ').length <= MAX_REPLY_WORDS &&
    !/^(?:no|never|nothing|none|neither|forget|don['’]?t|do not|stop|cancel)\b/i.test(reply);
  const request = said.findLast(({ role }) => role === 'user')?.content ?? '';
  return { asked: completes ? `${request.replace(/[.?!]\s*$/, '')}: ${reply}` : reply, earlier, done };
}
