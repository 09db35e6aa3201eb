import { once } from 'node:events';
import { memoryStore } from '@movie-agent/runtime';
import { describe, expect, it, vi } from 'vitest';
import { questionAbout } from '../src/elicitation.ts';
import { connect, PROTOCOLS, RENAME, start } from './kit.ts';

const accept = () => 'accept';
const statusOf = (result) => result.structuredContent.status;

describe.each(PROTOCOLS)('on the %s protocol', (protocol) => {
  it('shows the repaired variables, writes once, and counts one call', async () => {
    const { url, write } = await start({ budget: { toolCalls: 1 } });
    const elicit = vi.fn(accept);
    const client = await connect(url, { protocol, elicit });
    const result = await client.callTool({ name: 'renameBook', arguments: { id: '1', Title: 'E\u202e' } });
    expect(statusOf(result)).toBe('ok');
    expect(elicit.mock.calls).toEqual([[expect.stringContaining('title: "E\\u202e"')]]);
    expect(write.mock.calls).toEqual([[{ id: '1', title: 'E\u202e' }]]);
  });

  it.each([
    [{ action: 'decline' }, 'did not approve'],
    [{ action: 'accept', content: { approve: false } }, 'did not approve'],
    [{ action: 'cancel' }, 'without an answer'],
    [{ action: 'accept' }, 'without an answer'],
    [{ action: 'accept', content: {} }, 'without an answer'],
  ])('denies on %j, and says that it was %j', async (reply, words) => {
    const { url, write } = await start();
    const result = await (await connect(url, { protocol, elicit: () => reply })).callTool(RENAME);
    expect(result.structuredContent).toEqual({
      status: 'denied',
      text: expect.stringContaining(words),
      approvalId: expect.any(String),
    });
    expect(write).not.toHaveBeenCalled();
  });

  it('does not send a declined write that was approved in the inbox meanwhile', async () => {
    const { url, write, executor } = await start();
    const elicit = async () => {
      await executor.approvals.decide((await executor.approvals.list())[0].id, true);
      return 'decline';
    };
    expect(statusOf(await (await connect(url, { protocol, elicit })).callTool(RENAME))).toBe('denied');
    expect(write).not.toHaveBeenCalled();
  });

  it("keeps the store's error from the client", async () => {
    const [store, onError] = [memoryStore(), vi.fn()];
    const { url, write } = await start({ onError }, { store });
    const elicit = () => {
      store.approvals.get = () => Promise.reject(new Error('db.internal is down'));
      return 'accept';
    };
    const result = await (await connect(url, { protocol, elicit })).callTool(RENAME);
    expect(JSON.stringify(result)).not.toContain('db.internal');
    expect([result.isError, onError.mock.calls.length, write.mock.calls.length]).toEqual([true, 1, 0]);
  });

  it.each([undefined, () => true])(
    'answers a write that is on its way when the server closes',
    async (approve) => {
      const server = await start({ approve });
      const { url, write } = server;
      let closing = Promise.resolve();
      write.mockImplementation((args) => {
        closing = server.close();
        return new Promise((resolve) => setTimeout(resolve, 50, args));
      });
      expect(statusOf(await (await connect(url, { protocol, elicit: accept })).callTool(RENAME))).toBe('ok');
      await closing;
    },
  );

  it('denies, and says why, where a remote client cannot ask', async () => {
    const { url, write } = await start({ caller: () => ({ user: 'ann', role: 'editor' }) });
    const { content } = await (await connect(url, { protocol })).callTool(RENAME);
    expect(content[0].text).toContain('does not support elicitation');
    expect(write).not.toHaveBeenCalled();
  });

  it('asks the user about a write that the last approver passes on', async () => {
    const short = ({ variables }) => (variables.title.length < 5 ? true : 'ask');
    const { url, write } = await start({ approve: [() => 'ask', short] });
    const elicit = vi.fn(accept);
    const client = await connect(url, { protocol, elicit });
    for (const title of ['Emma', 'Persuasion'])
      await client.callTool({ ...RENAME, arguments: { id: '1', title } });
    expect(elicit.mock.calls).toEqual([[expect.stringContaining('Persuasion')]]);
    expect(write).toHaveBeenCalledTimes(2);
  });

  it('lets an approver decide in place of the client, one write at a time', async () => {
    const { url, write } = await start({ approve: () => true });
    const steps = [];
    write.mockImplementation(async (args) => {
      steps.push('start');
      await new Promise((resolve) => setTimeout(resolve, 20));
      steps.push('end');
      return args;
    });
    const client = await connect(url, { protocol });
    await Promise.all([client.callTool(RENAME), client.callTool(RENAME)]);
    expect(steps).toEqual(['start', 'end', 'start', 'end']);
  });

  it('does not hold a write behind an unanswered one', async () => {
    const { url, write } = await start();
    const asked = Promise.withResolvers();
    const elicit = vi.fn(accept).mockImplementationOnce(() => (asked.resolve(), new Promise(() => {})));
    const client = await connect(url, { protocol, elicit });
    client.callTool(RENAME).catch(() => {});
    await asked.promise;
    expect(statusOf(await client.callTool(RENAME))).toBe('ok');
    expect(write).toHaveBeenCalledOnce();
  });

  it('writes nothing on an accept that comes after the call was cancelled', async () => {
    const { url, write } = await start();
    const controller = new AbortController();
    const late = Promise.withResolvers();
    const client = await connect(url, { protocol, elicit: () => (controller.abort(), late.promise) });
    const outcome = client.callTool(RENAME, { signal: controller.signal }).catch(() => 'cancelled');
    await once(controller.signal, 'abort');
    await client.listTools();
    late.resolve('accept');
    expect(await outcome).toBe('cancelled');
    await (await connect(url, { protocol, elicit: accept })).callTool(RENAME);
    expect(write).toHaveBeenCalledOnce();
  });

  it('writes nothing on an accept that comes too late', async () => {
    const { url, write } = await start({ approvalTimeoutMs: 10 });
    const elicit = () => new Promise((resolve) => setTimeout(resolve, 50, 'accept'));
    expect((await (await connect(url, { protocol, elicit })).callTool(RENAME)).isError).toBe(true);
    expect(write).not.toHaveBeenCalled();
  });

  it('warns when a write repeats an uncertain one', async () => {
    const { url, write } = await start();
    write.mockRejectedValueOnce(new Error('Lost.'));
    const elicit = vi.fn(accept);
    const client = await connect(url, { protocol, elicit });
    expect(statusOf(await client.callTool(RENAME))).toBe('uncertain');
    await client.callTool({ ...RENAME, arguments: { title: 'Emma', id: '1' } });
    expect(elicit.mock.calls.map(([message]) => message.includes('uncertain'))).toEqual([false, true]);
  });

  it('writes once when the request that carries the accept is resent', async () => {
    const { url, write } = await start();
    const resend = vi.fn(async (input, init) => (await fetch(input, init)).text());
    const thrice = async (input, init) => {
      if (!init.body?.includes('"accept"')) return fetch(input, init);
      const [response] = await Promise.all([fetch(input, init), resend(input, init)]);
      await resend(input, init);
      return response;
    };
    const client = await connect(url, { protocol, elicit: accept, fetch: thrice });
    expect(statusOf(await client.callTool(RENAME))).toBe('ok');
    expect(resend).toHaveBeenCalled();
    expect(write).toHaveBeenCalledOnce();
  });
});

