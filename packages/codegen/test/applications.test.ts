import { buildSchema, introspectionFromSchema } from 'graphql';
import { describe, expect, test } from 'vitest';
import { generate } from '../src/index.ts';
import { build, project, ROUTES, squash } from './support.ts';

const SCHEMA = `
  input Where { city: String near: [String] }
  type Van { id: ID! name: String stops(first: Int, after: String, where: Where): [String] }
  type Query { van(id: ID!): Van vans(city: String): [Van] }
  type Mutation { addVan(name: String!): Van }`;

const windows1252 = (text) => Buffer.from(text, 'latin1');

describe.each(Object.entries(ROUTES))('through %s', (_, route) => {
  const toolsFrom = async (files, options = {}) => {
    const allow = 'allow.txt' in files ? 'allow.txt' : undefined;
    const cwd = project({ 'schema.graphql': SCHEMA, ...files });
    return (await route(cwd, { operations: 'ops/*', allow, ...options })).tools;
  };

  test.each([
    [
      'query a { vans @connection(key: "k") { id @nonreactive name @_optional } }',
      'query a { vans { id name } }',
    ],
    [
      'query a($late: Boolean!) { vans @stream { ... @defer(if: $late) { id } } }',
      'query a { vans { ... { id } } }',
    ],
    [
      'query a($tone: Int) { vans { id colour(tone: $tone) @client { ...C } } } fragment C on Colour { hex }',
      'query a { vans { id } }',
    ],
    ['query a { vans { seen @client } }', 'query a { vans { __typename } }'],
    ['query a { vans { __id id } }', 'query a { vans { id } }'],
    [
      'mutation a($to: [ID!]!) @raw_response_type { addVan(name: "x") @appendNode(connections: $to) { id } }',
      'mutation a { addVan(name: "x") { id } }',
    ],
    [
      `query a { vans { ...F @alias } }
      fragment F on Van @refetchable(queryName: "Q") @argumentDefinitions(n: { type: "Int", defaultValue: 5 }, c: { type: "String" }) {
        stops(first: $n, after: $c, where: { city: $c, near: [$c] })
      }`,
      'query a { vans { ...F } } fragment F on Van { stops(first: 5, where: { near: [null] }) }',
    ],
  ])('%s is sent as its client would send it', async (operations, sent) => {
    const [{ document }] = await toolsFrom({ 'ops/a.graphql': operations });
    expect(squash(document)).toBe(sent);
  });

  test("Relay's arguments are written into a copy of each fragment, at any depth", async () => {
    const [{ document }] = await toolsFrom({
      'ops/a.graphql': `
        query a($n: Int) { few: vans { ...F @arguments(n: 3) } some: vans { ...F @arguments(n: $n) } }
        fragment F on Van @argumentDefinitions(n: { type: "Int" }) { ...G @arguments(m: $n) }
        fragment G on Van @argumentDefinitions(m: { type: "Int", defaultValue: 1 }) { stops(first: $m) }`,
    });
    const copies = [...new Set(document.match(/_[\da-f]{8}/g))];
    expect(squash(document).replaceAll(/_[\da-f]{8}/g, (suffix) => copies.indexOf(suffix))).toBe(
      'query a($n: Int) { few: vans { ...F0 } some: vans { ...F1 } } fragment F0 on Van { ...G2 } ' +
        'fragment G2 on Van { stops(first: 3) } fragment F1 on Van { ...G3 } fragment G3 on Van { stops(first: $n) }',
    );
  });

  test('a variable that Apollo Client exports from its state is bound', async () => {
    const [tool] = await toolsFrom({
      'ops/a.graphql': 'query a($id: ID!) { mine @client @export(as: "id") van(id: $id) { id } }',
    });
    expect([tool.bind, tool.variables]).toEqual([{ id: 'id' }, {}]);
  });

  test('an operation that is not on the allow-list cannot stop the build', async () => {
    const tools = await toolsFrom({
      'allow.txt': 'wanted',
      'ops/a.graphql': 'query wanted { vans { id } }',
      'ops/b.graphql': '{ vans { id } }',
      'ops/c.graphql': 'query twice @odd { gone ...Missing } subscription s { x } fragment F on Gone { id }',
      'ops/d.graphql': 'query twice { vans { ...F } } fragment F on Van { ...F @arguments(n: [$n]) }',
    });
    expect(tools.map(({ name }) => name)).toEqual(['wanted']);
  });

  test.each([
    [
      'query a { vans { ...F } } fragment F on Van { id } fragment F on Van { name }',
      '"F" is also defined at',
    ],
    [
      'query a { vans { ...F @relay } } fragment F on Van { ...F }',
      'Cannot spread fragment "F" within itself',
    ],
    ['query a { seen @client }', `"a" asks only for a client's own state`],
    ['subscription a { x }', 'is a subscription'],
  ])('%s stops it once it is listed', async (operations, message) => {
    await expect(toolsFrom({ 'allow.txt': 'a', 'ops/a.graphql': operations })).rejects.toThrow(message);
  });

  test('#import brings fragments from any depth, and no operations', async () => {
    const tools = await toolsFrom({
      'ops/a.graphql':
        '#import "../parts/card.graphql"\n#import "~/alias.graphql"\n# Lists vans.\nquery a { vans { ...Card } }',
      'parts/card.graphql':
        '# import Name from "name.graphql"\nfragment Card on Van { ...Name } query b { vans { id } }',
      'parts/name.graphql': '#import "./card.graphql"\nfragment Name on Van { name }',
    });
    expect(tools).toMatchObject([
      { description: 'Lists vans.', document: expect.stringContaining('fragment Name') },
    ]);
  });

  test('enum values keep the order in which they were written', async () => {
    const cwd = project({
      'schema.graphql': 'enum Size { SMALL MEDIUM LARGE } type Query { find(size: Size): Int }',
    });
    expect((await route(cwd, {})).types.Size.values).toEqual(['SMALL', 'MEDIUM', 'LARGE']);
  });

  const QUERY = 'query a { vans(city: "Zürich") { id } }';
  const DESCRIBED = SCHEMA.replace('vans(', '"In Zürich." vans(');
  const INTROSPECTION = JSON.stringify(introspectionFromSchema(buildSchema(DESCRIBED)));

  test.each([
    ['ops/a.graphql', `\n${QUERY}`, {}, 'a.graphql:2: This file is not UTF-8'],
    ['ops/a.ts', `gql\`${QUERY}\``, {}, 'a.ts:1: This file is not UTF-8'],
    [
      'imported.graphql',
      'fragment F on Van { stops(after: "é") }',
      {},
      'imported.graphql:1: This file is not UTF-8',
    ],
    ['schema.graphql', DESCRIBED, {}, 'schema.graphql:4: This file is not UTF-8'],
    ['types.graphql', DESCRIBED, { schema: 'importing.graphql' }, 'types.graphql:4: This file is not UTF-8'],
    ['schema.json', INTROSPECTION, { schema: 'schema.json' }, 'is not UTF-8'],
    ['allow.txt', 'b: employé', {}, 'allow.txt:1: This file is not UTF-8'],
  ])('%s in Windows-1252 is refused', async (path, text, options, message) => {
    const files = {
      'ops/b.graphql': '#import "../imported.graphql"\nquery b { vans { id } }',
      'importing.graphql': '# import * from "./types.graphql"\ntype Query { ping: Int }',
      [path]: windows1252(text),
    };
    await expect(toolsFrom(files, options)).rejects.toThrow(message);
  });

  test('a replacement character that was really written stays', async () => {
    const [{ document }] = await toolsFrom({
      'ops/a.ts': `gql\`${QUERY.replace('ü', '\uFFFD')}\``,
      'ops/other.ts': windows1252('// Zürich'),
    });
    expect(document).toContain('Z\uFFFDrich');
  });
});

