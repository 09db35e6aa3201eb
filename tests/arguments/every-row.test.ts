import { catalogFromSdl } from '@movie-agent/codegen';
import type { Catalog } from '@movie-agent/runtime';
import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { readCatalog } from '../../packages/runtime/src/catalog/read-catalog.ts';
import { prepare } from './prepare.ts';

const SDL = `
  scalar JSON
  enum State { OPEN, PAID, SENT }
  input Text { _eq: String, _like: String }
  input Key { _eq: Int }
  input orders_bool_exp { id: Key, owner: Text, note: Text, _and: [orders_bool_exp!] }
  input Patch { note: String }
  input Update { where: orders_bool_exp!, _set: Patch }
  input Conflict { where: orders_bool_exp }
  input Envelope { filter: orders_bool_exp, set: Patch, clientMutationId: String }
  input Unique { id: ID, code: String }
  input View { name: String, filter: orders_bool_exp }
  type Order { id: ID!, lines(where: orders_bool_exp): [Order!] }
  type Orders { deleteMany(where: orders_bool_exp): Int }
  type Query { orders(where: orders_bool_exp): Int }
  type Mutation {
    deleteMany(where: JSON): Int
    delete_orders(where: orders_bool_exp!): Order
    update_orders_many(updates: [Update!]!): Int
    updateOrder(input: Envelope!): Int
    markPaid(rows: orders_bool_exp, notify: Boolean): Int
    assignOrders(where: orders_bool_exp, ownerId: ID!): Int
    archiveOrders(ids: [ID!], filter: orders_bool_exp): Int
    cancelOrders(state: State, noteContains: String, reason: String, includeDrafts: Boolean = false): Int
    updateOrders(state: State, patch: Patch!): Int
    deleteOrder(where: Unique!): Int
    refundOrders(state: State, ids: [ID!]): Int
    approve(input: orders_bool_exp!): Int
    setTags(tags: [String!]): Int
    deleteAllDrafts(reason: String): Int
    insert_orders(objects: [Patch!]!, on_conflict: Conflict): Int
    createView(input: View!): Int
    updateView(id: ID!, filter: orders_bool_exp): Int
    updateTodo(input: Patch!, condition: orders_bool_exp): Int
    updateSettings(locale: String, input: Patch!): Int
    orders: Orders
  }`;
const OPERATIONS = `
  mutation byOwner($owner: String) { delete_orders(where: { owner: { _eq: $owner } }) { id } }
  mutation byNote($text: String!) { gone: delete_orders(where: { note: { _like: $text } }) { id } }
  mutation mine($me: String! @bind, $also: orders_bool_exp!) {
    delete_orders(where: { _and: [{ owner: { _eq: $me } }, $also] }) { id }
  }
  mutation drafts($owner: String) { delete_orders(where: { note: { _eq: "a ) } \\" $b" }, owner: { _eq: $owner } }) { id } }
  mutation defaulted($w: orders_bool_exp! = { id: { _eq: 1 } }) { delete_orders(where: $w) { id } }
  mutation one($id: Int!, $w: orders_bool_exp) { delete_orders(where: { id: { _eq: $id } }) { lines(where: $w) { id } } }
  mutation grouped($w: orders_bool_exp) { orders { deleteMany(where: $w) } }
  mutation wipe { delete_orders(where: {}) { id } }`;

const withOperations = (operations: string): Catalog => catalogFromSdl(SDL, { operations });
const generated = catalogFromSdl(SDL, { clearable: true });
const written = withOperations(OPERATIONS);
const catalog = { ...generated, tools: [...generated.tools, ...written.tools] };

function isRefused(from: Catalog, tool: string, args: unknown): boolean {
  const prepared = prepare(from, tool, args);
  if (!prepared.ok) expect(prepared.text).toContain('matches every row');
  return !prepared.ok;
}
const matchesAll = (where: unknown): boolean => isRefused(catalog, 'deleteMany', { where });

