import { readdirSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { buildSchema, graphql, introspectionFromSchema, lexicographicSortSchema, printSchema } from 'graphql';
import { describe, expect, onTestFinished, test } from 'vitest';
import { generate, writeOutputs } from '../src/index.ts';
import { OPERATIONS, SHOP } from '../../../tests/shop/schema.ts';
import { build, project } from './support.ts';

const schema = buildSchema(SHOP);
const introspection = introspectionFromSchema(schema);
const CLEAN = JSON.stringify(build(SHOP, { operations: OPERATIONS, all: true }).catalog);
const windows = (text) => `\uFEFF${text.replaceAll('\n', '\r\n')}`;
const [beforeFragment, fragment] = OPERATIONS.split(/(?=fragment Summary)/);

async function catalogOf(files, options) {
  const cwd = project({ 'schema.graphql': SHOP, 'ops.graphql': OPERATIONS, ...files });
  const { catalog } = await generate({
    cwd,
    schema: 'schema.graphql',
    operations: 'ops.graphql',
    all: true,
    ...options,
  });
  return JSON.stringify(catalog);
}

async function serve(answer) {
  const server = createServer((request, response) => {
    void json(request).then(async ({ query }) => {
      response
        .setHeader('content-type', 'application/json')
        .end(JSON.stringify(await answer(query, request.headers)));
    });
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  onTestFinished(() => server.close());
  return `http://127.0.0.1:${server.address().port}/graphql`;
}

describe('the catalog is the same from', () => {
  test.each([
    ['a BOM and CRLF', { 'schema.graphql': windows(SHOP), 'ops.graphql': windows(OPERATIONS) }, {}],
    ['another order', { 'schema.graphql': printSchema(lexicographicSortSchema(schema)) }, {}],
    [
      'joined SDL',
      { 'schema.graphql': `${SHOP.replace('ping: String', '')} type Query { ping: String }` },
      {},
    ],
    ['introspection', { 's.json': JSON.stringify(introspection) }, { schema: 's.json' }],
    [
      'introspection under data',
      { 's.json': windows(JSON.stringify({ data: introspection })) },
      { schema: 's.json' },
    ],
    [
      'split SDL',
      {
        'sdl/a.graphql': SHOP.replace('ping: String', ''),
        'sdl/b.graphqls': 'type Query { ping: String }',
        'sdl/c.gql': '# Empty.',
      },
      { schema: 'sdl/*' },
    ],
    [
      'SDL with imports',
      {
        'schema.graphql': `# import * from "./long.graphql"\n${SHOP.replace('scalar Long', '')}`,
        'long.graphql': 'scalar Long',
      },
      {},
    ],
    [
      'a federation subgraph',
      {
        'schema.graphql': `extend schema @link(url: "https://specs.apollo.dev/federation/v2.3", import: ["@key"])
          ${SHOP.replace('type Query', 'extend type Query').replace('type Customer implements Node', 'extend type Customer implements Node @key(fields: "id")')}`,
      },
      {},
    ],
    [
      'a folder of operations',
      { 'ops/a.graphql': beforeFragment, 'ops/deep/b.gql': fragment },
      { operations: 'ops' },
    ],
    [
      'gql tags',
      {
        'src/a.ts': `import gql from 'graphql-tag';\nconst F = gql\`${fragment}\`;\nexport const Q = gql\`${beforeFragment} \${F}\`;`,
        'src/b.ts': 'throw 1;',
      },
      { operations: 'src/**/*.ts' },
    ],
  ])('%s', async (_, files, options) => {
    expect(await catalogOf(files, options)).toBe(CLEAN);
  });

  test('an endpoint with headers', async () => {
    const url = await serve((source, headers) =>
      headers['x-key'] === 'k' ? graphql({ schema, source }) : { errors: [{ message: 'Who are you?' }] },
    );
    expect(await catalogOf({}, { schema: url, headers: { 'x-key': 'k' } })).toBe(CLEAN);
    await expect(catalogOf({}, { schema: `${url}?key=hidden` })).rejects.toThrow(
      `Cannot read the schema at ${url}: Who are you?`,
    );
  });
});

test('a server that predates @oneOf is asked again', async () => {
  const url = await serve((source) =>
    source.includes('isOneOf')
      ? { errors: [{ message: 'Cannot query field "isOneOf" on type "__Type".' }] }
      : graphql({ schema, source }),
  );
  expect(JSON.parse(await catalogOf({}, { schema: url })).types.Who).toMatchObject({ kind: 'object' });
});

test.each([
  [{}, { schema: 'nope.graphql' }, 'No schema file matches "nope.graphql". Check the path.'],
  [{}, { operations: 'nope/*.graphql' }, 'No operations file matches "nope/*.graphql". Check the path.'],
  [{}, { all: false, allow: 'nope.txt' }, 'Cannot read the allow-list nope.txt: ENOENT'],
  [
    { 'schema.graphql': '# Cut short.\ntype Query {' },
    {},
    'schema.graphql:2:13: Syntax Error: Expected Name, found <EOF>.',
  ],
  [
    { 'schema.graphql': 'type Query {\n a: Strng }' },
    {},
    'schema.graphql:2:5: Unknown type "Strng". Did you mean "String"?',
  ],
  [{ 'schema.graphql': '' }, {}, 'The schema in schema.graphql has no Query or Mutation type.'],
  [{ 's.json': '{"errors":[]}' }, { schema: 's.json' }, 's.json: Not valid JSON content'],
  [
    { 'a.ts': '\n\nconst q = /* GraphQL */ `\n  query a { pong }`;' },
    { operations: 'a.ts' },
    'a.ts:4:13: Cannot query field "pong"',
  ],
  [
    { 'o/a.gql': 'query a {', 'o/b.gql': '\nquery b { pong }' },
    { operations: 'o' },
    /a\.gql:1:10: Syntax Error.*\n.*b\.gql:2:11: Cannot query/,
  ],
])('bad input names its cause: %j %j', async (files, options, message) => {
  await expect(catalogOf(files, options)).rejects.toThrow(message);
});

test('an output that cannot be rendered leaves the others untouched', async () => {
  const folder = project({ 'out/catalog.json': 'earlier' });
  const outputs = ['out/catalog.json', 'out/tools.yaml'].map((path) => ({ path: join(folder, path) }));
  await expect(writeOutputs(build(SHOP), outputs)).rejects.toThrow('Cannot tell what to write');
  expect(readdirSync(join(folder, 'out'))).toEqual(['catalog.json']);
  expect(readFileSync(outputs[0].path, 'utf8')).toBe('earlier');
});
