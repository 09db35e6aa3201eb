import { describe, expect, test } from 'vitest';
import { describeGeneration } from '../src/index.ts';
import { build, squash, toolsOf } from './support.ts';

const API = `scalar JSON interface Party { id: ID! phone: String } union Hit = Customer | Audit
  type Customer implements Party { id: ID! name: String phone: String iban: String extra: JSON audit: Audit }
  type Shop implements Party { id: ID! phone: String } type Audit { id: ID! note: String }
  type Order { id: ID! customer: Customer note: String }
  type Query { customer: Customer order: Order party: Party hit: Hit audits: [Audit] }`;
const documentOf = (name, options) => squash(toolsOf(API, options)[name].document);

describe('exclude', () => {
  test('takes a field from one type, or from all', () => {
    expect(documentOf('order', { exclude: ['Audit.note'] })).toContain('note');
    expect(JSON.stringify(build(API, { exclude: ['*.note'] }).catalog)).not.toContain('note');
  });

  test('takes a label from the records that refer to it', () => {
    expect(documentOf('order', { exclude: ['Customer.name'] })).not.toContain('name');
  });

  test('holds through an interface, in both directions', () => {
    const party = documentOf('party', { exclude: ['Customer.phone'] });
    expect([party.match(/phone/g).length, party]).toEqual([1, expect.stringContaining('on Shop { phone }')]);
    expect(documentOf('customer', { exclude: ['Party.phone'] })).not.toContain('phone');
  });

  test('takes a whole type from fields, unions and the tools', () => {
    const generation = build(API, { exclude: ['Audit', 'Query.order'] });
    expect(JSON.stringify(generation.catalog)).not.toMatch(/audit/i);
    expect(describeGeneration(generation)).toEqual(['Skipped 2 (excluded): audits, order']);
    expect(() => build(API, { exclude: ['Audit'], allow: 'audits' })).toThrow('both listed and left out');
  });

  test('makes the field private in a hand-written operation', () => {
    const operations = 'query mine { customer { name tel: phone } }';
    expect(toolsOf(API, { operations, exclude: ['*.phone'] }).mine.privatePaths).toEqual([
      ['customer', 'tel'],
    ]);
  });
});

describe('include', () => {
  test('selects a sensitive or opaque field wherever its type is, but only by its name', () => {
    expect(documentOf('order', { include: ['Customer.iban', '*.extra'] })).toContain(
      'customer { id name extra iban }',
    );
    expect(documentOf('customer', { include: ['Customer.*'] })).not.toMatch(/iban|extra/);
  });

  test('makes a tool of a query that gives nothing but such a field', () => {
    const sdl = 'scalar JSON type Query { ping: Int settings: JSON iban: String }';
    expect(Object.keys(toolsOf(sdl))).toEqual(['ping']);
    expect(Object.keys(toolsOf(sdl, { include: ['Query.settings'] }))).toEqual(['ping', 'settings']);
  });

  test('wins over a wider exclusion, and loses to an equal one', () => {
    const include = ['Customer.phone'];
    expect(documentOf('customer', { include, exclude: ['Customer.*'] })).toBe(
      'query customer { customer { phone } }',
    );
    expect(documentOf('customer', { include, exclude: include })).not.toContain('phone');
  });
});

test.each([
  [{ exclude: ['Customer.ibna'] }, 'matches nothing that the API returns. Did you mean "iban"?'],
  [{ exclude: ['Custmer'] }, 'Did you mean "Customer"?'],
  [{ exclude: ['order.customer.name'] }, 'Write Type, Type.field or *.field.'],
  [{ include: ['Customer'] }, 'Write Type.field or *.field.'],
  [{ exclude: 'Customer.iban' }, '"exclude" must be a list'],
])('refuses %j', (options, message) => {
  expect(() => build(API, options)).toThrow(message);
});

describe('@private', () => {
  const operations = `query mine { hit { ...Who } me: customer { id audit @private { note } } }
    fragment Who on Customer { name bank: iban @private }`;

  test('is recorded by path, and is neither sent nor in the output schema', () => {
    const { mine } = toolsOf(API, { operations, outputSchemas: true });
    expect(mine.privatePaths).toEqual([
      ['hit', 'bank'],
      ['me', 'audit'],
    ]);
    expect(squash(mine.document)).toContain('{ name bank: iban }');
    expect(JSON.stringify(mine.outputSchema)).not.toMatch(/bank|note/);
  });

  test('keeps `all` from making a tool that would show the field', () => {
    expect(Object.keys(toolsOf(API, { operations, all: true }))).toEqual([
      'audits',
      'mine',
      'order',
      'party',
    ]);
  });

  test('is refused on a fragment, where it would hide nothing', () => {
    expect(() =>
      build(API, { operations: 'query q { customer { ... @private { iban } } }', allow: 'q' }),
    ).toThrow('@private');
  });
});
