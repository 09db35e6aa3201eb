import { defineTool, ToolError } from '@movie-agent/runtime';
import { describe, expect, it } from 'vitest';
import { z } from 'zod';
import { serve } from './served.ts';

const SDL = `
  scalar Decimal
  enum State { OPEN PAID }
  type Customer { id: ID! name: String! }
  type Order { id: ID! state: State! total: Decimal! cost: Int link: String customer: Customer! }
  type Orders { items: [Order!]! totalItems: Int! }
  input Options { take: Int skip: Int state: State }
  type Query { orders(options: Options, key: String): Orders! order(id: ID!): Order }
  type Mutation { cancel(id: ID!): Order }`;

const ORDERS = Array.from({ length: 250 }, (_, at) => ({
  id: `${at}`,
  state: at % 5 === 0 ? 'OPEN' : 'PAID',
  total: '0.10',
  cost: at,
  customer: { id: `${at % 3}`, name: ['Ann', 'Bob', 'Cy'][at % 3] },
}));

function openShop(sources = {}, options = {}) {
  const cancelled: string[] = [];
  const root = {
    orders({ options: { skip = 0, take = 999, state } = {}, key }) {
      const all = ORDERS.filter((order) => !state || order.state === state);
      return {
        items: all.slice(skip, skip + take).map((order) => ({ ...order, link: `/?k=${key}` })),
        totalItems: all.length,
      };
    },
    cancel: ({ id }) => (cancelled.push(id), ORDERS[id]),
  };
  return serve(SDL, root, sources, options).then((served) => ({ ...served, cancelled }));
}

describe('analyze_list', () => {
  const analyze = async (args: object, runOptions = {}, sources = {}) => {
    const { executor, sent } = await openShop(sources);
    const run = executor.startRun(runOptions);
    return {
      ...(await run.call('analyze_list', { tool: 'orders', ...args })),
      sent: sent(),
      usage: run.usage,
    };
  };

  it('is offered only to a role that has a list', async () => {
    const { executor } = await openShop({ allow: 'order\norders: admin' });
    const offered = async (role?: string) =>
      (await executor.startRun({ role }).offerTools([])).map(({ name }) => name);
    expect([await offered(), await offered('admin')]).toEqual([
      ['order'],
      ['order', 'orders', 'analyze_list'],
    ]);
    expect((await executor.startRun().call('analyze_list', { tool: 'orders' })).status).toBe('unknown_tool');
  });

  it('ranks groups by an exact sum over every page, for one tool call', async () => {
    const { text, usage } = await analyze({ compute: 'sum', of: 'total', groupBy: 'customer', limit: 2 });
    expect(text).toBe(
      '250 of all 250 rows fit. Only 2 of the 3 groups are shown.\n{"count":250,"groups":3,"rows":[' +
        '{"customer.id":"0","customer.name":"Ann","count":84,"sum":8.4},{"customer.id":"1","customer.name":"Bob","count":83,"sum":8.3}]}',
    );
    expect(usage).toMatchObject({ toolCalls: 1, lookups: 0, pages: 3 });
  });

  it("takes the server's own count, and ignores the page that the model asks for", async () => {
    const { data, sent } = await analyze({
      compute: 'count',
      arguments: { options: { state: 'paid', skip: 20, take: 1 } },
    });
    expect([data, sent]).toEqual([{ count: 200 }, [{ options: { state: 'PAID', take: 100 } }]]);
  });

  it('gives no figure from part of the rows', async () => {
    const { status, data, text } = await analyze({ compute: 'sum', of: 'total' }, { budget: { pages: 2 } });
    expect([status, data]).toEqual(['failed', undefined]);
    expect(text).toContain('Only 200 rows of 250 could be read, so there is no figure.');
  });

  it('names the fields, or the values, that there are', async () => {
    expect((await analyze({ compute: 'sum', of: 'price' })).text).toMatch(
      /no field "price". They have: id, .*total/,
    );
    const { text } = await analyze({
      compute: 'count',
      where: [{ field: 'state', op: 'eq', value: 'unpaid' }],
    });
    expect(text).toContain('The values of state are "OPEN", "PAID".');
  });

  it('reaches neither a private field nor a bound secret', async () => {
    const operations = `query orders($options: Options, $key: String @bind(to: "apiKey")) {
      orders(options: $options, key: $key) { items { id link cost @private } } }`;
    const ask = (args: object) => analyze(args, { bind: { apiKey: 'made-up-key-0123' } }, { operations });
    expect((await ask({ compute: 'max', of: 'cost' })).status).toBe('failed');
    expect((await ask({ limit: 1 })).data).toEqual({ count: 250, rows: [{ id: '0', link: '/?k=[masked]' }] });
    const guess = { compute: 'count', where: [{ field: 'link', op: 'contains', value: 'made' }] };
    expect((await ask(guess)).data).toEqual({ count: 0 });
  });
});

