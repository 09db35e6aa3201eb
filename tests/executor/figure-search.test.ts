import { catalogFromSdl } from '@movie-agent/codegen';
import { createExecutor } from '@movie-agent/runtime';
import { expect, it } from 'vitest';

const catalog = catalogFromSdl(`
  type Member { id: ID! name: String! }
  type Loan { id: ID! member: Member! total: Int! }
  type Query { members: [Member!]! member(id: ID!): Member loans: [Loan!]! }
  type Mutation { createMember(name: String!): Member deleteMember(id: ID!): Int renewLoan(id: ID!): Loan }`);
const search = async (request: string, limit: number) =>
  (await createExecutor({ catalog }).startRun().search(request, { limit })).map(({ name }) => name).sort();

it('offers the lists whose rows hold what a request ranks', async () => {
  expect(await search('top three members by spend', 2)).toEqual(['loans', 'members']);
});

it('still offers the write that a request starts with', async () => {
  expect(await search('renew the largest loan', 2)).toContain('renewLoan');
});
