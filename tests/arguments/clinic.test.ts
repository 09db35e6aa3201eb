import { catalogFromSdl } from '@movie-agent/codegen';
import { createExecutor, memoryStore } from '@movie-agent/runtime';
import { expect, it } from 'vitest';

// Model-labelled: the same kinds of mistake as in cases.json, on a schema with other traps.
const catalog = catalogFromSdl(`
  scalar JSON
  scalar Long
  enum Blood { A_POS, A_NEG, AB_POS, O_NEG }
  enum Direction { asc, desc, desc_nulls_last }
  input Range { _gte: Int, _lte: Int, _in: [Int!] }
  input Match { _and: [Match!], _not: Match, age: Range, ward_id: ID, blood: Blood }
  input Sort { age: Direction, name: Direction }
  input Dose { drug: String!, mg: Float!, note: String }
  input Visit { id: ID!, doses: [Dose!], extra: JSON, urgent: Boolean }
  input Amendment { id: ID!, dose: Dose!, unless: Match }
  input Correction { id: ID!, dosePatch: Dose! }
  input Who @oneOf { chart: ID, phone: String }
  type Query {
    wards: Int
    search(text: String, limit: Int! = 5): Int
    patients(where: Match, order_by: [Sort!], since: Long, ids: [ID!]): Int
    patient(by: Who!): Int
  }
  type Mutation {
    book(input: Visit!, notify: Boolean): Int
    copy(input: Visit!, id: ID): Int
    amend(input: Amendment!): Int
    correctDose(input: Correction!): Int
    discharge(where: Match!): Int
    move(from: Match!, to: Match!): Int
  }
`);

/** The variables as the server gets them, by way of the store when the call is a write. */
async function call(tool: string, args: unknown) {
  let body: string | undefined;
  const fetch = async (_url, init) => ((body = init.body), Response.json({ data: {} }));
  const executor = createExecutor({
    catalog,
    endpoint: 'http://localhost/graphql',
    fetch,
    store: memoryStore(),
  });
  const result = await executor.startRun({ user: 'u', approve: () => true }).call(tool, args, { key: 'k' });
  return { ...result, body, sent: body && (JSON.parse(body).variables ?? {}) };
}

it.each<[string, unknown, object]>([
  ['wards', '  {}\n', {}],
  ['search', { text: '[draft]', limit: null }, { text: '[draft]' }],
  ['search', { limit: '+3' }, { limit: 3 }],
  ['search', '{"text": 0.0000001}', { text: '0.0000001' }],
  ['search', { search: { Text: ' a ' } }, { text: ' a ' }],
  ['patients', { where: { _not: null } }, { where: { _not: null } }],
  ['patients', { where: { not: { age: { gte: '65' } } } }, { where: { _not: { age: { _gte: 65 } } } }],
  ['patients', { orderBy: { age: 'DESC NULLS LAST' } }, { order_by: [{ age: 'desc_nulls_last' }] }],
  ['patients', { wardId: 3, blood: 'ab pos' }, { where: { ward_id: '3', blood: 'AB_POS' } }],
  ['patients', { 'where.age._in': '[1, "2",]' }, { where: { age: { _in: [1, 2] } } }],
  [
    'patients',
    '{"ids": [18446744073709551615, 2], since: 9007199254740993}',
    { ids: ['18446744073709551615', '2'], since: '9007199254740993' },
  ],
  ['patients', { ids: 4, since: 'null', where: '' }, { ids: ['4'] }],
  ['patient', { phone: 5_551_234 }, { by: { phone: '5551234' } }],
  [
    'book',
    { id: 1, notify: 'TRUE', 'doses.0.drug': 'x', 'doses.0.mg': '.5' },
    { input: { id: '1', doses: [{ drug: 'x', mg: 0.5 }] }, notify: true },
  ],
  ['book', { arguments: '{"input": "{\\"id\\": 1}"}' }, { input: { id: '1' } }],
  ['copy', { input: { id: '1' }, id: '2' }, { input: { id: '1' }, id: '2' }],
])('%s takes %j', async (tool, args, sent) => {
  const result = await call(tool, args);
  expect(result.sent, result.text).toEqual(sent);
});

it.each<[string, unknown, string]>([
  ['search', { search: 'Ann' }, 'search: unknown key'],
  ['search', { input: 5 }, 'input: unknown key'],
  ['wards', { floor: 2 }, 'floor'],
  ['patients', { blood: 'A-' }, 'A_NEG'],
  ['patients', { age: { gte: 1 } }, 'inside order_by or inside where'],
  ['patients', { where: { age: 65 } }, 'where.age'],
  ['patients', { where: { age: { _gt: 65 } } }, '_gte'],
  ['patients', { ids: '1,2' }, 'ids'],
  ['patients', { since: 2 ** 60 }, 'since'],
  ['patient', { chart: '1', phone: '2' }, 'exactly one'],
  ['book', { id: '1', doses: [{ drug: 'x', mg: '5mg', note: null }] }, 'doses[0].note'],
  ['book', { id: '1', urgent: 1 }, 'urgent'],
  ['book', { id: '1', doses: '[{"drug":"x","mg":5},{"drug":' }, 'cut off'],
  ['book', { notify: true }, 'input: missing'],
  ['copy', { id: '2', urgent: true }, 'input.id: missing'],
  ['amend', { id: '1', drug: 'x', mg: 5, ward_id: '2' }, 'ward_id: unknown key'],
  ['discharge', { params: null }, 'at least one'],
  ['discharge', { _and: [{ blood: '' }] }, '_and[0].blood'],
  ['move', { from: { ward_id: '1' }, ward_id: '2' }, 'inside from or inside to'],
])('%s refuses %j', async (tool, args, words) => {
  expect(await call(tool, args)).toMatchObject({
    status: 'invalid',
    sent: undefined,
    text: expect.stringContaining(words),
  });
});

it('keeps every digit of a decimal in a JSON scalar', async () => {
  const { body } = await call('book', '{"id": "1", "extra": 1234567890.123456789}');
  expect(body).toMatch(/"extra":1234567890\.123456789/);
});

it("moves a stray key into a flat input's required object", async () => {
  const { sent } = await call('correctDose', { id: '1', drug: 'x', mg: 5 });
  expect(sent).toEqual({ input: { id: '1', dosePatch: { drug: 'x', mg: 5 } } });
});