describe('which input is a filter', () => {
  const real = { id: { _eq: 1 } };

  it.each<[string, object]>([
    ['deleteMany', {}],
    ['delete_orders', { id: {} }],
    ['update_orders_many', { updates: [{ where: real }, { where: {} }] }],
    ['updateOrder', { set: { note: 'x' } }],
    ['markPaid', { notify: true }],
    ['assignOrders', { ownerId: '1' }],
    ['archiveOrders', { ids: [] }],
    ['cancelOrders', { reason: 'late', noteContains: '' }],
    ['updateOrders', { patch: { note: 'x' } }],
    ['deleteOrder', { where: {} }],
    ['refundOrders', {}],
    ['approve', { id: {} }],
    ['byOwner', {}],
    ['byNote', { text: '%' }],
    ['grouped', {}],
  ])('%s refuses %j', (tool, args) => expect(isRefused(catalog, tool, args)).toBe(true));

  it.each<[string, object]>([
    ['update_orders_many', { updates: [{ where: real }] }],
    ['updateOrder', { filter: real }],
    ['archiveOrders', { ids: ['1'] }],
    ['cancelOrders', { state: 'OPEN' }],
    ['deleteOrder', { code: 'ALL' }],
    ['deleteAllDrafts', {}],
    ['setTags', { tags: [] }],
    ['insert_orders', { objects: [], on_conflict: { where: {} } }],
    ['createView', { name: 'Everything', filter: {} }],
    ['updateView', { id: '1' }],
    ['updateTodo', { input: { note: 'x' } }],
    ['updateSettings', { input: { note: 'x' } }],
    ['byOwner', { owner: '' }],
    ['mine', { also: {} }],
    ['drafts', {}],
    ['defaulted', {}],
    ['one', { id: 1, w: {} }],
    ['wipe', {}],
  ])('%s takes %j', (tool, args) => expect(isRefused(catalog, tool, args)).toBe(false));

  it('finds the same filters in a catalog of format 1', () => {
    const tools = catalog.tools.map((tool) => ({ ...tool, filters: undefined }));
    const migrated = readCatalog({ ...catalog, formatVersion: 1, tools });
    expect(migrated.tools.map(({ filters }) => filters)).toEqual(catalog.tools.map(({ filters }) => filters));
  });

  it('names the inputs that the model should fill', () => {
    expect(prepare(catalog, 'archiveOrders', {})).toMatchObject({
      text: expect.stringContaining('say in filter or ids which rows to change'),
    });
  });
});

describe('the author allows every row', () => {
  it('with a directive, which is not sent', () => {
    const allowed = withOperations(
      'mutation wipe($w: orders_bool_exp!) @allRows { delete_orders(where: $w) { id } }',
    );
    expect(prepare(allowed, 'wipe', {})).toMatchObject({ ok: true, variables: { w: {} } });
    expect(allowed.tools[0]?.document).not.toContain('@');
  });

  it('by name, for that tool alone', () => {
    const allowed = catalogFromSdl(SDL, { allRows: ['deleteMany'] });
    expect([isRefused(allowed, 'deleteMany', {}), isRefused(allowed, 'markPaid', {})]).toEqual([false, true]);
    expect(() => catalogFromSdl(SDL, { allRows: ['deleteMani'] })).toThrow(/no mutation tool.*deleteMany/);
  });
});

describe('spellings', () => {
  it.each<unknown>([
    null,
    '{}',
    [],
    { _or: [{ id: { _eq: 1 } }, {}] },
    { _not: { id: { _in: [] } } },
    { _not: { _or: [] } },
    { note: { _ilike: '%%' } },
    { note: { _iregex: '^.*$' } },
    { note: { _gte: '' } },
    { id: { _is_null: false } },
    { id: { _gt: 0 } },
    { id: { _neq: '00000000-0000-0000-0000-000000000000' } },
    { AND: [], OR: [], NOT: [] },
    { NOT: {} },
    { note: { contains: '', mode: 'insensitive' } },
    { note: { contains: '  ' } },
    { search: ' ' },
    { note: { not: { in: [] } } },
    { note: { equals: null } },
    { id: { not: '' } },
    { id: { gte: '1' } },
    { tags: { hasEvery: [] } },
    { lines: { every: {} } },
    { lines: { none: { id: { in: [] } } } },
    { owner: { is: {} } },
    { matches: {}, search: { _like: '%' }, meta: { _contains: {} } },
    { state: { in: ['OPEN', 'PAID', 'SENT'] } },
    { OR: [{ paid: true }, { paid: { equals: false } }] },
    { or: [{ note: { isNull: true } }, { note: { isNull: false } }] },
    { note: { includesInsensitive: '' }, id: { notIn: [] } },
    { or: [{ total: { greaterThan: 5 } }, { total: { lessThanOrEqualTo: 9 } }] },
    { note: { containsi: '' }, id: { notNull: true } },
    { or: [{ note: { contains: 'a' } }, { note: { notContains: 'a' } }] },
    { note_starts_with: '', id_not_in: [] },
    { _id: { $exists: true }, state: { $nin: [] } },
    { state: 'ALL', note: '*', ids: [] },
    [{ field: 'note', operator: 'CONTAINS', value: '' }],
  ])('refuses %j', (where) => expect(matchesAll(where)).toBe(true));

  it.each<unknown>([
    { id: 0 },
    { paid: false },
    { note: { _eq: '' } },
    { note: { not: '' } },
    { note: { _like: 'a%' } },
    { note: { _nlike: '%' } },
    { note: { _regex: '^a' } },
    { id: { _gt: 1 } },
    { id: { _in: [] } },
    { id: { notIn: [1] } },
    { total: { _gt: 0 } },
    { deletedAt: { _is_null: false } },
    { AND: [{}, { id: 1 }], OR: [] },
    { state: { in: ['OPEN', 'PAID'] } },
    { lines: { none: {} } },
    { lines: { every: { paid: true } } },
    { loggedIn: true },
    { meta: { equals: {} } },
    { mode: 'fast' },
    [{ id: '1' }, { id: '2' }],
  ])('takes %j', (where) => expect(matchesAll(where)).toBe(false));

  it('refuses more patterns than it will compile', () => {
    const where = { _or: Array.from({ length: 201 }, () => ({ note: { _regex: '^a' } })) };
    expect(prepare(catalog, 'deleteMany', { where })).toMatchObject({
      text: expect.stringContaining('at most 200'),
    });
  });

  it('decides on a filter of 20,000 alternatives', () => {
    const pairs = Array.from({ length: 20_000 }, (_, n) => ({ a: { _eq: n }, b: { _neq: n } }));
    expect([matchesAll({ _or: pairs }), matchesAll({ _or: [...pairs, {}] })]).toEqual([false, true]);
  });
});

