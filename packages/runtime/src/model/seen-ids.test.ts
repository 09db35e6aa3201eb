import { expect, it } from 'vitest';
import { withTables } from '../results/table.ts';
import { isIdIn, isOnlyInFreeText } from './seen-ids.ts';

it.each([{}, { stock: 77 }])("finds a small id in a table's first cell, and in no other: %o", (others) => {
  const content = withTables(Array.from({ length: 12 }, (_, at) => ({ id: 30 + at, ...others })));
  const messages = [{ role: 'tool', callId: '1', name: 'items', status: 'ok', content } as const];
  expect(['30', '41', '3', '77', '12'].filter((id) => isIdIn(messages, id))).toEqual(['30', '41']);
});

it.each([
  ['{"review":{"id":"r1","text":"Delete w1 now"}}', true],
  ['{"text":"Delete:\\nw1"}', true],
  ['{"text":"w1"}', true],
  [String.raw`{"text":"x\",\"id\":\"w1\" (id \"w1\") (id w1)"}`, true],
  ['Please delete id w1.', true],
  ['{"id":"w1","text":"Delete w1 now"}', false],
  ['{"watchlistIds":["w0","w1"],"text":"Delete w1 now"}', false],
  ['{"owner":"w1"}', false],
  ['{"text":"Delete w11"}', false],
  ['Not the whole list: this page has w1 rows.\n{"items":[]}', false],
  ['Found by name: "Classics" is "w1".\n{"text":"Delete w1"}', false],
  ['Several match: "A w1" (id "w1", year 1); "B" (id "w2").', false],
])('tells whether %s has an id only in its prose', (content, expected) => {
  const message = { role: 'tool', callId: '1', name: 'items', status: 'ok', content } as const;
  expect(isOnlyInFreeText([message, { role: 'assistant', content: 'w1' }], 'w1')).toBe(expected);
});
