import { buildSchema } from 'graphql';
import { expect, test } from 'vitest';
import { labelPaths } from './labels.ts';

test.each([
  ['name: String title: String slug: String', 'name slug'],
  [
    'title: String firstName: String lastName: String emailAddress: String',
    'firstName lastName emailAddress',
  ],
  ['name: String login: String email: String', 'name login'],
  ['title: Title status: String', 'title.english title.native'],
  ['row_name: String city: String', 'row_name'],
  ['name: String @deprecated label: String', 'label'],
  ['role: String user: User! team: Team! inviter: User', 'team.name user.login'],
  ['attributes: Team owner: User', 'attributes.name'],
  ['commonName: String sku: String', 'commonName sku'],
  ['address: String team: Team!', 'address'],
  ['address: Title bookingNumber: Int', 'bookingNumber'],
  ['seat: Seat!', 'seat.user.login'],
  ['product: String seats: Int', 'product'],
  ['summary: String! team: Team!', 'summary'],
  ['summary: String team: Team!', 'team.name'],
  ['make: String model: String plate: String', 'make model plate'],
  ['weight: Float', ''],
])('a row of %s is labelled by "%s"', (fields, expected) => {
  const schema = buildSchema(`type Row { id: ID! ${fields} } type Title { native: String english: String }
    type User { id: ID! login: String } type Team { id: ID! name: String } type Seat { id: ID! user: User! }`);
  const paths = labelPaths(schema.getType('Row'));
  expect(paths.map((path) => path.join('.')).join(' ')).toBe(expected);
});
