import { describe, expect, it } from 'vitest';
import { askerOf, rows } from './ask-guided.ts';

const sdl = `
  scalar DateTime
  enum StayStatus { CONFIRMED CHECKED_IN CHECKED_OUT }
  enum Upkeep { CLEAN DIRTY }
  enum Diet { ANY VEGAN }
  type Guest { id: ID! name: String! email: String! diet: Diet! goodWithDogs: Boolean! }
  type Cabin { id: ID! name: String! upkeep: Upkeep! note: String }
  type Stay { id: ID! guest: Guest! cabin: Cabin! status: StayStatus! arrival: String! departure: String! }
  type Massage { id: ID! guest: Guest! startsAt: DateTime! endsAt: DateTime! }
  type Chore { id: ID! activity: String! date: String! helpers: [Guest!]! }
  type Staple { id: ID! name: String! stockKg: Float! }
  type Towel { id: ID! name: String! onHand: Int! }
  type Porter { id: ID! name: String! isActive: Boolean! }
  type Gift { id: ID! giver: Guest! amount: Float! }
  type Shuttle { id: ID! code: String! arrival: String! arrivalTime: DateTime! }
  type Query {
    guests: [Guest!]! cabins: [Cabin!]! stays: [Stay!]! massages: [Massage!]! chores: [Chore!]! staples: [Staple!]!
    towels: [Towel!]! gifts: [Gift!]! shuttles: [Shuttle!]! porters: [Porter!]!
  }
  type Mutation {
    bookStay(guestId: ID!, cabinId: ID!, arrival: String!, departure: String!): Stay!
    moveMassage(id: ID!, startsAt: DateTime, endsAt: DateTime): Massage!
    addToChore(choreId: ID!, guestId: ID!): Chore!
    receiveStaple(stapleId: ID!, receivedKg: Float!): Staple!
    adjustTowels(towelId: ID!, delta: Int!): Towel!
    requestTrip(guestId: ID!, departOn: String!, returnOn: String!): Boolean!
    setDeadline(choreId: ID!, date: String!): Chore!
    addCharge(guestId: ID!, amount: Float!): Boolean!
    bookTaxi(guestId: ID!, startsAt: DateTime!): Boolean!
  }`;
const guests = rows('id name email diet goodWithDogs', [
  ['g1', 'Ines Varga', 'ines@example.com', 'VEGAN', true],
  ['g2', 'Otto Brandt', 'otto@example.com', 'ANY', true],
  ['g3', 'Pavel Novy', 'pavel@example.com', 'VEGAN', false],
]);
const cabins = rows('id name upkeep note', [
  ['c1', 'Larch', 'CLEAN', 'Stove smokes'],
  ['c2', 'Rowan', 'DIRTY', null],
]);
const stays = rows('id guest cabin status arrival departure', [
  ['s1', guests[0], cabins[0], 'CHECKED_OUT', '2026-12-01', '2026-12-04'],
  ['s2', guests[1], cabins[1], 'CONFIRMED', '2027-01-02', '2027-01-06'],
]);
const massages = rows('id guest startsAt endsAt', [
  ['m1', guests[0], '2027-01-07T09:00:00Z', '2027-01-07T10:30:00Z'],
  ['m2', guests[1], '2027-01-05T10:00:00Z', '2027-01-05T11:00:00Z'],
  ['m3', guests[2], '2026-12-29T10:00:00Z', '2026-12-29T11:00:00Z'],
]);
const chores = rows('id activity date helpers', [
  ['h1', 'Log splitting', '2026-12-27', [guests[0], guests[1]]],
  ['h2', 'Log splitting', '2027-01-03', [guests[0], guests[2]]],
  ['h3', 'Bread making', '2027-01-04', [guests[0]]],
]);
const staples = rows('id name stockKg', [['p1', 'Oats', 40]]);
const towels = rows('id name onHand', [['t1', 'Bath sheet', 40]]);
const ask = askerOf({
  sdl,
  reads: {
    guests,
    cabins,
    stays,
    massages,
    chores,
    staples,
    towels,
    porters: rows('id name isActive', [
      ['r1', 'Ada Kemp', true],
      ['r2', 'Bo Lund', false],
    ]),
    gifts: rows('id giver amount', [
      ['f1', guests[0], 5],
      ['f2', guests[0], 5],
      ['f3', guests[1], 90],
    ]),
    shuttles: [{ id: 'u1', code: 'SH1', arrival: 'Oban', arrivalTime: '2027-01-03T09:00:00Z' }],
  },
  writes: {
    bookStay: stays[0],
    moveMassage: massages[0],
    addToChore: chores[0],
    receiveStaple: staples[0],
    adjustTowels: towels[0],
    requestTrip: true,
    setDeadline: chores[0],
    bookTaxi: true,
    addCharge: true,
  },
});

