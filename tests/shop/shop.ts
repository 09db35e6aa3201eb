import { once } from 'node:events';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { catalogFromSdl } from '@movie-agent/codegen';
import { createExecutor, memoryStore } from '@movie-agent/runtime';
import { buildSchema, graphql } from 'graphql';
import { afterAll, afterEach, beforeEach } from 'vitest';
import { SHOP_WITH_TILL } from './schema.ts';

const ORDER = 'query order($id: ID!) { order(id: $id) { id type } }';

export function shopCatalog(extraOperations = '') {
  return catalogFromSdl(SHOP_WITH_TILL, {
    operations: `
      ${ORDER}
      query salaries @approval { payroll }
      mutation refund($id: ID!, $tenant: ID! @bind) { refund(id: $id, tenant: $tenant) }
      ${extraOperations}`,
    allow: 'order\norders\npay: clerk, admin\nrefund: clerk, admin\nsalaries: admin',
  });
}

export interface Received {
  query: string;
  variables: Record<string, unknown>;
  authorization?: string;
}

/** A server that keeps what it is sent. When `answer` gives nothing, the connection is reset. */
export async function startShop(answer: (request: Received) => unknown = () => ({ data: { done: 'yes' } })) {
  const received: Received[] = [];
  const server = createServer((request, response) => {
    json(request)
      .then(async (body) => {
        const entry = { ...(body as Received), authorization: request.headers.authorization };
        received.push(entry);
        const reply = await answer(entry);
        if (!reply) return void request.socket.resetAndDestroy();
        response.setHeader('content-type', 'application/json').end(JSON.stringify(reply));
      })
      .catch(() => response.destroy());
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    received,
    endpoint: `http://127.0.0.1:${(server.address() as { port: number }).port}/graphql`,
    async [Symbol.asyncDispose]() {
      server.closeAllConnections();
      await server[Symbol.asyncDispose]();
    },
  };
}

/** The shop with real resolvers, and an executor for it. `shop.seen` lists what they ran in this test. */
export async function openShop() {
  const shop = { seen: [], writes: [], beforeAnswer: async (_id) => {} };
  const answer = async (field, args) => {
    shop.seen.push({ field, ...args });
    await shop.beforeAnswer(args.id);
    return { id: args.id, type: `parcel-${args.id}` };
  };
  const rootValue = {
    order: (args) => answer('order', args),
    ordersIn: async (args) => [await answer('orders', args)].slice(1),
    payroll: async (args) => (await answer('ledger', args)).type,
    cancelOrder(args) {
      shop.writes.push(args.id);
      return answer('cancelOrder', args);
    },
  };
  const schema = buildSchema(SHOP_WITH_TILL);
  const server = await startShop(({ query, variables }) =>
    graphql({ schema, source: query, variableValues: variables, rootValue }),
  );
  const catalog = catalogFromSdl(SHOP_WITH_TILL, {
    operations: `
      ${ORDER}
      query orders($state: State, $limit: Int) { orders: ordersIn(state: $state, limit: $limit) { id type } }
      query ledger { ledger: payroll }
      mutation cancelOrder($id: ID!) { cancelOrder(id: $id) { id type } }`,
    allow: 'order\norders\ncancelOrder\nledger: admin',
  });
  const executor = createExecutor({ catalog, endpoint: server.endpoint, store: memoryStore() });
  beforeEach(() => void Object.assign(shop, { seen: [], writes: [], beforeAnswer: async () => {} }));
  // A later test that asked for the same write would join it.
  afterEach(async () => {
    const open = await executor.approvals.list({ states: ['pending', 'approved'] });
    for (const { id } of open) await executor.approvals.decide(id, false);
  });
  afterAll(async () => {
    await executor.close();
    await server[Symbol.asyncDispose]();
  });
  return { shop, executor };
}
