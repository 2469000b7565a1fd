import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { read } from '../../subgraphs/talent/parsing/fixtures/read.ts';
import { scorerFor } from './ranking.ts';

// Each file is a job, a CV that fits it, a beginner's, and one from another trade that shares its words.
const folder = new URL('fixtures/languages/', import.meta.url);

test.each(readdirSync(folder))(
  'in %s the CV that fits leads by far, on its dated work',
  async (file) => {
    const [job, ...texts] = readFileSync(new URL(file, folder), 'utf8').split('\n===\n');
    const score = scorerFor(job);
    const [fitting, ...others] = (await Promise.all(texts.map(read))).map((cv) =>
      score(cv, '2026-12-01'),
    );

    expect(fitting.overall).toBeGreaterThan(60);
    for (const other of others) expect(fitting.overall - other.overall).toBeGreaterThan(25);
    expect(fitting.criteria.at(-1).explanation).toContain('Jobs held match the title');
    expect(fitting.criteria.map(({ label }) => label)).toContainEqual(
      expect.stringMatching(/\d\+ years$/),
    );
  },
);
