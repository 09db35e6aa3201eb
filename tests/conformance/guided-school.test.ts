import { expect, it } from 'vitest';
import { askerOf } from './ask-guided.ts';

const SDL = `
  scalar Date
  scalar DateTime
  enum Day { MONDAY TUESDAY FRIDAY }
  enum Via { PHONE WEB }
  enum PlaceStatus { BOOKED WAITLISTED NO_SHOW CANCELLED }
  enum FaultStatus { OPEN RESOLVED }
  type Club { id: ID! name: String! feeCents: Int! }
  type Sailor { id: ID! name: String! mobile: String! club: Club! days: [Day!]! "Null when sailing solo" partner: String onHold: Boolean! photoConsent: Boolean notes: String }
  type SailingSession { id: ID! title: String! startsAt: DateTime! capacity: Int! }
  type Place { id: ID! status: PlaceStatus! via: Via! sailor: Sailor! session: SailingSession! }
  type Spare { id: ID! name: String! priceCents: Int! inStock: Int! reorderLevel: Int! }
  type Fault { id: ID! key: String! summary: String! status: FaultStatus! parts: [Spare!]! }
  type Due { id: ID! sailor: Sailor! dueOn: Date! amountCents: Int! outstandingCents: Int! }
  input LineInput { spareId: ID! quantity: Int! size: Int }
  type Query {
    clubs: [Club!]! sailors: [Sailor!]! sailingSessions: [SailingSession!]! places(sessionId: ID): [Place!]!
    spares: [Spare!]! faults: [Fault!]! fault(key: String!): Fault dues: [Due!]!
  }
  type Mutation {
    bookPlace(sailorId: ID!, sessionId: ID!): Place!
    cancelPlace(id: ID!): Place!
    updateSailor(id: ID!, mobile: String, days: [Day!], onHold: Boolean, photoConsent: Boolean, notes: String, clubId: ID): Sailor!
    adjustStock(spareId: ID!, delta: Int!): Spare!
    rescheduleSailingSession(id: ID!, startsAt: DateTime!): SailingSession!
    resolveFault(key: String!, resolution: String!): Fault!
    orderSpares(lines: [LineInput!]!): Boolean
    recordPayment(dueId: ID!, amountCents: Int!, receivedOn: Date): Due!
  }`;
const clubs = [
  { id: 'c1', name: 'Harbour Lights', feeCents: 1050 },
  { id: 'c2', name: 'Estuary', feeCents: 2000 },
];
const sailors = [
  {
    id: 's1',
    name: 'Ines Okafor',
    mobile: '555 0101',
    club: clubs[0],
    days: ['MONDAY'],
    partner: null,
    onHold: true,
  },
  {
    id: 's2',
    name: 'Tom Berg',
    mobile: '555 0102',
    club: clubs[0],
    days: ['MONDAY', 'FRIDAY'],
    partner: 'Jo',
    notes: 'Swims well',
    onHold: false,
  },
  { id: 's3', name: 'Mia Roth', mobile: '555 0103', club: clubs[1], days: [], partner: null, onHold: false },
];
const sailingSessions = ['2026-12-20', '2027-01-03', '2027-01-08', '2027-02-20'].map((day, at) => ({
  id: `e${at + 1}`,
  title: at < 3 ? 'Dinghy Basics' : 'Night Navigation',
  startsAt: `${day}T10:00:00.000Z`,
  capacity: 8,
}));
const places = [
  ['NO_SHOW', 0, 0],
  ['BOOKED', 0, 1],
  ['BOOKED', 0, 2],
  ['WAITLISTED', 1, 1],
  ['CANCELLED', 2, 2],
].map(([status, sailor, session], at) => ({
  id: `p${at + 1}`,
  status,
  via: at === 0 ? 'PHONE' : 'WEB',
  sailor: sailors[sailor],
  session: sailingSessions[session],
}));
const spares = [
  { id: 'x1', name: 'Bow shackle', priceCents: 250, inStock: 4, reorderLevel: 4 },
  { id: 'x2', name: 'Tiller', priceCents: 4010, inStock: 3, reorderLevel: 1 },
];
const faults = [
  { id: 'f1', key: 'FLT-11', summary: 'Torn jib', status: 'OPEN', parts: [spares[0]] },
  { id: 'f2', key: 'FLT-12', summary: 'Loose rudder', status: 'RESOLVED', parts: [] },
];
const dues = [
  { id: 'd1', sailor: sailors[1], dueOn: '2026-12-01', amountCents: 1050, outstandingCents: 0 },
  { id: 'd2', sailor: sailors[1], dueOn: '2027-01-01', amountCents: 1050, outstandingCents: 700 },
];

