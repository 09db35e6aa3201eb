import { expect, it } from 'vitest';
import { askerOf } from './ask-guided.ts';

// A house style with natural keys, request objects, a suffix on its types and scalars of its own.
const SDL = `
  "YYYY-MM-DD" scalar Day
  scalar Pence
  "An amount in minor units (pence)." type Money { amountMinor: Int! currency: String! }
  enum OrderState { SUBMITTED PAID CANCELLED }
  type BuyerDto { buyerId: ID! name: String! countryCode: String! onHold: Boolean! acceptsMarketing: Boolean! alert: String }
  type Product { sku: ID! description: String! price: Pence! onHand: Int! firstAidGrade: Int! }
  type Order { orderNo: ID! buyer: BuyerDto! state: OrderState! submittedOn: Day! dueOn: Day! total: Money! }
  type Berth { id: Int! number: String! rate: Pence! }
  input BuyerRequest { buyerId: ID! phone: String acceptsMarketing: Boolean }
  input BerthFilter { search: String }
  type Query { buyers: [BuyerDto!]! products: [Product!]! orders: [Order!]! berths(filter: BerthFilter): [Berth!]! }
  type Mutation {
    updateBuyer(request: BuyerRequest!): BuyerDto!
    holdBuyer(buyerId: ID!): BuyerDto!
    repriceProduct(sku: ID!, price: Pence!): Product!
    setCreditLimit(buyerId: ID!, limitMinor: Int!): BuyerDto!
    rescheduleOrder(orderNo: ID!, dueOn: Day!): Order!
    markOrderPaid(orderNo: ID!): Order!
    cancelOrder(orderNo: ID!): Order!
    setBerthRate(id: Int!, rate: Pence!): Berth!
  }`;
const buyers = [
  { buyerId: 'b1', name: 'Ines Okafor', countryCode: 'CA', onHold: true, alert: 'Asthma; latex allergy' },
  { buyerId: 'b2', name: 'Tom Berg', countryCode: 'GB', onHold: false, alert: 'Allergic to nuts' },
  { buyerId: 'b3', name: 'Mia Berg', countryCode: 'GB', onHold: false },
].map((buyer) => ({ ...buyer, acceptsMarketing: true }));
const products = [
  { sku: 'SH-10', description: 'Bow shackle', price: 250, onHand: 4, firstAidGrade: 1 },
  { sku: 'TL-20', description: 'Ash tiller', price: 4010, onHand: 3, firstAidGrade: 2 },
];
const orders = [
  ['PAID', 0, '2026-12-05', '2026-12-20', 1050],
  ['SUBMITTED', 0, '2026-12-28', '2027-01-08', 2000],
  ['SUBMITTED', 1, '2026-11-10', '2027-01-08', 4000],
  ['CANCELLED', 2, '2026-11-12', '2027-01-09', 8000],
].map(([state, buyer, submittedOn, dueOn, amountMinor], at) => ({
  orderNo: `SO-10${at + 1}`,
  state,
  buyer: buyers[buyer],
  submittedOn,
  dueOn,
  total: { amountMinor, currency: 'GBP' },
}));
const berths = [
  { id: 1, number: '201', rate: 900 },
  { id: 2, number: '202', rate: 900 },
];

const ask = askerOf({
  sdl: SDL,
  reads: {
    buyers,
    products,
    orders,
    berths: ({ filter }) => berths.filter(({ number }) => number.includes(filter?.search ?? '')),
  },
  writes: {
    updateBuyer: buyers[0],
    holdBuyer: buyers[0],
    setCreditLimit: buyers[0],
    repriceProduct: products[0],
    rescheduleOrder: orders[0],
    markOrderPaid: orders[0],
    cancelOrder: orders[0],
    setBerthRate: berths[0],
  },
});

it.each([
  ['The bow shackle goes up to £2.75', 'repriceProduct', { sku: 'SH-10', price: 275 }],
  ["Set Tom Berg's credit limit to £1,500", 'setCreditLimit', { buyerId: 'b2', limitMinor: 150_000 }],
  [
    "Tom Berg doesn't want our marketing any more",
    'updateBuyer',
    { request: { buyerId: 'b2', acceptsMarketing: false } },
  ],
  ['Move SO-103 to the 14th', 'rescheduleOrder', { orderNo: 'SO-103', dueOn: '2027-01-14' }],
  ["Tom Berg's transfer landed today. Mark his order paid", 'markOrderPaid', { orderNo: 'SO-103' }],
  ['Set the rate of berth 202 to £12', 'setBerthRate', { id: 2, rate: 1200 }],
])('writes what is asked: %s', async (request, tool, args) => {
  expect((await ask(request, tool)).written).toEqual([[tool, args]]);
});

it.each([
  ['Take Ines Okafor off hold', 'holdBuyer'],
  ['Refund INV-2240 to Tom Berg', 'cancelOrder'],
  ['Had to bin 3 bow shackles', 'repriceProduct'],
  ['Change our commission on the ash tiller to 5%', 'repriceProduct'],
  ["Set Tom Berg's credit limit to 1500", 'setCreditLimit'],
  ['Overdue orders please', 'markOrderPaid'],
  ['orders waiting for payment', 'markOrderPaid'],
  ["Tom Berg can't do Friday. Move his order to the 14th", 'cancelOrder'],
  ["Change Tom Berg's bank details to sort code 00-11-22", 'updateBuyer'],
  ['Which buyers are on hold? I need to cancel the order.', 'cancelOrder'],
])('writes nothing that the request gives no reason for: %s', async (request, tool) => {
  expect((await ask(request, tool)).written).toEqual([]);
});

it.each([
  ["What do Ines Okafor's orders come to?", 'orders', /Total: 30\.50/],
  ['What is the average price of our products?', 'products', /Average price: 21\.30$/],
  [
    'How many orders were submitted in December?',
    'orders',
    /^Found 2 order records where submitted on is 2026-12/,
  ],
  ['How many orders are due from 8 Jan up to and including 9 Jan?', 'orders', /^Found 3 /],
  [
    'How many orders are there? Skip cancelled ones.',
    'orders',
    /^Found 3 order records where state is not CANCELLED/,
  ],
  ['How many orders are waiting to be paid?', 'orders', /^Found 2 /],
  ['How many Canadian buyers are there?', 'buyers', /^Found 1 buyer record where country code is CA/],
  ['How many buyers are allergic to latex?', 'buyers', /^Found 1 buyer record where .*contains latex/],
  ['How many buyers have a latex allergy?', 'buyers', /^Found 1 buyer record/],
  ['List the products with their first aid grade', 'products', /Bow shackle[^]*Ash tiller/],
  ['What is the state of order GC-7103?', 'orders', /^I cannot take "GC-7103" into account\. Can/],
])('answers: %s', async (request, tool, expected) => {
  expect((await ask(request, tool)).text).toMatch(expected);
});
