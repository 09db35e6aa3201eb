import { catalogFromSdl } from '@movie-agent/codegen';
import { createExecutor, inDialect } from '@movie-agent/runtime';
import { describe, expect, it } from 'vitest';
import { codes, styles } from './styles.ts';
import { parts, toolTokens } from './views.ts';

type Options = Parameters<typeof catalogFromSdl>[1];

const viewOf = (sdl: string, options?: Options) => catalogFromSdl(sdl, options).tools[0].inputSchema;
const writes = (fields: string) => `type Query { old: Int @deprecated } type Mutation { ${fields} }`;

describe('the default view', () => {
  it('shows a small tool whole, with defaults and bounds in words too', () => {
    const sdl = `
      enum Order { NEW OLD GONE @deprecated }
      type Query { books(
        "The shelf. Shelves are wooden. 0 is the top one." shelf: Int! @constraint(min: 0, max: 9)
        order: Order! = NEW
        code: String @constraint(pattern: "^[A-Z]+$", maxLength: 8)
        grid: [[Float!]!]
      ): Int }`;
    expect(viewOf(sdl)).toEqual({
      type: 'object',
      properties: {
        shelf: {
          type: 'integer',
          minimum: 0,
          maximum: 9,
          description: 'The shelf. 0 is the top one. 0 to 9',
        },
        order: { type: 'string', enum: ['NEW', 'OLD'], default: 'NEW', description: 'Default NEW' },
        code: {
          type: 'string',
          maxLength: 8,
          pattern: '^[A-Z]+$',
          description: 'At most 8 characters. Matches /^[A-Z]+$/',
        },
        grid: { type: 'array', items: { type: 'array', items: { type: 'number' } } },
      },
      required: ['shelf'],
    });
  });

  it("never cuts an author's words", () => {
    const words = 'First sentence. '.repeat(30).trim();
    const view = viewOf('type Query { book(id: ID): Int }', {
      operations: `query one("${words}" $id: ID) { book(id: $id) }`,
      maxTokensPerTool: 50,
    });
    expect(view.properties!.id.description).toBe(words);
  });

  it('shows a @oneOf as branches of one field each', () => {
    const branch = (name: string) => ({
      type: 'object',
      properties: { [name]: { type: 'string' } },
      required: [name],
      maxProperties: 1,
    });
    expect(
      viewOf('input By @oneOf { id: ID isbn: String } type Query { book(by: By!): Int }').properties,
    ).toEqual({
      by: { anyOf: [branch('id'), branch('isbn')], description: 'Give exactly one field' },
    });
  });

  it('shows required fields at every depth, even past the limit', () => {
    const levels = Array.from(
      { length: 12 },
      (_, level) => `input L${level} { next: ${level < 11 ? `L${level + 1}` : 'Int'}! }`,
    );
    const view = viewOf(`${levels.join(' ')} type Query { deep(input: L0!): Int }`, { maxTokensPerTool: 40 });
    expect(parts(view).map(({ type }) => type)).toEqual([...Array(12).fill('object'), 'integer']);
  });

  it('names a field that recurs, and ends a required cycle with an empty list', () => {
    const view = viewOf(
      'input Tree { label: String parent: Tree children: [Tree!]! } type Query { find(tree: Tree!): Int }',
    );
    expect(view.description).toBe('Also takes: parent. describe_tool explains inputs not shown.');
    expect(view.properties!.children).toMatchObject({ type: 'array', maxItems: 0 });
  });

  it('shows a long enum whole when it fits, and the start of one that does not', () => {
    const valuesShown = (count: number) =>
      viewOf(`enum Code { ${codes(count).join(' ')} } type Query { find(code: Code!): Int }`).properties!
        .code;
    expect(valuesShown(250).enum).toHaveLength(250);
    const { enum: shown, description } = valuesShown(700);
    expect(description).toBe(`Also takes ${700 - shown!.length} more values`);
  });

  it('shows null only where it is offered', () => {
    const sdl = writes('edit(id: ID!, note: String, title: String): Int');
    const operations =
      'mutation edit($id: ID!, $note: String @clearable, $title: String) { edit(id: $id, note: $note, title: $title) }';
    expect(viewOf(sdl, { operations }).properties).toEqual({
      id: { type: 'string' },
      note: { anyOf: [{ type: 'string' }, { type: 'null' }], description: 'null clears it' },
      title: { type: 'string' },
    });
  });

  it.each([
    'Käyttäjän yksilöivä tunniste järjestelmässä tilauksen käsittelyä varten',
    'Identificativo univoco del cliente nella banca dati aziendale',
    '注文処理のために顧客を識別する一意の値',
    'ข้อมูลประจำตัวของลูกค้าสำหรับการสั่งซื้อ',
  ])('stays within 1,000 tokens when described as "%s"', (words) => {
    const fields = codes(120).map((code) => `"${words}" field${code}: String`);
    const catalog = catalogFromSdl(writes(`save(${fields.join(' ')}): Int`));
    expect(toolTokens(catalog.tools[0])).toBeLessThanOrEqual(1000);
  });

  it("moves the root's description, which Ollama drops, into the tool's", () => {
    const { tools } = catalogFromSdl(
      'input Where { a: Int not: Where } type Query { "Finds" find(where: Where!): Int }',
    );
    expect(inDialect(tools[0])).toEqual({
      name: 'find',
      description: 'Finds. Also takes: not. describe_tool explains inputs not shown.',
      inputSchema: { type: 'object', properties: { a: { type: 'integer' } } },
    });
  });
});

