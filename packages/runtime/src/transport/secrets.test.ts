import { hash } from 'node:crypto';
import { inspect } from 'node:util';
import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { fine, json, open, raw, read, serve, type Answer } from '../../test/transport-kit.ts';
import { judgeReply } from './judge-reply.ts';
import { Redactor } from './redactor.ts';
import { secretsIn } from './secrets.ts';
import { toServerError } from './server-errors.ts';

const TOKEN = 'sk/9f8e7d6c5b4a+Zq=';
const everything = (value) => inspect(value, { depth: null, showHidden: true });

it.each([
  ['data', (echo) => json({ data: { note: [echo], [echo]: 1 } })],
  ['escaped data', (echo) => raw(JSON.stringify({ data: { note: echo } }).replaceAll('/', '\\/'))],
  ['an error', (echo) => json({ errors: [{ message: echo, path: [echo], extensions: { code: echo } }] })],
  ['a URL in an error', (echo) => json({ errors: [{ message: `GET /?t=${encodeURIComponent(echo)}` }] })],
  ["a gateway's message", (echo) => json({ message: echo }, 403)],
])('masks a credential that is echoed in %s', async (_, answer) => {
  const { endpoint } = await serve(answer(`Saw ${TOKEN}`));
  const transport = open({ endpoint });
  for (const headers of [
    { Authorization: `Bearer ${TOKEN}` },
    { Authorization: `Basic ${btoa(`ann:${TOKEN}`)}` },
    { Cookie: `theme=dark; sid=${TOKEN}` },
    () => ({ 'X-Api-Key': TOKEN }),
  ]) {
    const shown = everything(await transport.session(headers).send(read, {}));
    expect(shown).not.toContain('9f8e7d6c5b4a');
    expect(shown).toMatch(/\[redacted]/);
  }
});

it('masks any token, however the JSON escapes it', async () => {
  const escape = (mark) => `\\u${mark.charCodeAt(0).toString(16).padStart(4, '0')}`;
  await fc.assert(
    fc.property(fc.stringMatching(/^[\w+/=<>&~.-]{16,40}$/), (token) => {
      const text = `{"data":{"note":"(${token.replace(/[+/=<>&~]/g, escape)})"}}`;
      const verdict = judgeReply(
        { status: 200, headers: {}, text },
        new URL('http://localhost/graphql'),
        new Redactor(secretsIn({ 'x-api-key': token })),
        new Map(),
      );
      expect(verdict.data).toEqual({ note: '([redacted])' });
    }),
    { seed: 4 },
  );
});

it('leaves data alone that only equals a header', async () => {
  const data = { id: '7c9e6679-7425-40de-944b', tenant: 'acme-europe', name: 'alexandra' };
  const { endpoint } = await serve(json({ data }));
  const headers = {
    'x-auth-user-id': data.id,
    'x-shop': data.tenant,
    authorization: 'Bearer alexandra',
    cookie: `sid=${TOKEN}; user_id=${data.id}; tenant=${data.tenant}`,
  };
  expect((await open({ endpoint, headers }).session().send(read, {})).data).toEqual(data);
});

it.each([
  ['cookie', 'tz=', 'Europe/Amsterdam'],
  ['cookie', 'last_seen=', '2026-03-01T10:00:00Z'],
  ['cookie', 'zone=', 'America%2FArgentina%2FBuenos_Aires'],
  ['cookie', 'board=', 'QuarterlyRoadmap2026'],
  ['cookie', 'cart_id=', '9f8e7d6c5b4a39281706'],
  ['x-project-key', '', 'acme-shop-2026'],
  ['idempotency-key', '', '7c9e6679-7425-40de-944b-e07fc1f90ae7'],
  ['x-auth-provider', '', 'google-oauth2'],
  ['x-session-timezone', '', 'Europe/Amsterdam'],
  ['x-keyboard-layout', '', 'de-DE-nodeadkeys'],
])('leaves data alone that equals %s: %s%s', async (name, prefix, value) => {
  const data = { value, decoded: decodeURIComponent(value) };
  const { endpoint } = await serve(json({ data }));
  const session = open({ endpoint }).session({ [name]: prefix + value });
  expect((await session.send(read, {})).data).toEqual(data);
});

it.each([
  ['cookie', 'PHPSESSID=', 'plain-looking-1'],
  ['cookie', 'tz=UTC; connect.sid=', 's%3Aplain.looking'],
  ['cookie', '_shop_session=', 'plain-looking-1'],
  ['cookie', 'remember_user=', '9f8e7d6c5b4a39281706'],
  ['cookie', 'oddly_named=', 'Zk3xQp9LmW2vTr8a'],
  ['x-project-key', '', 'pk_9f8e7d6c5b4a3928'],
  ['ocp-apim-subscription-key', '', 'plain-looking-1'],
  ['x-hasura-admin-secret', '', 'plain-looking-1'],
  ['x-forwarded-authorization', 'Bearer ', 'plain-looking-1'],
])('masks data that equals %s: %s%s', async (name, prefix, value) => {
  const { endpoint } = await serve(json({ data: { value, decoded: decodeURIComponent(value) } }));
  const session = open({ endpoint }).session({ [name]: prefix + value });
  expect((await session.send(read, {})).data).toEqual({ value: '[redacted]', decoded: '[redacted]' });
});

