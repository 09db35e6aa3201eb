import { memoryStore, ToolError, type Approver } from '@movie-agent/runtime';
import * as fc from 'fast-check';
import { describe, expect, it, vi } from 'vitest';
import { openTill, refundAll, small, underADay } from './till.ts';

describe('a list of approvers', () => {
  it('asks each in turn until one decides, and names that one', async () => {
    const { executor, sent, decisions } = openTill();
    const person = vi.fn<Approver>(({ variables }) => ({
      approve: variables.amount === 50,
      decidedBy: 'maria',
    }));
    const run = executor.startRun({ approve: [small, person] });
    for (const amount of [5, 50, 500]) await run.call('refund', { amount });
    expect(sent).toEqual([5, 50]);
    expect(person).toHaveBeenCalledTimes(2);
    expect(decisions()).toEqual(['approved by small', 'approved by maria', 'denied by maria']);
  });

  it.each([[[small]], [[]], [small]])('denies what nobody decides: %#', async (approve) => {
    const { executor, sent } = openTill();
    expect(await executor.startRun({ approve }).call('refund', { amount: 50 })).toMatchObject({
      status: 'denied',
      text: expect.stringContaining('nobody to ask'),
    });
    expect(sent).toEqual([]);
  });

  it.each([
    undefined,
    'false',
    'ASK',
    1,
    { approve: 'true' },
    { approve: true, deny: 'No.' },
    { tool: 'refund', variables: { amount: 5 } },
    {},
    null,
  ])('takes %j for a no, and asks no further', async (answer) => {
    const { executor, sent } = openTill();
    await executor.startRun({ approve: [() => answer as never, () => true] }).call('refund', { amount: 5 });
    expect(sent).toEqual([]);
  });

  it('parks what the rules pass on', async () => {
    const { executor, decisions } = openTill({ store: memoryStore() });
    const run = executor.startRun({ user: 'u', approve: [small, () => 'later'] });
    expect((await run.call('refund', { amount: 50 })).status).toBe('pending');
    expect(decisions()).toEqual(['parked by approve[1]']);
  });

  it('passes the repeat of an uncertain write from a rule to a person', async () => {
    const { executor, sent, decisions } = openTill({ answer: () => Promise.reject(new Error('No answer.')) });
    const person: Approver = async ({ summary }) => (await summary()).includes('may already have happened');
    const run = executor.startRun({ approve: [small, person] });
    for (const amount of [5, 5]) await run.call('refund', { amount });
    expect(sent).toEqual([5, 5]);
    expect(decisions()).toEqual(['approved by small', 'approved by person']);
  });

  it('refuses a list that holds anything but functions', () => {
    expect(() => openTill().executor.startRun({ approve: [small, 'ask' as never] })).toThrow(
      'a list of such functions',
    );
  });
});

describe("a rule that reads the user's recent writes", () => {
  it.each([undefined, memoryStore()])(
    'lets one of three racing runs spend the allowance: %#',
    async (store) => {
      const { executor, sent } = openTill({ store });
      const refund = (user: string) =>
        executor.startRun({ user, approve: underADay(20) }).call('refund', { amount: 19.99 });
      await Promise.all(['ana', 'ana', 'ana', 'ben'].map(refund));
      expect(sent).toEqual([19.99, 19.99]);
    },
  );

  it('holds the limit though it logs the summary', async () => {
    const { executor, sent } = openTill();
    const approve: Approver = async (request) => (await request.summary()) !== '' && underADay(20)(request);
    const refund = () => executor.startRun({ user: 'ana', approve }).call('refund', { amount: 19.99 });
    await Promise.all([refund(), refund(), refund()]);
    expect(sent).toEqual([19.99]);
  });

  it('holds for any amounts, over steps and replicas that race', async () => {
    const steps = fc.array(fc.array(fc.integer({ min: 1, max: 25 }), { minLength: 1, maxLength: 3 }), {
      maxLength: 5,
    });
    const property = fc.asyncProperty(steps, async (amountsByStep) => {
      const store = memoryStore();
      const tills = amountsByStep.map(() => openTill({ store }));
      const no: Approver = async ({ summary }) => !(await summary());
      await Promise.all(
        tills.map(({ executor }, at) =>
          refundAll(executor.startRun({ user: 'ana', approve: [underADay(40), no] }), amountsByStep[at]!),
        ),
      );
      const sent = tills.flatMap((till) => till.sent);
      expect(sent.reduce((sum, amount) => sum + amount, 0)).toBeLessThan(40);
      expect(sent.length > 0).toBe(tills.length > 0);
    });
    await fc.assert(property, { seed: 3, numRuns: 40 });
  });

  it('counts the earlier writes of the same step, and passes the rest on as one question', async () => {
    const { executor, sent, decisions } = openTill();
    const person = vi.fn<Approver>(async ({ summary }) => !(await summary()));
    await refundAll(executor.startRun({ approve: [underADay(20), person] }), [19.99, 19.99, 19.99]);
    expect([sent, person.mock.calls.length]).toEqual([[19.99], 1]);
    expect(decisions()[0]).toBe('approved by dailyLimit');
  });

  it('stops a write that passed the limit while a person was being asked', async () => {
    const { executor, sent } = openTill();
    const limit: Approver = async (request) =>
      (await underADay(100)(request)) === true ? 'ask' : { deny: 'Too much.' };
    const person: Approver = async ({ summary }) => Boolean(await summary());
    const refund = () =>
      executor.startRun({ user: 'ana', approve: [limit, person] }).call('refund', { amount: 60 });
    const results = await Promise.all([refund(), refund()]);
    expect([sent, results[1].text]).toEqual([[60], expect.stringContaining('Too much.')]);
  });

  it('counts a write that waits for a person, until it is denied', async () => {
    const { executor } = openTill({ store: memoryStore() });
    const limit: Approver = async (request) => (await underADay(100)(request)) === true && 'later';
    const refund = () => executor.startRun({ user: 'ana', approve: limit }).call('refund', { amount: 60 });
    const results = await Promise.all([refund(), refund()]);
    await executor.approvals.decide(results[0].approvalId!, false);
    expect([...results, await refund()].map(({ status }) => status)).toEqual([
      'pending',
      'denied',
      'pending',
    ]);
  });

  it("is given what ran, may have run or waits, of this user's and in the time asked for", async () => {
    const answers = {
      2: () => Promise.reject(new Error('No answer.')),
      3: () => Promise.reject(new ToolError('No.')),
    };
    const { executor } = openTill({ store: memoryStore(), answer: (amount) => answers[amount]?.() });
    const refund = (amount: number, approve: Approver, more = {}) =>
      executor.startRun({ user: 'ana', approve, ...more }).call('refund', { amount });
    vi.setSystemTime(Date.now() - 25 * 3_600_000);
    await refund(9, small);
    vi.useRealTimers();
    for (const amount of [1, 2, 3, 40]) await refund(amount, small);
    await refund(5, small, { user: 'ben' });
    await refund(6, small, { bind: { shop: 'other' } });
    await refund(7, () => 'later');
    await executor.approvals.decide((await refund(8, () => 'later')).approvalId!, true, {
      decidedBy: 'maria',
    });

    const seen: string[][] = [];
    await refund(10, async ({ recentWrites }) => {
      for (const options of [undefined, { withinMs: 26 * 3_600_000 }]) {
        const writes = await recentWrites(options);
        seen.push(
          writes.map((write) => [write.variables.amount, write.status, write.decidedBy].join(' ')).sort(),
        );
      }
      return false;
    });
    const today = ['1 ok small', '2 uncertain small', '7 pending ', '8 pending maria'];
    expect(seen).toEqual([today, [...today, '9 ok small']]);
  });
});

