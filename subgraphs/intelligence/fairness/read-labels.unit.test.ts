import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { Refusal } from '../../kit/errors.ts';
import { readLabels } from './read-labels.ts';

const CLEAN = {
  attributes: ['Sex', 'Age band'],
  groups: new Map([
    ['APP-30001', ['Female', '40+']],
    ['APP-30002', ['Male', '']],
  ]),
};

test.each([
  ['commas', 'Application,Sex,Age band\nAPP-30001,Female,40+\nAPP-30002,Male.,'],
  [
    'semicolons and a mark',
    '\uFEFFRef;Sex;Age band\r\n"APP-30001";Female;40+\r\napp-30002; Male ;n/a\r\n',
  ],
  ['tabs, the reference last', 'Sex\tAge band\tRef\nFemale\t40+\tAPP-30001\nMale\t\tAPP-30002'],
  [
    'a title, empty rows and repeats',
    'Survey, 2026\n\nRef,Sex,Age band\n,,\nAPP-30001,Female,40+\nRef,Sex,Age band\nAPP-30002,Male,Prefer not to say\nAPP-30001,female,40+',
  ],
])('a file with %s reads as a clean one', (_, text) => {
  expect(readLabels(text)).toEqual(CLEAN);
});

test.each([
  ['', /No application references/],
  ['APP-1,Female', /header row/],
  ['Ref,Sex\nAP-1,Female\nAPP-2,Male', /header row/],
  ['Ref,Sex\nAPP-1,Female\nJo,Male', /Row 3 has no application reference/],
  ['Ref,Sex\nAPP-1,Female\nAPP-1,Male', /other labels/],
  ['Ref,Origin\nAPP-1,Black, African', /more values than the header/],
  ['Ref,Sex\nAPP-1,"Female', /quotation marks/],
])('%j is refused with its cause', (text, cause) => {
  expect(() => readLabels(text)).toThrow(cause);
});

test('any text gives a label for each attribute, or a refusal', () => {
  const piece = fc.constantFrom('APP-1', 'app 2', 'Application', 'F', 'n/a', ...',,;\t"\n\n\r ');

  fc.assert(
    fc.property(fc.array(piece, { maxLength: 20 }), (pieces) => {
      try {
        const { attributes, groups } = readLabels(`Application,Sex\nAPP-3,${pieces.join('')}`);
        expect([...groups.values()].filter(({ length }) => length !== attributes.length)).toEqual(
          [],
        );
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
      }
    }),
    { seed: 9, numRuns: 1000 },
  );
});
