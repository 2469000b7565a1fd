import { expect, test } from '@jest/globals';
import { dayAt, endOfDay, startOfDay } from './days.ts';
import { applyPreferences } from './format.ts';

test.each([
  ['Asia/Karachi', '2027-03-27T19:00:00.000Z', '2027-03-28T18:59:59.999Z'],
  ['America/Los_Angeles', '2027-03-28T07:00:00.000Z', '2027-03-29T06:59:59.999Z'],
  ['Europe/Berlin', '2027-03-27T23:00:00.000Z', '2027-03-28T21:59:59.999Z'],
])('a day is the viewer’s day in %s, whatever the browser’s zone', (timeZone, start, end) => {
  applyPreferences({ timeZone });

  expect([startOfDay('2027-03-28'), endOfDay('2027-03-28')]).toEqual([start, end]);
  expect([start, end].map((time) => dayAt(Date.parse(time)))).toEqual(['2027-03-28', '2027-03-28']);
});