it('masks 16 random bytes in a cookie of any name', () => {
  for (let seed = 0; seed < 2000; seed++) {
    for (const encoding of ['hex', 'base64', 'base64url'] as const) {
      const text = hash('md5', String(seed), encoding);
      expect(secretsIn({ cookie: `a=${text}` })).toContainEqual({ text, certain: true });
    }
  }
});

it.each([
  [
    { originalError: { message: ['age must be positive', 'name is empty'], error: 'Bad Request' } },
    'age must be positive; name is empty',
  ],
  [{ exception: { response: { message: 'Sold out' }, stacktrace: ['at x'] } }, 'Sold out'],
  [{ validation: { 'input.email': ['It is taken.'] } }, 'input.email: It is taken.'],
  [{ problems: [{ path: ['items', 0], explanation: 'Is null' }], value: 'unread' }, 'items.0: Is null'],
  [{ userPresentableMessage: 'The team is full.', debugMessage: 'select 1' }, 'The team is full.'],
  [{ details: { available: 2, sql: 'select 1' } }, 'available: 2'],
  [{ reason: `Saw ${TOKEN}\n    at resolve (/srv/app.js:1:2)` }, 'Saw [redacted]'],
])('gives the reason in %j', (extensions, reason) => {
  const redactor = new Redactor(secretsIn({ authorization: TOKEN }));
  expect(toServerError({ message: 'No', extensions }, redactor)).toEqual({ message: `No (${reason})` });
});

it.each([
  { originalError: { message: 'password authentication failed', stack: 'Error: …' } },
  { internal: { error: { message: 'syntax error' }, statement: 'select 1' } },
  { originalError: { message: 'No' } },
])('adds nothing from %j', (extensions) => {
  expect(toServerError({ message: 'No', extensions }, new Redactor([]))).toEqual({ message: 'No' });
});

it("takes credentials from the endpoint's URL, and hides them too", async () => {
  const echo: Answer = (response, request) =>
    json({ errors: [{ message: `${request.url} ${request.headers.authorization}` }] })(response, request);
  const { endpoint, requests } = await serve(echo);
  const url = `${endpoint.replace('//', '//ann:p%40ss@')}?api_key=k-123456789`;
  expect((await open({ endpoint: url }).session().send(read, {})).errors).toEqual([
    { message: '/graphql?api_key=[redacted] [redacted]' },
  ]);
  expect(requests[0].headers.authorization).toBe(`Basic ${btoa('ann:p@ss')}`);
});

it("keeps only a cause's message and code, masked", async () => {
  const { endpoint } = await serve(fine);
  const fetch = async (_, init) => {
    const cause = new Error(`Sent ${init.headers.authorization}`);
    throw Object.assign(new Error('Blocked', { cause }), { code: 'BLOCKED', request: init });
  };
  const session = open({ endpoint, fetch }).session({ authorization: TOKEN });
  const outcome = await session.send({ ...read, kind: 'mutation' }, {});
  expect(outcome.cause).toMatchObject({ code: 'BLOCKED', cause: { message: 'Sent [redacted]' } });
  expect(everything(outcome)).not.toContain(TOKEN);
});

it.each([
  'Broke.\n    at resolve (/srv/app.js:1:2)\n    at next (/srv/b.js:3:4)',
  'Broke. at Object.resolve (/srv/app.js:1:2) at next (/srv/b.js:3:4)',
  'Broke.\r\n   at Shop.Orders.Get() in C:\\src\\Orders.cs:line 4',
  'Broke.\n\tat com.shop.Orders.get(Orders.java:4)',
  'Traceback (most recent call last):\n  File "/srv/app.py", line 4, in get\n    go()\nBroke.',
  "Broke.\n/srv/app.rb:4:in 'get'",
  'Broke.\nStack trace:\n#0 /srv/app.php(4): get()',
  'Broke.\n\ngoroutine 7 [running]:\nmain.get()',
])('drops the stack trace of %j', (message) => {
  const extensions = { stacktrace: ['at x'], exception: {} };
  expect(toServerError({ message, extensions }, new Redactor([]))).toEqual({ message: 'Broke.' });
});

it.each(['Must start at noon (12:00).', 'Pick:\nat least one tag', 'Invalid:\n  at least one tag is needed'])(
  'keeps the message %j whole',
  (message) => expect(toServerError({ message }, new Redactor([])).message).toBe(message),
);
