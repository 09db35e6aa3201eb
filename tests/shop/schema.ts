export const SHOP = /* GraphQL */ `
  scalar DateTime
  scalar Long
  scalar JSON
  enum State {
    OPEN
    PAID
    LOST @deprecated
  }
  interface Node {
    id: ID!
  }
  type Money {
    amount: Float!
    currency: String!
  }
  type Line {
    quantity: Int!
    price: Money!
  }
  type Customer implements Node {
    id: ID!
    name: String!
    passwordHash: String
  }
  type Order implements Node {
    id: ID!
    name: String
    state: State!
    sequence: Long
    customer: Customer
    lines: [Line!]!
  }
  type PageInfo {
    hasNextPage: Boolean!
    endCursor: String
  }
  type OrderConnection {
    nodes: [Order!]!
    pageInfo: PageInfo!
  }
  type UserError {
    field: [String!]
    message: String!
  }
  type OrderPayload {
    clientMutationId: String
    order: Order
    userErrors: [UserError!]!
  }
  union Hit = Customer | Order
  input IntMatch {
    eq: Int
    in: [Int!]
  }
  input Where {
    state: State = OPEN
    total: IntMatch
    since: DateTime
    and: [Where!]
  }
  input Who @oneOf {
    id: ID
    email: String
  }
  input Address {
    city: String!
    line2: String
  }
  input Patch {
    note: String
    tags: [String]
    address: Address
  }
  input NewOrder {
    who: Who!
    grid: [[Int!]!]
    note: String
    rush: Boolean! = false
    clientMutationId: String
  }
  type Query {
    ping: String
    "One order. It may be archived."
    order("The order's id." id: ID!): Order
    "Orders that match."
    orders(where: Where, tenant: ID, first: Int, after: String, last: Int, before: String): OrderConnection!
    search(text: String!, limit: Int! = 10, since: Long, options: JSON): [Hit!]!
    node(id: ID!): Node
  }
  type Mutation {
    placeOrder(input: NewOrder!): OrderPayload!
    editOrder(id: ID!, patch: Patch!): OrderPayload!
    deleteOrders(where: Where!): Int!
  }
`;

/** The shop with the fields that tests of running calls need. Codegen's tests count the fields of `SHOP`. */
export const SHOP_WITH_TILL = /* GraphQL */ `
  ${SHOP}
  extend enum State {
    SHIPPED
  }
  extend type Order {
    type: String!
  }
  extend type Query {
    ordersIn(state: State, limit: Int): [Order!]!
    payroll: String
  }
  extend type Mutation {
    pay(amount: Int!, password: String, memo: JSON): String
    refund(id: ID!, tenant: ID!): String
    cancelOrder(id: ID!): Order
  }
`;

export const OPERATIONS = /* GraphQL */ `
  # The orders of this shop.
  query myOrders($tenant: ID! @bind, $first: Int = 5, $withLines: Boolean! = false) {
    page: orders(tenant: $tenant, first: $first) {
      nodes {
        ...Summary
        lines @include(if: $withLines) {
          quantity
        }
      }
    }
  }
  mutation annotate($id: ID!, $patch: Patch! @clearable(fields: ["note", "address.line2"])) {
    editOrder(id: $id, patch: $patch) {
      order {
        id
      }
    }
  }
  fragment Summary on Order {
    id
    state
  }
`;