it('writes nothing when the 2025 client dropped its request before it accepted', async () => {
  const decided = Promise.withResolvers();
  const onEvent = (event) =>
    event.type === 'tool-end' && event.status !== 'pending' && decided.resolve(event.status);
  const { url, write } = await start({ onEvent });
  const drop = new AbortController();
  const dropping = (input, init) =>
    fetch(input, init.body?.includes('tools/call') ? { ...init, signal: drop.signal } : init);
  const elicit = async () => {
    drop.abort();
    await client.ping();
    await client.ping();
    return 'accept';
  };
  const client = await connect(url, { protocol: '2025', elicit, fetch: dropping });
  client.callTool(RENAME).catch(() => {});
  expect(await decided.promise).toBe('denied');
  expect(write).not.toHaveBeenCalled();
});

describe('a retry on the 2026 protocol', () => {
  const inputResponses = { approval: { action: 'accept', content: { approve: true } } };

  async function asked() {
    const caller = (request) => ({ user: request.headers.get('x-user'), role: 'editor' });
    const { url, write } = await start({ caller });
    const send = async (user, params) =>
      (await connect(url, { elicit: accept, headers: { 'x-user': user } })).callTool(
        { ...RENAME, ...params },
        { allowInputRequired: true },
      );
    const { requestState } = await send('ann', {});
    return { send, write, requestState };
  }

  it('is refused for another caller, other arguments or an unknown state', async () => {
    const { send, write, requestState } = await asked();
    const results = [
      await send('bob', { requestState, inputResponses }),
      await send('ann', { requestState, inputResponses, arguments: { id: '2', title: 'Emma' } }),
      await send('ann', { requestState: 'made-up', inputResponses }),
    ];
    expect(results.map(statusOf)).toEqual(['denied', 'denied', 'denied']);
    expect(write).not.toHaveBeenCalled();
    expect(statusOf(await send('ann', { requestState, inputResponses }))).toBe('ok');
  });

  it('is asked again when it lacks the answer or the state', async () => {
    const { send, write, requestState } = await asked();
    expect((await send('ann', { requestState })).requestState).toBe(requestState);
    expect((await send('ann', { inputResponses })).resultType).toBe('input_required');
    expect(write).not.toHaveBeenCalled();
  });

  it('cannot turn a decline into an accept', async () => {
    const { send, write, requestState } = await asked();
    await send('ann', { requestState, inputResponses: { approval: { action: 'decline' } } });
    expect(statusOf(await send('ann', { requestState, inputResponses }))).toBe('denied');
    expect(write).not.toHaveBeenCalled();
  });
});

