import { createExecutor, memoryStore, type RunEvent } from '@movie-agent/runtime';
import { describe, expect, it } from 'vitest';
import { serve } from './served.ts';

const TYPES = `
  type Order { id: ID! code: String }
  type Edge { cursor: String! node: Order }
  type PageInfo { hasNextPage: Boolean! endCursor: String }
  type OrderConnection { edges: [Edge!]! pageInfo: PageInfo! }
  type Counted { items: [Order!]! totalItems: Int! }
  type Tokened { items: [Order!]! nextToken: String }
  input Options { take: Int skip: Int code: String }
  input Paginate { page: Int limit: Int }
  input Nested { paginate: Paginate }`;

const ordersOf = (count: number) =>
  Array.from({ length: count }, (_, at) => ({ id: `${at}`, code: `c${at}` }));

/** Each style's field, and its resolver over `all`. `cut` gives a page within the server's cap. */
const STYLES = {
  connection: [
    '(first: Int, after: String, last: Int, before: String): OrderConnection!',
    ({ first, after = '-1' }, cut, all) => {
      const page = cut(Number(after) + 1, first);
      const pageInfo = { hasNextPage: page.at(-1) !== all.at(-1), endCursor: page.at(-1)?.id };
      return { edges: page.map((node) => ({ node, cursor: node.id })), pageInfo };
    },
  ],
  token: [
    '(limit: Int, nextToken: String): Tokened!',
    ({ limit, nextToken = '0' }, cut, all) => {
      const items = cut(Number(nextToken), limit);
      const next = Number(nextToken) + items.length;
      return { items, nextToken: next < all.length ? `${next}` : null };
    },
  ],
  'last id': [
    '(limit: Int, startingAfter: ID): [Order!]!',
    ({ limit, startingAfter = -1 }, cut) => cut(Number(startingAfter) + 1, limit),
  ],
  offset: ['(limit: Int, offset: Int): [Order!]!', ({ limit, offset = 0 }, cut) => cut(offset, limit)],
  'required offset': [
    '(limit: Int!, offset: Int!): [Order!]!',
    ({ limit, offset }, cut) => cut(offset, limit),
  ],
  'pages from 1': [
    '(perPage: Int, page: Int): [Order!]!',
    ({ perPage, page = 1 }, cut) => cut((page - 1) * perPage, perPage),
  ],
  'pages from 0': ['(size: Int, page: Int): [Order!]!', ({ size, page = 0 }, cut) => cut(page * size, size)],
  'required pages from 1': [
    '(perPage: Int, page: Int!): [Order!]!',
    ({ perPage, page }, cut) => (page < 1 ? new Error('No such page') : cut((page - 1) * perPage, perPage)),
  ],
  'an input object': [
    '(options: Options): Counted!',
    ({ options: { skip = 0, take } }, cut, all) => ({ items: cut(skip, take), totalItems: all.length }),
  ],
  'two input objects': [
    '(options: Nested): Counted!',
    (
      {
        options: {
          paginate: { page = 1, limit },
        },
      },
      cut,
      all,
    ) => ({ items: cut((page - 1) * limit, limit), totalItems: all.length }),
  ],
} as const;

const serveOrders = (field: string, orders: (args: never) => unknown, ...rest: [object?, object?]) =>
  serve(`${TYPES} type Query { orders${field} }`, { orders }, ...rest);

describe.each(Object.entries(STYLES))('paging by %s', (_style, [field, resolve]) => {
  it.each([
    [0, 100],
    [1, 100],
    [100, 100],
    [237, 100],
    [237, 30],
  ])('reads %i rows from a server that gives at most %i', async (count, cap) => {
    const all = ordersOf(count);
    const cut = (from: number, size: number) => all.slice(from, from + Math.min(size, cap));
    const { executor } = await serveOrders(field, (args) => resolve(args, cut, all));
    const run = executor.startRun();
    const { rows, complete } = await run.rows('orders');
    expect({ rows, complete }).toEqual({ rows: all, complete: true });
    expect(run.usage.toolCalls).toBe(0);
  });
});

