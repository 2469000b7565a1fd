// The manual's examples that need no server, read from its pages.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, test } from '@jest/globals';
import { readLabels } from '../../subgraphs/intelligence/fairness/read-labels.ts';
import { asDocx, asPdf, paragraphsOf } from '../matching/fixtures/typeset.ts';
import { blockOf, folder, shell } from './blocks.ts';

const CV = 'EXPERIENCE\nEngineer, Northwind Ltd\n2018 - 2024\n- Built services in TypeScript';

beforeAll(async () => {
  const paragraphs = paragraphsOf(CV, 'title above');
  const pdf = await asPdf(paragraphs, { font: 'Helvetica', width: 480 });
  const files = {
    'cv.pdf': pdf,
    'cv1.pdf': pdf,
    'cv2.docx': await asDocx(paragraphs),
    'job.txt': 'Engineer\n\nRequirements\n- TypeScript\n',
    'people.csv': 'id,name,email\n1,Ana Silva,ana@example.test\n2,Anna Silva,ana@example.test\n',
  };
  for (const [name, bytes] of Object.entries(files)) writeFileSync(join(folder, name), bytes);
});

/** Each of these blocks prints for a person, and then as JSON. */
async function run(page) {
  const lines = (await shell(blockOf(page, 'sh'))).split('\n');
  return {
    text: lines.filter((line) => !line.startsWith('{')).join('\n'),
    json: lines.filter((line) => line.startsWith('{')).map((line) => JSON.parse(line)),
  };
}

test('parse', async () => {
  const resume = { basics: { name: 'Imani Thorne' } };

  expect(await run('parsing')).toMatchObject({
    text: expect.stringContaining('Imani Thorne'),
    json: [
      { file: 'cv.pdf', resume },
      { file: 'cv1.pdf', resume },
    ],
  });
});

test('match', async () => {
  const score = expect.any(Number);

  expect(await run('scoring')).toMatchObject({
    text: expect.stringContaining('TypeScript'),
    json: [
      { file: 'cv1.pdf', score },
      { file: 'cv2.docx', score },
    ],
  });
});

test('dedupe', async () => {
  const { text, json } = await run('duplicates');

  expect(text).toContain('Silva');
  expect(json.map((pair) => Object.keys(pair))).toEqual([['a', 'b', 'score', 'signals']]);
});

test('the file of group labels', () => {
  expect(readLabels(blockOf('scoring-configuration', 'csv'))).toEqual({
    attributes: ['Sex', 'Age group'],
    groups: new Map([['APP-30001', ['Female', '40 or over']]]),
  });
});
