import { expect, it } from 'vitest';
import { applyChange } from './change-value.ts';

const variables = { input: { code: 'a', lines: [{ price: 1 }, { price: 2 }] } };
const withInput = (part: object) => ({ variables: { input: { ...variables.input, ...part } } });

it.each([
  ['code = 007', withInput({ code: '007' })],
  ['code=""', withInput({ code: '' })],
  ['code=', { variables: { input: { lines: variables.input.lines } } }],
  ['lines[1].price=2.5', withInput({ lines: [{ price: 1 }, { price: 2.5 }] })],
  ['input.lines[0]=', withInput({ lines: [{ price: 2 }] })],
  ['input.note=two words', withInput({ note: 'two words' })],
  ['price=3', { problem: 'Say which: input.lines[0].price, input.lines[1].price.' }],
  ['15', { problem: 'Write it as NAME=VALUE.' }],
])('reads %s', (line, expected) => {
  expect(applyChange(variables, line)).toEqual(expected);
});
