import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test } from '@jest/globals';
import { checkSchema } from './breaking-changes.ts';

const FIRST = 'type Query { a(f: F): E, b: Int } enum E { X Y } input F { n: Int }';
const BROKEN = 'type Query { a(f: F): E } enum E { X } input F { n: Int, m: Int! }';
const NAMES = ['`F.m`', '`E.Y`', '`Query.b`'];
let root;

const git = (...args) =>
  execFileSync('git', ['-c', 'user.name=Test', '-c', 'user.email=test@example.test', ...args], { cwd: root, stdio: 'pipe' });

function commit(schema, changelog = '# Changelog') {
  writeFileSync(join(root, 'schema/api.graphql'), schema);
  writeFileSync(join(root, 'CHANGELOG.md'), changelog);
  git('add', '.');
  git('commit', '--allow-empty', '-m', 'Change');
}

beforeEach(() => {
  root = mkdtempSync(join(tmpdir(), 'talentflow-schema-'));
  mkdirSync(join(root, 'schema'));
  git('init');
  commit(FIRST, '# Changelog\nAdded `Query.b`.');
});
afterEach(() => rmSync(root, { recursive: true }));

test('a clone without history passes, and says that it compared nothing', () => {
  expect(checkSchema(root)).toEqual({ passes: true, lines: [expect.stringMatching(/no earlier/)] });
});

test('before any release, a break since the parent commit is reported and passes', () => {
  commit(BROKEN);

  expect(checkSchema(root)).toEqual({ passes: true, lines: expect.arrayContaining(['  Query.b was removed.']) });
});

test('an addition since a release passes', () => {
  git('tag', 'v1.0.0');
  commit(`${FIRST} type Other { c: Int }`);

  expect(checkSchema(root)).toEqual({ passes: true, lines: ['No breaking schema change since v1.0.0.'] });
});

test('a break since a release fails until the changelog names it anew', () => {
  git('tag', 'v1.0.0');
  commit(BROKEN);
  commit(BROKEN, '# Changelog\nAdded `Query.b`.');
  git('tag', 'v2.0.0');
  const { passes, lines } = checkSchema(root);

  expect(passes).toBe(false);
  expect(lines.join().match(/`\S+?`/g).toSorted()).toEqual(NAMES.toSorted());

  writeFileSync(join(root, 'CHANGELOG.md'), `Breaking: ${NAMES.join(', ')}`);
  expect(checkSchema(root).passes).toBe(true);
});
