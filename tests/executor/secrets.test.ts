import { catalogFromSdl } from '@movie-agent/codegen';
import { createExecutor, memoryStore, type RunEvent } from '@movie-agent/runtime';
import { expect, it, vi } from 'vitest';
import { startShop, type Received } from '../shop/shop.ts';

const catalog = catalogFromSdl(
  `scalar JSON
  type Query { rows(owner: JSON, id: ID): String }
  type Mutation { pay(session: String, password: String, pin: Int, memo: JSON): String }`,
  {
    operations: `
      query rows($owner: JSON @bind, $id: ID) { rows(owner: $owner, id: $id) }
      mutation pay($session: String @bind(to: "accessToken"), $password: String, $pin: Int, $memo: JSON) {
        pay(session: $session, password: $password, pin: $pin, memo: $memo)
      }`,
  },
);
const quoteVariables = ({ variables }: Received) => ({
  errors: [{ message: `Invalid value ${JSON.stringify(variables)} in 1 of 17 places` }],
});
const caller = { user: 'u', bind: { accessToken: 'bound-credential' } };

it('masks a bound value that the server quotes, unless the model gave it too', async () => {
  await using shop = await startShop(quoteVariables);
  const run = createExecutor({ catalog, ...shop }).startRun({ bind: { owner: { org: 'ac"me', seat: 7 } } });
  const { text, errors } = await run.call('rows');
  expect(errors).toEqual([
    { message: 'Invalid value {"owner":{"org":"[masked]","seat":[masked]}} in 1 of 17 places' },
  ]);
  expect(text).toContain(JSON.stringify(errors?.[0]?.message));
  expect((await run.call('rows', { id: '7' })).errors?.[0]?.message).toContain('"id":"7"');
});

it('sends a bound bigint as digits, and nothing for a value that JSON would lose', async () => {
  await using shop = await startShop();
  const call = (owner) =>
    createExecutor({ catalog, ...shop })
      .startRun({ bind: { owner } })
      .call('rows');
  for (const owner of [null, Number.NaN, () => 1, { eq: undefined }, [Number.NaN]]) {
    expect(await call(owner)).toMatchObject({
      status: 'failed',
      text: expect.stringContaining('bind.owner'),
    });
  }
  await call({ in: [2n ** 60n], deletedAt: null });
  expect(shop.received).toMatchObject([
    { variables: { owner: { in: ['1152921504606846976'], deletedAt: null } } },
  ]);
});

it('keeps a bound secret from the store, the events and the model, and still sends it', async () => {
  await using shop = await startShop(({ variables }) => ({
    data: { pay: `Paid by ${String(variables.session)}` },
  }));
  const events: RunEvent[] = [];
  const executor = createExecutor({
    catalog,
    ...shop,
    store: memoryStore(),
    onEvent: (event) => events.push(event),
  });
  const replay = (bind) =>
    executor.startRun({ ...caller, bind, approve: () => 'later' }).call('pay', {}, { key: 'k' });
  const { approvalId = '' } = await replay(caller.bind);
  const parked = await executor.approvals.decide(approvalId, true);
  expect((await replay({ accessToken: 'another' })).status).toBe('denied');
  const { text } = await executor.startRun(caller).resume(approvalId);
  expect(text).toBe('{"pay":"Paid by [masked]"}');
  expect(JSON.stringify([parked, events])).not.toContain('bound-credential');
  expect(await replay({ accessToken: 'refreshed' })).toMatchObject({ status: 'ok', approvalId });
  expect(shop.received).toMatchObject([{ variables: { session: 'bound-credential' } }]);
});

it("keeps a server's echo of a secret from the events and the stored outcome", async () => {
  await using shop = await startShop(quoteVariables);
  const events: RunEvent[] = [];
  const executor = createExecutor({
    catalog,
    ...shop,
    store: memoryStore(),
    onEvent: (event) => events.push(event),
  });
  const args = { password: 'hun"ter\\2', pin: 987_654_321, memo: { 'x-api-key': 'k-hunt' } };
  const result = await executor.startRun({ ...caller, approve: () => true }).call('pay', args, { key: 'k' });
  expect(result.status).toBe('uncertain');
  expect(JSON.stringify([events, await executor.approvals.list()])).not.toMatch(/hun|987654321/);
});

it('masks secrets that are letters of the mask', async () => {
  await using shop = await startShop(quoteVariables);
  const memo = { secret: 'masked'.repeat(20).split('') };
  const run = createExecutor({ catalog, ...shop }).startRun({ ...caller, approve: () => true, onEvent() {} });
  expect((await run.call('pay', { memo })).status).toBe('uncertain');
});

it('tells the approver of a repeat of a stored uncertain write that held a secret', async () => {
  await using shop = await startShop(() => undefined);
  const executor = createExecutor({ catalog, ...shop, store: memoryStore() });
  const approve = vi.fn(() => true);
  const first = await executor.startRun({ ...caller, approve }).call('pay', { password: 'p' }, { key: 'k' });
  const run = executor.startRun({ ...caller, approve });
  await run.resume(first.approvalId!);
  await run.call('pay', { password: 'p' });
  expect(approve).toHaveBeenLastCalledWith(expect.objectContaining({ repeatsUncertain: true }));
});
