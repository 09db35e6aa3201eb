import * as fc from 'fast-check';
import { buildSchema, parse, validate } from 'graphql';
import { describe, expect, test } from 'vitest';
import { SHOP } from '../../../tests/shop/schema.ts';
import { build, squash, toolsOf } from './support.ts';

const documentOf = (sdl, name, options) => squash(toolsOf(sdl, options)[name].document);

describe('a generated selection', () => {
  test('holds a record, its parts in full and other records by name', () => {
    expect(documentOf(SHOP, 'order')).toBe(
      'query order($id: ID!) { order(id: $id) { id name state sequence customer { id name } lines { quantity price { amount currency } } } }',
    );
  });

  test('reaches through a connection to its rows and paging info', () => {
    expect(documentOf(SHOP, 'orders')).toContain(
      '{ nodes { id name state sequence customer { id name } } pageInfo { endCursor hasNextPage } }',
    );
  });

  test('reaches through a payload to its record and user errors', () => {
    expect(documentOf(SHOP, 'placeOrder')).toContain(
      '{ order { id name state sequence customer { id name } } userErrors { message field } }',
    );
  });

  test('aliases fields that would conflict between the members of a union', () => {
    expect(documentOf(SHOP, 'search')).toContain(
      '{ __typename ... on Customer { id name } ... on Order { id nameOrder: name state',
    );
  });

  test('uses edges only when they say something of their own', () => {
    const sdl = (edge) => `type Query { members: MemberConnection } type User { id: ID! }
      type MemberConnection { nodes: [User] edges: [Edge] } type Edge { cursor: String node: User ${edge} }`;
    expect(documentOf(sdl(''), 'members')).toContain('members { nodes { id } }');
    expect(documentOf(sdl('role: String'), 'members')).toContain('members { edges { role node { id } } }');
  });

  test('gives a nested connection a size, and leaves out one that takes none', () => {
    const sdl = `type Query { team: Team } type User { id: ID! name: String age: Int } type UserConnection { nodes: [User] }
      type Team { id: ID! members(first: Int): UserConnection everyone: UserConnection }`;
    expect(documentOf(sdl, 'team', { pageSize: 7 })).toBe(
      'query team { team { id members(first: 7) { nodes { id name age } } } }',
    );
  });

  test('leaves out deprecated fields, required arguments and secrets', () => {
    const sdl = `scalar JWT type Query { me: User } type Login { user: String } type Token { symbol: String value: String }
      type User { id: ID! old: Int @deprecated avatar(size: Int!): String password_digest: String APIKey: String
        refreshTokens: [String] clientSecret: String session: JWT credentials: Login token: Token
        secretAnswer: String apiKeyLive: String passwordHint: String hasPassword: Boolean tokenCount: Int nextToken: String secretary: String }`;
    expect(documentOf(sdl, 'me')).toBe(
      'query me { me { id tokenCount hasPassword secretary nextToken passwordHint token { symbol } } }',
    );
  });

  test.each(['nodeId', 'documentId', 'person_id'])('refers to a record by its %s', (id) => {
    const sdl = `type Query { post: Post } type Post { id: ID! author: Person } type Person { ${id}: ID! name: String age: Int }`;
    expect(documentOf(sdl, 'post')).toContain(`author { ${id} name }`);
  });

  test("takes a record's attributes for its own fields", () => {
    const sdl = `type Query { post: Entity } type Entity { id: ID attributes: Post } type Post { a: Int b: Int c: Int d: Int e: Int f: Int g: Int }`;
    expect(documentOf(sdl, 'post')).toContain('{ id attributes { a b c d e f g } }');
  });

  test('reaches through a nested connection of items', () => {
    const sdl = `type Query { team: Team } type User { id: ID! } type Team { id: ID! members(limit: Int): UserConnection }
      type UserConnection { items: [User] nextToken: String }`;
    expect(documentOf(sdl, 'team')).toContain('members(limit: 20) { nextToken items { id } }');
  });

  test("selects neither the root through an interface, nor a payload's record twice", () => {
    const sdl = `interface Node { nodeId: ID! } type Query implements Node { nodeId: ID! node: Node count: Int }
      type Post implements Node { nodeId: ID! } type PostEdge { node: Post }
      type Payload { post: Post postEdge: PostEdge } type Mutation { add: Payload }`;
    expect(documentOf(sdl, 'node')).toBe('query node { node { __typename nodeId } }');
    expect(documentOf(sdl, 'add')).toBe('mutation add { add { post { nodeId } } }');
  });

  test('leaves out what a federation router does not serve', () => {
    const tools = toolsOf(`type Query { part(debug: Int @inaccessible): Part raw: Int @inaccessible }
      type Part { id: ID! cost: Int @inaccessible }`);
    expect(Object.values(tools).map(({ document }) => squash(document))).toEqual([
      'query part { part { id } }',
    ]);
  });

  test('never runs the mutations that a field groups', () => {
    const sdl =
      'type Query { a: Int } type Mutation { admin: AdminMutations } type AdminMutations { wipe: Boolean }';
    expect(documentOf(sdl, 'admin', { allow: 'admin' })).toBe('mutation admin { admin { __typename } }');
  });
});