it.each([
  [
    'Book Pavel into Larch for 3 nights from 15 Jan',
    'bookStay',
    { guestId: 'g3', cabinId: 'c1', arrival: '2027-01-15', departure: '2027-01-18' },
  ],
  [
    'Request a trip for Otto, 25 to 27 January',
    'requestTrip',
    { guestId: 'g2', departOn: '2027-01-25', returnOn: '2027-01-27' },
  ],
  [
    "Move Ines's massage to 3pm",
    'moveMassage',
    { id: 'm1', startsAt: '2027-01-07T15:00:00.000Z', endsAt: '2027-01-07T16:30:00.000Z' },
  ],
  [
    "Move Ines's massage to Friday 8th at 11am",
    'moveMassage',
    { id: 'm1', startsAt: '2027-01-08T11:00:00.000Z', endsAt: '2027-01-08T12:30:00.000Z' },
  ],
  [
    'Book a taxi for Otto on Tuesday at 11am, get a big one',
    'bookTaxi',
    { guestId: 'g2', startsAt: '2027-01-05T11:00:00.000Z' },
  ],
  [
    "Move Ines's massage to 3pm for two hours",
    'moveMassage',
    { id: 'm1', startsAt: '2027-01-07T15:00:00.000Z', endsAt: '2027-01-07T17:00:00.000Z' },
  ],
  [
    'Set the deadline of bread making to the last day of February, 2028',
    'setDeadline',
    { choreId: 'h3', date: '2028-02-29' },
  ],
  ['Add a £6 guest charge for Otto', 'addCharge', { guestId: 'g2', amount: 6 }],
  ['3 tonnes of oats just came in', 'receiveStaple', { stapleId: 'p1', receivedKg: 3000 }],
  ['Set the deadline of bread making to Thursday now', 'setDeadline', { choreId: 'h3', date: '2027-01-07' }],
  [
    'Set the deadline of bread making to the last day of Feb',
    'setDeadline',
    { choreId: 'h3', date: '2027-02-28' },
  ],
  ['Add Otto to log splitting tomorrow', 'addToChore', { choreId: 'h2', guestId: 'g2' }],
  ['Six 25kg sacks of oats just came in', 'receiveStaple', { stapleId: 'p1', receivedKg: 150 }],
  ['Receive 4 sacks of oats, 25kg each', 'receiveStaple', { stapleId: 'p1', receivedKg: 100 }],
])('writes: %s', async (request, tool, args) => {
  expect((await ask(request, tool)).written).toEqual([[tool, args]]);
});

it.each([
  ['Charge Otto for 2 guest passes at £25 each', 'addCharge'],
  ['Add 4 boxes of bath sheets at 12 a box', 'adjustTowels'],
  ['Receive 2 pallets of ten 25kg sacks of oats', 'receiveStaple'],
  ['Receive order 12 of oats, 25kg each', 'receiveStaple'],
  ['Receive six 25kg sacks of oats, but one was split', 'receiveStaple'],
])('takes neither the packs nor their size for the amount: %s', async (request, tool) => {
  expect((await ask(request, tool)).written).toEqual([]);
});