describe('writes that wait together', () => {
  it('are one question for an approver that shows the summary', async () => {
    const { executor, sent } = openTill();
    const asked: string[] = [];
    const person: Approver = async ({ summary }) => asked.push(await summary()) > 0;
    await refundAll(executor.startRun({ approve: [small, person] }), [50, 5, -1, 60]);
    expect(sent).toEqual([50, 5, 60]);
    expect(asked).toEqual([
      '2 calls, in this order:\n1. Refunds (refund)\n  amount: 50\n2. Refunds (refund)\n  amount: 60',
    ]);
  });

  it.each<[string, Approver]>([
    ['alone', ({ variables }) => variables.amount === 5],
    [
      'and logs the summary',
      async ({ variables, summary }) => Boolean(await summary()) && variables.amount === 5,
    ],
    [
      'after the summary',
      async (request) => Boolean(await request.summary()) && request.variables.amount === 5,
    ],
  ])("are not approved unseen by a rule that reads one write's values %s", async (_, approve) => {
    const { executor, sent } = openTill();
    await refundAll(executor.startRun({ approve }), [5, 5000]);
    expect(sent).toEqual([5]);
  });

  it("are not approved unseen by a rule that reads one write's tool", async () => {
    const { executor, sent } = openTill();
    const run = executor.startRun({
      approve: async ({ tool, summary }) => Boolean(await summary()) && tool === 'refund',
    });
    await Promise.all([run.call('refund', { amount: 5 }), run.call('charge', { amount: 6 })]);
    expect(sent).toEqual([5]);
  });

  it('can be answered one by one, and one that got no answer is asked about again', async () => {
    const { executor, sent } = openTill({ store: memoryStore() });
    const approve: Approver = async ({ writes }) =>
      (await writes()).length === 1 || [{ deny: 'Not this.' }, { variables: { amount: 20 } }, 'later', true];
    const results = await refundAll(executor.startRun({ user: 'ana', approve }), [1, 2, 3, 4, 5]);
    expect(results.map(({ status }) => status)).toEqual(['denied', 'ok', 'pending', 'ok', 'ok']);
    expect(sent).toEqual([20, 4, 5]);
  });

  it('are asked about again when one has become a repeat since it was shown', async () => {
    const { executor, sent } = openTill({ answer: () => Promise.reject(new Error('No answer.')) });
    const approve: Approver = async ({ summary }) => !(await summary()).includes('may already have happened');
    await refundAll(executor.startRun({ approve }), [5, 5]);
    expect(sent).toEqual([5]);
  });

  it('go on without one that is cancelled while a rule thinks about it', async () => {
    const { executor, sent } = openTill();
    const cancel = new AbortController();
    const rule: Approver = ({ variables }) =>
      variables.amount === 2 ? new Promise(() => cancel.abort()) : 'ask';
    const run = executor.startRun({ approve: [rule, async ({ summary }) => Boolean(await summary())] });
    await Promise.all(
      [1, 2, 3].map((amount) =>
        run.call('refund', { amount }, amount === 2 ? { signal: cancel.signal } : {}),
      ),
    );
    expect(sent).toEqual([1, 3]);
  });

  it('are all denied when their approver fails', async () => {
    const { executor, sent } = openTill();
    const approve = vi.fn<Approver>(async ({ summary }) => Promise.reject(new Error(await summary())));
    await refundAll(executor.startRun({ approve }), [1, 2]);
    expect([sent, approve.mock.calls.length]).toEqual([[], 1]);
  });
});