describe('a record', () => {
  const postWith = (fields, types = '', options = {}) =>
    documentOf(
      `type Query { post: Post } type Post { id: ID! ${fields} } type Tag { id: ID! name: String } ${types}`,
      'post',
      options,
    );

  test.each([
    ['title: String firstName: String lastName: String', 'id firstName lastName'],
    ['name: Name age: Int', 'id name { family given }'],
  ])('names a related record of %s', (fields, expected) => {
    expect(
      postWith('by: Person', `type Person { id: ID! ${fields} } type Name { given: String family: String }`),
    ).toContain(`by { ${expected} }`);
  });

  test('names the far side of a join row, and not itself again', () => {
    expect(
      postWith('title: String taggings: [Tagging]', 'type Tagging { id: ID! post: Post! tag: Tag! }'),
    ).toContain('taggings { id tag { id name } }');
  });

  test.each([
    ['tags(take: Int, skip: Int): [Tag] tagsCount: Int', 'tagsCount tags(take: 20) { id name }'],
    ['tags(first: Int!): [Tag]', 'tags(first: 20) { id name }'],
    ['tags(options: Options): TagList', 'tags(options: { take: 20 }) { totalItems items { id name } }'],
    ['tags(first: Int): TagConnection', 'tags(first: 20) { nodes { id name } pageInfo { hasNextPage } }'],
  ])('has its paged list %s', (fields, expected) => {
    const types = `input Options { take: Int } type TagList { items: [Tag] totalItems: Int }
      type TagConnection { nodes: [Tag] pageInfo: Info } type Info { hasNextPage: Boolean endCursor: String }`;
    expect(postWith(fields, types)).toContain(expected);
  });

  test('leaves out look-ups that lack their key, and opaque JSON', () => {
    const fields = `tag(slug: String): Tag revision(expression: String): Tag setting(key: String): String
      extra: JSON prefs: Prefs env: EnvironmentConfig optionsJson: String body(format: String): String`;
    expect(
      postWith(fields, 'scalar JSON scalar Prefs scalar EnvironmentConfig', { scalars: { Prefs: 'object' } }),
    ).toBe('query post { post { id body } }');
  });

  test('shows what a write changed, and what only a write would give', () => {
    const sdl = `type Query { order: Order } type Tag { id: ID! name: String } type Refund { id: ID! amount: Int }
      type Order { id: ID! code: String tags(first: Int): [Tag] payments: [Payment] } type Payment { id: ID! refunds: [Refund] }
      type Payload { order: Order } type Mutation { addTagToOrder: Payload edit(tagIds: [ID]): Payload close: Payload refund: Refund }`;
    expect(documentOf(sdl, 'addTagToOrder')).toContain('tags(first: 20) { id name }');
    expect(documentOf(sdl, 'edit')).toContain('tags(first: 20) { id name }');
    expect(documentOf(sdl, 'close')).toContain('{ order { id code } }');
    expect(documentOf(sdl, 'order')).toContain('payments { id refunds { id amount } }');
  });

  test('shows what a write added inside one of its groups of fields', () => {
    const sdl = `type Query { a: Int } type Cart { id: ID! delivery: Delivery } type Delivery { fee: Int stops(first: Int): [Stop] }
      type Stop { id: ID! city: String } type Payload { cart: Cart } type Mutation { addStop: Payload clear: Payload }`;
    expect(documentOf(sdl, 'addStop')).toContain('delivery { fee stops(first: 20) { id city } }');
    expect(documentOf(sdl, 'clear')).toContain('delivery { fee }');
  });

  test('is reached through a union of success and failure', () => {
    const sdl = `type Query { a: Int } type Order { id: ID! state: String } type Done { order: Order } type Failed { reason: String }
      union Either = Done | Failed type Payload { orderOrError: Either } type Mutation { submit: Payload }`;
    expect(documentOf(sdl, 'submit')).toContain(
      '... on Done { order { id state } } ... on Failed { reason }',
    );
  });

  test('says more of the rows of its list when no query gives them', () => {
    const types = 'type Link { id: ID! name: String url: String }';
    expect(postWith('links: [Link]', types)).toContain('links { id name url }');
    expect(postWith('links: [Link]', `${types} extend type Query { link: Link }`)).toContain(
      'links { id name }',
    );
  });

  test('has, even as a row, the list that took the place of a deprecated scalar', () => {
    const sdl = `type Query { parts: [Part] } type Level { onHand: Int }
      type Part { id: ID! name: String stock: Int @deprecated(reason: "Use levels") levels: [Level] past: [Level] }`;
    expect(documentOf(sdl, 'parts')).toContain('{ id name levels { onHand } }');
  });
});