const ask = askerOf({
  sdl: SDL,
  reads: {
    clubs,
    sailors,
    sailingSessions,
    spares,
    faults,
    dues,
    places: ({ sessionId }) => places.filter(({ session }) => session.id === (sessionId ?? session.id)),
    fault: ({ key }) => faults.find((fault) => fault.key === key),
  },
  writes: {
    bookPlace: places[0],
    cancelPlace: places[0],
    updateSailor: sailors[0],
    rescheduleSailingSession: sailingSessions[0],
    resolveFault: faults[0],
    orderSpares: true,
    adjustStock: spares[0],
    recordPayment: dues[0],
  },
});

it.each([
  ['Book Mia Roth into Dinghy Basics tomorrow', 'bookPlace', { sailorId: 's3', sessionId: 'e2' }],
  ["Cancel Ines Okafor's place on Dinghy Basics on 8 January", 'cancelPlace', { id: 'p3' }],
  ["Cancel Ines Okafor's next place", 'cancelPlace', { id: 'p2' }],
  ['Tom Berg has a new number: 555-0199', 'updateSailor', { id: 's2', mobile: '555-0199' }],
  ['Lift the hold on Ines Okafor, she is not on hold any more', 'updateSailor', { id: 's1', onHold: false }],
  ['Tom Berg is dropping Fridays', 'updateSailor', { id: 's2', days: ['MONDAY'] }],
  [
    "Add to Tom Berg's notes: owns a wetsuit",
    'updateSailor',
    { id: 's2', notes: 'Swims well. owns a wetsuit' },
  ],
  ["Add to Mia Roth's notes: owns a wetsuit", 'updateSailor', { id: 's3', notes: 'owns a wetsuit' }],
  ['Revoke photo consent for Tom Berg', 'updateSailor', { id: 's2', photoConsent: false }],
  [
    'Move Night Navigation on 20 February to 2pm',
    'rescheduleSailingSession',
    { id: 'e4', startsAt: '2027-02-20T14:00:00.000Z' },
  ],
  ['Set the stock of Tiller to 10', 'adjustStock', { spareId: 'x2', delta: 7 }],
  ['We lost 2 Tiller overboard, adjust the stock', 'adjustStock', { spareId: 'x2', delta: -2 }],
  [
    'Order spares: 2 dozen bow shackles and 1 Tiller',
    'orderSpares',
    {
      lines: [
        { spareId: 'x1', quantity: 24 },
        { spareId: 'x2', quantity: 1 },
      ],
    },
  ],
  ['Book Mia Roth onto the 10am session on 8 January', 'bookPlace', { sailorId: 's3', sessionId: 'e3' }],
  ['Cancel place p2, not p3', 'cancelPlace', { id: 'p2' }],
  ['Please take Ines Okafor off hold', 'updateSailor', { id: 's1', onHold: false }],
  ['Ines Okafor wants to sail on Fridays as well', 'updateSailor', { id: 's1', days: ['MONDAY', 'FRIDAY'] }],
  ["Remove Friday from Tom Berg's days", 'updateSailor', { id: 's2', days: ['MONDAY'] }],
  ["Set Tom Berg's days to Tuesday", 'updateSailor', { id: 's2', days: ['TUESDAY'] }],
  [
    'Move Dinghy Basics from 8 January to 15 January',
    'rescheduleSailingSession',
    { id: 'e3', startsAt: '2027-01-15T10:00:00.000Z' },
  ],
  [
    'FLT-11 is fixed, we stitched on a patch. Resolve it.',
    'resolveFault',
    { key: 'FLT-11', resolution: 'we stitched on a patch' },
  ],
  // The server is left to say that it has no such key.
  ['Resolve FLT-99, it was nothing', 'resolveFault', { key: 'FLT-99', resolution: 'it was nothing' }],
  [
    'Order spares: 12 bow shackles and 2 Tiller',
    'orderSpares',
    {
      lines: [
        { spareId: 'x1', quantity: 12 },
        { spareId: 'x2', quantity: 2 },
      ],
    },
  ],
  [
    "Tom Berg paid January's due in full this morning, record it",
    'recordPayment',
    { dueId: 'd2', amountCents: 700, receivedOn: '2027-01-02' },
  ],
])('writes what is asked: %s', async (request, tool, args) => {
  const { written, text } = await ask(request, tool);
  expect(written).toEqual([[tool, args]]);
  expect(text).toMatch(/^Done: /);
});