it('keeps apart the budgets and uncertain writes of two tenants whose users have one id', async () => {
  const caller = (request) => ({ user: '1', role: 'editor', bind: { org: request.headers.get('x-org') } });
  const { url, write } = await start({ caller, approve: () => true, budget: { toolCalls: 1 } });
  write.mockRejectedValueOnce(new Error('Lost.'));
  const rename = async (org) =>
    statusOf(await (await connect(url, { headers: { 'x-org': org } })).callTool(RENAME));
  expect([await rename('acme'), await rename('globex'), await rename('acme')]).toEqual([
    'uncertain',
    'ok',
    'over_budget',
  ]);
});

it('parks a write for later', async () => {
  const { url, write, executor } = await start(
    { user: 'ann', approve: () => 'later' },
    { store: memoryStore() },
  );
  const { status, approvalId } = (await (await connect(url)).callTool(RENAME)).structuredContent;
  expect(status).toBe('pending');
  await executor.approvals.decide(approvalId, true);
  await executor.startRun({ user: 'ann', role: 'editor' }).resume(approvalId);
  expect(write).toHaveBeenCalledOnce();
});

it.each([
  ['an approver parks', { approve: () => 'later' }, {}],
  ['its user may not approve', {}, { selfApproval: false }],
])('leaves to others, for a day, a write that %s', async (_, options, executorOptions) => {
  const store = memoryStore();
  const { url, write, executor } = await start({ user: 'ann', ...options }, { store, ...executorOptions });
  const elicit = vi.fn(accept);
  const client = await connect(url, { elicit });
  const { status, approvalId } = (await client.callTool(RENAME)).structuredContent;
  const parked = await executor.approvals.get(approvalId);
  expect([status, parked.expiresAt - parked.createdAt]).toEqual(['pending', 86_400_000]);
  const { requestState } = questionAbout(parked, RENAME, false);
  const inputResponses = { approval: { action: 'accept', content: { approve: true } } };
  expect(statusOf(await client.callTool({ ...RENAME, requestState, inputResponses }))).toBe('denied');
  expect((await executor.approvals.get(approvalId)).state).toBe('pending');
  expect([elicit.mock.calls, write.mock.calls]).toEqual([[], []]);
});
