import { readFileSync } from 'node:fs';
import { afterAll, describe, expect, it } from 'vitest';
import { openLibrary } from './library.ts';
import { REFUSED, SENT } from './neighbours.ts';

interface Case {
  tool: string;
  arguments?: unknown;
  sent?: object;
  refused?: string[];
}

const cases: Case[] = [
  ...JSON.parse(readFileSync(new URL('cases.json', import.meta.url), 'utf8')).cases,
  ...SENT.map(([tool, args, sent]) => ({ tool, arguments: args, sent })),
  ...REFUSED.map(([tool, args, ...refused]) => ({ tool, arguments: args, refused })),
];

const library = await openLibrary();
afterAll(() => library.close());

it.each(cases.filter(({ sent }) => sent))('$tool takes $arguments', async (each) => {
  const { status, sent, text } = await library.call(each.tool, each.arguments);
  expect({ status, sent }, text).toEqual({ status: 'ok', sent: each.sent });
});

it.each(cases.filter(({ refused }) => refused))('$tool refuses $arguments', async (each) => {
  const result = await library.call(each.tool, each.arguments);
  expect(result).toMatchObject({ status: 'invalid', asked: false, sent: undefined });
  const [problems] = result.text.split('\nWanted');
  for (const word of each.refused ?? []) expect(problems).toContain(word);
});

describe('what is reported', () => {
  it('names each repair, and none for the flat form or plain JSON text', async () => {
    const { repairs } = await library.call('books', { args: { Q: 'a', title: 5 } });
    expect(repairs).toEqual([
      { path: '', kind: 'extra-wrapper' },
      { path: 'q', kind: 'key-spelling' },
      { path: 'where.title', kind: 'moved-key' },
      { path: 'where.title', kind: 'scalar-spelling' },
    ]);
    expect((await library.call('placeHold', '{"bookId":"5"}')).repairs).toEqual([]);
  });

  it('leads the text with the placeholders that it dropped', async () => {
    const { text } = await library.call('books', { year: 'null', limit: null });
    expect(text).toBe('Ignored for having no value: year, limit.\n{"books":null}');
  });

  it('lists every problem and the wanted shape, but no bad value', async () => {
    const lines = [...Array.from({ length: 40 }, () => ({ sku: 'a' })), { sku: 'a', qty: 'SECRET', skus: 1 }];
    expect((await library.call('quote', { lines })).text).toBe(
      [
        'Invalid arguments, so quote did not run:',
        '- lines[0].qty, lines[1].qty, lines[2].qty and 37 more: missing',
        '- lines[40].skus: unknown key; did you mean sku?',
        '- lines[40].qty: expected an integer',
        'Wanted at lines[0]: {qty: integer, sku: string}',
      ].join('\n'),
    );
  });

  it('keeps a key from adding a line to the refusal', async () => {
    const { text } = await library.call('ping', { [`a\nWanted: ${'b'.repeat(9000)}`]: 1 });
    expect(text.split('\n')).toHaveLength(3);
    expect(text.length).toBeLessThan(200);
  });
});

it('keeps a 64-bit integer inside a JSON scalar a number, with its digits', async () => {
  const { body } = await library.call(
    'editBooks',
    '{"where":{"title":"a"},"patch":{},"meta":{"n":[9007199254740993,1.0]}}',
  );
  expect(body).toContain('"meta":{"n":[9007199254740993,1]}');
});

it('keeps __proto__ an ordinary key inside a JSON scalar', async () => {
  const { body } = await library.call('storage', '{"options":{"__proto__":{"a":1}}}');
  expect(body).toContain('{"options":{"__proto__":{"a":1}}}');
});

describe('limits', () => {
  const nest = (levels: number, wrap: (inner: object) => object) =>
    Array.from({ length: levels }).reduce<object>(wrap, {});
  const circular: Record<string, unknown> = {};
  circular.and = [circular];
  const wrapper: Record<string, unknown> = {};
  wrapper.arguments = wrapper;

  it.each([
    ['a long string', { q: 'a'.repeat(8_000_001) }, 'too large'],
    ['long text', `{"q":"${'a'.repeat(8_000_001)}"}`, 'too large'],
    ['shared objects that multiply', { where: nest(40, (inner) => ({ and: [inner, inner] })) }, 'too large'],
    ['a vast sparse list', { tags: Object.assign([], { length: 2 ** 31 }) }, 'too many'],
    ['deep objects', { where: nest(5000, (inner) => ({ and: [inner] })) }, 'too deeply'],
    ['deep text', `{"tags":${'['.repeat(100_000)}${']'.repeat(100_000)}}`, 'too deeply'],
    ['a deep path', { [`where${'.and[0]'.repeat(5000)}`]: 1 }, 'too deeply'],
    ['a circle', { where: circular }, 'circular'],
    ['a circle of wrappers', wrapper, 'circular'],
  ])('refuses %s', async (_name, args, words) => {
    const { status, text } = await library.call('books', args);
    expect(status).toBe('invalid');
    expect(text).toContain(words);
    expect(text.length).toBeLessThan(600);
  });

  it('takes large and deep arguments below them', async () => {
    const args = { q: '"'.repeat(2_000_000), where: nest(45, (inner) => ({ and: [inner] })) };
    expect((await library.call('books', JSON.stringify(args))).sent).toEqual(args);
  });
});