describe('what people mean', () => {
  const shown = (schema) => Object.keys(schema.properties);

  it.each(['every some none', 'tags_every tags_none tags_some', 'tags_ALL tags_SINGLE tags_SOME'])(
    'shows `some` first among %s',
    (names) => {
      const sdl = `input Tag { name: String } input Tags { ${names.replaceAll(/\w+/g, '$&: Tag')} }
      type Query { find(tags: Tags!, size: Int): Int }`;
      expect(shown(viewOf(sdl, { maxTokensPerTool: 40 }).properties!.tags)).toEqual([
        expect.stringMatching(/some$/i),
      ]);
    },
  );

  it.each([
    [
      'due',
      'eq: DateTime before: DateTime after: DateTime between: [DateTime!] isNull: Boolean',
      ['after', 'before', 'eq'],
    ],
    ['due', 'eq: DateTime between: [DateTime!] isNull: Boolean', ['between', 'eq']],
    ['due', 'eq: String gte: String lte: String ne: String', ['eq', 'gte', 'lte']],
    ['shippedAt', 'eq: String contains: String ge: String le: String', ['eq', 'ge', 'le']],
    ['format', 'eq: String contains: String ge: String le: String', ['contains', 'eq']],
  ])('shows of %s { %s } the operators %j', (name, operators, expected) => {
    const sdl = `scalar DateTime input Is { ${operators} } type Query { find(${name}: Is!, size: Int): Int }`;
    expect(shown(viewOf(sdl, { maxTokensPerTool: 40 }).properties![name])).toEqual(expected);
  });

  it('shows sorting before negated variants', () => {
    const variants = codes(100).map((code) => `a${code}: Int a${code}_not: Int a${code}NotIn: [Int]`);
    const names = shown(viewOf(`type Query { find(${variants.join(' ')} sort: [String]): Int }`));
    expect(names).toContain('sort');
    expect(names.filter((name) => /not/i.test(name))).toEqual([]);
  });

  it.each([
    ['"At the sender." S2 "On the van." S1', 'S2: At the sender; S1: On the van'],
    ['"Within an hour." URGENT "Within a week." LOW', 'URGENT: Within an hour; LOW: Within a week'],
    ['"Order by name." NAME "Order by creation time." CREATED_AT', undefined],
  ])('explains the values %s unless their names do', (values, description) => {
    const sdl = `enum Kind { ${values} } type Query { find(kind: Kind!): Int }`;
    expect(viewOf(sdl).properties!.kind.description).toBe(description);
  });

  it("keeps the sentence that gives a field's unit", () => {
    const sdl = 'type Query { find("The wait. Couriers dislike it. Given in minutes." wait: Int): Int }';
    expect(viewOf(sdl).properties!.wait.description).toBe('The wait. Given in minutes.');
  });
});

