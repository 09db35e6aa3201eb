import { expect, it } from 'vitest';
import { BOOKS, connect, start } from './kit.ts';

it("keeps the API's session for each named user, and for no anonymous client", async () => {
  const sent: (string | null)[] = [];
  const withSessions: typeof fetch = async (url, init) => {
    sent.push(new Headers(init?.headers).get('cookie'));
    return new Response((await fetch(url, init)).body, { headers: { 'set-cookie': `n=${sent.length}` } });
  };
  const caller = (request: Request) => ({ user: request.headers.get('x-user') ?? '' });
  const named = await start({ role: undefined, caller }, { fetch: withSessions });
  const anonymous = await start({}, { fetch: withSessions });
  for (const { url } of [named, anonymous]) {
    for (const user of ['ann', 'bob', 'ann']) {
      await (await connect(url, { headers: { 'x-user': user } })).callTool(BOOKS);
    }
  }
  expect(sent).toEqual([null, null, 'n=1', null, null, null]);
});
