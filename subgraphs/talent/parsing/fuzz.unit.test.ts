// Random bytes stop at a format's door. These inputs are shaped to get past it, into our own readers.
import { expect, test } from '@jest/globals';
import CFB from 'cfb';
import fc from 'fast-check';
import { parsedCv } from '../../kit/contracts/cv.ts';
import { findPeriod } from './fields/dates.ts';
import { bareDocx, compound, docWithTable, zip } from './fixtures/office.ts';
import { nurse } from './fixtures/people.ts';
import { parseCv } from './parse-cv.ts';

const RUNS = { seed: 9, numRuns: 300 };

const oneOf = (words) => fc.constantFrom(...words.split(/\s+/));
const joined = (piece, maxLength) =>
  fc.array(piece, { maxLength, size: 'max' }).map((pieces) => pieces.join(''));
const number = fc.constantFrom('', 0, 1, 2, -1, 128, 1252, 55_296, 65_001, 2_147_483_648, -99_999);
const text = fc.constantFrom('Ana Diaz ', 'EXPERIENCE', '2019 - 2021', 'HYPERLINK "x:', ';', ' ');

/** Gives how many of the files were read, so that a test can see that it got past the door. */
async function readOrRefuse(files) {
  let read = 0;

  await fc.assert(
    fc.asyncProperty(files, async (file) => {
      const reading = await parseCv(file);
      if (reading.ok) parsedCv.parse(reading.cv);
      expect(reading.ok || reading.message.endsWith('.')).toBe(true);
      read += Number(reading.ok);
    }),
    RUNS,
  );
  return read;
}

function trees(names, attributes) {
  const attribute = fc.tuple(oneOf(attributes), fc.oneof(number, oneOf('#ffffff FFFFFF auto T1')));

  return fc.letrec((tie) => ({
    tree: fc
      .tuple(oneOf(names), attribute, joined(fc.oneof({ maxDepth: 4 }, text, tie('tree')), 4))
      .map(([name, [key, value], inside]) => `<${name} ${key}="${value}">${inside}</${name}>`),
  })).tree;
}

test('any run of RTF control words is read or refused', async () => {
  const word =
    oneOf(`u uc bin ansicpg fcharset f fs cf cb red green blue v plain pard par line intbl
    trowd cell cellx clcbpat nestcell row header footer fonttbl colortbl fldinst listtext shptxt *`);
  const piece = fc.oneof(
    fc.tuple(word, number).map(([name, value]) => `\\${name}${value} `),
    text,
    oneOf(String.raw`\'e9 \'8 \~ \{ \\`),
  );
  const group = joined(piece, 8).chain((inside) => fc.constantFrom(inside, `{${inside}}`));
  const files = joined(group, 12).map((body) => Buffer.from(`{\\rtf1 ${body}}`));

  expect(await readOrRefuse(files)).toBeGreaterThan(50);
});

test('a DOC file with any offsets and lengths is read or refused', async () => {
  const whole = CFB.parse(docWithTable(nurse, 'Hidden', ['000080', null]));
  const change = fc.tuple(fc.boolean(), fc.nat(), fc.constantFrom(0, 1, 2, 7, 64, 127, 128, 255));

  const files = fc.array(change, { minLength: 1, maxLength: 40, size: 'max' }).map((changes) => {
    const [main, tables] = ['/WordDocument', '/0Table'].map((name) =>
      Buffer.from(CFB.find(whole, name).content),
    );
    for (const [index, [isMain, at, value]] of changes.entries()) {
      // The tables are a few bytes long, and every one of them counts.
      const stream = isMain || index > 0 ? main : tables;
      stream[at % stream.length] = value;
    }
    return compound({ WordDocument: main, '0Table': tables });
  });

  expect(await readOrRefuse(files)).toBeGreaterThan(50);
});

test('Word’s elements in any nesting are read or refused', async () => {
  const tree = trees(
    `w:p w:r w:t w:tbl w:tr w:tc w:tcPr w:pPr w:rPr w:color w:shd w:sz w:vanish w:br w:tab w:numPr
      w:pStyle w:hyperlink w:instrText w:del w:txbxContent w:drawing mc:Fallback`,
    'w:val w:fill r:id',
  );
  const lead = '<w:p><w:r><w:t>Ana Diaz</w:t></w:r></w:p>';

  expect(await readOrRefuse(joined(tree, 4).map((body) => bareDocx(lead + body)))).toBeGreaterThan(
    50,
  );
});

test('OpenDocument’s elements in any nesting are read or refused', async () => {
  const tree = trees(
    `text:p text:h text:span text:s text:tab text:a text:line-break text:list text:list-item
      table:table table:table-row table:table-cell draw:frame style:style style:text-properties`,
    'text:c text:style-name style:name style:parent-style-name fo:color fo:font-size xlink:href',
  );
  const files = joined(tree, 4).map((body) =>
    zip({
      mimetype: 'application/vnd.oasis.opendocument.text',
      'content.xml': `<office:document-content><office:text>${body}</office:text></office:document-content>`,
    }),
  );

  expect(await readOrRefuse(files)).toBeGreaterThan(50);
});

test('whatever looks like dates gives a real month inside the line, or nothing', () => {
  const piece = oneOf(`2019 1999 2049 0 00 02 12 13 31 39 99 jan Sept märz summer present since to
    de ’ / . - – , İ ß 😀`);
  const lines = joined(
    fc.tuple(piece, fc.constantFrom('', ' ')).map((pair) => pair.join('')),
    10,
  );

  fc.assert(
    fc.property(lines, (line) => {
      const { from, to } = findPeriod(line) ?? {};

      for (const { value, start, end } of [from, to].filter(Boolean)) {
        expect(value).toMatch(/^(19|20)\d\d(-(0[1-9]|1[0-2]))?$/);
        expect(0 <= start && start < end && end <= line.length).toBe(true);
      }
    }),
    { ...RUNS, numRuns: 3000 },
  );
});
