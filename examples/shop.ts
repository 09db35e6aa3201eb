// The API that docs/tutorial.md and docs/guides use. It needs only `graphql`, so it can be copied into any project.
import { createServer, type IncomingMessage } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';
import { buildSchema, graphql, type ExecutionResult } from 'graphql';

const schema = buildSchema(`
  enum OrderState { OPEN SHIPPED CANCELLED }

  type Customer { id: ID!, name: String!, email: String!, birthDate: String! }
  type Order {
    id: ID!
    code: String!
    state: OrderState!
    total: Int!
    refunded: Int!
    customer: Customer!
    changedBy: String
  }

  type Query {
    "Lists the customers."
    customers: [Customer!]!
    "Gets one order."
    order(id: ID!): Order
    "Lists the orders, oldest first."
    orders(state: OrderState, customerId: ID, limit: Int, offset: Int): [Order!]!
  }

  type Mutation {
    "Cancels an open order."
    cancelOrder(id: ID!): Order!
    "Refunds part or all of an order."
    refundOrder(id: ID!, amount: Int!): Order!
  }
`);

const customers = [
  { id: 'c1', name: 'Ada Okafor', email: 'ada@example.com', birthDate: '1985-03-14' },
  { id: 'c2', name: 'Bruno Silva', email: 'bruno@example.com', birthDate: '1992-11-02' },
  { id: 'c3', name: 'Chen Wei', email: 'chen@example.com', birthDate: '1978-07-29' },
];

const orders = Array.from({ length: 250 }, (_, index) => ({
  id: String(index + 1),
  code: `WEB-${index + 1}`,
  state: index < 10 ? 'OPEN' : 'SHIPPED',
  total: 20 + ((index * 37) % 180),
  refunded: 0,
  customer: customers[index % customers.length],
  changedBy: null as string | null,
}));

type Order = (typeof orders)[number];

interface Filter {
  state?: string;
  customerId?: string;
  limit?: number;
  offset?: number;
}

function findOrder(id: string): Order {
  const order = orders.find((each) => each.id === id);
  if (!order) throw new Error(`There is no order ${id}.`);
  return order;
}

const rootValue = {
  customers: () => customers,
  order: ({ id }: { id: string }) => findOrder(id),
  orders: ({ state, customerId, limit, offset }: Filter) =>
    orders
      .filter((order) => !state || order.state === state)
      .filter((order) => !customerId || order.customer?.id === customerId)
      .slice(offset ?? 0)
      .slice(0, limit ?? 20),
  cancelOrder({ id }: { id: string }, { user }: { user: string }) {
    const order = findOrder(id);
    if (order.state !== 'OPEN') throw new Error(`Order ${id} is not open.`);
    return Object.assign(order, { state: 'CANCELLED', changedBy: user });
  },
  refundOrder({ id, amount }: { id: string; amount: number }, { user }: { user: string }) {
    const order = findOrder(id);
    const left = order.total - order.refunded;
    if (amount < 1 || amount > left) throw new Error(`A refund of order ${id} must be from 1 to ${left}.`);
    return Object.assign(order, { refunded: order.refunded + amount, changedBy: user });
  },
};

async function answer(request: IncomingMessage): Promise<ExecutionResult> {
  const { query, variables } = (await json(request)) as {
    query: string;
    variables?: Record<string, unknown>;
  };
  // A sample needs no login: the bearer token is taken as its user's name.
  const user = request.headers.authorization?.replace(/^Bearer /, '') ?? 'guest';
  return graphql({ schema, rootValue, source: query, variableValues: variables, contextValue: { user } });
}

const server = createServer((request, response) => {
  response.setHeader('content-type', 'application/json');
  answer(request).then(
    (result) => response.end(JSON.stringify(result)),
    () => response.writeHead(400).end('{"errors":[{"message":"POST a GraphQL request as JSON."}]}'),
  );
});

server.listen(Number(process.env['PORT'] ?? 5050), '127.0.0.1', () => {
  const { port } = server.address() as AddressInfo;
  console.log(`The shop is at http://127.0.0.1:${port}/graphql`);
});
