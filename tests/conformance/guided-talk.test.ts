import { expect, it } from 'vitest';
import { askerOf } from './ask-guided.ts';

// Talk that goes on over several turns, and changes that must not be made as they stand.
const SDL = `
  scalar Date
  scalar DateTime
  enum JobStatus { OPEN CLOSED }
  enum BillStatus { DRAFT SENT PAID }
  type Fitter { id: ID! name: String! }
  type Customer { id: ID! name: String! town: String! seats: Int! }
  type Job { id: ID! number: Int! subject: String! status: JobStatus! customer: Customer! fitter: Fitter createdAt: DateTime! dueOn: Date! }
  type Visit { id: ID! customer: Customer! startsAt: DateTime! }
  type Invoice { id: ID! customer: Customer! amount: Float! status: BillStatus! issuedOn: Date! }
  type Product { id: ID! name: String! price: Float! stock: Int! }
  type Comment { id: ID! }
  type Query {
    fitters: [Fitter!]! customers: [Customer!]! jobs(status: JobStatus): [Job!]! visits: [Visit!]!
    invoices: [Invoice!]! products: [Product!]!
  }
  type Mutation {
    updateJob(id: ID!, status: JobStatus, dueOn: Date): Job!
    assignJob(id: ID!, fitterId: ID!): Job!
    deleteJob(id: ID!): Job!
    addComment(jobId: ID!, body: String!, isPublic: Boolean = true): Comment!
    updateCustomer(id: ID!, seats: Int, town: String): Customer!
    receiveProduct(productId: ID!, receivedKg: Float!): Product!
    bookVisit(customerId: ID!, startsAt: DateTime!, durationMinutes: Int): Visit!
    rescheduleVisit(id: ID!, startsAt: DateTime!): Visit!
    cancelVisit(id: ID!): Visit!
    createInvoice(customerId: ID!, amount: Float!): Invoice!
    sendInvoice(id: ID!): Invoice!
  }`;
const fitters = [
  { id: 'f1', name: 'Sam Lee' },
  { id: 'f2', name: 'Joe Marsh' },
];
const customers = [
  { id: 'c1', name: 'Acme', town: 'Leeds', seats: 3 },
  { id: 'c2', name: 'Globex', town: 'York', seats: 5 },
  { id: 'c3', name: 'Initech', town: 'Leeds', seats: 9 },
];
const jobs = [
  ['Printer jam', 'OPEN', 0, 0, '2026-12-29'],
  ['Dead socket', 'CLOSED', 0, 1, '2026-12-30'],
  ['Loose hinge', 'OPEN', 1, 0, '2026-11-02'],
  ['Slow drain', 'OPEN', 0, 0, '2026-11-03'],
].map(([subject, status, customer, fitter, day], at) => ({
  id: `j${at + 1}`,
  number: 101 + at,
  subject,
  status,
  customer: customers[customer],
  fitter: fitters[fitter],
  createdAt: `${day}T09:00:00Z`,
  dueOn: '2027-01-20',
}));
const visits = [
  [0, '01-03T10:00'],
  [0, '01-03T16:00'],
  [0, '01-05T16:00'],
  [1, '01-06T09:30'],
  [2, '01-08T14:00'],
].map(([customer, time], at) => ({
  id: `v${at + 1}`,
  customer: customers[customer],
  startsAt: `2027-${time}:00Z`,
}));
const invoices = [
  [0, 10, 'SENT'],
  [1, 20, 'PAID'],
  [2, 40, 'SENT'],
  [1, 80, 'DRAFT'],
].map(([customer, amount, status], at) => ({
  id: `i${at + 1}`,
  customer: customers[customer],
  amount,
  status,
  issuedOn: '2026-12-10',
}));
const products = [
  { id: 'p1', name: 'Hinge', price: 4, stock: 2 },
  { id: 'p2', name: 'Sand', price: 10, stock: 0 },
];

const ask = askerOf({
  sdl: SDL,
  reads: {
    fitters,
    customers,
    visits,
    invoices,
    products,
    jobs: ({ status }) => jobs.filter((job) => job.status === (status ?? job.status)),
  },
  writes: {
    updateJob: jobs[0],
    assignJob: jobs[0],
    deleteJob: jobs[0],
    addComment: { id: 'm1' },
    updateCustomer: customers[0],
    receiveProduct: products[0],
    bookVisit: visits[4],
    rescheduleVisit: visits[3],
    cancelVisit: visits[0],
    createInvoice: invoices[3],
    sendInvoice: invoices[3],
  },
});
const idsOf = ({ written }) => written.map(([, { id }]) => id);

it.each([
  [
    ['Show the open jobs', 'Close them all'],
    ['updateJob', 'jobs'],
    ['j1', 'j3', 'j4'],
  ],
  [
    ["Show Acme's jobs", 'Assign all the open ones to Joe'],
    ['assignJob', 'jobs'],
    ['j1', 'j4'],
  ],
  ["List Globex's jobs and assign them to Joe", ['assignJob', 'jobs'], ['j3']],
  ['Close jobs 101, 103 and 104', 'updateJob', ['j1', 'j3', 'j4']],
  ["Cancel Acme's visits tomorrow after 3pm", 'cancelVisit', ['v2']],
  ["Cancel Acme's visits before 5pm on Tuesday", 'cancelVisit', ['v3']],
])('changes the rows that are meant: %s', async (request, tool, ids) => {
  expect(idsOf(await ask(request, tool))).toEqual(ids);
});

