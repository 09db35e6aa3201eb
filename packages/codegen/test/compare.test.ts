import { buildSchema } from 'graphql';
import { expect, test } from 'vitest';
import { checkDocuments, diffCatalogs } from '../src/index.ts';
import { SHOP } from '../../../tests/shop/schema.ts';
import { build } from './support.ts';

const catalogOf = (allow, sdl = SHOP) => build(sdl, { allow }).catalog;

test('a diff names the tools that came, went and changed', () => {
  const changed = SHOP.replace('One order.', 'An order.').replace('eq: Int', 'eq: Int, old: Int @deprecated');
  expect(
    diffCatalogs(
      catalogOf('ping\norder\norders\nnode'),
      catalogOf('search\norder: a\norders\nnode', changed),
    ),
  ).toEqual({
    added: ['search'],
    removed: ['ping'],
    changed: [
      { name: 'order', parts: ['description', 'roles'] },
      { name: 'orders', parts: ['arguments'] },
    ],
    fields: [{ tool: 'orders', gained: ['IntMatch.old'], lost: [] }],
    gainedWrites: [],
  });
});

test('a diff names a field that stops being private, or that one more member of a union shows', () => {
  const withSelection = (selection) =>
    build(SHOP, { operations: `query find { search(text: "") { ${selection} } }` }).catalog;
  const { fields } = diffCatalogs(
    withSelection('... on Order { id state @private sequence }'),
    withSelection('... on Order { id state renamed: sequence } ... on Customer { id }'),
  );
  expect(fields).toEqual([{ tool: 'find', gained: ['search.id (on Customer)', 'search.state'], lost: [] }]);
});

test.each([
  ['', 'editOrder: a', ['a']],
  ['editOrder: a', 'editOrder: a, b', ['b']],
  ['editOrder: a', 'editOrder', [undefined]],
  ['editOrder', 'editOrder: a', []],
])('from %j to %j, the roles %j gain a write', (before, after, roles) => {
  expect(diffCatalogs(catalogOf(before), catalogOf(after)).gainedWrites).toEqual(
    roles.map((role) => ({ role, tool: 'editOrder' })),
  );
});

test('a schema that has moved on breaks the tools that it no longer takes', () => {
  expect(checkDocuments(catalogOf('ping\ndeleteOrders'), buildSchema('type Query { pong: Int }'))).toEqual([
    { tool: 'deleteOrders', problems: ['The schema has no mutation type.'] },
    { tool: 'ping', problems: ['Cannot query field "ping" on type "Query". Did you mean "pong"?'] },
  ]);
});

test.each([
  ['A B', 'A', ['Size.B is gone.']],
  ['note: String', 'memo: String', ['Line.note is gone.']],
  ['note: String', 'note: [String]', ['Line.note is now [String].']],
  ['note: String', 'note: String!', ['Line.note is now required.']],
  ['note: String', 'note: String, sku: ID!', ['Line.sku is now required.']],
  ['note: String', 'note: String, sku: ID! = 1, colour: String', []],
  ['size: Size!', 'size: Size', []],
])('changing %j to %j inside an input gives %j', (before, after, problems) => {
  const sdl = `type Query { ping: Int, quote(lines: [Line!]): Int }
    input Line { size: Size!, note: String } enum Size { A B }`;
  expect(checkDocuments(catalogOf('ping\nquote', sdl), buildSchema(sdl.replace(before, after)))).toEqual(
    problems.length > 0 ? [{ tool: 'quote', problems }] : [],
  );
});
