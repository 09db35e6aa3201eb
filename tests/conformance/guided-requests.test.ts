import { expect, it } from 'vitest';
import { askerOf } from './ask-guided.ts';

const SDL = `
  scalar Date
  scalar DateTime
  enum Kind { DRY_DOCK FLOATING }
  enum Status { BOOKED MOORED CANCELLED COMPLETED }
  type Skipper { id: ID! name: String! town: String! phone: String! }
  type Boat { id: ID! name: String! registration: String! weightKg: Float! builtOn: Date! skipper: Skipper! }
  type Stay { id: ID! status: Status! kind: Kind! startsAt: DateTime! endsOn: Date! boat: Boat! }
  type Bill { id: ID! amount: Float! paid: Boolean! skipper: Skipper! }
  type Query { skippers: [Skipper!]! boats: [Boat!]! boat(id: ID!): Boat stays(boatId: ID): [Stay!]! bills: [Bill!]! }
  type Mutation {
    createSkipper(name: String!, town: String!, phone: String, club: String): Skipper!
    updateSkipper(id: ID!, name: String, town: String, phone: String): Skipper!
    updateBoat(id: ID!, name: String, weightKg: Float): Boat!
    createStay(boatId: ID!, kind: Kind!, startsOn: Date!, endsOn: Date!): Stay!
    extendStay(id: ID!, endsOn: Date!): Stay!
    rescheduleStay(id: ID!, startsAt: DateTime!): Stay!
    cancelStay(id: ID!): Stay!
    settle(billId: ID!): Bill!
    refundBill(id: ID!, amount: Int!): Bill!
    adjustBallast(boatId: ID!, delta: Int!): Boat!
    setBoatRate(id: ID!, dailyRate: Int!): Boat!
  }`;
const skippers = [
  { id: 's1', name: 'Dr. Ines Okafor', town: 'Poole', phone: '555 0101' },
  { id: 's2', name: 'Tom Berg', town: 'Dover', phone: '555 0102' },
  { id: 's3', name: 'Mia Roth', town: 'Dover', phone: '555 0103' },
];
const boats = [
  {
    id: 'b1',
    name: 'Petrel',
    registration: 'GB771',
    weightKg: 900,
    builtOn: '1990-05-01',
    skipper: skippers[0],
  },
  {
    id: 'b2',
    name: 'Silver Bay Runner',
    registration: 'GB772',
    weightKg: 1500,
    builtOn: '2015-05-01',
    skipper: skippers[1],
  },
];
const stays = [
  ['t1', 'COMPLETED', '2026-11-01T09:00:00.000Z', '2026-11-05', 0],
  ['t2', 'BOOKED', '2027-01-10T09:00:00.000Z', '2027-01-31', 0],
  ['t3', 'MOORED', '2026-12-01T09:00:00.000Z', '2027-02-01', 1],
].map(([id, status, startsAt, endsOn, boat]) => ({
  id,
  status,
  kind: 'FLOATING',
  startsAt,
  endsOn,
  boat: boats[boat],
}));
const bills = [
  ['i1', 10.1, true, 1],
  ['i2', 20.2, false, 1],
  ['i3', 5, false, 0],
  ['i4', 7.1, false, 0],
].map(([id, amount, paid, skipper]) => ({ id, amount, paid, skipper: skippers[skipper] }));

const ask = askerOf({
  sdl: SDL,
  timeZone: 'Europe/Berlin',
  reads: {
    skippers,
    boats,
    bills,
    boat: ({ id }) => boats.find((boat) => boat.id === id),
    stays: ({ boatId }) => stays.filter(({ boat }) => boat.id === (boatId ?? boat.id)),
  },
  writes: {
    createSkipper: skippers[0],
    updateSkipper: skippers[0],
    createStay: stays[0],
    extendStay: stays[0],
    rescheduleStay: stays[0],
    cancelStay: stays[0],
    updateBoat: boats[0],
    settle: bills[0],
    refundBill: bills[0],
    adjustBallast: boats[0],
    setBoatRate: boats[0],
  },
});