it('moves only the end of what is to run longer', async () => {
  const answers = ({ properties }) =>
    Object.fromEntries(Object.keys(properties).map((key) => [key, 'new ends at']));
  const { written } = await ask("Push Ines's massage so it runs to 11am", 'moveMassage', { answers });
  expect(written).toEqual([['moveMassage', { id: 'm1', endsAt: '2027-01-07T11:00:00.000Z' }]]);
});

it.each(['How many guests are on a chore?', 'Which guests are not on log splitting?'])(
  'does not take the pairs of members and owners for the members: %s',
  async (request) => {
    expect((await ask(request, ['chores_helpers', 'guests'])).text).toMatch(
      /^(?:I cannot take|Can you tell me)/,
    );
  },
);

it.each([
  ['Who is arriving today?', 'stays', /Otto/, /Ines/],
  ['Which cabins still need cleaning?', 'cabins', /Rowan/, /Larch/],
  ["Why can't we let Larch?", 'cabins', /Stove smokes/, /Rowan/],
  ['Which massages are on Tuesday between 9 and 11am?', 'massages', /Otto/, /Pavel/],
  ["Who's on log splitting tomorrow?", 'chores_helpers', /Ines[^]*Pavel/, /Otto/],
  ["Who's signed up for the most chores?", 'chores_helpers', /Ines Varga; count: 3/, /Log/],
  ['How many guests are there?', 'guests', /^Found 3 guest records\.$/, /chore/],
  ['How many vegan guests are there?', 'guests', /^Found 2 guest records/, /chore/],
  ["Who's given the most in gifts?", 'gifts', /Otto Brandt.*90/, /Ines/],
  ['Who are the current porters?', 'porters', /Ada/, /Bo Lund/],
  ['Which shuttles go to Oban?', 'shuttles', /SH1/, /no date/],
])('answers: %s', async (request, tool, has, lacks) => {
  const { text } = await ask(request, tool);
  expect(text).toMatch(has);
  expect(text).not.toMatch(lacks);
});

it('shows the row, and that nothing changed, whatever the model makes of some news', async () => {
  const { text } = await ask('Otto Brandt is joining us', 'guests', { reply: 'Otto is now on the list.' });
  expect(text).toMatch(/^Found 1 guest record[^]*I have made no change/);
});

it('lists two rows itself, as a model may name only one', async () => {
  expect((await ask('Which guests are vegan?', 'guests', { reply: 'Just one.' })).text).toMatch(
    /Ines[^]*Pavel/,
  );
});

describe("a question in the model's words", () => {
  const request = 'How many vegan guests are OK around pups?';
  const restated = async (question) =>
    (await ask(request, 'guests', { answers: { records: 'guest', question } })).text;

  it('is answered where they place what had no place, and is shown', async () => {
    expect(await restated("How many 'vegan' guests are good with dogs?")).toBe(
      'I take that to mean: How many vegan guests are good with dogs?\n' +
        'Found 1 guest record where diet is VEGAN and good with dogs is true.',
    );
  });

  it.each([
    ['drops a condition', 'How many guests are good with dogs?'],
    ['drops the word in doubt', 'How many vegan guests are there?'],
    ['adds a name', 'How many vegan guests called Ines are good with dogs?'],
    ['denies a condition', 'How many guests are not vegan and good with dogs?'],
    ['asks for something else', 'Which vegan guests are good with dogs?'],
    ['holds terminal codes', 'How many vegan guests are good with dogs?\u001B[2J'],
  ])('is not used where it %s', async (_, question) => {
    expect(await restated(question)).toMatch(/^(?:I cannot take|Can you tell me what)/);
  });

  it('keeps a true "none"', async () => {
    const answers = { records: 'stay', question: 'How many stays are in Rowan?' };
    expect((await ask('How many checked out stays are in Rowan?', 'stays', { answers })).text).toMatch(
      /^Found 0/,
    );
  });

  it('is not asked for when every word has a place', async () => {
    expect((await ask('How many vegan guests are there?', 'guests')).modelCalls).toBe(0);
  });
});