describe('the default page size', () => {
  const pagingOf = (field, types = '') =>
    toolsOf(`type Query { rows${field} } type Row { id: ID } type RowConnection { nodes: [Row] } ${types}`)
      .rows;

  test('stays out of the document, so that paging backwards works', () => {
    const { paging, document } = toolsOf(SHOP).orders;
    expect(paging).toEqual({
      size: 'first',
      backwardSize: 'last',
      after: 'after',
      before: 'before',
      defaultSize: 20,
    });
    expect(document).toContain('$first: Int,');
  });

  test('makes a required size optional, within its bounds', () => {
    const tool = pagingOf('(first: Int! @constraint(max: 10)): RowConnection');
    expect(tool.document).toContain('$first: Int! = 10');
    expect(tool.inputSchema.required).toBeUndefined();
  });

  test.each([
    ['(limit: Int, offset: Int): [Row]', 20],
    ['(limit: Int): [Row]', undefined],
    ['(first: Int = 50): RowConnection', undefined],
    ['(limit: Int, offset: Int): Stats', undefined],
  ])('of rows%s is %s', (field, size) => {
    expect(pagingOf(field, 'type Stats { aggregate: Row nodes: [Row] }').paging.defaultSize).toBe(size);
  });
});

test('every root field of a random schema gives a valid operation', async () => {
  const objects = ['A', 'B', 'C', 'RowConnection', 'Edge', 'Payload'];
  const type = fc
    .tuple(
      fc.constantFrom('Int', 'String', 'ID', 'U', 'Named', 'Query', ...objects),
      fc.constantFrom('T', 'T!', '[T]', '[[T!]]!'),
    )
    .map(([name, wrapping]) => wrapping.replace('T', name));
  const args = fc.constantFrom('', '', '', '(first: Int)', '(x: Int!)', '(limit: Int! = 3, offset: Int)');
  const names = fc.constantFrom(
    'id',
    'name',
    'nameB',
    'nodes',
    'edges',
    'node',
    'pageInfo',
    'errors',
    'aggregate',
    'token',
    'value',
  );
  const fields = fc.dictionary(names, fc.tuple(args, type), { minKeys: 1 }).map((all) =>
    Object.entries(all)
      .map(([name, [given, result]]) => `${name}${given}: ${result}`)
      .join(' '),
  );
  await fc.assert(
    fc.property(fc.array(fields, { minLength: 7, maxLength: 7 }), ([root, ...bodies]) => {
      const declarations = objects.map((name, index) =>
        index < 3
          ? `type ${name} implements Named { label: String${'!'.repeat(index % 2)} ${bodies[index]} }`
          : `type ${name} { ${bodies[index]} }`,
      );
      const sdl = `type Query { ${root} } interface Named { label: String } union U = ${objects.join(' | ')} ${declarations.join('\n')}`;
      const schema = buildSchema(sdl);
      const allow = Object.keys(schema.getQueryType().getFields()).join('\n');
      for (const { document } of build(sdl, { allow, outputSchemas: true }).catalog.tools) {
        expect(validate(schema, parse(document)).map(String)).toEqual([]);
      }
    }),
    { seed: 7, numRuns: 120 },
  );
});
