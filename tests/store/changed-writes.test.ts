import {
  createExecutor,
  memoryStore,
  type Approver,
  type Approvers,
  type Variables,
} from '@movie-agent/runtime';
import { openStore } from '@movie-agent/store';
import { describe, expect, it, onTestFinished } from 'vitest';
import { openTill } from '../executor/till.ts';
import { shopCatalog, startShop } from '../shop/shop.ts';
import { DATABASES } from './databases.ts';

const catalog = shopCatalog();
const STORES = [
  { engine: 'memory', open: async () => memoryStore() },
  ...DATABASES.map(({ engine, fresh }) => ({ engine, open: async () => openStore(await fresh()) })),
];

describe.each(STORES)('a write that an approver changes, in $engine', ({ open }) => {
  async function setUp(answer?: Parameters<typeof startShop>[0]) {
    const [shop, store] = await Promise.all([startShop(answer), open()]);
    const executor = createExecutor({ catalog, endpoint: shop.endpoint, store });
    onTestFinished(async () => {
      await executor.close();
      await Promise.all([store.close(), shop[Symbol.asyncDispose]()]);
    });
    const start = (approve: Approvers) =>
      executor.startRun({ user: 'u1', role: 'clerk', bind: { tenant: 't1' }, approve });
    return { executor, store, start, sent: () => shop.received.map(({ variables }) => variables) };
  }

  describe.each(['at once', 'in the inbox'])('%s', (when) => {
    async function setUpChange(answer?: Parameters<typeof startShop>[0]) {
      const setting = await setUp(answer);
      const run = setting.start(() =>
        when === 'at once' ? { variables: wanted, decidedBy: 'maria' } : 'later',
      );
      let wanted: Variables = {};
      async function change(tool: string, args: object, variables: Variables) {
        wanted = variables;
        const result = await run.call(tool, args);
        if (when === 'at once') return result;
        const deciding = setting.executor.approvals.decide(
          result.approvalId!,
          { variables },
          { decidedBy: 'maria' },
        );
        return deciding.then(
          ({ id }) => run.resume(id),
          (error: Error) => ({ text: error.message }),
        );
      }
      return { ...setting, run, change };
    }

    it('is sent and recorded with the new values, and the model is told', async () => {
      const { change, sent, run, store } = await setUpChange();
      const result = await change('pay', { amount: 50, memo: 'a' }, { amount: 20 });
      expect(sent()).toEqual([{ amount: 20 }]);
      expect(result).toMatchObject({ status: 'ok', changedTo: { amount: 20 } });
      expect(result.text).toContain(
        'The approver changed this call: amount is 20, not 50; memo is left out.',
      );
      expect(await run.writes()).toMatchObject([{ variables: { amount: 20 } }]);
      const [entry] = await store.approvals.list();
      expect(entry).toMatchObject({
        askedVariables: { amount: 50 },
        variables: { amount: 20 },
        decidedBy: 'maria',
      });
    });

    it.each([
      ['pay', { amount: 1.5 }, 'amount'],
      ['pay', {}, 'amount'],
      ['pay', { amount: 1, colour: 'red' }, 'colour'],
      ['pay', { amount: 1, password: null }, 'password'],
      ['pay', { amount: 1, memo: '[masked]' }, 'stands for a secret'],
      ['refund', { id: '2', tenant: 't2' }, 'tenant is set by the application'],
    ])('is not sent as %s %j', async (tool, variables, problem) => {
      const { change, sent } = await setUpChange();
      const { text } = await change(tool, tool === 'pay' ? { amount: 50 } : { id: '1' }, variables);
      expect([text, sent()]).toEqual([expect.stringContaining(problem), []]);
    });

    it('keeps bound values and masked secrets, and stores no secret', async () => {
      const { change, sent, store, run } = await setUpChange();
      const results = [
        await change('refund', { id: '1' }, { id: '2' }),
        await change('pay', { amount: 5, password: 'hunter-one' }, { amount: 4, password: '[masked]' }),
        await change('pay', { amount: 5, password: 'hunter-one' }, { amount: 5, password: 'hunter-two' }),
      ];
      expect(sent()).toEqual([
        { id: '2', tenant: 't1' },
        { amount: 4, password: 'hunter-one' },
        { amount: 5, password: 'hunter-two' },
      ]);
      expect(JSON.stringify(results)).not.toContain('t1');
      expect(
        JSON.stringify([results, await store.approvals.list(), await store.audit.events(run.id)]),
      ).not.toContain('hunter');
    });

    it('is not repeated unseen, by its new values or by its old ones, once it ended uncertain', async () => {
      const { change, sent, start } = await setUpChange(() => undefined);
      await change('pay', { amount: 50 }, { amount: 20 });
      await change('pay', { amount: 60 }, { amount: 20 });
      for (const amount of [20, 50]) await start(() => true).call('pay', { amount });
      expect(sent()).toEqual([{ amount: 20 }]);
    });
  });

  it('passes the earlier rules again', async () => {
    const { start, sent } = await setUp();
    const rule: Approver = ({ variables: { amount } }) =>
      Number(amount) <= 1000 && (Number(amount) > 100 ? 'later' : 'ask');
    const payAs = async (amount: number) =>
      (await start([rule, () => ({ variables: { amount } })]).call('pay', { amount: 50 })).status;
    expect([await payAs(5000), await payAs(500), await payAs(70)]).toEqual(['denied', 'pending', 'ok']);
    expect(sent()).toEqual([{ amount: 70 }]);
  });

  it('is sent once when its call is replayed by its key', async () => {
    const { start, sent } = await setUp();
    const pay = (amount: number) =>
      start(() => ({ variables: { amount } })).call('pay', { amount: 50 }, { key: 'k' });
    const texts = [(await pay(20)).text, (await pay(30)).text];
    expect([sent(), texts[1]]).toEqual([[{ amount: 20 }], texts[0]]);
  });

  it('takes the values of one of two managers, and tells the other', async () => {
    const { executor, start, sent } = await setUp();
    const run = start(() => 'later');
    const { approvalId } = await run.call('pay', { amount: 50 });
    const decide = (amount: number) => executor.approvals.decide(approvalId!, { variables: { amount } });
    const decided = await Promise.allSettled([decide(20), decide(30)]);
    await run.resume(approvalId!);
    expect(decided.flatMap((each) => (each.status === 'fulfilled' ? each.value.variables : []))).toEqual(
      sent(),
    );
    expect(sent()).toHaveLength(1);
  });

  it('is checked by its sender when the executor that decides lacks the tool', async () => {
    const { executor, start } = await setUp();
    const { tools, sent } = openTill();
    const run = start(() => 'later').narrow({ add: tools.slice(1) });
    const statuses: string[] = [];
    for (const amount of [-1, 20]) {
      const { approvalId } = await run.call('charge', { amount: 50 });
      await executor.approvals.decide(approvalId!, { variables: { amount } });
      statuses.push((await run.resume(approvalId!)).status);
    }
    expect([statuses, sent]).toEqual([['denied', 'ok'], [20]]);
  });
});