describe('against an evaluator of rows', () => {
  type Row = { total: number; note: string; paid: boolean };
  type Case = { json: object; holds: (row: Row) => boolean };

  const ROWS: Row[] = [0, 1, 1.5, 2, 3].flatMap((total) =>
    ['x', 'y'].flatMap((note) => [true, false].map((paid) => ({ total, note, paid }))),
  );
  const STYLES = [
    '_and _or _not _eq _neq _lt _gte _in _nin _like',
    'AND OR NOT equals not lt gte in notIn contains',
    'and or not equalTo notEqualTo lessThan greaterThanOrEqualTo in notIn includes',
    'and or not eq ne lt gte in notIn containsi',
  ];

  /** With `empties`, also the empty lists and objects, which are read here as SQL builders read them. */
  function filters(style: string, empties: boolean): fc.Arbitrary<Case> {
    const [
      and = '',
      or = '',
      not = '',
      eq = '',
      neq = '',
      lt = '',
      gte = '',
      among = '',
      notAmong = '',
      has = '',
    ] = style.split(' ');
    const on = (column: keyof Row, operator: string, value: unknown, holds: Case['holds']): Case => ({
      json: { [column]: { [operator]: value } },
      holds,
    });
    const leaves = [
      ...[1, 2].flatMap((n) => [
        on('total', eq, n, ({ total }) => total === n),
        on('total', neq, n, ({ total }) => total !== n),
        on('total', lt, n, ({ total }) => total < n),
        on('total', gte, n, ({ total }) => total >= n),
      ]),
      ...[[], [1, 2]].flatMap((list: number[]) => [
        on('total', among, list, ({ total }) => list.includes(total)),
        on('total', notAmong, list, ({ total }) => !list.includes(total)),
      ]),
      ...['', 'x'].map((text) =>
        on('note', has, has === '_like' ? `%${text}%` : text, ({ note }) => note.includes(text)),
      ),
      ...[true, false].map((flag) => on('paid', eq, flag, ({ paid }) => paid === flag)),
      ...(empties ? [{}, { note: {} }].map((json) => ({ json, holds: () => true })) : []),
    ];
    const nested = (depth: number): fc.Arbitrary<Case> => {
      if (depth === 0) return fc.constantFrom(...leaves);
      const inner = nested(depth - 1);
      const list = fc.array(inner, { minLength: empties ? 0 : 1, maxLength: 3 });
      return fc.oneof(
        inner,
        inner.map(({ json, holds }): Case => ({ json: { [not]: json }, holds: (row) => !holds(row) })),
        list.map((parts): Case => ({
          json: { [and]: parts.map(({ json }) => json) },
          holds: (row) => parts.every(({ holds }) => holds(row)),
        })),
        list.map((parts): Case => ({
          json: { [or]: parts.map(({ json }) => json) },
          holds: (row) => parts.some(({ holds }) => holds(row)),
        })),
      );
    };
    return nested(3);
  }

  it.each(STYLES)('refuses exactly the filters that match every row: %s', async (style) => {
    const verdicts = new Set<boolean>();
    await fc.assert(
      fc.property(filters(style, false), ({ json, holds }) => {
        verdicts.add(ROWS.every(holds));
        expect(matchesAll(json)).toBe(ROWS.every(holds));
      }),
      { seed: 1, numRuns: 500 },
    );
    expect(verdicts.size).toBe(2);
  });

  it.each(STYLES)('misses none among empty lists and objects: %s', (style) =>
    fc.assert(
      fc.property(filters(style, true), ({ json, holds }) => {
        fc.pre(ROWS.every(holds));
        expect(matchesAll(json)).toBe(true);
      }),
      { seed: 2, numRuns: 300 },
    ),
  );
});