describe('a file that cannot be parsed', () => {
  const generateWith = (broken) =>
    generate({
      cwd: project({ 's.graphql': SCHEMA, 'allow.txt': 'vans', 'broken.graphql': broken }),
      schema: 's.graphql',
      operations: 'broken.graphql',
      allow: 'allow.txt',
    });

  test('is a warning when it defines nothing on the allow-list', async () => {
    const { warnings } = await generateWith('query Screen {\n  vans {');
    expect(warnings).toEqual([expect.stringMatching(/^Skipped a file .*broken\.graphql:2:9: Syntax Error/)]);
  });

  test.each(['query Vans($city: String @bind) {', 'qeury vans @approval { vans { id } }'])(
    'is not replaced by an unguarded root field: %s',
    (broken) => expect(generateWith(broken)).rejects.toThrow('Syntax Error'),
  );
});

test("with no allow-list, an operation on a client's own state is skipped", () => {
  const { catalog, skipped } = build(SCHEMA, {
    operations: 'query a { seen @client } query b { vans { id } }',
  });
  expect([catalog.tools.length, skipped[0].name]).toEqual([1, 'a']);
});

test("AppSync's scalars need no declaration", async () => {
  const cwd = project({
    'schema.graphql':
      'scalar AWSURL type Query @aws_iam { find(since: [AWSDateTime!], link: AWSURL): AWSTimestamp }',
  });
  const { types } = await ROUTES.generate(cwd, {});
  expect(types).toMatchObject({ AWSDateTime: { constraints: { format: 'date-time' } } });
});
