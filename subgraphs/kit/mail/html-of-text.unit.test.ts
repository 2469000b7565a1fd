import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { Parser } from 'htmlparser2';
import { htmlOfText } from './html-of-text.ts';

const SITE = 'https://jobs.example.test';

function read(text) {
  const found = { tags: new Set(), links: [], words: '' };
  new Parser({
    onopentag(name, attributes) {
      found.tags.add([name, ...Object.keys(attributes)].join(' '));
      if (name === 'a') found.links.push(attributes.href);
    },
    ontext: (piece) => (found.words += piece.replaceAll(/\s/g, '')),
  }).end(htmlOfText(text, SITE));
  return found;
}

test('whatever a person typed stays text', () => {
  const piece = fc.oneof(
    fc.string({ unit: 'grapheme' }),
    fc.constantFrom(
      '<img src=x>',
      '</p>',
      '&lt;',
      '\n',
      '\n\n',
      ` ${SITE}/`,
      '"onclick="x',
      '<!--',
    ),
  );

  fc.assert(
    fc.property(fc.array(piece), (pieces) => {
      const { tags, words } = read(pieces.join(''));
      expect(words).toBe(pieces.join('').replaceAll(/\s/g, ''));
      expect(['html', 'body style', 'p dir style', 'br', 'a href']).toEqual(
        expect.arrayContaining([...tags]),
      );
    }),
    { seed: 4 },
  );
});

test('only the workspace’s own addresses become links, without the sentence’s full stop', () => {
  const text = `Open ${SITE}/confirm#token=a-b&c. Not ${SITE}.other.test/x or https://other.test/`;
  expect(read(text).links).toEqual([`${SITE}/confirm#token=a-b&c`]);
});
