import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { withCitationsOnly } from './markup.ts';

const cited = '/candidates/1';

test.each([
  [`See [Ada](${cited}).`, `See [Ada](${cited}).`],
  ['[Ada](/candidates/2)', 'Ada'],
  ['[here](https://elsewhere.test/?q=secret)', 'here'],
  ['a ![x](https://elsewhere.test/x.png) b', 'a  b'],
  [`![x](${cited})`, ''],
  ['<img src=x>', '‹img src=x>'],
])('%s is shown as %s', (written, shown) => {
  expect(withCitationsOnly(written, [cited])).toBe(shown);
});

test('however brackets are nested, nothing can open a link, image or tag but a citation', () => {
  const piece = fc.constantFrom(
    '[',
    ']',
    '(',
    ')',
    '!',
    '<',
    '\n',
    'a',
    '](',
    '//elsewhere.test',
    cited,
    `[a](${cited})`,
    '![a](b)',
  );

  fc.assert(
    fc.property(fc.array(piece, { maxLength: 25 }), (pieces) => {
      const shown = withCitationsOnly(pieces.join(''), [cited]);
      expect(shown).not.toContain('![');
      expect(shown.replaceAll(/\[[^[\]<]*\]\(\/candidates\/1\)/g, '')).not.toMatch(/[[<]/);
    }),
    { seed: 1, numRuns: 1000 },
  );
});