it.each([
  ['Petrel weighed in at 950.5kg today, update her record', 'updateBoat', { id: 'b1', weightKg: 950.5 }],
  ['Set the weight of the silver runner to 2k', 'updateBoat', { id: 'b2', weightKg: 2000 }],
  ['Lower the weight of GB772 by 100', 'updateBoat', { id: 'b2', weightKg: 1400 }],
  ["Raise Petrel's weight by 10%", 'updateBoat', { id: 'b1', weightKg: 990 }],
  ["Increase Petrel's weight 10%", 'updateBoat', { id: 'b1', weightKg: 990 }],
  ['Petrel has lost 50 kg, update her weight', 'updateBoat', { id: 'b1', weightKg: 850 }],
  ["Set Petrel's weight to 2000 lbs", 'updateBoat', { id: 'b1', weightKg: 907.184 }],
  ["Set Petrel's weight to twenty five hundred", 'updateBoat', { id: 'b1', weightKg: 2500 }],
  ["Change Petrel's weight from 900 to 950", 'updateBoat', { id: 'b1', weightKg: 950 }],
  ['Tom Berg lives not in Dover but in Poole', 'updateSkipper', { id: 's2', town: 'Poole' }],
  ["Petrel can't come, cancel her stay", 'cancelStay', { id: 't2' }],
  ["Petrel can't do January 10, cancel all her stays", 'cancelStay', { id: 't2' }],
  ["We don't need the Silver Bay Runner stays, cancel them all", 'cancelStay', { id: 't3' }],
  ['Tom Berg has moved to Poole', 'updateSkipper', { id: 's2', town: 'Poole' }],
  ["Change dr okafor's town to Milford Haven", 'updateSkipper', { id: 's1', town: 'Milford Haven' }],
  ["Cancel Petrel's stay", 'cancelStay', { id: 't2' }],
  ["Extend Petrel's stay by a month", 'extendStay', { id: 't2', endsOn: '2027-02-28' }],
  ["Move Petrel's stay to 4pm", 'rescheduleStay', { id: 't2', startsAt: '2027-01-10T15:00:00.000Z' }],
  // The stay keeps its hour on the run's clocks, which have gone forward by then.
  ["Move Petrel's stay to April 5", 'rescheduleStay', { id: 't2', startsAt: '2027-04-05T08:00:00.000Z' }],
  ["Reduce Petrel's ballast by 6", 'adjustBallast', { boatId: 'b1', delta: -6 }],
  ['Refund bill 9 by 5', 'refundBill', { id: '9', amount: 5 }],
  ['Refund $5 on bill 5', 'refundBill', { id: '5', amount: 5 }],
  ["Set Petrel's rate to 70 per day", 'setBoatRate', { id: 'b1', dailyRate: 70 }],
  ['Tom Berg has just paid his bill', 'settle', { billId: 'i2' }],
  [
    'Book a dry-dock stay for Petrel from March 3 to March 8',
    'createStay',
    { boatId: 'b1', kind: 'DRY_DOCK', startsOn: '2027-03-03', endsOn: '2027-03-08' },
  ],
  [
    'Book a floating stay for Petrel on March 3 for two weeks',
    'createStay',
    { boatId: 'b1', kind: 'FLOATING', startsOn: '2027-03-03', endsOn: '2027-03-17' },
  ],
  [
    'New skipper: Ola Nord, 555 0199, lives in Hull. Please add her.',
    'createSkipper',
    { name: 'Ola Nord', town: 'Hull', phone: '555 0199' },
  ],
])('writes what was asked: %s', async (request, tool, variables) => {
  expect((await ask(request, tool)).written).toEqual([[tool, variables]]);
});

it('writes no words twice, though the model gives them to an optional input too', async () => {
  const answers = { name: 'Ola Nord', club: 'Ola Nord' };
  const { written } = await ask('Add Ola Nord, Westward, from Dover', 'createSkipper', { answers });
  expect(written).toEqual([['createSkipper', { name: 'Ola Nord', town: 'Dover' }]]);
});

it.each([
  ["Change Tom Smith's town to Poole", 'updateSkipper', 'No Skipper is called "Tom Smith"'],
  ['Ines has just paid her bill', 'settle', 'Which one is meant?'],
])('asks when the record is in doubt: %s', async (request, tool, question) => {
  expect(await ask(request, tool)).toMatchObject({ written: [], text: expect.stringContaining(question) });
});

