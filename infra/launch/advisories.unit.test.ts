import { readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';

const lock = JSON.parse(readFileSync(new URL('../../package-lock.json', import.meta.url), 'utf8'));
const inProduction = Object.entries(lock.packages)
  .filter(([, { dev }]) => !dev)
  .map(([path, { name = path.split('node_modules/').at(-1), version }]) => `${name}@${version}`);

// docs/install.md names each advisory, and the one in MikroORM that the lock file is still under.
const AVOIDED =
  /^(braces@|exceljs@|picomatch@|@opentelemetry\/resources@1\.|@graphql-tools\/utils@(\d\.|1[01]\.|12\.0\.[01]$)|pdfjs-dist@(5\.[6-9]|6\.[01])\.)/;

test('no release that is avoided for a high advisory is locked for production', () => {
  expect(inProduction).toContainEqual(expect.stringMatching(/^pdfjs-dist@/));
  expect(inProduction.filter((release) => AVOIDED.test(release))).toEqual([]);
});
