import { expect, it } from 'vitest';
import { askerOf } from './ask-guided.ts';

const SDL = `
  scalar Date
  scalar DateTime
  type Rigger { id: ID! name: String! port: String! wage: Int! manager: Rigger }
  type Absence { id: ID! rigger: Rigger! startsOn: Date! endsOn: Date! }
  type Drill { id: ID! title: String! startsAt: DateTime! capacity: Int! booked: Int! }
  type Rope { id: ID! name: String! inStock: Int! reorderLevel: Int! }
  type Tow { id: ID! reference: String! fromPort: String! toPort: String! paid: Boolean! }
  type Query { riggers: [Rigger!]! absences: [Absence!]! drills: [Drill!]! ropes: [Rope!]! tows: [Tow!]! }
  type Mutation {
    requestAbsence(riggerId: ID!, startsOn: Date!, endsOn: Date!): Absence!
    adjustStock(ropeId: ID!, delta: Int!): Rope!
    createTow(fromPort: String!, toPort: String!): Tow!
    closeTow(id: ID!): Tow!
    payTow(reference: String!): Tow!
    createRigger(name: String!): Rigger!
  }`;
const ines = { id: 'r1', name: 'Ines Okafor', port: 'Poole', wage: 900 };
const tom = { id: 'r2', name: 'Tom Berg', port: 'Dover', wage: 700, manager: ines };
const riggers = [ines, tom, { id: 'r3', name: 'Mia Roth', port: 'Poole', wage: 500, manager: tom }];
const absences = [{ id: 'a1', rigger: tom, startsOn: '2026-12-01', endsOn: '2026-12-03' }];
const drills = ['2026-12-21', '2026-12-28', '2026-12-29'].map((day, at) => ({
  id: `d${at}`,
  title: ['Knots', 'Splices', 'Flares'][at],
  startsAt: `${day}T10:00:00.000Z`,
  capacity: 8,
  booked: 3 + at,
}));
const ropes = [{ id: 'p1', name: 'Manila', inStock: 4, reorderLevel: 2 }];
const tows = [
  { id: 't1', reference: 'TW-101', fromPort: 'Poole', toPort: 'Dover', paid: false },
  { id: 't2', reference: 'TW-102', fromPort: 'Dover', toPort: 'Poole', paid: false },
];

const ask = askerOf({
  sdl: SDL,
  reads: { riggers, absences, drills, ropes, tows },
  writes: {
    requestAbsence: absences[0],
    adjustStock: ropes[0],
    createTow: tows[0],
    closeTow: tows[0],
    payTow: tows[0],
    createRigger: tom,
  },
});

it.each([
  [
    'Book absence for Mia Roth from 1 March, back on 8 March',
    'requestAbsence',
    { riggerId: 'r3', startsOn: '2027-03-01', endsOn: '2027-03-07' },
  ],
  ['Create a tow to Poole from Dover', 'createTow', { fromPort: 'Dover', toPort: 'Poole' }],
  ['Pay tow TW-102', 'payTow', { reference: 'TW-102' }],
])('writes what is asked: %s', async (request, tool, args) => {
  expect((await ask(request, tool)).written).toEqual([[tool, args]]);
});

it.each([
  ['Set the reorder level of Manila to 10', 'adjustStock'],
  ['Mark tow TW-101 as paid', 'closeTow'],
  ['Remove the rigger Ola Nord', 'createRigger'],
  ['Rename tow TW-101 to Harbour Run', 'closeTow'],
])('does not make another change than the one asked for: %s', async (request, tool) => {
  expect((await ask(request, tool)).written).toEqual([]);
});

it.each([
  ['How many drills were on a Monday?', 'drills', /^Found 2 drill records where starts at weekday is Monday/],
  ['Which day of the week has the most drills?', 'drills', /Monday; count: 2$/],
  ['How many spare places do the drills have in total?', 'drills', /capacity minus booked: 12$/],
  ["How many riggers are in Tom Berg's team?", 'riggers', /^Found 1 rigger record where manager is Tom Berg/],
  [
    'How many riggers have a manager in Dover?',
    'riggers',
    /^Found 1 rigger record where manager port is Dover/,
  ],
  ['How many riggers whistle?', 'riggers', /^I cannot take "whistle" into account. Without that:\nFound 3/],
  [
    'Which riggers earn more than Tom Berg?',
    'riggers',
    /^I cannot take "than Tom Berg" into account. Can you/,
  ],
])('answers, or names what it left out: %s', async (request, tool, expected) => {
  expect((await ask(request, tool)).text).toMatch(expected);
});
