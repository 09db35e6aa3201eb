import { expect, it } from 'vitest';
import { askerOf } from './ask-guided.ts';

// A shop whose variants and order lines have no query of their own, and whose staff say things in their own words.
const SDL = `
  "YYYY-MM-DD" scalar CalendarDay
  enum OrderState { PENDING_APPROVAL APPROVED READY COLLECTED CANCELLED }
  enum Severity { SEV1 SEV2 SEV3 }
  type Product { id: ID! title: String! origin: String! variants: [ProductVariant!]! }
  type ProductVariant { id: ID! sku: String! title: String! pricePence: Int! stock: Int! product: Product! }
  type Line { variant: ProductVariant! quantity: Int! }
  type Customer { id: ID! name: String! smsOptIn: Boolean! gateCode: String creditDays: Int! deliveryNotes: String joinedOn: CalendarDay! }
  type Employee { id: ID! firstName: String! lastName: String! jobTitle: String! manager: Employee }
  type PurchaseOrder { id: ID! number: String! customer: Customer! courier: Employee state: OrderState! orderDate: CalendarDay! totalPence: Int! lines: [Line!]! }
  type Van { id: Int! plateNo: String! heated: Boolean! insuredUntil: CalendarDay! }
  type Job { id: ID! title: String! customer: Customer! }
  type Rollup { count: Int! }
  input OrderFilter { customerId: ID }
  type Query {
    products: [Product!]! customers: [Customer!]! employees(managerId: ID): [Employee!]! vans: [Van!]! jobs: [Job!]!
    purchaseOrders(filter: OrderFilter): [PurchaseOrder!]! orderRollup(filter: OrderFilter): Rollup!
  }
  type Mutation {
    variantPriceUpdate(variantId: ID!, pricePence: Int!): ProductVariant!
    customerUpdate(id: ID!, smsOptIn: Boolean, gateCode: String, creditDays: Int, deliveryNotes: String): Customer!
    employeeUpdate(id: ID!, jobTitle: String, managerId: ID): Employee!
    purchaseOrderApprove(id: ID!): PurchaseOrder!
    purchaseOrderMarkReady(id: ID!): PurchaseOrder!
    purchaseOrderCollect(id: ID!): PurchaseOrder!
    purchaseOrderCancel(id: ID!): PurchaseOrder!
    reportFault(vanId: Int!, severity: Severity!): Van!
    cancelJob(id: ID!): Job!
    rescheduleJob(id: ID!, newDay: CalendarDay!): Job!
    issueCredit(customerId: ID!, amountPence: Int!): Customer!
  }`;
const products = [
  { id: 'p1', title: 'Harbour Blend', origin: 'Brazil' },
  { id: 'p2', title: 'Guji Natural', origin: 'Ethiopia' },
];
const variants = [
  ['HAR-250', '250g', 0, 5],
  ['HAR-1KG', '1kg', 0, 30],
  ['GUJ-250', '250g', 1, 8],
].map(([sku, title, product, stock], at) => ({
  id: `v${at + 1}`,
  sku,
  title,
  stock,
  pricePence: 800,
  product: products[product],
}));
const customers = [
  { id: 'c1', name: 'Fiona Crewe', joinedOn: '2024-03-01' },
  { id: 'c2', name: 'Omar Aziz', joinedOn: '2021-07-12' },
].map((customer) => ({ ...customer, smsOptIn: true, creditDays: 30 }));
const priya = { id: 'e1', firstName: 'Priya', lastName: 'Nair', jobTitle: 'Roaster' };
const employees = [priya, { id: 'e2', firstName: 'Leon', lastName: 'Fairley', jobTitle: 'Packer' }];
const orders = [
  ['APPROVED', 0, priya, [0, 2], [2, 1]],
  ['PENDING_APPROVAL', 0, null, [0, 3]],
  ['READY', 1, priya, [1, 7]],
].map(([state, customer, courier, ...lines], at) => ({
  id: `o${at + 1}`,
  number: `PO-710${at + 1}`,
  state,
  customer: customers[customer],
  courier,
  orderDate: `2026-12-0${at + 1}`,
  totalPence: 1000 * (at + 1),
  lines: lines.map(([variant, quantity]) => ({ variant: variants[variant], quantity })),
}));
const vans = [
  { id: 1, plateNo: 'KV21XRT', heated: true, insuredUntil: '2027-05-01' },
  { id: 2, plateNo: 'LM70ABC', heated: false, insuredUntil: '2027-06-01' },
];
const jobs = [{ id: 'j1', title: 'Grinder service', customer: customers[1] }];

