import { expect, it } from 'vitest';
import { serve } from './served.ts';

const SDL = `type Part { id: ID! cost: Int } type Problem { message: String! } type Payload { part: Part userErrors: [Problem!]! }
  type Query { parts: [Part!]! } type Mutation { reprice: Payload }`;
const operations = `query parts { parts { id cost @private } }
  mutation reprice { reprice { part { id } userErrors @private { message } } }`;
const root = {
  parts: () => [{ id: '1', cost: 4711 }],
  reprice: () => ({ part: null, userErrors: [{ message: 'Below our cost of 4711' }] }),
};

it('gives a @private field to the application, and not to the model', async () => {
  const { executor } = await serve(SDL, root, { operations }, {});
  const { data, text } = await executor.startRun().call('parts', {});
  expect([data, text]).toEqual([{ parts: [{ id: '1', cost: 4711 }] }, '{"parts":[{"id":"1"}]}']);
});

it('tells the model that a write was refused, but not a reason that is private', async () => {
  const { executor } = await serve(SDL, root, { operations }, {});
  const { text } = await executor.startRun({ approve: () => true }).call('reprice', {});
  expect(text).toContain('The reason is private.');
  expect(text).not.toContain('4711');
});
