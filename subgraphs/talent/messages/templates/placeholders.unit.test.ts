import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { faultsIn, fill, firstNameOf } from './placeholders.ts';

test('whatever a value holds, it goes in as text, and a subject stays on one line', () => {
  const piece = fc.constantFrom('{{job.title}}', '$&', '\r\n', '{{', '李', 'a');
  const text = { subject: '{{ Candidate.Name }}', body: '<{{candidate.name}}>' };

  fc.assert(
    fc.property(fc.array(piece), (pieces) => {
      const name = `A${pieces.join('')}z`;
      const filled = fill(
        text,
        new Map([
          ['candidate.name', name],
          ['job.title', 'Cook'],
        ]),
      );

      expect(filled).toMatchObject({ body: `<${name}>`, unfilled: [] });
      expect(filled.subject).not.toMatch(/[\r\n]/);
    }),
    { seed: 1 },
  );
});

test.each(['{{job.title}', '{job.title}', 'job.title}}', '{{}}', '{{constructor}}'])(
  '%s never passes for plain text',
  (body) => {
    expect(faultsIn({ subject: '', body }, [])).toHaveLength(1);
  },
);

test.each([
  ['Dr. Amira Haddad', 'Amira'],
  ['J. Smith', null],
  ['Smith, Jane', null],
  ['李明', '李明'],
])('the first name of %s is %s', (name, first) => {
  expect(firstNameOf(name)).toBe(first);
});

test('any template is either faulted, or filled with no placeholder left', () => {
  const piece = fc.constantFrom(
    '{{',
    '}}',
    '{',
    '}',
    ' ',
    'job.title',
    '{{job.title}}',
    '__proto__',
  );

  fc.assert(
    fc.property(fc.array(piece), (pieces) => {
      const text = { subject: 'Hello', body: pieces.join('') };
      if (faultsIn(text, []).length > 0) return;

      const { body, unfilled } = fill(text, new Map([['job.title', 'Cook']]));
      expect(unfilled).toEqual([]);
      expect(body).not.toMatch(/\{\{|\}\}/);
    }),
    { seed: 9, numRuns: 1000 },
  );
});
