import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { textOf } from '../../../../test/kit/fuzz.ts';
import { faultIn, fill } from './placeholders.ts';

test('any template is either faulted, or filled with no placeholder left', () => {
  const pieces = [
    '{{job.title}}',
    '{{ candidate.name\n}}',
    '{{',
    '}}',
    'job.title',
    'Dear',
    ...'{} \n',
  ];
  const around = textOf(pieces, 4);
  const wording = { jobTitle: 'Baker', candidateName: 'Ann' };
  let filled = 0;

  fc.assert(
    fc.property(around, around, (before, after) => {
      const body = `${before}\n{{ terms }}\n${after}`;
      if (faultIn(body)) return;

      expect(fill(body, wording).join('\n')).not.toMatch(/\{\{|\}\}/);
      filled += 1;
    }),
    { seed: 9, numRuns: 1000 },
  );
  expect(filled).toBeGreaterThan(100);
});
