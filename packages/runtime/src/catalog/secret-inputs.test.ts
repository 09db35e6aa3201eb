import { expect, test } from 'vitest';
import { markedSecretsOf } from './secret-inputs.ts';

test('finds the values of marked inputs inside lists and objects, and no others', () => {
  const fields = { key: { type: 'String' }, value: { type: 'String', secret: true } };
  const inputs = { code: { type: 'Int', secret: true }, pairs: { type: '[Pair!]' }, none: { type: 'Pair' } };
  const variables = {
    code: 1234,
    pairs: [{ key: 'a', value: 'one' }, { value: 'two' }],
    none: null,
    stray: {},
  };
  expect(markedSecretsOf(variables, inputs, { Pair: { kind: 'object', fields } })).toEqual([
    '1234',
    'one',
    'two',
  ]);
});
