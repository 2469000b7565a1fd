import { expect, test } from '@jest/globals';
import { closest } from './closest.ts';

const NAMES = [
  'John Smith',
  'José Álvarez',
  'Data Analyst',
  'Senior Data Analyst',
  'Head of People',
];

test.each([
  ['jose alvarez', ['José Álvarez'], true],
  ['Jonh Smith', ['John Smith'], true],
  ['John Smith honestly', ['John Smith'], true],
  ['data analyst', ['Data Analyst'], true],
  ['data analysts', ['Data Analyst', 'Senior Data Analyst'], true],
  ['analyst', ['Data Analyst', 'Senior Data Analyst'], true],
  ['Head', ['Head of People'], true],
  ['Jane Smith', ['John Smith'], false],
  ['Nobody', [], false],
])('"%s" means %j', (typed, rows, isSure) => {
  expect(closest(typed, NAMES, String)).toEqual({ rows, isSure });
});
