import { defineAgent, sequence } from '@movie-agent/agents';
import type { Driver, Executor } from '@movie-agent/runtime';
import { createSchema, createYoga } from 'graphql-yoga';

// The files in 0.1.0/ were made against this API and this team. They stop fitting if either changes.

const SDL = `
  type Query { order(id: ID!): Order, orders(where: OrderFilter): [Order!]! }
  type Mutation { pay(amount: Int!, tenant: ID!): PayPayload! }
  type Order { id: ID!, status: String! }
  type PayPayload { receipt: String, userErrors: [UserError!]! }
  type UserError { field: String, message: String! }
  input OrderFilter { status: String, customer: CustomerFilter }
  input CustomerFilter { name: String, address: AddressFilter }
  input AddressFilter { street: String, country: CountryFilter }
  input CountryFilter { code: String, region: RegionFilter }
  input RegionFilter { name: String }
`;

export const CLERK = { user: 'ana', role: 'clerk', bind: { tenant: 'acme' } };

/** The API, in this process. A parked write is bound to its endpoint, so the URL has no port that changes. */
export function openShop() {
  const payments: { amount: number; tenant: string }[] = [];
  const resolvers = {
    Query: {
      order: (_: unknown, { id }: { id: string }) => ({ id, status: 'shipped' }),
      orders: () => [{ id: '7', status: 'shipped' }],
    },
    Mutation: {
      pay(_: unknown, { amount, tenant }: { amount: number; tenant: string }) {
        if (amount > 100) return { userErrors: [{ field: 'amount', message: 'Over the limit.' }] };
        payments.push({ amount, tenant });
        return { receipt: `paid-${amount}`, userErrors: [] };
      },
    },
  };
  const yoga = createYoga({ schema: createSchema({ typeDefs: SDL, resolvers }), logging: false });
  const fetch: typeof globalThis.fetch = async (url, init) => yoga.fetch(url as string, init ?? {});
  return { payments, connection: { endpoint: 'http://shop.test/graphql', fetch } };
}

export function createTeam(driver: Driver, executor: Executor) {
  const finder = defineAgent({ driver, name: 'finder', tools: ['order'], outputKey: 'found' });
  const payer = defineAgent({ driver, name: 'payer', tools: ['pay'] });
  return sequence({ name: 'team', executor, steps: [finder, payer] });
}
