import { expect, test } from '@jest/globals';
import { comparePeople, findMatches } from './compare-people.ts';
import { defaultConfig } from './config.ts';
import { findDuplicates } from './find-duplicates.ts';
import { elizabeth, newContacts, newJob, suspected } from './fixtures/people.ts';

const moved = { ...newContacts, ...newJob, city: 'Bristol' };

test.each([
  ['a typo in each name', { name: 'Elizabteh Hartwel', ...newContacts }],
  ['swapped names', { name: 'HARTWELL Elizabeth', ...newContacts }],
  ['a comma, a title and a degree', { name: 'Hartwell, Dr. Elizabeth, PhD', ...newContacts }],
  ['a nickname', { name: 'Betty Hartwell', ...newContacts }],
  ['an initial', { name: 'E. Hartwell', ...newJob, emails: [] }],
  ['accents', { name: 'Élizabeth Härtwell', ...newContacts }],
  ['a middle name', { name: 'Elizabeth Jane Hartwell', ...newContacts }],
  ['a double surname', { name: 'Elizabeth Hartwell-Okafor', ...newContacts }],
  ['a changed surname', { name: 'Liz Okafor', ...newJob, emails: ['liz@post.test'] }],
  ['a new address, phone and city', { ...newContacts, city: 'Bristol' }],
  ['only the address left', { ...moved, emails: ['Liz <EHartwell+cv@Mail.test>'] }],
  ['a surname alone, with a space in it', { name: 'Hart well', emails: [] }],
  ['no name', { name: null, ...newJob }],
])('a person is found again with %s', (_, change) => {
  expect(suspected(elizabeth, { ...elizabeth, ...change, id: 'b' })).toEqual(['a b']);
});

test.each([
  '07700900123',
  '0044 7700-900-123',
  '+44 (0)7700 900123',
  '447700900123',
  'tel:+44.7700.900.123 ext. 12',
])('the phone %s is the same number', (phone) => {
  const { signals } = comparePeople(elizabeth, { id: 'b', phones: [phone] }, defaultConfig);

  expect(signals).toEqual([
    {
      key: 'phone',
      valueA: '+44 7700 900123',
      valueB: phone,
      similarity: 1,
      weight: expect.any(Number),
      contributed: true,
    },
  ]);
});

test.each([
  ['a namesake', moved],
  ['a namesake in the same city', { ...newContacts, ...newJob }],
  ['a namesake with the next phone number', { ...moved, phones: ['+44 7700 900124'] }],
  ['a bare name', { emails: [], phones: [], employers: [], city: null }],
  ['a relative on the family phone and address', { name: 'Tom Hartwell', ...newJob }],
  ['a relative with no job', { name: 'Tom Hartwell', employers: [] }],
  ['a relative at the same employer', { name: 'Tom Hartwell', ...newContacts }],
  ['a colleague on the office phone and address', { name: 'Priya Raman' }],
])('%s is kept apart', (_, change) => {
  expect(suspected(elizabeth, { ...elizabeth, ...change, id: 'b' })).toEqual([]);
});

test.each([
  ['Daniel Hartwell', 'Daniela Hartwell'],
  ['Samuel Hartwell', 'Samantha Hartwell'],
  ['John Hartwell Sr.', 'John Hartwell Jr.'],
  ['Maria Garcia Lopez', 'Juan Garcia Lopez'],
  ['Hartwell John', 'Hartwell Susan'],
  ['Nguyen Van An', 'Nguyen Van Binh'],
  ['王伟', '王芳'],
])('%s and %s share a home and are kept apart', (first, second) => {
  const other = { ...elizabeth, ...newJob, id: 'b', name: second };

  expect(suspected({ ...elizabeth, name: first }, other)).toEqual([]);
});

const clients = ['Tom Abara', 'Tom Quill', 'Priya Raman', 'Ola Berg', 'Ken Ito', 'Ana Ruiz'].map(
  (name, index) => ({
    id: `client${index}`,
    name,
    emails: ['sam@agency.test'],
    phones: ['020 7946 0000'],
    employers: [{ name: `Employer ${index}` }],
  }),
);

