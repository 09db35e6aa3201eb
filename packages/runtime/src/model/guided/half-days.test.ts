import { expect, it } from 'vitest';
import { datesIn } from './dates.ts';
import { Sentence } from './sentence.ts';

const clock = { now: () => Date.parse('2027-01-04T10:00:00Z'), timeZone: 'UTC' };

it.each([
  ['on Friday from 6 to 2pm', '08T06:00', '08T14:00'],
  ['on Friday from 6 to 2', '08T06:00', '08T14:00'],
  ['on Friday, 5 to 8.30', '08T17:00', '08T20:30'],
  ['on Friday from 7 to 7.30pm', '08T19:00', '08T19:30'],
  ['on Friday from 7 to 9 in the evening', '08T19:00', '08T21:00'],
  ['on Friday from 9am to 5', '08T09:00', '08T17:00'],
  ['on Friday from 6:30 to 19:00', '08T06:30', '08T19:00'],
  ['on Friday from 22:00 to 6:00', '08T22:00', '09T06:00'],
  ['on Friday from 6 to noon', '08T06:00', '08T12:00'],
  ['on Friday from 7pm to midnight', '08T19:00', '09T00:00'],
  ['on Friday from half past 5 to 8', '08T17:30', '08T20:00'],
])('reads the hours of "%s"', (said, from, to) => {
  const write = { shifts: [], takesPeriod: true, looksAhead: true };
  expect(datesIn(new Sentence(`Book it ${said}`), clock, write)[0]).toMatchObject({
    point: `2027-01-${from}:00`,
    until: `2027-01-${to}:00`,
  });
});
