import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { fine, json, open, raw, read, serve, toolFor, write, type Answer } from '../../test/transport-kit.ts';

const coded = (extensions: object, more = {}) => ({ errors: [{ message: 'No.', extensions, ...more }] });
const inResolver = (extensions: object) => ({ data: null, ...coded(extensions, { path: ['note'] }) });
const forbidden = json(inResolver({ code: 'FORBIDDEN' }));

function countedLogin() {
  const headers = vi.fn(() => ({ authorization: String(headers.mock.calls.length) }));
  return headers;
}

async function attempt(tool, answers: Answer[], options = {}) {
  const { endpoint, requests } = await serve(...answers);
  const session = open({ endpoint, headers: countedLogin(), ...options }).session();
  const outcome = await session.send(tool, {});
  return { ...outcome, logins: requests.map(({ headers }) => headers.authorization).join(' ') };
}

describe('an expired login', () => {
  it.each([
    ['Vendure', forbidden, 'uncertain'],
    ['Saleor', json(inResolver({ exception: { code: 'ExpiredSignatureError' } })), 'uncertain'],
    ['Spring', json(inResolver({ classification: 'UNAUTHORIZED' })), 'uncertain'],
    ['Hasura', json(coded({ code: 'access-denied', path: '$' })), 'ok'],
    ['AppSync', json({ errors: [{ errorType: 'ExpiredTokenException', message: 'No.' }] }, 403), 'ok'],
    ['a gateway', raw('', 403), 'ok'],
    ['a message alone', json({ errors: [{ message: 'Signature has expired' }] }), 'uncertain'],
    ["the application's own code", json(coded({ code: 'LOGIN-GONE' })), 'ok'],
  ])('is renewed as %s reports it, and resends no write that may have run', async (_, refusal, status) => {
    const options = { errorCodes: { expired: ['login_gone'] } };
    expect(await attempt(read, [refusal, fine], options)).toMatchObject({ status: 'ok', logins: '1 2' });
    const logins = status === 'ok' ? '1 2' : '1';
    expect(await attempt(write, [refusal, fine], options)).toMatchObject({ status, logins });
  });

  it('is renewed each time that it expires', async () => {
    const { endpoint } = await serve(forbidden, fine, forbidden, fine, forbidden, fine);
    const transport = open({ endpoint, headers: countedLogin() });
    for (let time = 0; time < 3; time++) expect((await transport.session().send(read, {})).status).toBe('ok');
  });

  it('is renewed once for calls that are refused together', async () => {
    const { endpoint } = await serve((response, request) =>
      (request.headers.authorization === '1' ? forbidden : fine)(response, request),
    );
    const headers = countedLogin();
    const transport = open({ endpoint, headers });
    const outcomes = await Promise.all(Array.from({ length: 20 }, () => transport.session().send(read, {})));
    expect(outcomes.filter(({ status }) => status !== 'ok')).toEqual([]);
    expect(headers).toHaveBeenCalledTimes(2);
  });
});

describe('a lack of permission', () => {
  it('costs one login a tool and three in all, in half a minute', async () => {
    onTestFinished(() => void vi.useRealTimers());
    const { endpoint } = await serve(forbidden);
    const headers = countedLogin();
    const transport = open({ endpoint, headers });
    for (let time = 0; time < 10; time++) await transport.session().send(read, {});
    expect(headers).toHaveBeenCalledTimes(2);
    for (let n = 0; n < 10; n++) await transport.session().send(toolFor(`query Q${n} { note }`), {});
    expect(headers).toHaveBeenCalledTimes(4);
    vi.setSystemTime(Date.now() + 30_000);
    await transport.session().send(read, {});
    expect(headers).toHaveBeenCalledTimes(5);
  });

  it('does not lose a good login to a function that cannot renew it', async () => {
    const { endpoint } = await serve(forbidden, forbidden, fine);
    const headers = async ({ refresh }) =>
      refresh ? Promise.reject(new Error('No.')) : { authorization: 'a' };
    const session = open({ endpoint, headers }).session();
    expect((await session.send(read, {})).errors).toMatchObject([{ code: 'FORBIDDEN' }]);
    expect((await session.send(read, {})).status).toBe('ok');
  });
});

describe('a throttle', () => {
  const throttled = coded({ code: 'THROTTLED' });
  const inAnHour = Date.now() + 3_600_000;

  it.each([
    ['Shopify', json(throttled)],
    ['GitHub', json({ errors: [{ type: 'RATE_LIMITED', message: 'No.' }] })],
    ['Linear', json(coded({ code: 'RATELIMITED' }), 400)],
    ['Apollo Router', json(coded({ code: 'REQUEST_RATE_LIMITED' }), 503)],
    ["the application's own code", json(coded({ code: 'SLOW_DOWN' }))],
  ])('is waited out as %s reports it', async (_, refusal) => {
    for (const tool of [read, write]) {
      const outcome = await attempt(tool, [refusal, fine], { errorCodes: { throttled: ['SLOW_DOWN'] } });
      expect(outcome).toMatchObject({ status: 'ok', logins: '1 1' });
    }
  });

  it.each([inResolver({ code: 'THROTTLED' }), { data: null, ...throttled }])(
    'leaves a write uncertain once execution began (%#)',
    async (body) => {
      expect(await attempt(write, [json(body), fine])).toMatchObject({ status: 'uncertain', logins: '1' });
    },
  );

  const cost = { requestedQueryCost: 7300, throttleStatus: { currentlyAvailable: 100, restoreRate: 2 } };
  it.each([
    ['a cost', json({ ...throttled, extensions: { cost } })],
    ['seconds since the epoch', json(throttled, 200, { 'x-ratelimit-reset': Math.floor(inAnHour / 1000) })],
    ['a 403', raw('', 403, { 'x-ratelimit-remaining': 0, 'x-ratelimit-reset': 3600 })],
    [
      'the quota that is used up',
      json(throttled, 400, {
        'x-ratelimit-requests-remaining': 5,
        'x-ratelimit-requests-reset': 1,
        'x-ratelimit-complexity-remaining': 0,
        'x-ratelimit-complexity-reset': inAnHour,
      }),
    ],
  ])('fails a write at once when the wait, given by %s, is past the deadline', async (_, refusal) => {
    expect(await attempt(write, [refusal, fine])).toMatchObject({
      status: 'failed',
      problem: expect.stringMatching(/asks to wait 3[56]\d\d s/),
      logins: '1',
    });
  });
});

it.each([{ expired: 'GONE' }, { login: ['GONE'] }, ['GONE']])('refuses the error codes %j', (errorCodes) => {
  expect(() => open({ endpoint: 'http://localhost', errorCodes })).toThrow(
    'errorCodes takes lists of strings',
  );
});
