import { expect, test } from 'vitest';
import { SHOP } from '../../../tests/shop/schema.ts';
import { build, toolsOf } from './support.ts';

test('input types are held once, with enums, defaults, @oneOf and hidden parts', () => {
  const { types } = build(SHOP).catalog;
  expect(types.State).toEqual({ kind: 'enum', values: ['OPEN', 'PAID'], hiddenValues: ['LOST'] });
  expect(types.Who.oneOf).toBe(true);
  expect(types.Where.fields).toMatchObject({ and: { type: '[Where!]' }, state: { default: 'OPEN' } });
  expect(types.NewOrder.fields).toMatchObject({
    clientMutationId: { hidden: true },
    rush: { default: false },
  });
});

test('a non-null argument with a default is optional', () => {
  const { document, inputSchema } = toolsOf(SHOP).search;
  expect(document).toContain('$limit: Int! = 10');
  expect(inputSchema.required).toEqual(['text']);
});

test('a default is the JSON that a model would write', () => {
  const { variables } = toolsOf(
    'scalar Long type Query { a(ids: [ID!] = 5, big: Long = 9007199254740993): Int }',
  ).a;
  expect([variables.ids.default, variables.big.default]).toEqual([['5'], '9007199254740993']);
});

test.each([
  ['input: In!', 'input'],
  ['input: In', undefined],
  ['input: [In!]!', undefined],
  ['x: In!', undefined],
  ['input: In!, other: Int', undefined],
  ['input: Choice!', undefined],
])('the flat variable of a(%s) is %s', (args, flat) => {
  expect(
    toolsOf(`input In { x: Int } input Choice @oneOf { x: Int } type Query { a(${args}): Int }`).a.flat,
  ).toBe(flat);
});

const scalarOf = (name, scalars) => build(`scalar ${name} type Query { a(x: ${name}): Int }`, { scalars });

test.each([
  ['ISO8601DateTime', 'string', 'date-time'],
  ['timestamptz', 'string', 'date-time'],
  ['Date', 'string', 'date'],
  ['uuid', 'string', 'uuid'],
  ['AWSURL', 'string', 'uri'],
  ['EmailAddress', 'string', 'email'],
  ['BigInt', 'int64', undefined],
  ['bigint', 'int64', undefined],
  ['Int64', 'int64', undefined],
  ['smallint', 'integer', undefined],
  ['float8', 'number', undefined],
  ['BigDecimal', 'decimal', undefined],
  ['JSONObject', 'object', undefined],
  ['jsonb', 'any', undefined],
  ['JSONString', 'string', undefined],
  ['AWSTimestamp', 'integer', undefined],
])('the scalar %s is known', (name, form, format) => {
  const { catalog, warnings } = scalarOf(name);
  expect([catalog.types[name].form, catalog.types[name].constraints?.format, warnings]).toEqual([
    form,
    format,
    [],
  ]);
});

test('an unknown scalar is a string, with a warning, until it is configured', () => {
  expect(scalarOf('Weight').warnings).toEqual([
    'The scalar Weight is taken to be a string. If it is not, set it in "scalars".',
  ]);
  expect(
    scalarOf('Weight', { Weight: { type: 'integer', minimum: 0, description: 'In cents' } }).catalog.types
      .Weight,
  ).toEqual({
    kind: 'scalar',
    form: 'integer',
    description: 'In cents',
    constraints: { minimum: 0 },
  });
  expect(() => scalarOf('Weight', { Weight: 'interger' })).toThrow(
    'scalars.Weight must be one of string, id, integer',
  );
});

test.each([
  ['Int @constraint(min: 1, exclusiveMax: 9)', { minimum: 1, exclusiveMaximum: 9 }],
  [
    'String @constraint(maxLength: 5, pattern: "^a", format: "email")',
    { maxLength: 5, pattern: '^a', format: 'email' },
  ],
  ['Int @Range(min: 0, max: 5)', { minimum: 0, maximum: 5 }],
  ['String @Size(min: 1, max: 5)', { minLength: 1, maxLength: 5 }],
  ['[String!]! @Size(max: 5)', { maxItems: 5 }],
  ['String @Pattern(regexp: "a|b")', { pattern: '^(?:a|b)$' }],
  [String.raw`String @Pattern(regexp: "\\Aa++")`, undefined],
])('the bounds of %s reach generated and written operations', (type, constraints) => {
  const operations = `query b($x: ${type.split(' ')[0]}) { a(x: $x) }`;
  const { a, b } = toolsOf(`type Query { a(x: ${type}): Int }`, { operations, all: true });
  expect([a.variables.x.constraints, b.variables.x.constraints]).toEqual([constraints, constraints]);
});

