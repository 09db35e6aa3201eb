import { expect, it } from 'vitest';
import { ConversationSessions } from './conversation-sessions.ts';
import { ServerSession } from './server-session.ts';

it('keeps the 10,000 sessions that were used last', () => {
  const sessions = new ConversationSessions();
  const find = (conversation: string) => sessions.join(conversation, {}, undefined);
  for (let n = 0; n < 10_000; n++) sessions.join(String(n), {}, new ServerSession());
  const first = find('0');
  sessions.join('one more', {}, new ServerSession());
  expect(find('1')).toBeUndefined();
  expect(find('0')).toBeInstanceOf(ServerSession);
  expect(find('0')).toBe(first);
});
