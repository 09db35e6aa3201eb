import { expect, it } from 'vitest';
import { askerOf } from './ask-guided.ts';

// A house style whose dates are plain strings, and whose records people describe and seldom name in full.
const SDL = `
  enum PaymentState { SUCCEEDED FAILED }
  enum RepairState { OPEN COMPLETED }
  type Tailor { initials: ID! name: String! }
  type Garment { id: ID! name: String! size: String! rail: String! weeklyRate: Float! stock: Int! currentHire: Hire }
  type Hire { id: ID! performerName: String! dateOfBirth: String! fittingAt: String! }
  type Repair { id: ID! summary: String! state: RepairState! openedOn: String! completedOn: String hours: Float! }
  type Payment { id: ID! hire: Hire! amount: Float! state: PaymentState! date: String! }
  type Query { tailors: [Tailor!]! garments: [Garment!]! hires: [Hire!]! repairs: [Repair!]! payments: [Payment!]! }
  type Mutation {
    updateGarment(id: ID!, rail: String, weeklyRate: Float): Garment!
    adjustStock(garmentId: ID!, delta: Int!): Garment!
    reserveGarments(hireId: ID!, garmentIds: [ID!]!): Hire!
    scheduleFitting(hireId: ID!, fittingAt: String!): Hire!
    assignRepair(id: ID!, tailorInitials: ID!): Repair!
    completeRepair(id: ID!, minutesSpent: Int!): Repair!
    updateRepair(id: ID!, state: RepairState): Repair!
  }`;
const tailors = [
  { initials: 'IO', name: 'Ines Okafor' },
  { initials: 'TB', name: 'Tom Berg' },
];
const hires = [
  { id: 'h1', performerName: 'Mia Roth', dateOfBirth: '1990-01-05', fittingAt: '2027-01-03T10:00:00Z' },
  { id: 'h2', performerName: 'Leo Park', dateOfBirth: '1985-06-01', fittingAt: '2027-02-01T10:00:00Z' },
];
const garments = [
  ['Pantomime cow', 'L', 'A1', 55, hires[0]],
  ['Velvet cape', 'M', 'B2', 20],
  ['Embroidered waistcoat', 'L', 'B1', 15],
].map(([name, size, rail, weeklyRate, currentHire], at) => ({
  id: `g${at + 1}`,
  name,
  size,
  rail,
  weeklyRate,
  currentHire,
  stock: 1,
}));
const repairs = [
  ['Torn lining', 'COMPLETED', '2026-11-20', '2026-12-02', 2],
  ['Loose buttons', 'COMPLETED', '2026-12-28', '2027-01-01', 4],
  ['Broken zip', 'OPEN', '2026-12-29', null, 0],
].map(([summary, state, openedOn, completedOn, hours], at) => ({
  id: `r${at + 1}`,
  summary,
  state,
  openedOn,
  completedOn,
  hours,
}));
const payments = [
  { id: 'p1', hire: hires[0], amount: 30, state: 'FAILED', date: '2026-12-05' },
  { id: 'p2', hire: hires[1], amount: 70, state: 'SUCCEEDED', date: '2026-12-06' },
];

const ask = askerOf({
  sdl: SDL,
  reads: { tailors, garments, hires, repairs, payments },
  writes: {
    updateGarment: garments[0],
    adjustStock: garments[0],
    reserveGarments: hires[0],
    scheduleFitting: hires[0],
    assignRepair: repairs[0],
    completeRepair: repairs[0],
    updateRepair: repairs[0],
  },
});

it.each([
  ['Put the velvet cape on E3', 'updateGarment', { id: 'g2', rail: 'E3' }],
  ['Add 4 more of the 90cm velvet cape to stock', 'adjustStock', { garmentId: 'g2', delta: 4 }],
  ['Add 2 embro waistcoats to stock', 'adjustStock', { garmentId: 'g3', delta: 2 }],
  [
    'Reserve the velvet cape and the embroidered waistcoat for Leo Park',
    'reserveGarments',
    { hireId: 'h2', garmentIds: ['g2', 'g3'] },
  ],
  [
    "Schedule Mia Roth's fitting for Friday at 2pm",
    'scheduleFitting',
    { hireId: 'h1', fittingAt: '2027-01-08T14:00:00.000Z' },
  ],
  ['Assign the broken zip to Tom', 'assignRepair', { id: 'r3', tailorInitials: 'TB' }],
  [
    'Complete the broken zip, it took an hour and a quarter',
    'completeRepair',
    { id: 'r3', minutesSpent: 75 },
  ],
])('writes what is asked: %s', async (request, tool, args) => {
  expect((await ask(request, tool)).written).toEqual([[tool, args]]);
});

it('changes no record in place of one that is to be made', async () => {
  expect((await ask('Log a repair for the torn lining, it is open again', 'updateRepair')).written).toEqual(
    [],
  );
});

it.each([
  ['How many garments do we have in a large?', 'garments', /^Found 2 garment records where size is L\./],
  ['How many garments are on hire?', 'garments', /^Found 1 /],
  ['What is the weekly rate of the cow?', 'garments', /"weeklyRate":55/],
  ['If the cow went missing what would the weekly rate be?', 'garments', /"weeklyRate":55/],
  ['Which garment gets booked most?', 'garments', /^I cannot take/],
  ['How many hires are there tomorrow?', 'hires', /^Found 1 hire record where fitting at /],
  ['Total hours on repairs we finished in December?', 'repairs', /Total hours: 2$/],
  ['How much did we collect in December?', 'payments', /Total amount: 70$/],
  ["Why didn't Mia Roth's last payment go through?", 'payments', /state: FAILED/],
])('answers: %s', async (request, tool, expected) => {
  expect((await ask(request, tool)).text).toMatch(expected);
});
