import { catalogFromSdl } from '@movie-agent/codegen';
import { expect, it } from 'vitest';
import { prepare } from './prepare.ts';

// Model-labelled: mistakes with two readings, each beside its nearest neighbour that has one.
const catalog = catalogFromSdl(`
  scalar Date
  scalar Long
  scalar Decimal
  scalar Cursor
  enum Size { S, ALL }
  input Label { label: String }
  input Match { state: String, size: Size, or: [Match!] }
  input Patch { customerId: ID, note: String }
  input Count { views: Int }
  input Page { first: Int, after: String }
  type Query {
    issues(state: String, not: Label): Int
    tickets(state: String, excludeFilter: Label): Int
    orders(where: Match, q: String, due: Date, cents: Int, ownerId: ID, teamId: String): Int
    parcels(first: Int, after: String, last: Int, before: String, from: Cursor, page: Page): Int
    parcel(id: ID!): Int
  }
  type Mutation {
    emptyFolder(folder: ID!, except: Label!): Int
    updateOrders(filter: Match, set: Patch!): Int
    retag(state: String!, set: Patch!): Int
    updateOrder(id: ID!, patch: Patch, _inc: Count): Int
    edit(cents: Int, total: Long, price: Float, fee: Decimal, version: String, after: String): Int
    link(ownerId: ID, teamId: String, tags: [String!], ids: [ID!], sizes: [Size!]): Int
  }
`);

it.each<[string, unknown, string]>([
  ['issues', { label: 'bug' }, 'at this level'],
  ['tickets', { label: 'bug' }, 'at this level'],
  ['emptyFolder', { folder: 'inbox', label: 'spam' }, 'at this level'],
  ['updateOrders', { filter: { state: 'a' }, customerId: '7', set: { note: 'x' } }, 'at this level'],
  ['updateOrders', { state: 'a', set: { note: 'x' } }, 'at this level'],
  ['retag', { state: 'a', customerId: '7', set: { note: 'x' } }, 'at this level'],
  ['updateOrder', { id: '1', views: 5 }, 'at this level'],
  ['orders', { where: { or: { state: 'a', size: 'S' } } }, 'each alternative'],
  ['orders', { 'where.or.state': 'a', 'where.or.size': 'S' }, 'each alternative'],

  ['edit', { cents: '50.00' }, 'unit'],
  ['edit', { cents: '50.0' }, 'unit'],
  ['edit', '{"cents": 50.0}', 'unit'],
  ['edit', '{"total": 50.00}', 'unit'],
  ['orders', '{"cents": 50.00}', 'unit'],
  ['edit', { price: '1.250' }, 'price'],
  ['edit', { price: '9007199254740993' }, 'price'],
  ['edit', { fee: 0.1 + 0.2 }, 'digits'],
  ['edit', { version: 3.1 }, 'in quotes'],
  ['edit', { version: 3 }, 'in quotes'],
  ['orders', { q: 3.1 }, 'in quotes'],
  ['orders', { q: false }, 'in quotes'],
  ['orders', { due: 0 }, 'in quotes'],
  ...['a; b', 'a | b', 'a and b', 'a\nb', 'none', ' ', false].map((tags): [string, unknown, string] => [
    'link',
    { tags },
    'list',
  ]),
  ['link', { ids: '1 2' }, 'list'],

  ['parcel', { id: 'null' }, 'real id'],
  ['parcel', { id: '' }, 'real id'],
  ['link', { ownerId: 'undefined' }, 'real id'],
  ['link', { teamId: 'None' }, 'real id'],
  ['link', { ids: ['1', 'null'] }, 'real id'],
])('%s refuses %j', (tool, args, words) => {
  expect(prepare(catalog, tool, args)).toEqual({ ok: false, text: expect.stringContaining(words) });
});

it.each<[string, unknown, object, string?]>([
  [
    'orders',
    { state: 'a' },
    { where: { state: 'a' } },
    'Given in the wrong place, and moved to: where.state.',
  ],
  [
    'updateOrder',
    { id: '1', Note: 'x' },
    { id: '1', patch: { note: 'x' } },
    'Given in the wrong place, and moved to: patch.note.',
  ],
  ['orders', { where: { or: { state: 'a' } } }, { where: { or: [{ state: 'a' }] } }],
  ['edit', { cents: '5000', price: '0.125', fee: 19.9 }, { cents: 5000, price: 0.125, fee: '19.9' }],
  ['edit', '{"version": 3.10, "price": 1.250}', { version: '3.10', price: 1.25 }],
  ['edit', { after: '' }, { after: '' }],
  [
    'link',
    { ownerId: 7, teamId: 8, tags: 'film noir', sizes: 'all' },
    { ownerId: '7', teamId: '8', tags: ['film noir'], sizes: ['ALL'] },
  ],
  ['parcels', { after: 'none', before: ' ' }, {}, 'Ignored for having no value: after, before.'],
  ['parcels', { after: '', before: 'null' }, {}, 'Ignored for having no value: after, before.'],
  [
    'parcels',
    { from: '', page: { after: 'None' } },
    { page: {} },
    'Ignored for having no value: from, page.after.',
  ],
  [
    'orders',
    { ownerId: 'null', teamId: 'null', q: 'null' },
    { q: 'null' },
    'Ignored for having no value: ownerId, teamId.',
  ],
])('%s takes %j', (tool, args, variables, notice) => {
  expect(prepare(catalog, tool, args)).toEqual({ ok: true, variables, repairs: expect.any(Array), notice });
});
