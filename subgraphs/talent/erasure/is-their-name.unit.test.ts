import { expect, test } from '@jest/globals';
import { isTheirName } from './is-their-name.ts';

test.each([
  ['HARTWELL, Elizabeth', 'sam@agency.test', true],
  ['Liz Hartwel', 'sam@agency.test', true],
  ['E. Hartwell', 'sam@agency.test', true],
  [null, 'sam@agency.test', true],
  ['Liz Okafor', 'e.hartwell@mail.test', true],
  ['Elizabeth Okafor', 'sam@agency.test', false],
  ['Tom Hartwell', 'hartwells@mail.test', false],
  ['Okafor', 'e.hartwell@mail.test', false],
])('%s at %s is Elizabeth Hartwell: %s', (name, address, expected) => {
  expect(isTheirName(name, 'Elizabeth Hartwell', address)).toBe(expected);
});
