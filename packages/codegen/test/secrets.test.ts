import { describe, expect, test } from 'vitest';
import { build, squash, toolsOf } from './support.ts';

const selects = (field, type = 'User') =>
  toolsOf(`type Query { row: ${type} } type ${type} { id: ID! ${field}: String }`).row.document.includes(
    field,
  );

test.each([
  'PASSWORDHASH',
  'accesstoken',
  'privkey',
  'hashedPw',
  'pass',
  'pin',
  'cookie',
  'authorization',
  'twoFactorSeed',
  'databaseUri',
  'magicLink',
  'privateMetadata',
  'iban',
  'passport_number',
  'sessionId',
  'resetLink',
])('%s is never selected', (field) => expect(selects(field)).toBe(false));

test.each([
  'boardingPass',
  'pinColor',
  'cookieConsent',
  'passwordless',
  'tokenIn',
  'token0',
  'promptTokens',
  'value',
])('%s is no secret', (field) => expect(selects(field)).toBe(true));

test("an environment variable's value is never selected", () => {
  expect([selects('value', 'CiVariable'), selects('key', 'CiVariable')]).toEqual([false, true]);
});

test.each([
  ['addSource(input: Source!): Int', 'takes credentials'],
  ['createSecret(name: String!, value: String!): Int', 'takes credentials'],
  ['verify(otp: Int!): Int', 'takes credentials'],
  ['verifyOtp(code: Int!): Int', 'takes credentials'],
  ['userLoginWithGoogle(code: String!): Int', 'hands out credentials'],
  ['connect(apiKey: String): Int', 'takes credentials'],
  ['addPayee(iban: String!): Int', undefined],
  ['charge(idempotencyToken: String!): Int', undefined],
  ['createTodo(clientToken: String): Int', undefined],
  ['setMaxTokens(maxTokens: Int!): Int', undefined],
  ['setSecretPushProtection(enable: Boolean!): Int', undefined],
  ['loginSettingsUpdate(enable: Boolean): Int', undefined],
  ['apiKeyDelete(id: ID!): ApiKey', undefined],
])('the mutation %s: %s', (field, reason) => {
  const { skipped } =
    build(`type Query { a: Int } type Mutation { ${field} } type ApiKey { id: ID! key: String }
    input Source { via: Via! } input Via { proxy: Proxy! } input Proxy { auth: Auth! } input Auth { user: String! password: String! }`);
  expect(skipped[0]?.reason).toBe(reason);
});

describe('an optional secret', () => {
  const API = `enum SortOrder { asc desc } input StringFilter { eq: String } input BoolFilter { eq: Boolean }
    input UserWhere { name: StringFilter password: StringFilter hasPassword: BoolFilter } input UserSort { name: SortOrder password: SortOrder }
    input NewUser { name: String password: String! } input Create { create: NewUser id: ID } input NewPost { title: String author: Create }
    input Patch { post: NewPost } type Mutation { savePost(patch: Patch, id: ID): Int }
    type Query { users(where: UserWhere, sort: UserSort): Int login(name: String, password: String): String }`;
  const inputsOf = (options) =>
    Object.fromEntries(
      Object.entries(build(API, options).catalog.types).map(([name, { fields = {} }]) => [
        name,
        Object.keys(fields),
      ]),
    );

  test('cannot be filtered on, sorted by or written through a generated tool', () => {
    expect(inputsOf()).toMatchObject({
      UserWhere: ['hasPassword', 'name'],
      UserSort: ['name'],
      Create: ['id'],
    });
  });

  test('stays in a hand-written operation', () => {
    const operations = 'query find($where: UserWhere) { users(where: $where) }';
    expect(inputsOf({ operations }).UserWhere).toContain('password');
  });

  test('stays in a login that the allow-list names', () => {
    expect(squash(toolsOf(API, { allow: 'login' }).login.document)).toContain('password: $password');
  });
});

test('a mutation with an optional credential loses that input, and stays a tool', () => {
  const { catalog } =
    build(`type Query { a: Int } type Mutation { openCart(buyer: Buyer, apiKey: String): ID }
    input Buyer { email: String customerAccessToken: String }`);
  expect(Object.keys(catalog.tools[1].variables)).toEqual(['buyer']);
  expect(Object.keys(catalog.types.Buyer.fields)).toEqual(['email']);
});

test('an input is marked as secret when only its type, its parent or its argument shows that', () => {
  const sdl = `scalar JWT input CreditCardInput { number: String holder: String } type Query { a: Int }
    type Mutation { pay(proof: JWT, card: CreditCardInput, password: String, note: String): Int }`;
  const operations = `mutation pay($a: JWT, $b: String, $c: String, $d: String) {
    pay(proof: $a, card: { number: $b }, password: $c, note: $d) }`;
  const { variables } = toolsOf(sdl, { operations }).pay;
  expect(Object.keys(variables).filter((name) => variables[name].secret)).toEqual(['a', 'b', 'c']);
  expect(build(sdl).catalog.types.CreditCardInput.fields.number.secret).toBe(true);
});

test('@inaccessible types and enum values are offered nowhere', () => {
  const { catalog } = build(
    `enum Tier { FREE UNRELEASED @inaccessible } type Unreleased { id: ID } extend type Unreleased @inaccessible
    input UnreleasedFilter @inaccessible { id: ID } type Plan { tier: Tier next: Unreleased } union Hit = Plan | Unreleased
    type Query { find(tier: Tier, filter: UnreleasedFilter): Hit next: Unreleased by(filter: UnreleasedFilter!): Int }`,
    { outputSchemas: true },
  );
  expect(catalog.tools.map(({ name }) => name)).toEqual(['find']);
  expect(JSON.stringify(catalog)).not.toMatch(/unreleased/i);
});

test.each([
  ['room: String', undefined],
  ['ip: String', true],
  ['room: String token: String', true],
])('the id of a session with %s is secret: %s', (fields, secret) => {
  const { join } = toolsOf(`type Session { id: ID! title: String ${fields} }
    type Query { sessions: [Session] } type Mutation { join(sessionId: ID!): Boolean }`);
  expect(join.variables.sessionId.secret).toBe(secret);
});

test('signing in at a door is a tool, and signing in as a user is not', () => {
  const has = (type) =>
    'signIn' in
    toolsOf(
      `type ${type} { id: ID! name: String } type Query { a: Int } type Mutation { signIn(id: ID!): ${type} }`,
    );
  expect([has('Attendance'), has('User')]).toEqual([true, false]);
});

test.each([
  ['Session', 'startsAt: String instructor: String', true],
  ['Session', 'startsAt: String instructor: String device: String', false],
  ['Session', 'createdAt: String therapist: String', false],
  ['LoginSession', 'startsAt: String teacher: String', false],
  ['UserSession', 'startsAt: String room: String', false],
])('shows the id of a %s with %s only if it is a class: %s', (type, fields, isShown) => {
  const { rows } = toolsOf(`type Query { rows: [${type}!]! } type ${type} { sessionId: ID! ${fields} }`);
  expect(rows.document.includes('sessionId')).toBe(isShown);
});
