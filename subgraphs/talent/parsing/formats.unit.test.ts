import { describe, expect, test } from '@jest/globals';
import { ExternalHyperlink, Header, Paragraph, Table, TableCell, TableRow, TextRun } from 'docx';
import iconv from 'iconv-lite';
import { bareDocx, docx, officeFormats, paragraphs, wordBody } from './fixtures/office.ts';
import { layouts, pdf } from './fixtures/pdfs.ts';
import { factsOf, linesOf, mechanic, nurse, people } from './fixtures/people.ts';
import { factsIn, jobsIn, read } from './fixtures/read.ts';

const table = (rows) =>
  new Table({
    rows: rows.map(
      (cells) =>
        new TableRow({
          children: cells.map((lines) => new TableCell({ children: paragraphs(lines) })),
        }),
    ),
  });

describe.each(people)('the CV of $name', (person) => {
  test.each(Object.entries(officeFormats))('reads the same from %s', async (_, build) => {
    expect(factsIn(await read(build(person)))).toEqual(factsOf(person));
  });

  test.each(Object.entries(layouts))('reads the same from a PDF with %s', async (_, build) => {
    expect(factsIn(await read(build(person)))).toEqual(factsOf(person));
  });
});

test.each(['utf8', 'utf16', 'cp1252'])('text reads the same in %s', async (encoding) => {
  const file = iconv.encode(linesOf(mechanic).join('\r\n'), encoding, { addBOM: true });
  expect(factsIn(await read(file))).toEqual(factsOf(mechanic));
});

test('a Word file may keep the name in the page header and the jobs in a table', async () => {
  const header = new Header({ children: paragraphs(linesOf(nurse).slice(0, 2)) });
  const jobs = table(nurse.jobs.map((job) => [[job.title, job.employer, nurse.duty], [job.dates]]));
  const cv = await read(
    docx([new Paragraph('Experience'), jobs], { headers: { default: header } }),
  );

  expect(factsIn(cv)).toMatchObject({
    name: nurse.name,
    email: nurse.email,
    jobs: factsOf(nurse).jobs,
  });
});

test('a table that lays out the page is read cell by cell', async () => {
  const lines = linesOf(nurse);
  const cv = await read(
    docx([table([[[...lines.slice(0, 2), ...lines.slice(-2)], lines.slice(3, -2)]])]),
  );

  expect(factsIn(cv)).toEqual(factsOf(nurse));
});

test('a text box is read once, although Word stores it twice', async () => {
  const box = `<w:txbxContent>${wordBody(nurse)}</w:txbxContent>`;
  const cv = await read(
    bareDocx(
      `<w:p><w:r><mc:Choice>${box}</mc:Choice><mc:Fallback>${box}</mc:Fallback></w:r></w:p>`,
    ),
  );

  expect(factsIn(cv)).toEqual(factsOf(nurse));
});

test('an address that exists only as a link is found, at the place of its label', async () => {
  const link = `mailto:${nurse.email}`;
  const label = new ExternalHyperlink({ link, children: [new TextRun('Write to me')] });

  for (const file of [
    docx([new Paragraph(nurse.name), new Paragraph({ children: [label] })]),
    pdf((page) => page.text(nurse.name).text('Write to me', { link })),
  ]) {
    const { emails, text } = await read(file);
    expect(emails.map(({ value, span }) => [value, text.slice(span.start, span.end)])).toEqual([
      [nurse.email, 'Write to me'],
    ]);
  }
});

test('an entry goes on across a page break and its running head', async () => {
  const cv = await read(
    pdf((page) => {
      page.text(`${nurse.name}\n\nExperience\nStaff Nurse`).text('Page 1 of 2', 270, 780);
      page.addPage().text(`${nurse.name}\nLarkfield\n2017 – 2021`).text('Page 2 of 2', 270, 780);
    }),
  );

  expect(jobsIn(cv)).toEqual([['Staff Nurse', 'Larkfield', '2017']]);
  expect(cv.pageStarts).toEqual([0, cv.text.indexOf('Larkfield')]);
});

test('a word that the typesetter split is whole again, and a writer’s hyphen stays', async () => {
  const lines =
    'Led a team that planned the whole trans-\nport network and its cross-\nborder routes.';
  const { text } = await read(pdf((page) => page.text(`${nurse.name}\n\n${lines}`)));

  expect(text).toContain('transport network and its cross-border routes');
});

test('a heading that wraps in the margin is one heading', async () => {
  const cv = await read(
    pdf((page) =>
      page
        .text(nurse.name)
        .text('Work\nExperience', 40, 100)
        .text('Staff Nurse\nLarkfield\n2017 – 2021', 160, 100),
    ),
  );
  expect(jobsIn(cv)).toEqual([['Staff Nurse', 'Larkfield', '2017']]);
});

test('a name that heads the main column of a table is not the last skill of its sidebar', async () => {
  const lines = linesOf(nurse);
  const sidebar = ['Contact', nurse.email, nurse.phone, ...lines.slice(-2)];
  const cv = await read(docx([table([[sidebar, [nurse.name, ...lines.slice(3, -2)]]])]));

  expect(factsIn(cv)).toEqual(factsOf(nurse));
});
