import { readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { scorerFor } from '../../infra/bench/ranking.ts';
import { read } from '../../subgraphs/talent/parsing/fixtures/read.ts';
import { printed } from '../../subgraphs/talent/parsing/fixtures/scans.ts';
import { asDocx, asPdf, ENTRIES, paragraphsOf } from './fixtures/typeset.ts';

const applications = ['finance', 'logistics', 'nursing', 'software', 'teaching'].flatMap(
  (trade) => {
    const file = new URL(`../../infra/bench/ranking-set/tuning/${trade}.txt`, import.meta.url);
    const [, job, ...cvs] = readFileSync(file, 'utf8').split(/^=== .*\n/m);
    return cvs.slice(0, 2).map((cv) => ({ job, cv }));
  },
);

const printings = fc.record({
  application: fc.constantFrom(...applications),
  entry: fc.constantFrom(...Object.keys(ENTRIES)),
  font: fc.constantFrom('Helvetica', 'Times-Roman'),
  width: fc.integer({ min: 260, max: 495 }),
});

/** How far the scores of the formats lie apart. */
async function spreadOf({ application: { job, cv }, entry, ...page }, isScanned) {
  const paragraphs = paragraphsOf(cv, entry);
  const pdf = await asPdf(paragraphs, page);
  const files = [
    asDocx(paragraphs),
    pdf,
    ...(isScanned ? [(await printed(pdf)).toBuffer('image/jpeg', 85)] : []),
  ];

  const score = scorerFor(job);
  const scores = (await Promise.all(files.map(read))).map((it) => score(it, '2026-12-01').overall);

  expect(Math.min(...scores)).toBeGreaterThan(30);
  return Math.max(...scores) - Math.min(...scores);
}

test('a CV scores within 3 points as DOCX and PDF, however it is set and wrapped', async () => {
  await fc.assert(
    fc.asyncProperty(printings, async (printing) => {
      expect(await spreadOf(printing, false)).toBeLessThanOrEqual(3);
    }),
    { seed: 7, numRuns: 30 },
  );
});

// OCR takes seconds, so these are few and are not shrunk.
test.each(fc.sample(printings, { seed: 7, numRuns: 3 }))(
  'a CV in $font with $entry scores within 3 points as DOCX, PDF and a clean scan',
  async (printing) => {
    expect(await spreadOf(printing, true)).toBeLessThanOrEqual(3);
  },
);

test('a bullet that stands apart from its text still starts a line', async () => {
  const items = [
    'Drove a reach truck, loaded trailers and covered for the supervisor at weekends',
    'Investigated stock errors in the warehouse',
  ];
  const paragraphs = items.map((text) => ({ text, isBullet: true }));
  const cv = await read(asPdf(paragraphs, { font: 'Helvetica', width: 495 }));

  expect(cv.text).toBe(items.map((text) => `• ${text}`).join('\n'));
});
