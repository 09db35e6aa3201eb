import { expect, test } from 'vitest';
import { catalogFromSdl } from '../src/index.ts';

const SDL = `
  interface Pet { id: ID! name: String! owner: Owner }
  type Owner { id: ID! }
  type Cat implements Pet { id: ID! name: String! owner: Owner }
  type Dog implements Pet { id: ID! name: String! owner: Owner }
  type Query { pets: [Pet!]! }
  type Mutation { walkDog(dogId: ID!): Int }`;

function findersWith(selection: string): unknown {
  const operations = `query pets { pets { id name ${selection} } } mutation walkDog($dogId: ID!) { walkDog(dogId: $dogId) }`;
  return catalogFromSdl(SDL, { operations }).tools.find(({ name }) => name === 'pets')?.finds;
}

test('a mixed list finds one of its types only when its own rows hold __typename', () => {
  expect(findersWith('__typename')).toMatchObject([{ type: 'Dog', only: { typeNames: ['Dog'] } }]);
  expect(findersWith('owner { __typename }')).toBeUndefined();
  expect(findersWith('kind: __typename')).toBeUndefined();
});
