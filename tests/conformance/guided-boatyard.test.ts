import { describe, expect, it } from 'vitest';
import { askerOf, rows } from './ask-guided.ts';

const sdl = `
  scalar Date
  enum LoanStatus { RESERVED OUT RETURNED }
  enum JobStatus { OPEN CLOSED }
  enum Cause { STORM WEAR }
  enum Colour { RED WHITE }
  type Member { id: ID! name: String! email: String doNotContact: Boolean! creditDays: Int! }
  type Dog { id: ID! name: String! owner: Member! }
  type Craft { id: ID! tag: String! description: String! colour: Colour! engineHours: Int! }
  type Loan { id: ID! reference: String! member: Member! craft: Craft! status: LoanStatus! startDate: Date! dueDate: Date! }
  type Fitter { id: ID! name: String! }
  type YardJob { id: Int! craft: Craft! fault: String! status: JobStatus! fitter: Fitter price: Float! hours: Int! }
  type Session { sessionId: ID! className: String! startsAt: String! room: String! }
  type Supply { id: ID! name: String! }
  type Query {
    members: [Member!]! dogs: [Dog!]! crafts: [Craft!]! loans: [Loan!]! fitters: [Fitter!]! yardJobs: [YardJob!]!
    sessions: [Session!]! supplies: [Supply!]!
  }
  type Mutation {
    endLoan(loanId: ID!, engineHours: Int): Loan!
    extendLoan(loanId: ID!, dueDate: Date!): Loan!
    closeYardJob(jobId: Int!, cost: Float!): YardJob!
    updateYardJob(id: Int!, price: Float, hours: Int): YardJob!
    updateMember(id: ID!, email: String, doNotContact: Boolean, creditDays: Int): Member!
    pauseMember(memberId: ID!, "YYYY-MM-DD" until: String!): Member!
    updateCraft(id: ID!, dayRate: Float): Craft!
    reportDamage(craftId: ID!, cause: Cause!): Boolean!
    bookSession(memberId: ID!, sessionId: ID!): Boolean!
    sellSupply(memberId: ID!, supplyId: ID!, quantity: Int!): Boolean!
  }`;
const members = rows('id name doNotContact creditDays', [
  ['m1', 'Ines Varga', false, 30],
  ['m2', 'Otto Brandt', false, 30],
]);
const crafts = rows('id tag description colour engineHours', [
  ['c1', 'RB01', 'Zodiac rescue launch', 'RED', 120],
  ['c2', 'KY02', 'Perception sea kayak', 'WHITE', 0],
  ['c3', 'TN03', 'Avon tender', 'WHITE', 40],
]);
const loans = rows('id reference member craft status startDate dueDate', [
  ['l1', 'LN-4401', members[1], crafts[0], 'RETURNED', '2026-11-01', '2026-11-08'],
  ['l2', 'LN-4402', members[0], crafts[0], 'OUT', '2026-12-28', '2027-01-04'],
  ['l3', 'LN-4403', members[0], crafts[1], 'OUT', '2026-12-30', '2027-01-05'],
]);
const fitters = rows('id name', [['f1', 'Pavel Novy']]);
const yardJobs = rows('id craft fault status fitter price hours', [
  [1, crafts[2], 'Split transom', 'OPEN', null, 200, 4],
  [2, crafts[2], 'Seized throttle', 'OPEN', fitters[0], 90, 1],
]);
const sessions = rows('sessionId className startsAt room', [
  ['s1', 'Knots', '2027-01-06T18:00:00Z', 'Loft'],
  ['s2', 'Knots', '2027-01-08T18:00:00Z', 'Loft'],
  ['s3', 'Charts', '2027-01-07T18:00:00Z', 'Loft'],
]);
const ask = askerOf({
  sdl,
  reads: {
    members,
    dogs: [{ id: 'd1', name: 'Biscuit', owner: members[1] }],
    crafts,
    loans,
    fitters,
    yardJobs,
    sessions,
    supplies: [{ id: 'u1', name: 'Flares (pack of 6)' }],
  },
  writes: {
    endLoan: loans[1],
    extendLoan: loans[2],
    closeYardJob: yardJobs[1],
    updateYardJob: yardJobs[0],
    updateMember: members[1],
    pauseMember: members[0],
    updateCraft: crafts[1],
    reportDamage: true,
    bookSession: true,
    sellSupply: true,
  },
});

