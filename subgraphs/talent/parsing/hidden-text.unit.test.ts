import { expect, test } from '@jest/globals';
import { findDoubts } from './doubts.ts';
import {
  bareDocx,
  docWithNestedTable,
  docWithTable,
  docWithWideTable,
  officeFormats,
  rtf,
  wordBody,
} from './fixtures/office.ts';
import { plainPdf, swatch } from './fixtures/pdfs.ts';
import { factsOf, nurse } from './fixtures/people.ts';
import { factsIn, read } from './fixtures/read.ts';

const WORDS = 'Neurosurgery Anaesthesia';
const run = (properties) => `<w:p><w:r><w:rPr>${properties}</w:rPr><w:t>${WORDS}</w:t></w:r></w:p>`;
const inPdf = (draw) => () => plainPdf(nurse, draw);
const onPicture = (colour) => (page) =>
  page
    .image(swatch(colour), 30, 590, { width: 300, height: 40 })
    .fillColor('white')
    .text(WORDS, 40, 600);

const WHITE = run('<w:color w:val="FFFFFF"/>');
const LETTERHEAD = '<w:p><v:rect fillcolor="navy"/></w:p>';
const inCell = (content) => `<w:tbl><w:tr><w:tc>${content}</w:tc></w:tr></w:tbl>`;
const inShape = (fill, content) =>
  `<w:p><wps:wsp><wps:spPr><a:solidFill><a:srgbClr val="${fill}"/></a:solidFill></wps:spPr><w:txbxContent>${content}</w:txbxContent></wps:wsp></w:p>`;
const inRtfRow = (cells) => () =>
  rtf(nurse, '', String.raw`\trowd${cells}\intbl\cell{\cf1 ${WORDS}}\cell\row`);

const DARK_HEADING_ROW = `<w:style w:type="table" w:styleId="Grid"><w:tblStylePr w:type="firstRow">
  <w:rPr><w:color w:val="FFFFFF"/></w:rPr><w:tcPr><w:shd w:fill="000080"/></w:tcPr></w:tblStylePr></w:style>`;
const inStyledTable =
  (rows, look = '') =>
  () =>
    bareDocx(
      `${wordBody(nurse)}<w:tbl><w:tblPr><w:tblStyle w:val="Grid"/>${look}</w:tblPr>${rows.map((cell) => `<w:tr><w:tc>${cell}</w:tc></w:tr>`).join('')}</w:tbl>`,
      { 'word/styles.xml': DARK_HEADING_ROW },
    );
const inAccent = (colour) => () =>
  bareDocx(wordBody(nurse) + inShape('accent1', WHITE).replace('a:srgbClr', 'a:schemeClr'), {
    'word/theme/theme1.xml': `<a:clrScheme><a:accent1><a:srgbClr val="${colour}"/></a:accent1></a:clrScheme>`,
  });

const hidden = {
  'white below the shaded row of a table’s style': inStyledTable(['', WHITE]),
  'white in a first row that is not shaded': inStyledTable([WHITE], '<w:tblLook w:firstRow="0"/>'),
  'white by a table’s style, in a cell made white': inStyledTable([
    `<w:tcPr><w:shd w:fill="FFFFFF"/></w:tcPr>${run('')}`,
  ]),
  'white in a plain cell of a nested DOC table': () =>
    docWithNestedTable(nurse, WORDS, ['000080', null]),
  'white in a white DOC cell within a dark one': () =>
    docWithNestedTable(nurse, WORDS, [null, 'ffffff'], '000080'),
  'white in a plain cell of a wide DOC table': () =>
    docWithWideTable(nurse, WORDS, ['000080', null]),
  'white in a shape of a white theme colour': inAccent('FFFFFF'),
  'black and highlighted in black': () =>
    bareDocx(wordBody(nurse) + run('<w:color w:val="000000"/><w:highlight w:val="black"/>')),
  'transparent in Word': () =>
    bareDocx(wordBody(nurse) + run('<w14:textFill><w14:noFill/></w14:textFill>')),
  'white in a PDF': inPdf((page) => page.fillColor('#fefefe').text(WORDS)),
  'tiny in a PDF': inPdf((page) => page.fontSize(1).text(WORDS)),
  'transparent in a PDF': inPdf((page) => page.fillOpacity(0).text(WORDS)),
  'off the page': inPdf((page) => page.text(WORDS, 700, 100, { lineBreak: false })),
  'the colour of its box': inPdf((page) =>
    page.rect(30, 590, 300, 40).fill('navy').text(WORDS, 40, 600),
  ),
  'under a box': inPdf((page) => page.text(WORDS, 40, 600).rect(30, 590, 300, 40).fill('teal')),
  'white on a white picture': inPdf(onPicture('white')),
  'marked hidden in Word': () => bareDocx(wordBody(nurse) + run('<w:vanish/>')),
  'tiny in Word': () => bareDocx(wordBody(nurse) + run('<w:sz w:val="2"/>')),
  'white, far below a coloured letterhead': () =>
    bareDocx(`<w:p><v:rect fillcolor="navy"/></w:p>${wordBody(nurse, WORDS)}`),
  'white in a plain cell of a DOC, beside a dark one': () =>
    docWithTable(nurse, WORDS, ['000080', null]),
  'white in a plain cell of an RTF, beside a dark one': inRtfRow(
    String.raw`\clcbpat2\cellx900\cellx1800`,
  ),
  'the colour of its shape': () =>
    bareDocx(wordBody(nurse) + inShape('000080', run('<w:color w:val="000080"/>'))),
  'white in a white shape, below a coloured one': () =>
    bareDocx(LETTERHEAD + wordBody(nurse) + inShape('FFFFFF', WHITE)),
  'white in a cell of dark text, below a coloured shape': () =>
    bareDocx(LETTERHEAD + inCell(wordBody(nurse, WORDS))),
  'white in a table, where the only shape is a rule': () =>
    bareDocx(
      `<w:p><v:rect fillcolor="navy" style="width:400pt;height:2pt"/></w:p>${wordBody(nurse)}${inCell(WHITE)}`,
    ),
  ...Object.fromEntries(
    Object.entries(officeFormats).map(([format, build]) => [
      `white in ${format}`,
      () => build(nurse, WORDS),
    ]),
  ),
};

