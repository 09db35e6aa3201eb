import { createHash } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { OPERATIONS, SHOP } from '../../../tests/shop/schema.ts';
import { catalogFromSdl } from '../src/index.ts';
import { build, squash, toolsOf } from './support.ts';

const toolOf = (operations, options) => Object.values(toolsOf(SHOP, { operations, ...options }))[0];

test('a document holds its fragments and none of our annotations, and is hashed', () => {
  const { document, hash } =
    toolOf(`"Doc." query a("Id." $id: ID! @bind) @approval { order(id: $id) { ...F } }
    "Doc." fragment F on Order { ...G } fragment G on Order { id } fragment Unused on Order { name }`);
  expect(squash(document)).toBe(
    'query a($id: ID!) { order(id: $id) { ...F } } fragment F on Order { ...G } fragment G on Order { id }',
  );
  expect(hash).toBe(createHash('sha256').update(document).digest('hex'));
});

test('every bad operation is reported, with its file and line', () => {
  const operations = [
    'query a { order(id: 1) { nmae } }',
    'query b($unused: Int) @aproval { ping }',
    '{ ping }',
    'query a { ping }',
    'query d { ping @client }',
    'query c($id: ID! @bind(too: "x")) { order(id: $id) { id } }',
  ].join('\n');
  expect(() => build(SHOP, { operations })).toThrow(
    [
      'Found 6 problems:',
      'ops.graphql:3:1: This operation needs a name, which becomes the name of its tool.',
      'ops.graphql:4:1: "a" is also defined at ops.graphql:1:1. Rename one of them.',
      'ops.graphql:1:26: Cannot query field "nmae" on type "Order". Did you mean "name"?',
      'ops.graphql:2:9: Variable "$unused" is never used in operation "b".',
      'ops.graphql:2:23: Unknown directive "@aproval".',
      'ops.graphql:6:24: @bind takes only "to", as text.',
    ].join('\n  '),
  );
});

describe('descriptions', () => {
  test.each([
    ['"""Whole. And more.""" query a { ping }', 'Whole. And more.'],
    ['# A header.\n\n# First line.\n# Second line.\nquery a { ping }', 'First line. Second line.'],
    ['# At the very top.\r\nquery a { ping }', 'At the very top.'],
    ['#import "./f.graphql"\nquery a { order(id: 1) { id } }', 'One order.'],
    ['fragment F on Order { id } # Of the fragment.\nquery a { order(id: 1) { ...F } }', 'One order.'],
    ['# Pings.\n# eslint-disable-next-line some-rule\n# TODO: rename\nquery a { ping }', 'Pings.'],
    ['#graphql\n# prettier-ignore\n# @generated\nquery a { order(id: 1) { id } }', 'One order.'],
    ['# Todo lists, and the linter: both.\nquery a { ping }', 'Todo lists, and the linter: both.'],
    ['query checkHealth { ping }', 'Check health.'],
  ])('of %j', (operations, description) => {
    expect(toolOf(operations).description).toBe(description);
  });

  test('of several root fields stay apart', () => {
    const tools = toolsOf('type Query { "Count vans" a: Int "Count parcels" b: Int }', {
      operations: 'query both { a b }',
    });
    expect(tools.both.description).toBe('Count vans. Count parcels');
  });

  test('of a switch say what it does to the result', () => {
    const { variables } = toolOf(`query a($brief: Boolean!, $full: Boolean!) {
      order(id: 1) { title: name @skip(if: $brief) ...F @include(if: $full) }
    } fragment F on Order { id name }`);
    expect([variables.brief.description, variables.full.description]).toEqual([
      'True leaves out title',
      'True adds id, name',
    ]);
  });

  test("of a variable are its author's, else its argument's", () => {
    const { variables } = toolOf(`query a(
      # Above.
      $a: ID!
      $b: ID! # Beside.
      $c: ID!
    ) { a: order(id: $a) { id } b: order(id: $b) { id } c: order(id: $c) { id } }`);
    expect(variables).toEqual({
      a: { type: 'ID!', description: 'Above.', authored: true },
      b: { type: 'ID!', description: 'Beside.', authored: true },
      c: { type: 'ID!', description: "The order's id." },
    });
  });
});

describe('an author can', () => {
  test('bind a variable, which the model then never sees', () => {
    const tool = toolOf(
      'query a($t: ID! @bind(to: "tenantId"), $n: Int) { orders(tenant: $t, first: $n) { nodes { id } } }',
    );
    expect(tool).toMatchObject({ bind: { t: 'tenantId' }, paging: { size: 'n' } });
    expect(Object.keys(tool.inputSchema.properties)).toEqual(['n']);
  });

  test('ask for approval of a query', () => {
    expect(toolOf('query a @approval { ping }').approval).toBe(true);
  });

  test('offer null on nested fields of one tool alone', () => {
    const { tools, types } = build(SHOP, { operations: OPERATIONS, all: true }).catalog;
    const patchOf = (name) =>
      types[tools.find((tool) => tool.name === name).variables.patch.type.replace('!', '')].fields;
    const { note, tags, address } = patchOf('annotate');
    expect([note.clearable, tags.clearable, types[address.type].fields.line2.clearable]).toEqual([
      true,
      undefined,
      true,
    ]);
    expect(JSON.stringify([patchOf('editOrder'), types.Address])).not.toContain('clearable');
  });

  test('offer null across an operation or the catalog', () => {
    expect(toolOf('mutation a($w: Where!) @clearable { deleteOrders(where: $w) }').clearable).toBe(true);
    expect(toolsOf(SHOP, { clearable: true }).editOrder.clearable).toBe(true);
  });

  test.each([
    ['@clearable', 'Patch! cannot be null.'],
    ['@clearable(fields: "nte")', 'There is no field "nte" to clear. Did you mean "note"?'],
    ['@clearable(fields: "address.city")', 'String! cannot be null.'],
  ])('not use %s where null cannot go', (directive, message) => {
    expect(() =>
      toolOf(`mutation a($p: Patch! ${directive}) { editOrder(id: 1, patch: $p) { __typename } }`),
    ).toThrow(message);
  });
});

test('refuses at once a long chain of fragments that each spread the next one twice', () => {
  const chain = Array.from(
    { length: 40 },
    (_, at) => `fragment F${at} on Query { ...F${at + 1} ...F${at + 1} }`,
  );
  const operations = `query count { ...F0 } ${chain.join(' ')} fragment F40 on Query { count secret: count @private }`;
  expect(() => catalogFromSdl('type Query { count: Int }', { operations })).toThrow('fragment reuse');
});
