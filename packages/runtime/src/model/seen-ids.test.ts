import { expect, it } from 'vitest';
import { withTables } from '../results/table.ts';
import { isIdIn } from './seen-ids.ts';

it.each([{}, { stock: 77 }])("finds a small id in a table's first cell, and in no other: %o", (others) => {
  const content = withTables(Array.from({ length: 12 }, (_, at) => ({ id: 30 + at, ...others })));
  const messages = [{ role: 'tool', callId: '1', name: 'items', status: 'ok', content } as const];
  expect(['30', '41', '3', '77', '12'].filter((id) => isIdIn(messages, id))).toEqual(['30', '41']);
});