it.each([
  ['Book Mia Roth into Dinghy Basics', 'bookPlace'],
  ["Cancel Ines Okafor's place", 'cancelPlace'],
  ['Tom Berg will sail Tuesday instead of Monday', 'updateSailor'],
  ["Tom Berg's partner's mobile is 555 0177", 'updateSailor'],
  ["Remove Tom Berg's mobile 555 0102", 'updateSailor'],
  ['Mia Roth rang to cancel Dinghy Basics tomorrow', 'bookPlace'],
  ['Move Tom Berg out of Harbour Lights', 'updateSailor'],
])('writes nothing where the record or the value is in doubt: %s', async (request, tool) => {
  expect((await ask(request, tool)).written).toEqual([]);
});

it.each([
  ['How many places do sailors of Harbour Lights have?', 'places', /^Found 4 place/],
  ["Who is on the waiting list for tomorrow's Dinghy Basics?", 'places', /^(?![^]*Ines)[^]*Tom Berg/],
  ["How many places didn't turn up?", 'places', /^Found 1 place record where status is NO_SHOW/],
  ['How many places are there, counting cancelled ones too?', 'places', /^Found 5 place/],
  ['How many places are there? Leave out anything cancelled.', 'places', /^Found 4 place/],
  ['Add up the club fee of every sailor', 'sailors', /Total club fee: 41\.00/],
  ['How many sailors are sailing solo?', 'sailors', /^Found 2 sailor/],
  ['How many different clubs do the sailors have?', 'sailors', /2 groups/],
  ['How many sailors have places?', 'places', /3 groups|^Found 3 sailor/],
  ['How many sailing sessions are after 6pm this week?', 'sailingSessions', /cannot take "6pm"/],
  ['How many places are there, including any that got cancelled?', 'places', /^Found 5 place/],
  ['How many filthy spares are there?', 'spares', /what "filthy" means/],
  ["I'm chasing money this morning. Which dues are unpaid?", 'dues', /^Found 1 due/],
  ['Which dues are unpaid, I want to chase them today', 'dues', /^Found 1 due/],
  ['What is our stock of spares worth?', 'spares', /130\.30/],
  ['Which spares are at or below their reorder level?', 'spares', /^Found 1 spare[^]*Bow shackle/],
  ['Which spares are running low?', 'spares', /^Found 1 spare[^]*Bow shackle/],
  ['How many bow shackles are in stock?', 'spares', /in stock: 4/],
  ['Which parts went into FLT-11?', 'fault', /Bow shackle/],
  ['Is FLT-12 open?', 'fault', /RESOLVED/],
  ['How many sailing sessions are between 2 and 9 January?', 'sailingSessions', /^Found 2 /],
  ['How many sailing sessions are there from tomorrow onwards?', 'sailingSessions', /^Found 3 /],
  ['How many sailing sessions start by the end of January?', 'sailingSessions', /^Found 3 /],
  ['How many Dinghy Basics sessions are there?', 'sailingSessions', /^Found 3 /],
  ["Which dues haven't been paid?", 'dues', /^Found 1 due[^]*outstanding: 7\.00/],
  ['Tom Berg is on the phone. Which places does he have?', 'places', /WAITLISTED/],
])('answers: %s', async (request, tool, expected) => {
  expect((await ask(request, tool)).text).toMatch(expected);
});

it('lists the row in place of an answer with a figure that no result has', async () => {
  const question = "What is Tom Berg's mobile?";
  expect((await ask(question, 'sailors', { reply: 'It is 555 0102.' })).text).toBe('It is 555 0102.');
  expect((await ask(question, 'sailors', { reply: 'It is 555 0120.' })).text).toMatch(
    /^Found 1 sailor[^]*555 0102/,
  );
});
