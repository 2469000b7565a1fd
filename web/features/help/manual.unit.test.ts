import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { slug } from 'github-slugger';
import { destinationOf, groupsOf, pageOf, searchOf } from './manual.ts';

const jobs = pageOf(
  'docs/jobs.md',
  '# Jobs\n\nAll about jobs.\n\n## Closing a `job`\n\nIt is [final](offers.md).',
);
const offers = pageOf('docs/offers.md', '# Offers\n\nAn approver decides.');
const pages = [jobs, offers];

test('a page that the README does not list still appears', () => {
  expect(groupsOf(pages, '| Hiring | [Jobs](docs/jobs.md), [gone](docs/gone.md) |')).toEqual([
    ['Hiring', [jobs]],
    ['More', [offers]],
  ]);
});

test.each([
  ['offers.md', '/help/offers'],
  ['offers.md#letters', '/help/offers#letters'],
  ['#closing-a-job', '/help/jobs#closing-a-job'],
  ['architecture.md', null],
  ['../subgraphs/kit/limits.ts', null],
  ['https://example.test/jobs.md', null],
])('a link to %s leads to %s', (href, to) => {
  expect(destinationOf(href, 'jobs', pages)).toBe(to);
});

test('search finds a section by the start of a word or a slip, and leads to its heading', () => {
  const search = searchOf(pages);

  expect(search('clos')).toEqual([
    {
      to: '/help/jobs#closing-a-job',
      page: 'Jobs',
      heading: 'Closing a job',
      text: 'It is final.',
    },
  ]);
  expect(search('aprover').map(({ to }) => to)).toEqual(['/help/offers']);
  expect(search('zebra')).toEqual([]);
});

test('every link between pages of the manual leads to a page and a heading that exist', () => {
  const manual = readdirSync('docs')
    .filter((file) => file.endsWith('.md'))
    .map((file) => pageOf(file, readFileSync(`docs/${file}`, 'utf8')));
  const places = manual.flatMap(({ name, body }) => [
    `/help/${name}`,
    ...[...body.matchAll(/^#+ (.+)/gm)].map(([, heading]) => `/help/${name}#${slug(heading)}`),
  ]);
  const links = manual.flatMap(({ name, body }) =>
    [...body.matchAll(/\]\(([\w-]+\.md[^)]*|#[^)]+)\)/g)].map(([, href]) => [name, href]),
  );

  expect(links.length).toBeGreaterThan(20);
  expect(
    links.filter(([name, href]) => !places.includes(destinationOf(href, name, manual))),
  ).toEqual([]);
});