describe('a list that cannot be read to its end', () => {
  const all = ordersOf(250);
  const byOffset = ({ limit, offset = 0 }) => all.slice(offset, offset + limit);
  const [OFFSET] = STYLES.offset;

  it('stops at a server that ignores the offset', async () => {
    const { executor } = await serveOrders(OFFSET, ({ limit }) => all.slice(0, limit));
    expect(await executor.startRun().rows('orders')).toMatchObject({
      rows: all.slice(0, 100),
      complete: false,
      stopped: { reason: 'stuck' },
    });
  });

  it('stops at a cursor that comes again', async () => {
    const { executor, sent } = await serveOrders(STYLES.token[0], () => ({
      items: all.slice(0, 3),
      nextToken: 'same',
    }));
    expect(await executor.startRun().rows('orders')).toMatchObject({
      rows: all.slice(0, 3),
      complete: false,
    });
    expect(sent()).toHaveLength(2);
  });

  it('notices a row that was skipped because another was deleted', async () => {
    const left = [...all];
    const { executor } = await serveOrders(
      STYLES['an input object'][0],
      ({ options: { skip = 0, take } }) => {
        if (skip === 100) left.shift();
        return { items: left.slice(skip, skip + take), totalItems: left.length };
      },
    );
    expect((await executor.startRun().rows('orders')).stopped?.reason).toBe('rows-missing');
  });

  it('keeps to the budget of pages, across runs that share an id', async () => {
    const { executor } = await serveOrders(OFFSET, byOffset, {}, { store: memoryStore() });
    const start = () => executor.startRun({ id: 'r', user: 'ann', budget: { pages: 2 } });
    expect(await start().rows('orders')).toMatchObject({
      rows: all.slice(0, 200),
      stopped: { reason: 'over-budget', text: 'The budget for pages (2) is used up.' },
    });
    expect((await start().rows('orders')).rows).toEqual([]);
  });

  it('keeps to maxRows', async () => {
    const { executor } = await serveOrders(OFFSET, byOffset);
    expect(await executor.startRun().rows('orders', {}, { maxRows: 120 })).toMatchObject({
      rows: all.slice(0, 120),
      complete: false,
    });
    expect((await executor.startRun().rows('orders', {}, { maxRows: 250 })).complete).toBe(true);
  });

  it('says that a size written into the operation may hide rows', async () => {
    const { executor } = await serveOrders(OFFSET, byOffset, {
      operations: 'query some { orders(limit: 7) { id } }',
    });
    expect((await executor.startRun().rows('some')).stopped?.reason).toBe('no-paging');
  });

  it('gives the error of a page that failed, and the rows before it', async () => {
    const { executor } = await serveOrders(OFFSET, (args: { limit: number; offset?: number }) =>
      args.offset ? new Error('Too deep') : byOffset(args),
    );
    const { rows, stopped } = await executor.startRun().rows('orders');
    expect([rows.length, stopped?.reason, stopped?.errors?.[0]?.message]).toEqual([
      100,
      'failed',
      'Too deep',
    ]);
  });

  it('asks for smaller pages when the server refuses the first', async () => {
    const { executor } = await serveOrders(OFFSET, (args: { limit: number }) =>
      args.limit > 50 ? new Error('At most 50') : byOffset(args),
    );
    expect(await executor.startRun().rows('orders')).toEqual({ rows: all, complete: true });
  });

  it('asks again for more of a list that takes only a size', async () => {
    const { executor } = await serveOrders('(limit: Int): [Order!]!', ({ limit }) =>
      all.slice(0, Math.min(limit, 237)),
    );
    expect(await executor.startRun().rows('orders')).toEqual({ rows: all.slice(0, 237), complete: true });
  });
});

