import { createExecutor, memoryStore, type RunOptions, type SendAttempt } from '@movie-agent/runtime';
import { openStore } from '@movie-agent/store';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { shopCatalog, startShop } from '../shop/shop.ts';
import { DATABASES } from './databases.ts';

const catalog = shopCatalog();
const clerk: RunOptions = { user: 'u1', role: 'clerk', approve: () => 'later' };
const credentials = ({ user }: { user: string }) => ({ headers: { authorization: `${user}-token` } });
const STORES = [
  { engine: 'memory', open: async () => memoryStore() },
  ...DATABASES.map(({ engine, fresh }) => ({ engine, open: async () => openStore(await fresh()) })),
];

describe.each(STORES)('a write in $engine that waits for a manager', ({ open }) => {
  async function setUp(answer?: Parameters<typeof startShop>[0], options = {}) {
    const store = await open();
    const shop = await startShop(answer);
    const executor = createExecutor({ catalog, endpoint: shop.endpoint, store, ...options });
    onTestFinished(async () => {
      await executor.close();
      await Promise.all([store.close(), shop[Symbol.asyncDispose]()]);
    });
    const park = async (args: object = { amount: 5 }, run = {}, name = 'pay') =>
      (await executor.startRun({ ...clerk, ...run }).call(name, args)).approvalId!;
    const approve = async (...given: Parameters<typeof park>) =>
      (await executor.approvals.decide(await park(...given), true, { decidedBy: 'boss' })).id;
    const resume = (id: string) => executor.startRun(clerk).resume(id);
    return { store, shop, executor, park, approve, resume };
  }

  it('is sent once by racing workers, as its user, and no credential is stored', async () => {
    const { store, shop, executor, park, approve, resume } = await setUp();
    await park({ amount: 1 });
    const id = await approve({ amount: 2 });
    await approve({ amount: 3 }, { user: 'u2' });
    const attempts = await Promise.all([1, 2, 3].map(() => executor.sendApproved({ credentials })));
    expect(attempts.flat()).toHaveLength(2);
    expect(
      shop.received.map((sent) => `${Number(sent.variables.amount)} ${sent.authorization}`).sort(),
    ).toEqual(['2 u1-token', '3 u2-token']);
    expect(await resume(id)).toMatchObject({ status: 'ok', data: { done: 'yes' } });
    const { runId } = (await executor.approvals.get(id))!;
    const stored = [await store.approvals.list(), await store.audit.events(runId)];
    expect([JSON.stringify(stored).includes('-token'), shop.received.length]).toEqual([false, 2]);
  });

  it('keeps its approval when the credentials are missing, fail or are for another tenant', async () => {
    const { shop, executor, approve } = await setUp();
    await approve({ id: '1' }, { bind: { tenant: 't1' } }, 'refund');
    const states = async (given) =>
      (await executor.sendApproved({ credentials: given })).map(({ write }) => write.state);
    expect(await states(() => undefined)).toEqual([]);
    expect(await states(() => Promise.reject(new Error('The vault is down.')))).toEqual(['approved']);
    expect(await states(() => ({ bind: { tenant: 't2' } }))).toEqual(['approved']);
    expect(shop.received).toEqual([]);
    expect(await states(({ variables }) => ({ bind: { tenant: variables.tenant } }))).toEqual(['done']);
  });

  it('keeps its approval and its secrets while the API turns the login away', async () => {
    const refusal = { errors: [{ message: 'Log in.', extensions: { code: 'UNAUTHENTICATED' } }] };
    const { shop, executor, approve } = await setUp(({ authorization }) =>
      authorization ? { data: { done: 'yes' } } : refusal,
    );
    await approve({ amount: 5, password: 'hunter2' });
    expect(await executor.sendApproved({ credentials: () => ({}) })).toMatchObject([
      { write: { state: 'approved' }, result: { status: 'failed', unavailable: true } },
    ]);
    expect(await executor.sendApproved({ credentials })).toMatchObject([{ result: { status: 'ok' } }]);
    expect(shop.received.at(-1)?.variables).toEqual({ amount: 5, password: 'hunter2' });
  });

  it('expires while the API is down', async () => {
    const { shop, executor, approve, resume } = await setUp();
    const id = await approve();
    await shop[Symbol.asyncDispose]();
    shop[Symbol.asyncDispose] = async () => {};
    await executor.sendApproved({ credentials });
    vi.setSystemTime(Date.now() + 25 * 60 * 60 * 1000);
    onTestFinished(() => void vi.useRealTimers());
    expect(await resume(id)).toMatchObject({ status: 'denied', text: expect.stringContaining('expired') });
  });

  it('is not tried again once it may have run', async () => {
    const { shop, executor, approve } = await setUp(() => undefined);
    await approve();
    expect(await executor.sendApproved({ credentials })).toMatchObject([{ result: { status: 'uncertain' } }]);
    expect([await executor.sendApproved({ credentials }), shop.received.length]).toEqual([[], 1]);
  });

  it('is picked up by a running worker, which outlives a store that fails and stops with its executor', async () => {
    const { store, executor, approve } = await setUp();
    const list = vi.spyOn(store.approvals, 'list').mockRejectedValueOnce(new Error('The store is down.'));
    const onError = vi.fn();
    const sent = Promise.withResolvers<SendAttempt>();
    executor.startWorker({ credentials, pollMs: 5, onError, onAttempt: sent.resolve });
    const id = await approve();
    expect(await sent.promise).toMatchObject({ write: { id, state: 'done' }, result: { status: 'ok' } });
    expect(onError).toHaveBeenCalledOnce();
    await executor.close();
    const polls = list.mock.calls.length;
    await new Promise((resolve) => setTimeout(resolve, 30));
    expect(list).toHaveBeenCalledTimes(polls);
  });

  it('is not held up by the credentials of another, which never come', async () => {
    const { executor, approve } = await setUp(undefined, { timeoutMs: 1000 });
    await Promise.all([approve({ amount: 1 }, { user: 'gone' }), approve()]);
    const attempts = await executor.sendApproved({
      credentials: ({ user }) => (user === 'gone' ? new Promise(() => {}) : {}),
    });
    expect(attempts.map(({ write }) => `${write.user} ${write.state}`).sort()).toEqual([
      'gone approved',
      'u1 done',
    ]);
  });

  it('tells the requester who denied it, and why', async () => {
    const { executor, park, resume } = await setUp();
    const id = await park();
    await executor.approvals.decide(id, { deny: 'Over\nbudget' }, { decidedBy: 'maria' });
    expect(await resume(id)).toMatchObject({
      status: 'denied',
      text: 'Denied. "maria" denied it, with the reason "Over\\nbudget". Nothing was changed. Do not try it again; tell the user.',
      denial: { by: 'maria', reason: 'Over\nbudget' },
    });
  });

  it('cannot be approved by its requester where that is forbidden, through any executor', async () => {
    const selfApproval = ({ variables }) => variables.amount < 100;
    const { store, park } = await setUp(undefined, { selfApproval });
    const { decide } = createExecutor({ tools: [], store }).approvals;
    const [small, large, withdrawn] = [
      await park(),
      await park({ amount: 500 }),
      await park({ amount: 600 }),
    ];
    await decide(small, true, { decidedBy: 'u1' });
    await decide(withdrawn, false, { decidedBy: 'u1' });
    for (const decidedBy of ['u1', ' U1', '', undefined]) {
      await expect(decide(large, 'repeat', { decidedBy })).rejects.toThrow('someone other than "u1"');
    }
    expect((await decide(large, true, { decidedBy: 'boss' })).state).toBe('approved');
  });

  it('cannot be approved by its requester when it was parked before that was forbidden', async () => {
    const { store, park } = await setUp();
    const { decide } = createExecutor({ tools: [], store, selfApproval: false }).approvals;
    await expect(decide(await park(), true, { decidedBy: 'u1' })).rejects.toThrow('someone other than');
  });
});