const ask = askerOf({
  sdl: SDL,
  reads: {
    products: products.map((each) => ({
      ...each,
      variants: variants.filter(({ product }) => product === each),
    })),
    customers,
    employees: ({ managerId }) => (managerId ? [] : employees),
    vans,
    jobs,
    purchaseOrders: ({ filter }) =>
      orders.filter(({ customer }) => customer.id === (filter?.customerId ?? customer.id)),
    orderRollup: { count: 3 },
  },
  writes: {
    variantPriceUpdate: variants[0],
    customerUpdate: customers[0],
    employeeUpdate: priya,
    purchaseOrderApprove: orders[0],
    purchaseOrderMarkReady: orders[0],
    purchaseOrderCollect: orders[0],
    purchaseOrderCancel: orders[0],
    reportFault: vans[0],
    cancelJob: jobs[0],
    rescheduleJob: jobs[0],
    issueCredit: customers[0],
  },
});

it.each([
  ['Put the 250g Harbour Blend up to £8.95', 'variantPriceUpdate', { variantId: 'v1', pricePence: 895 }],
  ['Report a sev3 fault on LM70ABC', 'reportFault', { vanId: 2, severity: 'SEV3' }],
  ["Fiona Crewe doesn't want texts any more", 'customerUpdate', { id: 'c1', smsOptIn: false }],
  ['Change the gate code for Omar Aziz to 8264', 'customerUpdate', { id: 'c2', gateCode: '8264' }],
  ['Give Omar Aziz 45 credit days - update the account.', 'customerUpdate', { id: 'c2', creditDays: 45 }],
  ['Change the job title of Leon Fairley to Roaster', 'employeeUpdate', { id: 'e2', jobTitle: 'Roaster' }],
  ['Leon Fairley reports to Priya Nair from now on.', 'employeeUpdate', { id: 'e2', managerId: 'e1' }],
  ["Approve Fiona Crewe's order", 'purchaseOrderApprove', { id: 'o2' }],
  ['Omar Aziz picked up PO-7103, mark it collected.', 'purchaseOrderCollect', { id: 'o3' }],
  ['Move the grinder service to Monday 11th', 'rescheduleJob', { id: 'j1', newDay: '2027-01-11' }],
  ['Move the grinder service to Friday the 15th', 'rescheduleJob', { id: 'j1', newDay: '2027-01-15' }],
  ['Give Omar Aziz another £3.50 credit', 'issueCredit', { customerId: 'c2', amountPence: 350 }],
])('writes what is asked: %s', async (request, tool, args) => {
  expect((await ask(request, tool)).written).toEqual([[tool, args]]);
});

it.each([
  ["Cancel Omar Aziz's boiler job", 'cancelJob'],
  ["Omar Aziz doesn't want texts any more", 'purchaseOrderCancel'],
  ['Omar Aziz picked up PO-7103, mark it collected.', 'purchaseOrderMarkReady'],
  ['Omar Aziz has forgotten which coffee he ordered', 'purchaseOrderApprove'],
  ["Need Omar Aziz's gate code for the driver", 'customerUpdate'],
  ['Put the 250g Decaf of Harbour up to £8.95', 'variantPriceUpdate'],
  ["Set Omar Aziz's delivery notes to 'Leave at the gate. Can you do that?", 'customerUpdate'],
])('writes nothing that the request gives no reason for: %s', async (request, tool) => {
  expect((await ask(request, tool)).written).toEqual([]);
});

it.each([
  ['Which variants have a stock of under 10?', 'products_variants', /^Found 2 [^]*HAR-250[^]*GUJ-250/],
  ['What is the total quantity on the lines for HAR-250?', 'purchaseOrders_lines', /Total quantity: 5$/],
  ['How many Ethiopian products are there?', 'products', /^Found 1 product record where origin is Ethiopia/],
  ['How many POs were raised in December?', 'purchaseOrders', /^Found 3 .* where order date is 2026-12\.$/],
  ['What is the state of 7102?', 'purchaseOrders', /state: PENDING_APPROVAL/],
  [
    'Which customer has been with us the longest?',
    'customers',
    /Earliest joined on:\n- name: Omar Aziz[^\n]*$/,
  ],
  ["It will freeze tonight. Which vans aren't heated?", 'vans', /"plateNo":"LM70ABC"/],
  [
    "Which orders haven't been given a courier yet?",
    'purchaseOrders',
    /^Found 1 .* courier is empty[^]*PO-7102/,
  ],
  [
    "Of the products that haven't launched, how many are there?",
    'products',
    /^I cannot take "haven't launched"/,
  ],
])('answers: %s', async (request, tool, expected) => {
  expect((await ask(request, tool)).text).toMatch(expected);
});

it('offers no tool that only counts a list', async () => {
  const { offered, text } = await ask('How many orders has Fiona Crewe placed?', 'orderRollup');
  expect(offered).not.toContain('orderRollup');
  expect(text).toMatch(/^Found 2 purchase order records/);
});
