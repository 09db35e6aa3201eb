import { expect, it } from 'vitest';
import { askerOf } from './ask-guided.ts';

// Records that lie several relations apart, and a job that is known by a number alone.
const SDL = `
  enum Decision { APPROVE DECLINE }
  enum RoundState { ACTIVE CLOSED }
  type Landlord { id: ID! name: String! phone: String! }
  type Property { id: ID! address: String! landlord: Landlord! }
  type Tenancy { id: ID! tenantName: String! tenantPhone: String! property: Property! }
  type Round { id: ID! name: String! state: RoundState! }
  type Job { jobNo: Int! property: Property! round: Round! bookedFor: String! cost: Float! remarks: String }
  type Payment { id: ID! tenancy: Tenancy! amount: Float! takenOn: String! }
  type Query {
    landlords: [Landlord!]! properties: [Property!]! tenancies: [Tenancy!]! rounds: [Round!]! jobs: [Job!]!
    payments: [Payment!]!
  }
  type Mutation {
    moveJob(jobNo: Int!, bookedFor: String!): Job!
    bookAway(tenancyId: ID!, firstDay: String!, lastDay: String!): Boolean!
  }`;
const landlords = [
  { id: 'l1', name: 'Ines Okafor', phone: '555 0101' },
  { id: 'l2', name: 'Tom Berg', phone: '555 0102' },
];
const properties = [
  { id: 'p1', address: '6 Beech Grove', landlord: landlords[0] },
  { id: 'p2', address: '9 Mill Lane', landlord: landlords[1] },
];
const tenancies = [
  { id: 't1', tenantName: 'Mia Roth', tenantPhone: '555 0201', property: properties[1] },
  { id: 't2', tenantName: 'Leo Park', tenantPhone: '555 0202', property: properties[0] },
];
const rounds = [
  { id: 'r1', name: 'Autumn', state: 'CLOSED' },
  { id: 'r2', name: 'Winter', state: 'ACTIVE' },
];
const jobs = [
  { jobNo: 7101, property: properties[0], round: rounds[0], bookedFor: '2026-11-03', cost: 10 },
  { jobNo: 7102, property: properties[1], round: rounds[1], bookedFor: '2027-01-05', cost: 30 },
  {
    jobNo: 7103,
    property: properties[0],
    round: rounds[0],
    bookedFor: '2026-10-01',
    cost: 5,
    remarks: 'Recent damp',
  },
];
const payments = [
  { id: 'm1', tenancy: tenancies[0], amount: 900, takenOn: '2026-11-01' },
  { id: 'm2', tenancy: tenancies[0], amount: 250, takenOn: '2026-12-01' },
];

const ask = askerOf({
  sdl: SDL,
  reads: { landlords, properties, tenancies, rounds, jobs, payments },
  writes: { moveJob: jobs[1], bookAway: true },
});

it.each([
  ['Move the most recent job at Beech Grove to Friday', 'moveJob', { jobNo: 7101, bookedFor: '2027-01-08' }],
  ['Move the damp job at Beech Grove to Friday', 'moveJob', { jobNo: 7103, bookedFor: '2027-01-08' }],
  ['Move the job at Mill Lane to Friday', 'moveJob', { jobNo: 7102, bookedFor: '2027-01-08' }],
  [
    'Book Mia Roth away today and tomorrow',
    'bookAway',
    { tenancyId: 't1', firstDay: '2027-01-02', lastDay: '2027-01-03' },
  ],
  [
    'Book Mia Roth away Monday to Friday next week',
    'bookAway',
    { tenancyId: 't1', firstDay: '2027-01-04', lastDay: '2027-01-08' },
  ],
])('writes what is asked: %s', async (request, tool, args) => {
  expect((await ask(request, tool)).written).toEqual([[tool, args]]);
});

it.each([
  ['What is the total cost of the jobs in this round?', 'jobs', /Total cost: 30$/],
  ['What is the total cost of the jobs in the last round?', 'jobs', /^I cannot take "last round"/],
  ['How many jobs are booked for November?', 'jobs', /^Found 1 job record where booked for is 2026-11/],
  ["How much was Mia Roth's last payment?", 'payments', /Latest taken on:\n.*amount: 250/],
])('answers: %s', async (request, tool, expected) => {
  expect((await ask(request, tool)).text).toMatch(expected);
});

it('reads a record that is two relations away, and does not pass off a nearer value for its own', async () => {
  const request = "What is the phone of Mia Roth's landlord?";
  const right = 'Tom Berg is on 555 0102.';
  expect((await ask(request, 'tenancies', { reply: right })).text).toBe(right);
  expect((await ask(request, 'tenancies', { reply: 'It is 555 0201.' })).text).toContain(
    'name: Tom Berg; phone: 555 0102',
  );
});
