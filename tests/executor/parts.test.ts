import { catalogFromSdl } from '@movie-agent/codegen';
import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { serve } from './served.ts';

const SDL = `
  type Product { id: ID! name: String! }
  type Line { id: ID! description: String! quantity: Int! product: Product! }
  type Order { id: ID! number: String! paid: Boolean! lines: [Line!]! }
  type OrderPage { items: [Order!]! totalCount: Int! }
  type Query { orders(limit: Int, offset: Int, paid: Boolean): OrderPage! products: [Product!]! }
  type Mutation { removeLine(lineId: ID!): Line returnLine(orderId: ID!, lineId: ID!): Order }`;
const products = [{ id: 'p1', name: 'Rope' }];
const SERVER_CAP = 3;

async function shopOf(quantities) {
  const orders = quantities.map((some, at) => ({
    id: `o${at}`,
    number: `SO-${at}`,
    paid: at % 2 === 0,
    lines: some.map((quantity, line) => ({
      id: `l${at}_${line}`,
      description: 'Rope',
      quantity,
      product: products[0],
    })),
  }));
  const removed = [];
  const { executor, catalog } = await serve(SDL, {
    products,
    orders: ({ limit, offset = 0 }) => ({
      items: orders.slice(offset, offset + Math.min(limit, SERVER_CAP)),
      totalCount: orders.length,
    }),
    returnLine: ({ lineId }) => removed.push(lineId) && orders[0],
    removeLine: ({ lineId }) => removed.push(lineId) && orders[0].lines[0],
  });
  return { run: executor.startRun({ approve: () => true }), catalog, removed };
}

it('counts and sums the lines of every order, however the pages fall', async () => {
  const lines = fc.array(fc.array(fc.integer({ min: 1, max: 9 }), { maxLength: 4 }), { maxLength: 10 });
  const property = fc.asyncProperty(lines, async (quantities) => {
    const { run } = await shopOf(quantities);
    const counted = await run.call('analyze_list', { tool: 'orders_lines', compute: 'count' });
    expect(counted.data).toEqual({ count: quantities.flat().length });
    const where = [{ field: 'order.paid', op: 'eq', value: true }];
    const paid = await run.call('analyze_list', {
      tool: 'orders_lines',
      where,
      compute: 'sum',
      of: 'quantity',
    });
    const expected = quantities.filter((_, at) => at % 2 === 0).flat();
    expect(paid.data.sum).toBe(expected.reduce((sum, each) => sum + each, 0));
  });
  await fc.assert(property, { seed: 11, numRuns: 15 });
});

it("takes no filter of the orders, which would pass for the lines' own", async () => {
  const { catalog } = await shopOf([]);
  const { variables } = catalog.tools.find(({ name }) => name === 'orders_lines');
  expect(Object.keys(variables)).toEqual(['limit', 'offset']);
});

it('changes a line that is described by its order', async () => {
  const { run, removed } = await shopOf([[1], [], [], [], [2, 3]]);
  const where = [
    { field: 'order.number', op: 'eq', value: 'SO-4' },
    { field: 'quantity', op: 'eq', value: 3 },
  ];
  await run.call('removeLine', { lineId: { where } }, { fromModel: true });
  expect(removed).toEqual(['l4_1']);
});

it('looks for a line only in the order that the same call names', async () => {
  const { run, removed } = await shopOf([[1], [], [2]]);
  const returnFrom = (orderId) => run.call('returnLine', { orderId, lineId: 'Rope' }, { fromModel: true });
  expect((await returnFrom('SO-1')).status).toBe('invalid');
  await returnFrom('SO-2');
  expect(removed).toEqual(['l2_0']);
});

it('says of a page that it counts orders', async () => {
  const { run } = await shopOf([[1, 2], [3]]);
  expect((await run.call('orders_lines', { limit: 1 })).text).toContain('there are 2 order records in all');
});

const ORDERS = `
  type Line { id: ID! cost: Int! }
  type Order { id: ID! number: String! total: Int! lines: [Line!]! }
  type Query { orders: [Order!]! order(id: ID!): Order }`;

it.each([
  'query order($id: ID!) { order(id: $id) { id lines { id cost @private } } }',
  'query order($id: ID!) @approval { order(id: $id) { id lines { id cost } } }',
  'query orders_lines { orders { id number lines @private { id } } }',
  'query orders_lines { orders { id total lines { id } } }',
])('gives no rows of lines beside %s', (operation) => {
  const { tools } = catalogFromSdl(ORDERS, { all: true, operations: operation });
  expect(tools.filter(({ rows }) => rows?.parts)).toEqual([]);
});

it.each([
  [
    'without an owner of their own',
    'type User { id: ID! email: String! }',
    'members: [User!]!',
    'orders: [Order!]!',
  ],
  [
    'of the open owners',
    'type Note { id: ID! }',
    'notes: [Note!]!',
    'orders(open: Boolean = true): [Order!]!',
  ],
  ['shared among owners', 'type Tag { id: ID! name: String! }', 'tags: [Tag!]!', 'orders: [Order!]!'],
  ['cut to a default size', 'type Note { id: ID! }', 'notes(first: Int = 5): [Note!]!', 'orders: [Order!]!'],
  ['in two lists', 'type Note { id: ID! }', 'notes: [Note!]! newNotes: [Note!]!', 'orders: [Order!]!'],
  ['of only some owners', 'type Note { id: ID! }', 'notes: [Note!]!', 'overdueOrders: [Order!]!'],
  [
    'listed with their owners',
    'type Note { id: ID! order: Order! }',
    'notes: [Note!]!',
    'orders: [Order!]! notes: [Note!]!',
  ],
])('makes no such tool for records that are %s', (_, type, field, queries) => {
  const { tools } = catalogFromSdl(`${type} type Order { id: ID! ${field} } type Query { ${queries} }`);
  expect(tools.filter(({ rows }) => rows?.parts)).toEqual([]);
});

const BANDS = `
  type Pupil { id: ID! name: String! email: String! bands: [Band!]! }
  type Band { id: ID! name: String! members: [Pupil!]! }
  type Query { pupils: [Pupil!]! bands: [Band!]! }`;

it('lists the members of each record, and finds none of them by that list', () => {
  const { tools } = catalogFromSdl(BANDS);
  expect(tools.map(({ name }) => name).sort()).toEqual(['bands', 'bands_members', 'pupils']);
  const members = tools.find(({ name }) => name === 'bands_members');
  expect(members.rows.fields).toHaveProperty(['band.name']);
  expect(members.finds).toBeUndefined();
});

it.each(['pupils', 'bands'])('lists no members where the author has chosen the fields of %s', (list) => {
  const { tools } = catalogFromSdl(BANDS, { all: true, operations: `query ${list} { ${list} { id name } }` });
  expect(tools.map(({ name }) => name).sort()).toEqual(['bands', 'pupils']);
});