describe('a write', () => {
  it.each([
    ['The rescue launch came back with 131 hours on it', 'endLoan', { loanId: 'l2', engineHours: 131 }],
    ['Ines wants to keep the kayak until the 12th', 'extendLoan', { loanId: 'l3', dueDate: '2027-01-12' }],
    ['The throttle job on TN03 is finished, came to £85', 'closeYardJob', { jobId: 2, cost: 85 }],
    [
      "Biscuit's owner has a new email: otto@example.com",
      'updateMember',
      { id: 'm2', email: 'otto@example.com' },
    ],
    ['Otto has asked us to stop contacting him', 'updateMember', { id: 'm2', doNotContact: true }],
    ["Ines can't do the kayak, end her loan", 'endLoan', { loanId: 'l3' }],
    ["Ines isn't on the kayak, end her loan", 'endLoan', { loanId: 'l3' }],
    ['Pause Ines until 1 March, she is away', 'pauseMember', { memberId: 'm1', until: '2027-03-01' }],
    ["Book Otto onto Friday's knots", 'bookSession', { memberId: 'm2', sessionId: 's2' }],
  ])('finds its row: %s', async (request, tool, args) => {
    expect((await ask(request, tool)).written).toEqual([[tool, args]]);
  });

  it('goes on with the record that the same message has changed', async () => {
    const { written } = await ask(
      'Change the transom job to 6 hours and put the price up by £50',
      'updateYardJob',
    );
    expect(written).toEqual([
      ['updateYardJob', { id: 1, hours: 6 }],
      ['updateYardJob', { id: 1, price: 250 }],
    ]);
  });

  it.each([
    ['Book Otto into Splicing on Thursday', 'bookSession'],
    ['Greta wants to keep the kayak until the 12th', 'extendLoan'],
    ['Ines Holm wants to keep the kayak until the 12th', 'extendLoan'],
    ['Otto wants to keep the kayak until the 12th', 'extendLoan'],
    ['The rudder job on TN03 is finished, came to £85', 'closeYardJob'],
    ['The job on TN03 is finished, came to £85', 'closeYardJob'],
    ['Otto wants an extra 40 shackles', 'updateMember'],
    ['Otto would like to restart', 'updateMember'],
    ['New enquiry from Otto, otto@example.com', 'updateMember'],
    ['Sell Otto 12 flares', 'sellSupply'],
    ['Extend the yellow kayak until the 12th', 'extendLoan'],
    ['Close the job on TN03, not the throttle, at £85', 'closeYardJob'],
    ['Charge Ines £15 for the kayak', 'updateCraft'],
  ])('is not made on a guess: %s', async (request, tool) => {
    expect((await ask(request, tool)).written).toEqual([]);
  });
});

it.each([
  ["Who's got the Zodiac out?", 'Ines Varga', 'Otto'],
  ['Which member had loan 4401?', 'Otto Brandt', 'Ines'],
  ['Which yard jobs have nobody on them?', 'Split transom', 'throttle'],
  ["Which yard jobs haven't been given to a fitter yet?", 'Split transom', 'throttle'],
  ['Show the loans other than loan 4401', 'LN-4402', 'Otto'],
  ['List the reds', 'RB01', 'KY02'],
])('reads the rows that are meant: %s', async (request, wanted, unwanted) => {
  const { text } = await ask(request, ['loans', 'yardJobs', 'crafts']);
  expect(text).toContain(wanted);
  expect(text).not.toContain(unwanted);
});

it('does not let the model tell of a change after a read', async () => {
  const reply = "Otto Brandt's terms have been updated.";
  const { text } = await ask('Otto Brandt is going monthly', 'members', { reply });
  expect(text).toContain('I have made no change.');
  expect(text).not.toContain('updated');
});

it('writes a guessed choice only if it holds when the choices are turned round', async () => {
  const request = 'Report damage to TN03 from the gale';
  const sure = await ask(request, 'reportDamage', { answers: { 'new cause': 'STORM' } });
  expect(sure.written).toEqual([['reportDamage', { craftId: 'c3', cause: 'STORM' }]]);
  const first = ({ properties }) => ({ 'new cause': properties['new cause'].anyOf[0].enum[0] });
  expect((await ask(request, 'reportDamage', { answers: first })).written).toEqual([]);
});