test.each(Object.entries(hidden))('text that is %s is left out and flagged', async (_, build) => {
  const cv = await read(build());

  expect(cv.text).not.toMatch(/surgery|thesia/);
  expect(factsIn(cv)).toEqual(factsOf(nurse));
  expect(findDoubts(cv)).toEqual([
    { field: 'text', reason: 'doubtful', message: expect.stringContaining('23 characters') },
  ]);
});

test.each([
  ['a dark picture', inPdf(onPicture('navy'))],
  ['a dark cell of a DOC', () => docWithTable(nurse, WORDS, [null, '000080'])],
  ['a dark cell of an RTF', inRtfRow(String.raw`\cellx900\clcbpat2\cellx1800`)],
  ['a dark shape', () => bareDocx(wordBody(nurse) + inShape('000080', WHITE))],
  ['a dark cell of a nested DOC table', () => docWithNestedTable(nurse, WORDS, [null, '000080'])],
  [
    'a plain DOC cell within a dark one',
    () => docWithNestedTable(nurse, WORDS, [null, null], '000080'),
  ],
  ['a dark cell of a wide DOC table', () => docWithWideTable(nurse, WORDS, [null, '000080'])],
  ['the shaded row of a table’s style', inStyledTable([WHITE, ''])],
  ['a shape of a dark theme colour', inAccent('000080')],
  [
    'shading in Word',
    () => bareDocx(wordBody(nurse) + run('<w:color w:val="FFFFFF"/><w:shd w:fill="000080"/>')),
  ],
])('white text on %s is read', async (_, build) => {
  const cv = await read(build());

  expect(cv.text).toContain(WORDS);
  expect(cv.warnings).toEqual([]);
});

test.each([
  ['a sidebar', () => bareDocx(LETTERHEAD + inCell(wordBody(nurse)) + inCell(WHITE))],
  [
    'a second column',
    () => bareDocx(`${LETTERHEAD}${wordBody(nurse)}<w:p><w:br w:type="column"/></w:p>${WHITE}`),
  ],
  ['a letterhead', () => bareDocx(LETTERHEAD + WHITE + wordBody(nurse))],
  [
    'a nested RTF table',
    () => rtf(nurse, '', String.raw`\pard\intbl\itap2{\cf1 ${WORDS}}\nestcell\cell\row`),
  ],
])(
  'white text in %s, whose background is unknown, is read and goes to a person',
  async (_, build) => {
    const cv = await read(build());

    expect(cv.text).toContain(WORDS);
    expect(findDoubts(cv)).toContainEqual({
      field: 'text',
      reason: 'doubtful',
      message: expect.stringContaining('23 characters in white'),
    });
  },
);

test('a white name and address on a letterhead trouble nobody, since they earn nothing', async () => {
  const top = [nurse.name, nurse.email].map((text) => WHITE.replace(WORDS, text)).join('');
  expect((await read(bareDocx(LETTERHEAD + top + wordBody(nurse)))).warnings).toEqual([]);
});

test('a white heading troubles nobody, but words in brackets after it do', async () => {
  const warningsFor = async (text) =>
    (await read(bareDocx(LETTERHEAD + WHITE.replace(WORDS, text) + wordBody(nurse)))).warnings;

  expect(await warningsFor('Skills')).toEqual([]);
  expect(await warningsFor(`Skills (${WORDS})`)).toEqual([
    { code: 'white_text', message: expect.stringContaining('23 characters in white') },
  ]);
});