describe("a function tool's own calls", () => {
  const tool = (writes: boolean, execute, rest = {}) =>
    defineTool({ name: 'own', description: 'Does it.', input: z.object({}), writes, execute, ...rest });
  const cancelTwo = async (_args, { call }) =>
    (await Promise.all(['1', '2'].map((id) => call('cancel', { id })))).length;

  it('reads every row as the user, and is partial when it could not', async () => {
    const own = tool(false, async (_args, { rows }) => (await rows('orders')).rows.length);
    const { executor } = await openShop({}, { tools: [own] });
    expect(await executor.startRun().call('own')).toMatchObject({ status: 'ok', data: 250 });
    const short = await executor.startRun({ budget: { pages: 1 } }).call('own');
    expect([short.status, short.text]).toEqual([
      'partial',
      expect.stringContaining('orders was not read in full'),
    ]);
  });

  it('stays inside the role', async () => {
    const own = tool(false, async (_args, { call }) => (await call('orders')).status);
    const { executor } = await openShop({ allow: 'orders: admin' }, { tools: [own] });
    expect((await executor.startRun().call('own')).data).toBe('unknown_tool');
  });

  it('asks about each write, off the clock, and keeps later writes waiting', async () => {
    const { executor, cancelled } = await openShop({}, { tools: [tool(true, cancelTwo)], timeoutMs: 400 });
    const asked: string[] = [];
    const approve = async ({ tool: name }) => {
      if (asked.push(name) === 2) await new Promise((resolve) => setTimeout(resolve, 500));
      return true;
    };
    const run = executor.startRun({ approve });
    const results = await Promise.all([run.call('own'), run.call('cancel', { id: '3' })]);
    expect(results.map(({ status }) => status)).toEqual(['ok', 'ok']);
    expect([asked, cancelled]).toEqual([
      ['own', 'cancel', 'cancel', 'cancel'],
      ['1', '2', '3'],
    ]);
  });

  it.each([
    ['is denied', tool(true, cancelTwo), ({ tool: name }) => name === 'own', 'partial'],
    ['would have to wait', tool(true, cancelTwo), ({ tool: name }) => name === 'own' || 'later', 'partial'],
    ['comes from a tool that does not write', tool(false, cancelTwo), () => true, 'partial'],
    [
      'comes from a preview',
      tool(true, () => 1, { preview: (args, context) => cancelTwo(args, context).then(String) }),
      () => true,
      'ok',
    ],
  ])('sends no write that %s', async (_why, own, approve, status) => {
    const { executor, cancelled } = await openShop({}, { tools: [own] });
    expect([(await executor.startRun({ approve }).call('own')).status, cancelled]).toEqual([status, []]);
  });

  it('is partial when it fails after a write', async () => {
    const own = tool(true, async (_args, { call }) => {
      await call('cancel', { id: '1' });
      throw new ToolError('No mail was sent.');
    });
    const { executor } = await openShop({}, { tools: [own] });
    expect((await executor.startRun({ approve: () => true }).call('own')).status).toBe('partial');
  });
});

it("takes each role's own lists, whichever role used it first", async () => {
  const sdl = 'type Row { id: ID! } type Query { jobs: [Row!]! salaries: [Row!]! }';
  const root = { jobs: [{ id: '1' }], salaries: [{ id: '1' }] };
  const { executor } = await serve(sdl, root, { allow: 'jobs: clerk\nsalaries: payroll' });
  const count = (role, tool) => executor.startRun({ role }).call('analyze_list', { tool, compute: 'count' });
  expect(await count('payroll', 'salaries')).toMatchObject({ data: { count: 1 } });
  expect(await count('clerk', 'jobs')).toMatchObject({ data: { count: 1 } });
  expect((await count('clerk', 'other')).text).not.toContain('salaries');
});
