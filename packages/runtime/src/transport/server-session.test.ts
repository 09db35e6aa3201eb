import { describe, expect, it } from 'vitest';
import { fine, json, open, raw, read, serve, wires, write } from '../../test/transport-kit.ts';

const TOKEN = '9f8e7d6c5b4a39281706';
const giving = (headers: object, note = 'hello') => json({ data: { note } }, 200, headers);
const setting = (...cookies: string[]) => giving({ 'set-cookie': cookies });

describe.each(wires)('through the $wire', ({ options }) => {
  it('sends cookies back as a browser would, in their own run alone', async () => {
    const { endpoint, requests } = await serve(
      setting(
        'a=1; HttpOnly',
        'b=2; Expires=Fri, 01 Jan 2100 00:00:00 GMT',
        'c=3; Path=/admin',
        'd=4; Domain=x.test',
      ),
      setting('a=; Max-Age=0'),
      fine,
    );
    const transport = open({ endpoint, ...options, headers: { cookie: 'tz=UTC' } });
    const session = transport.session();
    for (const each of [session, session, session, transport.session()]) await each.send(write, {});
    const sent = requests.map(({ headers }) => headers.cookie);
    expect(sent).toEqual(['tz=UTC', 'tz=UTC; a=1; b=2', 'tz=UTC; b=2', 'tz=UTC']);
  });

  it.each([
    ['vendure-auth-token', { authorization: `Bearer ${TOKEN}` }],
    ['x-guest', { 'x-visitor': TOKEN }],
    ['set-cookie', { cookie: `sid=${TOKEN}` }],
  ])('sends back the token in %s, and masks it', async (name, expected) => {
    const value = name === 'set-cookie' ? `sid=${TOKEN}` : TOKEN;
    const { endpoint, requests } = await serve(giving({ [name]: value }, TOKEN), giving({}, TOKEN));
    const sessionHeaders = { 'X-Guest': (token) => ({ 'X-Visitor': token }) };
    const session = open({ endpoint, ...options, sessionHeaders }).session();
    for (const tool of [write, read])
      expect((await session.send(tool, {})).data).toEqual({ note: '[redacted]' });
    expect(requests[1].headers).toMatchObject(expected);
  });
});

it("lets the server rotate a login's cookie, until the login is renewed", async () => {
  const { endpoint, requests } = await serve(setting('sid=rotated', 'cart=7'), raw('', 401), fine);
  const session = open({ endpoint }).session(({ refresh }) => ({ cookie: refresh ? 'sid=new' : 'sid=old' }));
  await session.send(read, {});
  await session.send(read, {});
  const sent = requests.map(({ headers }) => headers.cookie);
  expect(sent).toEqual(['sid=old', 'sid=rotated; cart=7', 'sid=new; cart=7']);
});

it.each([
  [read, 3],
  [write, 2],
])(
  "renews a login that was answered with a guest's session, and drops that session (%#)",
  async (tool, count) => {
    const guest = { 'vendure-auth-token': 'guest', 'set-cookie': 'session=guest' };
    const { endpoint, requests } = await serve(giving(guest), fine);
    const session = open({ endpoint }).session(({ refresh }) => ({
      authorization: refresh ? 'Bearer new' : 'Bearer old',
    }));
    await session.send(tool, {});
    await session.send(read, {});
    expect(requests).toHaveLength(count);
    expect(requests[1].headers.authorization).toBe('Bearer new');
    expect(requests[1].headers.cookie).toBeUndefined();
  },
);

it("keeps a write's session over that of a slower read", async () => {
  const arrived = Promise.withResolvers<void>();
  const written = Promise.withResolvers<void>();
  const { endpoint, requests } = await serve(
    (...pair) => (arrived.resolve(), written.promise.then(() => setting('sid=empty')(...pair))),
    setting('sid=full'),
    fine,
  );
  const session = open({ endpoint }).session();
  const slow = session.send(read, {});
  await arrived.promise;
  await session.send(write, {});
  written.resolve();
  await slow;
  await session.send(read, {});
  expect(requests[2].headers.cookie).toBe('sid=full');
});
