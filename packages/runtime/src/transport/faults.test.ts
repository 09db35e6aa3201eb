import { once } from 'node:events';
import { brotliCompressSync, gzipSync } from 'node:zlib';
import { describe, expect, it, vi } from 'vitest';
import { fine, json, open, raw, read, serve, wires, write, type Answer } from '../../test/transport-kit.ts';

const reset: Answer = (response) => response.socket.resetAndDestroy();
const hang: Answer = () => {};
const cutOff: Answer = (response) => {
  response.writeHead(200, { 'content-length': 100 }).write('{"data":{"no', () => response.destroy());
};
const drip: Answer = (response) => {
  const timer = setInterval(() => response.write(' '), 5);
  response.on('close', () => clearInterval(timer));
};
const flood: Answer = (response) => {
  const pour = () => response.write(Buffer.alloc(65_536, ' '));
  response.on('drain', pour);
  pour();
};
const byteByByte =
  (text: string): Answer =>
  (response) => {
    for (const byte of Buffer.from(text)) response.write(Buffer.of(byte));
    response.end();
  };
const resolverError = { message: 'No.', path: ['note'] };

describe.each(wires)('through the $wire', ({ options }) => {
  async function attempt(tool, answers: Answer[], more = {}) {
    const { endpoint, requests } = await serve(...answers);
    const outcome = await open({ endpoint, ...options, ...more })
      .session()
      .send(tool, { id: 1 });
    return { ...outcome, requests };
  }

  it('sends the exact document and variables', async () => {
    const { status, data, requests } = await attempt(read, [fine]);
    expect([status, data]).toEqual(['ok', { note: 'hello' }]);
    expect(requests.map(({ body }) => body)).toEqual([
      { query: read.document, operationName: 'Read', variables: { id: 1 } },
    ]);
  });

  it('keeps both data and errors, whatever their path', async () => {
    const errors = [resolverError, { message: 'Odd.', path: null, extensions: { code: 'ODD' } }, 'Bare.'];
    expect(await attempt(write, [json({ data: { note: null, id: 1 }, errors })])).toMatchObject({
      status: 'partial',
      data: { note: null, id: 1 },
      errors: [resolverError, { message: 'Odd.', code: 'ODD' }, { message: 'Bare.' }],
    });
  });

  const body = '{"data":{"note":"héllo","id":9007199254740993}}';
  it.each([
    ['plain', raw(body)],
    ['byte-order marked', raw(`\uFEFF${body}`)],
    ['byte-by-byte', byteByByte(body)],
    ['gzip', raw(gzipSync(body), 200, { 'content-encoding': 'gzip' })],
    ['brotli', raw(brotliCompressSync(body), 200, { 'content-encoding': 'br' })],
  ])('reads a %s body, with every digit', async (_, answer) => {
    expect((await attempt(read, [answer])).data).toEqual({ note: 'héllo', id: '9007199254740993' });
  });

  const passing: [string, Answer][] = [
    ['an HTML 502', raw('<html>Bad Gateway</html>', 502)],
    ['a 503', raw('', 503)],
    ['an empty body', raw('')],
    ['half a JSON text', raw('{"data":{"no')],
    ['a cut-off body', cutOff],
    ['a cut-off gzip body', raw(gzipSync(body).subarray(0, 20), 200, { 'content-encoding': 'gzip' })],
    ['a reset', reset],
  ];
  it.each(passing)('retries a query after %s', async (_, answer) => {
    const { status, requests } = await attempt(read, [answer, fine]);
    expect([status, requests.length]).toEqual(['ok', 2]);
  });

  it.each([
    ...passing,
    ['a resolver error and null data', json({ data: null, errors: [resolverError] })],
    ['a resolver error and a null field', json({ data: { note: null }, errors: [resolverError] })],
    ['a resolver error under 400', json({ errors: [resolverError] }, 400)],
    ['an error from nowhere', json({ errors: [{ message: 'Something went wrong.' }] })],
    [
      'null data and a login error',
      json({ data: null, errors: [{ extensions: { code: 'UNAUTHENTICATED' } }] }),
    ],
    ['null data under 400', json({ data: null, errors: [{ message: 'No.', path: null }] }, 400)],
    ['null data under 403', json({ data: null, errors: [{ message: 'Masked.' }] }, 403)],
    ['a GraphQL 500', json({ errors: [{ message: 'Oops.' }] }, 500)],
    ['a 408', raw('', 408)],
    ['a web page', raw('<html></html>')],
  ])('calls a mutation uncertain after %s, and sends it once', async (_, answer) => {
    const { status, requests } = await attempt(write, [answer, fine]);
    expect([status, requests.length]).toEqual(['uncertain', 1]);
  });

  it.each([
    ['a 400', json({ errors: [{ message: 'Bad.' }] }, 400)],
    ['a 403 page', raw('<html></html>', 403)],
    ['a 429', raw('', 429, { 'retry-after': '1' })],
    ['a validation error', json({ errors: [{ message: 'Bad.', locations: [{ line: 1, column: 1 }] }] })],
    [
      'a validation code beside null data',
      json({ data: null, errors: [{ extensions: { code: 'GRAPHQL_VALIDATION_FAILED' } }] }, 422),
    ],
    ['a validation code', json({ errors: [{ message: 'Bad.', extensions: { code: 'validation-failed' } }] })],
  ])('calls a mutation failed after %s', async (_, answer) => {
    const { status, requests } = await attempt(write, [answer, fine]);
    expect([status, requests.length]).toEqual(['failed', 1]);
  });

  it('does not resend a mutation whose resolver set a 401, when its error has lost its path', async () => {
    const answers = [json({ data: null, errors: [{ message: 'Masked.' }] }, 401), fine];
    const { status, requests } = await attempt(write, answers, { headers: () => ({}) });
    expect([status, requests.length]).toEqual(['uncertain', 1]);
  });

  it('gives the errors of a 4xx, and does not retry', async () => {
    expect(await attempt(read, [json({ errors: [{ message: 'Bad.' }] }, 422), fine])).toMatchObject({
      status: 'failed',
      errors: [{ message: 'Bad.' }],
      problem: 'The server answered HTTP 422.',
    });
  });

  it('gives up after three retries, and shows no HTML', async () => {
    const { requests, ...outcome } = await attempt(read, [raw('<html>nginx</html>', 502)]);
    expect(outcome).toEqual({
      status: 'failed',
      problem: 'The server answered HTTP 502.',
      unavailable: true,
    });
    expect(requests).toHaveLength(4);
  });

  it.each(['120', new Date(Date.now() + 3_600_000).toUTCString()])(
    'stops at once when Retry-After (%#) is past the deadline',
    async (wait) => {
      const { problem, requests } = await attempt(read, [raw('', 429, { 'retry-after': wait }), fine]);
      expect(problem).toMatch(/^The server answered HTTP 429, and asks to wait \d+ s\.$/);
      expect(requests).toHaveLength(1);
    },
  );

  it('waits for Retry-After', async () => {
    let open = false;
    const limited: Answer = (response, request) => {
      setTimeout(() => (open = true), 1000);
      raw('', 429, { 'retry-after': '1' })(response, request);
    };
    const { data } = await attempt(read, [limited, (...pair) => json({ data: { open } })(...pair)]);
    expect(data).toEqual({ open: true });
  });

  it('calls a mutation failed when the connection is refused', async () => {
    const { endpoint, server } = await serve(fine);
    await once(server.close(), 'close');
    expect(
      await open({ endpoint, ...options })
        .session()
        .send(write, {}),
    ).toMatchObject({
      status: 'failed',
      problem: `Could not connect to the server at ${new URL(endpoint).origin} (ECONNREFUSED). Check that it is running and that the endpoint is right.`,
    });
  });

  it.each([
    ['a hang', hang],
    ['a slow drip', drip],
  ])('ends %s at the deadline', async (_, answer) => {
    const { endpoint } = await serve(answer);
    const session = open({ endpoint, ...options, timeoutMs: 1000 }).session();
    const outcomes = await Promise.all([session.send(read, {}), session.send(write, {})]);
    expect(outcomes.map(({ status }) => status)).toEqual(['failed', 'uncertain']);
    expect(outcomes[0].problem).toMatch(/^The call timed out after 1000 ms/);
  });

  it('drops the connection on abort, and sends nothing once aborted', async () => {
    const controller = new AbortController();
    const dropped = vi.fn();
    const { endpoint, requests } = await serve((response) => {
      response.on('close', dropped);
      controller.abort();
    });
    const session = open({ endpoint, ...options }).session();
    const problem = 'The call was cancelled.';
    expect(await session.send(write, {}, controller.signal)).toEqual({ status: 'uncertain', problem });
    expect(await session.send(write, {}, controller.signal)).toEqual({ status: 'failed', problem });
    await expect.poll(() => dropped, { timeout: 10_000 }).toHaveBeenCalled();
    expect(requests).toHaveLength(1);
  });

  it('retries a query whose keep-alive socket is closed under it', async () => {
    const { endpoint } = await serve(fine, (response) => response.socket.end(), fine);
    const session = open({ endpoint, ...options }).session();
    await session.send(read, {});
    expect((await session.send(read, {})).status).toBe('ok');
  });

  it.each([
    ['an endless body', flood],
    ['a declared length', raw(' '.repeat(200_000))],
    ['a gzip bomb', raw(gzipSync(Buffer.alloc(5e6)), 200, { 'content-encoding': 'gzip' })],
    ['a brotli bomb', raw(brotliCompressSync(Buffer.alloc(1e6)), 200, { 'content-encoding': 'br' })],
  ])('refuses %s over the limit, with no retry', async (_, answer) => {
    const { problem, requests } = await attempt(read, [answer], { maxResponseBytes: 100_000 });
    expect(problem).toBe('The response is over the limit of 100000 bytes. Ask for less.');
    expect(requests).toHaveLength(1);
  });

  it.each([
    [307, write, 'ok', 2],
    [302, read, 'ok', 2],
    [302, write, 'uncertain', 1],
    [303, write, 'uncertain', 1],
  ])('follows a %i on its own origin only where that is safe (%#)', async (code, tool, status, count) => {
    const outcome = await attempt(tool, [raw('', code, { location: '/graphql/' }), fine]);
    expect([outcome.status, outcome.requests.length]).toEqual([status, count]);
  });

  it('ends a redirect loop', async () => {
    const { status, requests } = await attempt(read, [raw('', 308, { location: '/graphql' })]);
    expect([status, requests.length]).toEqual(['failed', 6]);
  });

  it.each([301, 302, 303, 307, 308])('never follows a %i to another origin', async (code) => {
    const other = await serve(fine);
    const { problem } = await attempt(read, [raw('', code, { location: other.endpoint })]);
    expect(problem).toContain(`to another origin, ${new URL(other.endpoint).origin}`);
    expect(other.requests).toEqual([]);
  });
});