describe('guards', () => {
  const sdl = `${TYPES} type Query { orders(tenant: ID, options: Options): Counted! order(id: ID!): Order }`;
  const root = { orders: () => ({ items: ordersOf(2), totalItems: 2 }) };
  const sources = {
    operations: `
      query mine($tenant: ID @bind, $n: Int, $from: Int, $code: String) { list: orders(tenant: $tenant, options: { take: $n, skip: $from, code: $code }) { all: totalItems items { id } } }
      query guarded @approval { orders { items { id } } }`,
    allow: 'mine\nguarded\norder\norders: admin',
  };

  it('binds, repairs and leaves one pair of events', async () => {
    const events: RunEvent[] = [];
    const { executor, sent } = await serve(sdl, root, sources);
    const run = executor.startRun({ bind: { tenant: 't1' }, onEvent: (event) => events.push(event) });
    expect(await run.rows('mine', '{"Code": "c"}')).toEqual({
      rows: [{ id: '0' }, { id: '1' }],
      complete: true,
      total: 2,
    });
    expect(sent()).toEqual([{ code: 'c', n: 100, tenant: 't1' }]);
    expect(events).toMatchObject([{ type: 'tool-start' }, { type: 'tool-end', tool: 'mine', status: 'ok' }]);
  });

  it.each([
    ['orders', 'No tool named "orders"'],
    ['guarded', 'guarded needs approval for each call'],
    ['order', 'order gives no list of rows'],
    ['mine', 'mine needs the application to set bind.tenant'],
  ])('sends nothing for %s', async (name, text) => {
    const { executor, sent } = await serve(sdl, root, sources);
    const { complete, stopped } = await executor.startRun({ approve: () => true }).rows(name);
    expect([complete, sent()]).toEqual([false, []]);
    expect(stopped?.text).toContain(text);
  });

  it('refuses a catalog of format 1', async () => {
    const { catalog } = await serve(sdl, root);
    const tools = catalog.tools.map(({ rows: _rows, ...tool }) => tool);
    const run = createExecutor({ catalog: { ...catalog, tools, formatVersion: 1 } }).startRun();
    expect((await run.rows('orders')).stopped?.text).toContain('must be generated again');
  });

  it('sends a page size inside an input object, beside the filter', async () => {
    const { executor, sent } = await serve(sdl, root);
    await executor.startRun().call('orders', { options: { code: 'c' } });
    expect(sent()).toEqual([{ options: { code: 'c', take: 20 } }]);
  });
});

describe('one page of a list', () => {
  const firstLine = async (style: keyof typeof STYLES, count: number, args = {}) => {
    const [field, resolve] = STYLES[style];
    const all = ordersOf(count);
    const { executor } = await serveOrders(field, (given) =>
      resolve(given, (from, size) => all.slice(from, from + Math.min(size, 50)), all),
    );
    return (await executor.startRun().call('orders', args)).text.split('\n')[0];
  };
  const note = (extent: string) =>
    `Not the whole list: ${extent} To count, total or rank all of them, call analyze_list.`;

  it.each([
    ['an input object', 137, {}, 'there are 137 rows in all, and this page has 20.'],
    ['connection', 137, {}, 'this page has 20 rows, and there are more.'],
    ['offset', 137, {}, 'this page has 20 rows, and there may be more.'],
    ['offset', 137, { limit: 1000 }, 'this page has 50 rows, and there may be more.'],
    ['offset', 137, { offset: 130 }, 'this page has 7 rows, and others come before it.'],
    ['token', 137, { limit: 3 }, 'this page has 3 rows, and there may be more.'],
  ] as const)('says first that it goes on: %s, %i rows, %j', async (style, count, args, extent) => {
    expect(await firstLine(style, count, args)).toBe(note(extent));
  });

  it.each([
    ['an input object', 20],
    ['connection', 20],
    ['offset', 7],
    ['token', 7],
  ] as const)('says nothing of a whole list: %s', async (style, count) => {
    expect(await firstLine(style, count)).toMatch(/^\{/);
  });

  it('names a list inside the rows that goes on', async () => {
    const sdl = `${TYPES} type Customer { id: ID! name: String orders(options: Options): Counted! } type Query { customers: [Customer!]! }`;
    const operations =
      'query customers { customers { id orders(options: { take: 2 }) { totalItems items { id } } } }';
    const textFor = async (totalItems: number) => {
      const customers = () => [{ id: 1, orders: { items: ordersOf(2), totalItems } }];
      return (await (await serve(sdl, { customers }, { operations })).executor.startRun().call('customers'))
        .text;
    };
    expect(await textFor(3)).toMatch(
      /^Not the whole list: customers.orders may have more rows than are shown\./,
    );
    expect(await textFor(2)).toMatch(/^\{/);
  });

  it('says so under a catalog of format 1 too', async () => {
    const { catalog } = await serveOrders(STYLES.offset[0], () => []);
    const tools = catalog.tools.map(({ rows: _rows, ...tool }) => tool);
    const fetch = async () => Response.json({ data: { orders: ordersOf(20) } });
    const executor = createExecutor({
      catalog: { ...catalog, tools, formatVersion: 1 },
      endpoint: 'http://127.0.0.1/',
      fetch,
    });
    expect((await executor.startRun().call('orders')).text).toMatch(
      /^Not the whole list: .* page with offset\.\n/,
    );
  });
});