it.each([
  [["Show Acme's jobs", 'How many of those are closed?'], 'jobs', /^Found 1 /],
  [['Show the open jobs', "How many of them are Acme's?"], 'jobs', /^Found 2 /],
  [
    ['List the customers in Leeds', 'What is the total of their invoices?'],
    ['invoices', 'customers'],
    /amount: 50$/,
  ],
  [
    ["Show Globex's jobs", 'How many customers have their town in Leeds?'],
    ['customers', 'jobs'],
    /^Found 2 /,
  ],
  [['Show the two biggest invoices', 'How many of those are paid?'], 'invoices', /cannot take "those"/],
  [['Close job 101', "That's great, how many jobs are open?"], ['updateJob', 'jobs'], /^Found 3 /],
  [['Show the open jobs', 'How many jobs do we get these days?'], 'jobs', /^Found 4 /],
  ['How many visits are there tomorrow between 2pm and 5pm?', 'visits', /^Found 1 /],
  ['How many visits are there the day after tomorrow?', 'visits', /^Found 0 /],
  ['How many jobs were opened this week?', 'jobs', /^Found 2 /],
  ['How many invoices were sent in December?', 'invoices', /^Found 3 /],
  ['What is the average price of products in stock?', 'products', /Average price: 4$/],
])('answers: %s', async (request, tool, expected) => {
  expect((await ask(request, tool)).text).toMatch(expected);
});

it.each([
  ['Monday at half past two', '04T14:30'],
  ['Monday at quarter to 11', '04T10:45'],
  ['Monday at twenty five past two', '04T14:25'],
  ['Monday at quarter to 12pm', '04T11:45'],
  ['Tuesday the week after next', '12T09:30'],
  ['a week on Monday', '11T09:30'],
  ['the Monday after next', '11T09:30'],
  ['two weeks from Friday at 9am', '22T09:00'],
  ['a week tomorrow', '10T09:30'],
  ['Monday morning', '04T09:30'],
])('moves a visit to %s', async (when, time) => {
  const { written } = await ask(`Move Globex's visit to ${when}`, 'rescheduleVisit');
  expect(written).toEqual([['rescheduleVisit', { id: 'v4', startsAt: `2027-01-${time}:00.000Z` }]]);
});

it.each([
  [
    ['Book Initech a visit on Friday at 2pm', 'Actually make it 3pm'],
    ['bookVisit', 'rescheduleVisit'],
    ['rescheduleVisit', { id: 'v5', startsAt: '2027-01-08T15:00:00.000Z' }],
  ],
  [
    'Create an invoice for Globex for £80 and send it',
    ['sendInvoice', 'createInvoice'],
    ['sendInvoice', { id: 'i4' }],
  ],
  [
    'Book Acme a visit on Monday from 10am to 11am',
    'bookVisit',
    ['bookVisit', { customerId: 'c1', startsAt: '2027-01-04T10:00:00.000Z', durationMinutes: 60 }],
  ],
  [
    'Book Acme a visit on Monday, 6 to 8.30',
    'bookVisit',
    ['bookVisit', { customerId: 'c1', startsAt: '2027-01-04T18:00:00.000Z', durationMinutes: 150 }],
  ],
  [
    'Book Acme a visit on Monday, 2 to 3.30',
    'bookVisit',
    ['bookVisit', { customerId: 'c1', startsAt: '2027-01-04T14:00:00.000Z', durationMinutes: 90 }],
  ],
  [
    'Add a comment to job 101: new toner',
    'addComment',
    ['addComment', { jobId: 'j1', body: 'new toner', isPublic: true }],
  ],
  [
    'Add an internal note to job 101: "rude"',
    'addComment',
    ['addComment', { jobId: 'j1', body: 'rude', isPublic: false }],
  ],
  [
    'Add a private comment to job 101: "rude"',
    'addComment',
    ['addComment', { jobId: 'j1', body: 'rude', isPublic: false }],
  ],
])('ends with the write that is asked for: %s', async (request, tool, write) => {
  expect((await ask(request, tool)).written.at(-1)).toEqual(write);
});

it.each([
  ['Close jobs 101 to 104', 'updateJob'],
  ['Open a new job for Globex, due on Friday', 'updateJob'],
  ["Acme doesn't want to move to York", 'updateCustomer'],
  [
    ['Show the open jobs', 'Delete one of those'],
    ['deleteJob', 'jobs'],
  ],
  [
    ['Show the open jobs', 'Delete the other ones'],
    ['deleteJob', 'jobs'],
  ],
  [
    ['Show the open jobs', 'Close the rest of them'],
    ['updateJob', 'jobs'],
  ],
  [
    ['Show job 101', 'Sorry, I meant job 103'],
    ['updateJob', 'jobs'],
  ],
  ['Close job 103 when the customer replies', 'updateJob'],
  ['Close job 103 on Friday', 'updateJob'],
  ["Set Globex's seats to 8 from next month", 'updateCustomer'],
  ['Globex asked for a quote for 50 seats', 'updateCustomer'],
  ["Move Globex's visit to Monday afternoon", 'rescheduleVisit'],
  ['Book Acme a visit on Monday and Thursday at 10am', 'bookVisit'],
  ['Invoice Acme £40 for labour and £15 for parts', 'createInvoice'],
  ['Invoice Acme for 3 hinges at £25 each', 'createInvoice'],
  ['Invoice Acme £40 plus VAT', 'createInvoice'],
  ['Remove Sam from job 101', 'deleteJob'],
  ['Take Sam off job 101', 'assignJob'],
  ["Assign job 104 to Joe's manager", 'assignJob'],
  [['Invoice Acme £80', 'Sorry, that should be £90'], 'createInvoice'],
  [
    ['Book Acme a visit on Monday at 2pm', 'Same for Globex at 2:30'],
    ['rescheduleVisit', 'bookVisit'],
  ],
])('writes nothing in place of what is asked: %s', async (request, tool) => {
  expect((await ask(request, tool)).written).toEqual([]);
});