it('writes on a new socket after the server closed an idle one', async () => {
  const { endpoint, server, requests } = await serve(fine);
  const session = open({ endpoint }).session();
  await session.send(write, {});
  server.closeIdleConnections();
  expect((await session.send(write, {})).status).toBe('ok');
  expect(requests).toHaveLength(2);
});

it('never sends a mutation that was cancelled while it was connecting', async () => {
  const { endpoint, requests } = await serve(fine);
  const session = open({ endpoint }).session();
  await session.send(read, {});
  const controller = new AbortController();
  const outcome = session.send(write, {}, controller.signal);
  controller.abort();
  expect((await outcome).status).toBe('failed');
  await session.send(write, { second: true });
  expect(requests.map(({ body }) => body.variables)).toEqual([{}, { second: true }]);
});

it('keeps the deadline when an injected fetch ignores its signal', async () => {
  const { endpoint } = await serve(fine);
  const session = open({ endpoint, timeoutMs: 20, fetch: () => new Promise(() => {}) }).session();
  expect((await session.send(read, {})).problem).toMatch(/timed out/);
});

it('sends nothing when the variables are not JSON', async () => {
  const { endpoint, requests } = await serve(fine);
  expect((await open({ endpoint }).session().send(write, { id: 1n })).status).toBe('failed');
  expect(requests).toEqual([]);
});

it('lets a write in flight finish on close, and takes no more', async () => {
  const { endpoint } = await serve(fine);
  const transport = open({ endpoint });
  const outcome = transport.session().send(write, {});
  await transport.close();
  expect((await outcome).status).toBe('ok');
  expect((await transport.session().send(read, {})).problem).toBe('The executor is closed.');
});
