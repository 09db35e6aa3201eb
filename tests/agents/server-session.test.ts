import { defineAgent } from '@movie-agent/agents';
import { createExecutor, memoryStore } from '@movie-agent/runtime';
import { expect, it, vi } from 'vitest';
import { catalog, clerk, pay, setUp } from './setting.ts';

it("keeps the server's session for one caller's conversation, and out of the store", async () => {
  const { driver, endpoint } = await setUp('ollama', (_, index) =>
    index % 2 === 0 ? pay(index + 1) : 'Paid.',
  );
  let opened = 0;
  let sent: string | null = null;
  const withSessions: typeof fetch = async (url, init) => {
    sent = new Headers(init?.headers).get('cookie');
    const headers = sent ? {} : { 'set-cookie': `sid=session-${++opened}` };
    return new Response((await fetch(url, init)).body, { headers });
  };
  const store = memoryStore();
  const save = vi.spyOn(store.conversations, 'save');
  const agent = defineAgent({
    driver,
    executor: createExecutor({ catalog, endpoint, store, fetch: withSessions }),
  });
  const cookieOf = (options = {}) =>
    agent.chat('Pay.', { ...clerk, memoryId: 'm', ...options }).then(() => sent);

  expect(await cookieOf()).toBeNull();
  for (const other of [
    { user: 'u2' },
    { memoryId: 'n' },
    { bind: { tenant: 'other' } },
    { headers: { 'x-tenant': 'other' } },
  ]) {
    expect(await cookieOf(other)).toBeNull();
  }
  expect(await cookieOf({ headers: { 'x-request-id': '7' } })).toBe('sid=session-1');
  await agent.forget({ user: clerk.user, memoryId: 'm' });
  expect(await cookieOf()).toBeNull();
  expect(opened).toBe(6);
  expect(JSON.stringify(save.mock.calls)).not.toContain('session-');
});
