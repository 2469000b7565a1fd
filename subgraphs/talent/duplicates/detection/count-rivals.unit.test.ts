import { createHash } from 'node:crypto';
import { expect, test } from '@jest/globals';
import { elizabeth, newContacts, newJob, suspected } from './fixtures/people.ts';

/** A made-up word that is like no other. */
function word(...seed) {
  const digest = createHash('sha256').update(seed.join()).digest().subarray(0, 9);
  return String.fromCharCode(...digest.map((byte) => 97 + (byte % 26)));
}

const stranger = (index) => ({
  id: `stranger${index}`,
  name: `${word(index, 'given')} ${word(index, 'family')}`,
  phones: [`0${100_000_000 + index * 104_729}`],
  employers: [{ name: word(index, 'employer') }],
  city: word(index, 'city'),
});

const strangers = Array.from({ length: 1000 }, (_, index) => stranger(index));
const returners = strangers.slice(0, 400).map((one) => ({ ...one, id: `${one.id} again` }));

const elsewhere = (one, index) => ({ ...stranger(index + 1000), city: one.city });
const RIVALS = {
  relatives: (one, index) => ({
    ...elsewhere(one, index),
    name: `${word(index, 'relative')} ${one.name.split(' ')[1]}`,
    phones: one.phones,
  }),
  colleagues: (one, index) => ({ ...elsewhere(one, index), employers: one.employers }),
};

test.each([
  ['relatives', { name: 'Tom Hartwell', emails: [], ...newJob }],
  ['colleagues', { name: 'Elizabeth Okafor', ...newContacts }],
])(
  'a pair that looks like %s is suspected only where a scan finds few of those',
  (kind, change) => {
    const pair = [elizabeth, { ...elizabeth, ...change, id: 'b' }];
    const rivals = strangers.map(RIVALS[kind]);

    expect(suspected(...pair)).toEqual([]);
    expect(suspected(...pair, ...strangers, ...returners)).toContain('a b');

    const amongRivals = suspected(...pair, ...strangers, ...returners, ...rivals);
    expect(amongRivals).not.toContain('a b');
    expect(amongRivals).toHaveLength(returners.length);
  },
);

test('without duplicates to compare them with, few relatives are no reason for suspicion', () => {
  const brother = { ...elizabeth, ...newJob, id: 'b', name: 'Tom Hartwell', emails: [] };

  expect(suspected(elizabeth, brother, ...strangers)).toEqual([]);
});
