import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { valuesIn } from './read-values.ts';
import { withTables } from './table.ts';

function scalarsOf(value: unknown, key = ''): string[] {
  if (Array.isArray(value)) return value.flatMap((item) => scalarsOf(item, key));
  if (typeof value !== 'object') return [`${key}=${value as string | number}`];
  return Object.entries(value ?? {}).flatMap(([name, item]) => scalarsOf(item, name));
}

test('every scalar of a result is read under its own key, whatever its texts imitate', async () => {
  const unit = fc.constantFrom(
    '"',
    '\\',
    '|',
    '\n',
    '[',
    ']',
    '{',
    '}',
    ',',
    ':',
    ' ',
    'id',
    'a',
    '1',
    '[2 rows:',
  );
  const scalar = fc.oneof(fc.string({ unit, maxLength: 5 }), fc.integer());
  const some = <Shape>(shape: { [Key in keyof Shape]: fc.Arbitrary<Shape[Key]> }) =>
    fc.record(shape, { requiredKeys: [] });
  const short = <Item>(item: fc.Arbitrary<Item>) => fc.array(item, { maxLength: 2 });
  const review = some({
    id: scalar,
    text: scalar,
    tags: short(scalar),
    votes: short(some({ by: scalar, why: scalar })),
  });
  const row = some({ id: scalar, 'a|b': scalar, owner: some({ name: scalar }), reviews: short(review) });
  const result = fc.record({ rows: fc.array(row, { maxLength: 14, size: 'max' }), after: scalar });
  await fc.assert(
    fc.property(result, (data) => {
      const read = valuesIn(withTables(data)).map(({ key, text }) => `${key}=${text}`);
      // A table opens with the count of its rows.
      expect(read.filter((each) => !each.startsWith('rows=')).sort()).toEqual(scalarsOf(data).sort());
    }),
    { seed: 1, numRuns: 200 },
  );
});
