import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { serve } from './served.ts';

const SDL = `
  type Plan { id: ID! name: String! price: Float! region: String! }
  type Member { id: ID! name: String! seats: Int! used: Int plan: Plan }
  type Query { plans: [Plan!]! members: [Member!]! }
  type Mutation { suspendMember(id: ID!): Member }`;
const plans = [
  { id: 'p1', name: 'Basic', price: 0.1, region: 'north' },
  { id: 'p2', name: 'Plus', price: 0.7, region: 'south' },
];
const members = [
  { id: 'm1', name: 'Ann', seats: 3, used: 3, plan: plans[0] },
  { id: 'm2', name: 'Bob', seats: 2, used: 1, plan: plans[1] },
  { id: 'm3', name: 'Cy', seats: 1, used: null, plan: null },
];

async function analyze(spec, root = {}) {
  const { executor } = await serve(SDL, { plans, members, ...root });
  return executor.startRun().call('analyze_list', { tool: 'members', ...spec });
}

it("filters, sums and groups by the fields that only a related record's list has", async () => {
  const north = await analyze({
    where: [{ field: 'plan.region', op: 'eq', value: 'north' }],
    fields: ['name'],
  });
  expect(north.data.rows).toEqual([{ name: 'Ann' }]);
  const grouped = await analyze({ compute: 'sum', of: 'plan.price*seats', groupBy: ['plan.region'] });
  expect(grouped.data.rows).toMatchObject([
    { 'plan.region': 'south', sum: 1.4 },
    { 'plan.region': 'north', sum: 0.3 },
    { 'plan.region': null, sum: 0 },
  ]);
});

it('compares two fields, and leaves out a row that lacks one', async () => {
  const full = await analyze({ where: [{ field: 'seats-used', op: 'lte', value: 0 }], fields: ['name'] });
  expect(full.data.rows).toEqual([{ name: 'Ann' }]);
});

it('gives no figure when the related list leaves a record out, or fails', async () => {
  const spec = { compute: 'sum', of: 'plan.price' };
  const short = await analyze(spec, { plans: plans.slice(1) });
  expect(short).toMatchObject({ status: 'failed', text: expect.stringContaining('does not list the plan') });
  const broken = await analyze(spec, { plans: () => Promise.reject(new Error('down')) });
  expect(broken).toMatchObject({ status: 'failed', text: expect.stringContaining('could not be read') });
});

it('joins nothing from a list that the run may not call', async () => {
  const { executor } = await serve(SDL, { plans, members });
  const run = executor.startRun().narrow({ only: ['members'] });
  const result = await run.call('analyze_list', { tool: 'members', fields: ['plan.price'] });
  expect(result).toMatchObject({ status: 'failed', text: expect.stringContaining('no field "plan.price"') });
});

it("describes a write's rows by a related record's field", async () => {
  const suspended = [];
  const { executor } = await serve(SDL, {
    plans,
    members,
    suspendMember: ({ id }) => suspended.push(id) && members[0],
  });
  const id = { where: [{ field: 'plan.region', op: 'eq', value: 'south' }] };
  await executor.startRun({ approve: () => true }).call('suspendMember', { id }, { fromModel: true });
  expect(suspended).toEqual(['m2']);
});

it('sums products as whole hundredths do', async () => {
  let rows = [];
  const { executor } = await serve(SDL, {
    plans: () => rows.map(({ plan }) => plan),
    members: () => rows,
  });
  const pairs = fc.array(fc.tuple(fc.integer({ min: -1e6, max: 1e6 }), fc.nat(1000)), { minLength: 1 });
  const property = fc.asyncProperty(pairs, async (drawn) => {
    rows = drawn.map(([cents, seats], id) => ({
      id,
      name: 'm',
      seats,
      plan: { id, name: 'p', region: '', price: cents / 100 },
    }));
    const { data } = await executor
      .startRun()
      .call('analyze_list', { tool: 'members', compute: 'sum', of: 'plan.price*seats' });
    expect(data.sum).toBe(drawn.reduce((sum, [cents, seats]) => sum + cents * seats, 0) / 100);
  });
  await fc.assert(property, { seed: 11, numRuns: 25 });
});