test('of an agency’s clients, only the one who also applies directly is suspected', () => {
  const direct = { ...clients[2], ...newContacts, id: 'direct' };

  expect(suspected(...clients, direct)).toEqual(['client2 direct']);
});

test('on arrival, an agency’s phone is told from a person’s own by its other users', () => {
  const newcomer = { ...clients[0], ...newJob, id: 'new', name: 'Tom Wexford' };

  expect(findMatches(newcomer, clients, defaultConfig, 1000)).toEqual([]);
  expect(findMatches(newcomer, clients.slice(0, 1), defaultConfig, 1000)).toMatchObject([
    { a: 'new', b: 'client0' },
  ]);
});

test.each([
  [{ links: ['https://uk.linkedin.com/in/EH-1/?trk=x'] }, { links: ['linkedin.com/in/eh-1'] }],
  [{ documentHashes: ['AB12'] }, { documentHashes: ['ab12'] }],
])('%j finds someone whose every other detail changed', (first, second) => {
  const other = { ...moved, ...second, id: 'b', name: 'Liz Okafor' };

  expect(suspected({ ...elizabeth, ...first }, other)).toEqual(['a b']);
});

test('the same title and dates count for more than separate stints at one employer', () => {
  const job = { name: 'Northwind', title: 'Analyst', startDate: '2015-03', endDate: '2018' };
  const weight = (other) =>
    comparePeople({ id: 'a', employers: [job] }, { id: 'b', employers: [other] }, defaultConfig)
      .signals[0].weight;

  expect(weight(job)).toBeGreaterThan(weight({ name: 'Northwind' }));
  expect(weight({ name: 'Northwind', startDate: '2021' })).toBeLessThan(
    weight({ name: 'Northwind' }),
  );
});

test('two records that both match a third are paired through it', () => {
  const between = { ...elizabeth, ...newContacts, id: 'b' };
  const latest = { ...elizabeth, ...moved, id: 'c' };

  expect(findDuplicates([elizabeth, between, latest], defaultConfig)).toContainEqual(
    expect.objectContaining({ a: 'a', b: 'c', through: 'b' }),
  );
});

test('an initial does not join two relatives', () => {
  const brother = { ...elizabeth, ...newJob, id: 'b', name: 'Edward Hartwell' };
  const vague = { ...elizabeth, id: 'c', name: 'E. Hartwell', employers: [] };

  expect(suspected(elizabeth, brother, vague).sort()).toEqual(['a c', 'b c']);
});

test('a block of identical records gives a linear number of pairs', () => {
  const copies = Array.from({ length: 400 }, (_, index) => ({ ...elizabeth, id: `${index}` }));

  expect(findDuplicates(copies, defaultConfig).length).toBeLessThanOrEqual(400 * 25);
});

const okafor = { id: 'b', name: 'Elizabeth Okafor', employers: elizabeth.employers };
const nurse = (startDate) => ({
  employers: [{ name: 'Northwind Ltd', title: 'Nurse', startDate }],
});

test.each([
  ['nothing else', {}, {}],
  ['a city', {}, { ...newContacts, city: 'Leeds' }],
  ['a job title', nurse('2016-02'), { ...nurse('2021-09'), city: 'Leeds' }],
  ['neighbouring lines of an office', {}, { phones: ['+44 7700 900124'] }],
  ['an office’s address', { emails: ['info@northwind.test'] }, { emails: ['info@northwind.test'] }],
])('two surnames are two people who share a given name, an employer and %s', (_, one, other) => {
  const [a, b] = [
    { ...elizabeth, ...one },
    { ...okafor, ...other },
  ];

  expect(suspected(a, b)).toEqual([]);
  for (const population of [50, 5000, 100_000]) {
    expect(findMatches(a, [b], defaultConfig, population)).toEqual([]);
  }
});

test.each([
  ['the same phone', {}, { phones: elizabeth.phones }],
  ['the old surname in a new address', {}, { emails: ['liz.hartwell@post.test'], city: 'Leeds' }],
  ['one post, begun in one month', nurse('2016-02'), nurse('2016-02')],
])('a new surname is believed with %s', (_, one, other) => {
  expect(suspected({ ...elizabeth, ...one }, { ...okafor, ...other })).toEqual(['a b']);
});