test.each([
  ['Time', 'In ISO 8601, for example 2021-03-09T14:58:50+00:00', { constraints: { format: 'date-time' } }],
  ['Time', 'A time string at UTC, such as 10:15:30Z', { description: 'Like 09:30:00' }],
  [
    'Timestamp',
    'Milliseconds from the start of the Unix epoch',
    { form: 'number', description: 'In milliseconds' },
  ],
  ['Duration', 'A floating point number of seconds', { form: 'number', description: 'In seconds' }],
  ['Duration', 'ISO 8601, or milliseconds', { constraints: { format: 'duration' } }],
])('the scalar %s follows its description: %s', (name, description, expected) => {
  const { types } = build(`"${description}" scalar ${name} type Query { a(x: ${name}): Int }`).catalog;
  expect(types[name]).toEqual({ kind: 'scalar', form: 'string', ...expected });
});

test('an input with no field to show is not flat, so that its mutation can be called', () => {
  const sdl =
    'input In { clientMutationId: String } type Query { a: Int } type Mutation { emptyCart(input: In!): Int }';
  expect(build(sdl).catalog.tools[1].inputSchema).toEqual({
    type: 'object',
    properties: { input: { type: 'object', properties: {} } },
    required: ['input'],
  });
});

const MONEY =
  'The `Money` scalar type represents monetary values and supports signed double-precision fractional values.';

test.each([
  ['Tracking', 'Two letters and six digits.', 'string', 'string', 'Two letters and six digits.'],
  ['Weight', 'In grams.', { type: 'integer', minimum: 0 }, 'integer', 'In grams. At least 0'],
  ['Weight', 'In grams.', { type: 'integer', description: 'Mine' }, 'integer', 'Mine'],
  [
    'Long',
    'A big number. The size in bytes.',
    undefined,
    'string',
    'The size in bytes. An integer, as a string',
  ],
  ['Long', 'A big number.', undefined, 'string', 'An integer, as a string'],
  ['Minute', 'A number of minutes.', undefined, 'integer', 'A number of minutes.'],
  ['Score', 'A floating-point grade.', undefined, 'number', 'A floating-point grade.'],
  ['JSON', 'A JSON formatted string.', undefined, 'string', 'JSON, as text'],
  ['JSON', 'Arbitrary values as *stringified* JSON', undefined, 'string', 'JSON, as text'],
  ['JSON', 'Any JSON value: an object, a number or a string.', undefined, 'object', 'Any JSON'],
  ['Money', MONEY, undefined, 'integer', 'In minor units: 1050 is 10.50'],
])('the scalar %s, described as %j and set to %j', (name, words, config, type, description) => {
  const sdl = `"${words}" scalar ${name} type Query { find(value: ${name}): Int }`;
  const { find } = toolsOf(sdl, { scalars: config && { [name]: config } });
  expect(find.inputSchema.properties.value).toMatchObject({ type, description });
});

test('a filter that compares plain numbers says the unit of the field that it filters', () => {
  const { orders } = toolsOf(`"${MONEY}" scalar Money
    input Numbers { eq: Float gte: Float }
    input OrderFilter { total: Numbers items: Numbers }
    type Order { total: Money! items: Int }
    type Query { orders(filter: OrderFilter): [Order] }`);
  const { total, items } = orders.inputSchema.properties.filter.properties;
  expect([total.description, items.description]).toEqual(['In minor units: 1050 is 10.50', undefined]);
});

test('a tool says the units of its result', () => {
  const { tools } = build(
    `"${MONEY}" scalar Money
    type Order { id: ID total: Money tax: Money fee: Money tip: Money }
    type Query { "One order." order: Order total: Int }`,
    {
      operations:
        'query a { order { sum: total } } query b { order { total tax fee tip } } query c { total }',
    },
  ).catalog;
  expect(tools.map(({ description }) => description)).toEqual([
    'One order. sum in the result: In minor units: 1050 is 10.50',
    'One order. Money values in the result: In minor units: 1050 is 10.50',
    'C.',
  ]);
});
