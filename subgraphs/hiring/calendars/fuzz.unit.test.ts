import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { calendarWith } from './fixtures/feeds.ts';
import { readBusy } from './read-busy.ts';

const window = [Date.UTC(2030, 2, 25), Date.UTC(2030, 3, 8)];

const line = (...choices) => fc.constantFrom('', ...choices);
const time = (name) =>
  line(
    `${name}:20300331T023000Z`,
    `${name}:20300320T090000`,
    `${name};VALUE=DATE:20300401`,
    `${name};TZID=Europe/Berlin:20300331T023000`,
    `${name};TZID=America/New_York:20300407T230000`,
  );

test('any events give busy times that are in order, apart, and inside the window', () => {
  const event = fc
    .tuple(
      time('DTSTART'),
      fc.oneof(
        time('DTEND'),
        line('DURATION:PT1H', 'DURATION:P40D', 'DURATION:-PT1H', 'DURATION:PT0S'),
      ),
      line(
        'RRULE:FREQ=DAILY',
        'RRULE:FREQ=WEEKLY;BYDAY=MO,SU;COUNT=3',
        'RRULE:FREQ=DAILY;UNTIL=20200101',
      ),
      fc.oneof(time('EXDATE'), time('RECURRENCE-ID')),
      line('TRANSP:OPAQUE', 'STATUS:CANCELLED'),
    )
    .map((lines) => lines.filter(Boolean).join('\n'));

  fc.assert(
    fc.property(fc.array(event, { maxLength: 3 }), (events) => {
      const edges = readBusy({
        text: calendarWith(...events),
        window,
        timeZone: 'Asia/Karachi',
      }).flat();

      expect(new Set(edges).size).toBe(edges.length);
      const all = [window[0], ...edges, window[1]];
      expect(all).toEqual(all.toSorted((a, b) => a - b));
    }),
    { seed: 9, numRuns: 200 },
  );
});
