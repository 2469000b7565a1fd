import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, relative } from 'node:path';
import { getReady, root } from './get-ready.js';
import { runChild } from './run-child.js';

const nothingRan = {
  numPassedTests: 0,
  numFailedTests: 0,
  numRuntimeErrorTestSuites: 0,
  testResults: [],
};

async function runJest() {
  const folder = mkdtempSync(join(tmpdir(), 'talentflow-results-'));
  const file = join(folder, 'results.json');

  const node = ['--experimental-vm-modules', '--disable-warning=ExperimentalWarning'];
  const jest = ['node_modules/jest/bin/jest.js', '--json', `--outputFile=${file}`];
  const succeeded = await runChild(process.execPath, [...node, ...jest, ...process.argv.slice(2)], {
    cwd: root,
    env: { ...process.env, NODE_ENV: 'test' },
    stdio: 'inherit',
  });

  const results = existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : nothingRan;
  rmSync(folder, { recursive: true });

  return { ...results, succeeded };
}

const results = (await getReady({ web: true })) ? await runJest() : nothingRan;

// A run that broke outside any suite, in the build or in global set-up, is a failure too.
const counted = results.numFailedTests + results.numRuntimeErrorTestSuites;
const failed = Math.max(counted, results.succeeded ? 0 : 1);

// Said again at the end, where the tail of a long log shows them.
for (const { name, status, assertionResults } of results.testResults) {
  if (status !== 'failed') continue;

  console.log(`Failed in ${relative(root, name)}`);
  for (const test of assertionResults) {
    if (test.status === 'failed') console.log(`  ${test.fullName}`);
  }
}

console.log(`${results.numPassedTests} passed, ${failed} failed`);
process.exitCode = failed > 0 ? 1 : 0;
