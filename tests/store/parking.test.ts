import { createExecutor, defineTool, memoryStore, type RunOptions, type Store } from '@movie-agent/runtime';
import { openStore } from '@movie-agent/store';
import { afterEach, describe, expect, it, onTestFinished, vi } from 'vitest';
import { z } from 'zod';
import { shopCatalog, startShop } from '../shop/shop.ts';
import { DATABASES } from './databases.ts';

const catalog = shopCatalog();
const clerk: RunOptions = { user: 'u1', role: 'clerk', approve: () => 'later' };
const STORES = [
  { engine: 'memory', open: async () => memoryStore() },
  ...DATABASES.map(({ engine, fresh }) => ({ engine, open: async () => openStore(await fresh()) })),
];

afterEach(() => vi.useRealTimers());

describe.each(STORES)('a parked write in $engine', ({ open }) => {
  async function setUp(answer?: Parameters<typeof startShop>[0]) {
    const store: Store = await open();
    const shop = await startShop(answer);
    const executor = createExecutor({ catalog, endpoint: shop.endpoint, store });
    onTestFinished(async () => {
      await executor.close();
      await Promise.all([store.close(), shop[Symbol.asyncDispose]()]);
    });
    const park = async (args: unknown = { amount: 5 }, name = 'pay', options = {}) => {
      const result = await executor.startRun({ ...clerk, ...options }).call(name, args);
      expect(result.status).toBe('pending');
      return result.approvalId!;
    };
    const resume = (id: string, options = {}) => executor.startRun({ ...clerk, ...options }).resume(id);
    return { store, shop, executor, park, resume, decide: executor.approvals.decide.bind(null) };
  }

  it('is sent once, on resuming, with the credentials of the run that resumes', async () => {
    const { shop, park, resume, decide, store } = await setUp();
    const id = await park({ amount: '5', password: 'hunter2' }, 'pay', {
      headers: { authorization: 'first-token' },
    });
    expect((await resume(id)).status).toBe('pending');
    await decide(id, true, { decidedBy: 'boss' });
    expect(shop.received).toEqual([]);

    const headers = { authorization: 'second-token' };
    const results = await Promise.all([1, 2, 3].map(() => resume(id, { headers })));
    expect(shop.received).toMatchObject([{ variables: { amount: 5, password: 'hunter2' }, ...headers }]);
    expect(results[0]).toMatchObject({ status: 'ok', data: { done: 'yes' }, approvalId: id });
    for (const result of [...results, await resume(id)]) expect(result).toEqual(results[0]);
    const stored = await store.approvals.get(id);
    expect(stored).toMatchObject({ state: 'done', decidedBy: 'boss' });
    expect(JSON.stringify(stored)).not.toMatch(/-token|hunter2/);
  });

  it('is parked once when a model asks for it on several replicas at the same moment', async () => {
    const { store, shop } = await setUp();
    const ask = async () => {
      const replica = createExecutor({ catalog, endpoint: shop.endpoint, store });
      onTestFinished(() => replica.close());
      return (await replica.startRun(clerk).call('pay', { amount: 5 }, { fromModel: true })).approvalId;
    };
    const ids = await Promise.all([ask(), ask(), ask()]);
    expect((await store.approvals.list()).map(({ id }) => id)).toEqual([...new Set(ids)]);
    expect(new Set(ids).size).toBe(1);
  });

  it('keeps long integers as they were', async () => {
    const { park, store } = await setUp();
    const id = await park('{"amount":1,"memo":{"n":9007199254740993}}');
    expect(JSON.stringify((await store.approvals.get(id))?.variables)).toContain('{"n":9007199254740993}');
  });

  it('needs a user', async () => {
    const { executor } = await setUp();
    const result = await executor.startRun({ ...clerk, user: undefined }).call('pay', { amount: 1 });
    expect(result).toMatchObject({ status: 'denied', text: expect.stringContaining('has a user') });
  });

  it('is refused, and not used up, under another user, role, endpoint, binding or operation', async () => {
    const { shop, store, park, resume, decide } = await setUp();
    const bind = { tenant: 't1' };
    const id = await park({ id: '1' }, 'refund', { bind });
    const payId = await park();
    await Promise.all([decide(id, true), decide(payId, true)]);
    const changed = shopCatalog('mutation pay($amount: Int!) { paid: pay(amount: $amount) }');
    const elsewhere = (options) =>
      createExecutor({
        catalog,
        ...shop,
        store: { ...store, audit: memoryStore().audit },
        ...options,
      }).startRun({ ...clerk, bind });

    const refusals = await Promise.all([
      resume(id, { bind, user: 'u2' }),
      resume(id, { bind, role: 'admin' }),
      resume(id, { bind: { tenant: 't2' } }),
      elsewhere({ endpoint: `${shop.endpoint}?stage=live` }).resume(id),
      elsewhere({ catalog: changed }).resume(payId),
      elsewhere({})
        .narrow({ only: ['order'] })
        .resume(id),
    ]);
    for (const refusal of refusals) expect(refusal.status).toBe('denied');
    expect(refusals[0]).toEqual(await resume('no such id \0'));
    expect(shop.received).toEqual([]);
    expect((await resume(id, { bind })).status).toBe('ok');
  });

  it('stays denied, and can be taken back until it is sent', async () => {
    const { shop, park, resume, decide } = await setUp();
    const [id, sent] = [await park(), await park()];
    await decide(id, true);
    await decide(id, false);
    await expect(decide(id, true)).rejects.toThrow('was denied, so it cannot be approved');
    expect((await resume(id)).status).toBe('denied');
    expect(shop.received).toEqual([]);
    await decide(sent, true);
    await resume(sent);
    await expect(decide(sent, false)).rejects.toThrow('has already been sent');
    await expect(decide('nothing', true)).rejects.toThrow('No parked write has the id "nothing".');
  });

  it('expires, approved or not', async () => {
    const { shop, executor, park, resume, decide } = await setUp();
    const [approved, undecided] = [await park(), await park()];
    await decide(approved, true);
    vi.setSystemTime(Date.now() + 25 * 60 * 60 * 1000);
    expect(await executor.approvals.list({ states: ['pending'] })).toEqual([]);
    await expect(decide(undecided, true)).rejects.toThrow('has expired');
    expect(await resume(approved)).toMatchObject({
      status: 'denied',
      text: expect.stringContaining('expired'),
    });
    expect(shop.received).toEqual([]);
  });

  it('is found again by its key, at no cost to the budget', async () => {
    const { shop, executor, decide } = await setUp();
    const approve = vi.fn(() => 'later' as const);
    const replay = (amount = 5) =>
      executor
        .startRun({ ...clerk, approve, id: 'r', budget: { toolCalls: 1 } })
        .call('pay', { amount }, { key: 'k' });
    const { approvalId } = await replay();
    expect(await replay()).toMatchObject({ status: 'pending', approvalId });
    await decide(approvalId!, true);
    expect((await replay(500)).status).toBe('over_budget');
    expect([(await replay()).status, (await replay()).status]).toEqual(['ok', 'ok']);
    expect(approve).toHaveBeenCalledTimes(1);
    expect(shop.received).toHaveLength(1);
  });

  it('sends a keyed write that was approved at once only once', async () => {
    const { shop, executor } = await setUp();
    const call = (key) =>
      executor.startRun({ ...clerk, approve: () => true }).call('pay', { amount: 5 }, { key });
    const results = await Promise.all(['a', 'a', 'a', 'b'].map(call));
    expect(results.map(({ status }) => status)).toEqual(['ok', 'ok', 'ok', 'ok']);
    expect(shop.received).toHaveLength(2);
  });

  it('keeps an uncertain outcome, and tells the next approver', async () => {
    const { shop, executor, park, decide } = await setUp(() => undefined);
    const id = await park();
    await decide(id, true);
    const run = executor.startRun(clerk);
    expect([(await run.resume(id)).status, (await run.resume(id)).status]).toEqual([
      'uncertain',
      'uncertain',
    ]);
    expect(shop.received).toHaveLength(1);
    const repeat = await run.call('pay', { amount: 5 });
    expect(await executor.approvals.get(repeat.approvalId!)).toMatchObject({ repeatsUncertain: true });
    await expect(decide(repeat.approvalId!, true)).rejects.toThrow('may already have happened');
    await decide(repeat.approvalId!, 'repeat');
    await run.resume(repeat.approvalId!);
    expect(shop.received).toHaveLength(2);
  });

  it('is not sent once its twin has ended uncertain', async () => {
    const { shop, park, resume, decide } = await setUp(() => undefined);
    const ids = [await park(), await park()];
    for (const id of ids) await decide(id, true);
    expect([(await resume(ids[0]!)).status, (await resume(ids[1]!)).status]).toEqual(['uncertain', 'denied']);
    expect(shop.received).toHaveLength(1);
  });

  it("keeps its outcome from another tenant's user of the same id, whatever the tool binds", async () => {
    const { park, resume, decide } = await setUp();
    const id = await park({ amount: 5 }, 'pay', { bind: { tenant: 't1', accessToken: 'first' } });
    await decide(id, true);
    expect((await resume(id, { bind: { tenant: 't1', accessToken: 'renewed' } })).status).toBe('ok');
    const other = await resume(id, { bind: { tenant: 't2' } });
    expect([other.status, other.data]).toEqual(['denied', undefined]);
  });

  it('keeps no secret in its outcome, nor lists a write that was approved at once', async () => {
    const answer = ({ variables }) => ({
      data: { pay: { url: `/?p=${variables.password}`, apiKey: 'made-up-key' } },
    });
    const { executor, store, park, resume, decide } = await setUp(answer);
    const id = await park({ amount: 5, password: 'hunter2' });
    await decide(id, true);
    expect((await resume(id)).text).toContain('made-up-key');
    await executor
      .startRun({ ...clerk, approve: () => true })
      .call('pay', { amount: 6, password: 'hunter2' });
    expect(JSON.stringify(await store.approvals.list())).not.toMatch(/hunter2|made-up/);
    expect(await executor.approvals.list()).toMatchObject([{ id }]);
  });

  it('refuses a function tool whose preview has changed', async () => {
    const { store } = await setUp();
    let diff = '+ one line';
    const execute = vi.fn();
    const tool = {
      name: 'edit',
      description: 'Edits.',
      writes: true,
      input: z.object({}),
      preview: () => diff,
      execute,
    };
    const executor = createExecutor({ tools: [defineTool(tool)], store });
    const run = executor.startRun({ ...clerk, role: undefined });
    const { approvalId } = await run.call('edit');
    await executor.approvals.decide(approvalId!, true);
    diff = '- every line';
    expect((await run.resume(approvalId!)).status).toBe('denied');
    diff = '+ one line';
    expect((await run.resume(approvalId!)).status).toBe('ok');
    expect(execute).toHaveBeenCalledTimes(1);
    await executor.close();
  });

  it('shares one budget between the runs of one id and user', async () => {
    const { shop, executor } = await setUp();
    const call = (user) =>
      executor.startRun({ id: 'r', user, budget: { toolCalls: 3 } }).call('order', { id: '1' });
    await Promise.all(Array.from({ length: 10 }, () => call('u1')));
    expect(shop.received).toHaveLength(3);
    expect((await call('u2')).status).toBe('ok');
  });
});
