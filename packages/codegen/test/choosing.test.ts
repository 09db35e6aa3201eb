import { describe, expect, test } from 'vitest';
import { describeGeneration, parseAllowList } from '../src/index.ts';
import { OPERATIONS, SHOP } from '../../../tests/shop/schema.ts';
import { build, toolsOf } from './support.ts';

describe('an allow-list', () => {
  test('makes tools of the operations and root fields that it names, and no others', () => {
    const tools = toolsOf(SHOP, {
      operations: OPERATIONS,
      allow: 'myOrders\neditOrder: clerk\neditOrder: admin',
    });
    expect(Object.values(tools).map(({ name, roles }) => [name, roles])).toEqual([
      ['editOrder', ['admin', 'clerk']],
      ['myOrders', undefined],
    ]);
  });

  test('takes a root field to mean the operation that is named after it', () => {
    const operations = 'query Order($id: ID! @bind) { order(id: $id) { id } }';
    expect(Object.keys(toolsOf(SHOP, { operations, allow: 'order' }))).toEqual(['Order']);
    expect(Object.keys(toolsOf(SHOP, { operations, allow: 'Query.order' }))).toEqual(['order']);
  });

  test('gives no tools when it is empty', () => {
    expect(toolsOf(SHOP, { operations: OPERATIONS, allow: '# nothing yet\n' })).toEqual({});
  });

  test('reads odd spacing, letter case, a BOM and any line ending', () => {
    expect(parseAllowList('\uFEFF order \t:Clerk ,\u00A0ADMIN, # why\r\n\r\nping\rnode', 'a')).toEqual([
      { name: 'order', roles: ['clerk', 'admin'], at: 'a:1' },
      { name: 'ping', at: 'a:3' },
      { name: 'node', at: 'a:4' },
    ]);
  });

  test.each([
    ['editOrder:', 'No role follows "editOrder:". Name one, or drop the colon to allow everyone.'],
    ['editOrder admin', 'Expected "name" or "name: role, role", but found "editOrder admin".'],
    ['editOrder: a; b', 'Expected "name" or "name: role, role", but found "editOrder: a; b".'],
    ['editOrdr', 'No operation or root field is named "editOrdr". Did you mean "editOrder"?'],
    ['ping: admin', '"ping" is listed both with roles and for everyone. Keep one of the lines.'],
  ])('refuses the line %j', (line, message) => {
    expect(() => build(SHOP, { allow: `ping\n${line}` })).toThrow(`allow.txt:2: ${message}`);
  });

  test('cannot be given with all', () => {
    expect(() => build(SHOP, { allow: 'ping', all: true })).toThrow('Give one of them, not both.');
  });
});

describe('all', () => {
  const API = `type User { id: ID! passwordHash: String } type Auth { token: String user: User } type ApiKey { id: ID! key: String }
    input Secrets { password: String } input SignUp { secrets: Secrets }
    type Query { user(invitationToken: String): User userByLogin(login: String!): User old: Int @deprecated
      apiKeys: [ApiKey] byToken(token: String!): User feed(nextToken: String!): [User] _service: String relay: Query }
    type Mutation { login(name: String): Boolean enter(code: String): Auth rotateApiKey: Boolean register(input: SignUp): User
      changePassword(from: String, to: String): Boolean rename(name: String): User }
    type Subscription { changed: User }`;

  test('skips and reports what a model should not have', () => {
    const generation = build(API);
    expect(generation.catalog.tools.map(({ name }) => name)).toEqual([
      'feed',
      'register',
      'rename',
      'user',
      'userByLogin',
    ]);
    expect(describeGeneration(generation)).toEqual([
      'Skipped 1 (federation plumbing): _service',
      'Skipped 3 (hands out credentials): apiKeys, enter, login',
      'Skipped 3 (takes credentials): byToken, changePassword, rotateApiKey',
      'Skipped 1 (deprecated): old',
      'Skipped 1 (only groups other operations): relay',
      'Skipped 1 (subscription): changed',
    ]);
  });

  test("leaves a query's optional secret out", () => {
    expect(toolsOf(API).user.variables).toEqual({});
  });

  test('does not bind an allow-list, except for subscriptions', () => {
    expect(Object.keys(toolsOf(API, { allow: 'login\nold' }))).toEqual(['login', 'old']);
    expect(() => build(API, { allow: 'changed' })).toThrow('"changed" is a subscription');
  });

  test('gives way to an operation of the same name, and to one that guards the field', () => {
    const operations = `${OPERATIONS} query Order($id: ID!) { order(id: $id) { id } }`;
    const { skipped, catalog } = build(SHOP, { operations, all: true });
    expect(skipped.map(({ name }) => name)).toEqual(['order', 'orders']);
    expect(catalog.tools.map(({ name }) => name)).toEqual(
      expect.arrayContaining(['Order', 'myOrders', 'annotate', 'editOrder']),
    );
  });

  test('must be a boolean', () => {
    expect(() => build(SHOP, { all: 'false' })).toThrow('"all" must be true or false, not "false".');
  });
});

test("the executor's budget is refused, with the name of codegen's own", () => {
  expect(() => build(SHOP, { all: true, maxToolTokens: 500 })).toThrow('set "maxTokensPerTool"');
});

describe('names', () => {
  const long = 'a'.repeat(70);
  const API = `type Query { sync: Int _user: Int user: Int _1: Int describe_tool: Int ${long}x: Int ${long}y: Int } type Mutation { sync: Int }`;

  test('fit every provider and never collide', () => {
    const names = Object.keys(toolsOf(API));
    expect(names).toHaveLength(8);
    expect(names).toEqual(
      expect.arrayContaining([
        'sync',
        'sync_mutation',
        'user',
        'user_query',
        'tool_1',
        'describe_tool_query',
      ]),
    );
    for (const name of names) expect(name).toMatch(/^[a-zA-Z][a-zA-Z0-9_]{0,63}$/);
  });

  test.each([
    ['sync', 'sync', 'query'],
    ['Mutation.sync', 'sync_mutation', 'mutation'],
    ['sync_mutation', 'sync_mutation', 'mutation'],
  ])('%s in an allow-list is %s', (allow, name, kind) => {
    expect(Object.values(toolsOf(API, { allow }))).toMatchObject([{ name, kind }]);
  });
});