it.each([
  ["Don't cancel Petrel's stay", 'cancelStay', `"Don't cancel"`],
  ["Cancel Petrel's second stay", 'cancelStay', '"second"'],
  ['Cancel all stays with a crane', 'cancelStay', '"crane"'],
  ["Change Tom Berg's town to Poole and Mia Roth's to Dover", 'updateSkipper', 'one change at a time'],
  ["Change Tom Berg's town to Poole or Dover", 'updateSkipper', 'one change at a time'],
  ['How many bills are under 6 or over 20?', 'bills', 'I cannot take "or" into account'],
  ['What is the median amount of the bills?', 'bills', 'I cannot take "median" into account'],
  ['Which is the friendliest skipper in Dover?', 'skippers', 'I cannot take "friendliest" into account'],
  [
    'How many skippers live in cardiff?',
    'skippers',
    'I cannot take "cardiff" into account. Without that:\nFound 3',
  ],
])('drops no word that changes the meaning: %s', async (request, tool, reason) => {
  expect(await ask(request, tool)).toMatchObject({ written: [], text: expect.stringContaining(reason) });
});

it.each([
  ["How many skippers don't live in Dover?", 'skippers', '1 skipper record where town is not Dover.'],
  ['How many stays are neither booked nor moored?', 'stays', 'Found 1 stay record'],
  ['How many bills are not over 10?', 'bills', '2 bill records where amount <= 10.'],
  ['How many skippers have no phone?', 'skippers', '0 skipper records where phone is empty.'],
  ['How many boats were built before 2000?', 'boats', '1 boat record where built on < 2000-01-01.'],
  ['How many stays started before last month?', 'stays', '1 stay record where starts at < 2026-12-01.'],
  ['How many stays started between October 20 and December 5?', 'stays', 'Found 2 stay records'],
  ['How many stays started last quarter?', 'stays', 'Found 2 stay records'],
  ['How many stays start per month?', 'stays', 'starts at month: 2026-11; count: 1'],
])('reads a denial, a bound or a period: %s', async (request, tool, answer) => {
  expect((await ask(request, tool)).text).toContain(answer);
});

it.each([
  ["Set Petrel's rate to 700 per week", 'setBoatRate'],
  ["Don't move Tom Berg to Poole", 'updateSkipper'],
])('writes nothing for %s', async (request, tool) => {
  expect(await ask(request, tool)).toMatchObject({
    written: [],
    text: expect.stringContaining('I cannot take'),
  });
});

it('records no payment for the news that there was none', async () => {
  expect((await ask("Tom Berg hasn't paid his bill", 'settle')).written).toEqual([]);
});

it('offers no cancelling for a request that has no word for it', async () => {
  expect((await ask('Tom wants to keep Petrel here a bit', 'none')).offered).not.toContain('cancelStay');
});

it.each([
  ['How many skippers live in Dover?', 'Found 2 skipper records where town is Dover.'],
  ['How much does Dr Okafor owe us?', 'Total amount: 12.1'],
  ['Who owes us the most?', 'Highest total amount:\n- skipper: Tom Berg; count: 1; total amount: 20.2'],
  ['Which town has the most skippers, and how many is that?', 'Highest count:\n- town: Dover; count: 2'],
  ['What is the heaviest boat?', 'Highest weight kg:\n- name: Silver Bay Runner'],
  ['What is our oldest boat?', 'Earliest built on:\n- name: Petrel'],
  [
    "When is Petrel's next stay?",
    'Earliest starts at:\n- boat: Petrel; boat registration: GB771; starts at: 2027-01-10',
  ],
])('works out, and words itself: %s', async (request, answer) => {
  const tool = /owe/.test(request) ? 'bills' : /skippers|boat|stay/.exec(request)[0].replace(/s?$/, 's');
  const { text } = await ask(request, tool);
  expect(text).toContain(answer);
  expect(text.match(/^- /gm)?.length ?? 0).toBeLessThan(2);
});

it('reads the list of what is asked for, and not the record that is named', async () => {
  const { text } = await ask('Which stays does Petrel still have?', 'boat');
  expect(text).toContain('BOOKED');
  expect(text).toContain('"count":1');
});

it('ranks by a count for "most visited", and not by some number of the row', async () => {
  const { text } = await ask('What is our most visited boat?', 'stays');
  expect(text).toContain('Highest count:\n- boat: Petrel');
});

it('reads a related record for a field that the first one lacks', async () => {
  expect((await ask("What is the phone number of Petrel's skipper?", 'boats')).text).toContain('555 0101');
});

it('asks no model to choose when only one read fits', async () => {
  expect((await ask('How many skippers live in Dover?')).modelCalls).toBe(0);
});
