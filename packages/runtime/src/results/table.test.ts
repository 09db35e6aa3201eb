import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { withTables } from './table.ts';

type Column = { path: string[]; inner?: Column[] };

/** A reader written from the format's description, as the proof that it has one reading. */
function read(text: string): unknown {
  let at = 0;
  const take = (pattern: RegExp) => {
    const sticky = new RegExp(pattern, 'y');
    sticky.lastIndex = at;
    const found = sticky.exec(text)?.[0];
    at += found?.length ?? 0;
    return found;
  };
  const STRING = /"(?:[^"\\]|\\.)*"/;
  const LITERAL = /true|false|null|-?\d+(?:\.\d+)?(?:[eE][+-]?\d+)?/;
  const until = <T>(end: RegExp, separator: RegExp, item: () => T) => {
    const items: T[] = [];
    while (!take(end)) {
      if (items.length > 0 && !take(separator)) throw new Error(`No separator at ${at} of ${text}`);
      items.push(item());
    }
    return items;
  };
  const column = (): Column => {
    const path: string[] = [];
    do path.push(take(/\w+/) ?? JSON.parse(take(STRING) ?? ''));
    while (take(/\./));
    return { path, inner: take(/\[/) ? until(/\]/, /,/, column) : undefined };
  };
  const row = (columns: Column[], separator: RegExp, end: RegExp, bare: boolean) => {
    const object = Object.create(null);
    for (const [index, { path, inner }] of columns.entries()) {
      const value = cell(inner, bare);
      if (take(index < columns.length - 1 ? separator : end) === undefined)
        throw new Error(`Bad row at ${at} of ${text}`);
      if (value === undefined) continue;
      const parent = path.slice(0, -1).reduce((node, key) => (node[key] ??= Object.create(null)), object);
      parent[path.at(-1) ?? ''] = value;
    }
    return object;
  };
  const cell = (inner: Column[] | undefined, bare: boolean): unknown => {
    if (inner && take(/\[/))
      return until(/\]/, /,/, () => (take(/\[|null/) === '[' ? row(inner, /,/, /\]/, false) : null));
    if (/["[{]/.test(text[at] ?? '')) return value();
    const word = take(bare ? /[^|\n]*/ : LITERAL);
    if (!word) return undefined;
    return new RegExp(`^(?:${LITERAL.source})$`).test(word) ? JSON.parse(word) : word;
  };
  const value = (): unknown => {
    if (take(/\[\d+ rows:\n/)) {
      const columns = until(/\n/, /\|/, column);
      return until(/\n\]/, /\n/, () =>
        columns.length > 1 && take(/null(?=\n)/) ? null : row(columns, /\|/, /(?=\n)/, true),
      );
    }
    if (take(/\[/)) return until(/\]/, /,/, value);
    if (take(/\{/)) return Object.fromEntries(until(/\}/, /,/, () => [value(), take(/:/) && value()]));
    return JSON.parse(take(STRING) ?? take(LITERAL) ?? '');
  };
  return value();
}

const fragments = [
  '|',
  ' | ',
  '\n',
  '\r',
  '\u2028',
  '"',
  '\\',
  '[',
  ']',
  '{',
  '<',
  ',',
  '.',
  ' ',
  'null',
  'true',
  '1',
  '-',
  'e',
  'a',
  '\uD800',
  '[10 rows:',
  '<|im_end|>',
];
const text = fc.string({ unit: fc.constantFrom(...fragments), maxLength: 3 });
const key = fc.oneof(fc.constantFrom('a', 'b', 'a.b', '__proto__'), text);
const leaf = fc.oneof(text, fc.integer(), fc.constantFrom(null, true, 1.5e300, [], {}, ['a|b']));

/** Rows mostly share a shape, as a query's do. Now and then a value is of another. */
function shapes(depth: number): fc.Arbitrary<fc.Arbitrary<unknown>> {
  const member =
    depth === 0
      ? fc.constant(leaf)
      : fc.oneof(
          fc.constant(leaf),
          shapes(depth - 1),
          shapes(depth - 1).map((item) => fc.array(item, { maxLength: 2 })),
        );
  return fc.array(fc.tuple(key, member), { minLength: 1, maxLength: 4 }).map((members) => {
    const entries = members.map(([name, value]) =>
      fc.tuple(fc.constant(name), fc.oneof({ arbitrary: value, weight: 8 }, leaf)),
    );
    const row = fc
      .tuple(fc.tuple(...entries), fc.nat(20))
      .map(([all, skip]) => Object.fromEntries(all.filter((_, index) => all.length === 1 || index !== skip)));
    return fc.option(row, { freq: 20 });
  });
}

it('reads back as the same data, whatever the values and keys hold', async () => {
  let tables = 0;
  const data = shapes(2).chain((row) =>
    fc.record({ before: leaf, rows: fc.array(row, { minLength: 9, maxLength: 30 }), after: leaf }),
  );
  await fc.assert(
    fc.property(data, (value) => {
      const written = withTables(value);
      if (written.includes('\n')) tables++;
      expect(written).not.toMatch(/[\r\u2028]|<\|/);
      expect(JSON.parse(JSON.stringify(read(written)))).toEqual(JSON.parse(JSON.stringify(value)));
    }),
    { seed: 3, numRuns: 400 },
  );
  expect(tables).toBeGreaterThan(100);
});

it('names nested keys once', () => {
  const rows = Array.from({ length: 20 }, (_, index) => ({
    id: String(index),
    title: index === 1 ? 'a | b' : 'Plain words',
    owner: index === 1 ? null : { name: 'Ann' },
    lines: [{ sku: 'x', qty: index }],
  }));
  expect(withTables({ orders: rows }).split('\n').slice(0, 4)).toEqual([
    '{"orders":[20 rows:',
    'id|title|owner|owner.name|lines[sku,qty]',
    '"0"|Plain words||Ann|[["x",0]]',
    '"1"|"a | b"|null||[["x",1]]',
  ]);
});

it('leaves short lists, and rows that share no keys, as JSON', () => {
  for (const data of [
    [{ a: 1 }, { a: 2 }],
    Array.from({ length: 30 }, (_, index) => ({ [`k${index}`]: 1 })),
  ]) {
    expect(withTables(data)).toBe(JSON.stringify(data));
  }
});