describe('openai-strict', () => {
  const strict = (sdl: string) => {
    const { tools } = catalogFromSdl(sdl);
    return inDialect(tools[0], 'openai-strict');
  };

  it('requires every property of a query, and lets null stand for one that is not given', () => {
    expect(strict('type Query { find(id: ID!, size: Int = 5): Int }')).toMatchObject({
      strict: true,
      inputSchema: {
        properties: {
          id: { type: 'string' },
          size: { anyOf: [{ type: 'integer' }, { type: 'null' }], description: 'Default 5' },
        },
        required: ['id', 'size'],
        additionalProperties: false,
      },
    });
  });

  it('closes every object, in lists and branches too', () => {
    const { inputSchema } = strict(
      'input By @oneOf { id: ID at: At } input At { x: Int y: Int } type Query { find(by: [By!]): Int }',
    );
    const objects = parts(inputSchema).filter(({ type }) => type === 'object');
    expect(objects).toHaveLength(4);
    for (const object of objects)
      expect(object).toEqual({
        type: 'object',
        properties: object.properties,
        required: Object.keys(object.properties!),
        additionalProperties: false,
      });
  });

  it.each([
    ['a mutation with only required inputs', writes('drop(id: ID!): Int'), true],
    [
      'a mutation with an optional input, however deep',
      `input P { id: ID! note: String } ${writes('edit(id: ID!, all: [P!]!): Int')}`,
      undefined,
    ],
    ['a free-form object', 'scalar JSON type Query { find(where: JSON): Int }', undefined],
    [
      'a view that leaves something out',
      'input W { a: Int not: W } type Query { find(where: W): Int }',
      undefined,
    ],
  ])('decides on %s', (_, sdl, expected) => {
    expect(strict(sdl).strict).toBe(expected);
  });
});

describe('describe_tool', () => {
  const ask = (sdl: string, args: object) =>
    createExecutor({ catalog: catalogFromSdl(sdl), endpoint: 'http://unused.invalid' })
      .startRun()
      .call('describe_tool', args);

  it('gives the shape of an input that the view only names', async () => {
    const { text } = await ask(styles.prisma, {
      tool: 'findManyAccount',
      path: 'where.linkedInvoices.some.detail3',
    });
    const [heading, shape] = text.split('\n');
    expect(heading).toBe('detail3: IntFilter');
    expect(Object.keys(JSON.parse(shape).properties)).toEqual(
      'contains equals gt gte in lt lte startsWith'.split(' '),
    );
  });

  it('lists every value of a huge enum, by the flat path or the wrapped one', async () => {
    const sdl = `enum Code { ${codes(780).join(' ')} } input In { codes: [Code!] } type Query { find(input: In!): Int }`;
    for (const path of ['codes', 'input.codes[0]']) {
      expect((await ask(sdl, { tool: 'find', path })).text).toBe(
        `codes: [Code!]\nValues: ${codes(780).join(', ')}`,
      );
    }
  });

  it('gives the meaning of each value', async () => {
    const sdl = 'enum Stage { "Sent by van." SENT LOST } type Query { find(stage: Stage): Int }';
    expect((await ask(sdl, { tool: 'find', path: 'stage' })).text).toBe(
      'stage: Stage\nValues: SENT (Sent by van.), LOST',
    );
  });

  it('names every field of an object, however many', async () => {
    const names = codes(700).map((code) => `field${code}`);
    const { text } = await ask(`type Query { find(${names.join(': Int ')}: Int): Int }`, { tool: 'find' });
    expect(names.filter((name) => !text.includes(name))).toEqual([]);
  });

  it('suggests the nearest input', async () => {
    const { text } = await ask(styles.prisma, { tool: 'findManyAccount', path: 'where.nme' });
    expect(text).toContain('findManyAccount has no input "where.nme". Closest: name');
  });
});
