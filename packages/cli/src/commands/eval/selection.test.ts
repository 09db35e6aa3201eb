import { expect, test } from 'vitest';
import { selectionOf, type Selection } from './selection.ts';

const plain = (selection: Selection): object =>
  Object.fromEntries(Array.from(selection, ([key, inner]) => [key, plain(inner)]));

test('follows aliases, fragments and repeated fields', () => {
  const document = `
    fragment Named on Book { author { name } }
    query Find($id: ID!) { found: node(id: $id) { id ... on Book { author { id } } ...Named } }`;
  expect(plain(selectionOf(document))).toEqual({ found: { id: {}, author: { id: {}, name: {} } } });
});
