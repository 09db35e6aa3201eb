// Canned pages, so that the server takes little from the client that is being measured.
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';

const order = (id: number): object => ({
  id: `order-${id}`,
  state: id % 5 === 0 ? 'OPEN' : 'PAID',
  total: ((id * 7919) % 50_000) / 100,
  placedAt: new Date(Date.UTC(2024, 0, 1) + id * 300_000).toISOString(),
  customer: { id: `customer-${id % 997}`, name: `Customer Number ${id % 997}` },
});

const pages = new Map<string, Buffer>();

function page({ count, take, skip = 0 }: { count: number; take: number; skip?: number }): Buffer {
  const items = Array.from({ length: Math.min(take, count - skip) }, (_, at) => order(skip + at));
  return Buffer.from(JSON.stringify({ data: { orders: { totalItems: count, items } } }));
}

const server = createServer((request, response) => {
  void json(request).then((body) => {
    const { variables } = body as { variables: Parameters<typeof page>[0] };
    const key = JSON.stringify(variables);
    if (!pages.has(key)) pages.set(key, page(variables));
    response.setHeader('content-type', 'application/json').end(pages.get(key));
  });
});

server.listen(0, '127.0.0.1', () => process.send?.((server.address() as AddressInfo).port));
process.on('disconnect', () => process.exit());
