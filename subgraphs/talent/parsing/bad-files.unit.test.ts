import { expect, test } from '@jest/globals';
import { createCanvas } from '@napi-rs/canvas';
import fc from 'fast-check';
import { bareDocx, compound, doc, officeFormats, zip } from './fixtures/office.ts';
import { pdf, plainPdf, swatch } from './fixtures/pdfs.ts';
import { nurse } from './fixtures/people.ts';
import { tiff } from './fixtures/scans.ts';
import { inspectFile } from './inspect-file.ts';
import { parseCv } from './parse-cv.ts';

const half = (bytes) => bytes.subarray(0, Math.floor(bytes.length * 0.6));
const sheet = createCanvas(40, 40);
const word = { 'word/document.xml': '<w:document/>' };

function hugePicture() {
  const picture = swatch('white');
  picture.writeUInt32BE(50_000, 16);
  picture.writeUInt32BE(50_000, 20);
  return picture;
}

test.each([
  ['an empty file', 'empty', () => Buffer.alloc(0)],
  ['a file over 25 MB', 'too_large', () => Buffer.alloc(26 * 1024 * 1024, 'a')],
  ['half a PDF', 'cut_off', async () => half(await plainPdf(nurse))],
  ['half a picture', 'cut_off', () => half(swatch('white'))],
  ...Object.entries(officeFormats).map(([format, build]) => [
    `half a ${format} file`,
    'cut_off',
    () => half(build(nurse)),
  ]),
  ['XML nested without end', 'cut_off', () => bareDocx('<w:p>'.repeat(10_000))],
  [
    'a PDF with a password',
    'encrypted',
    () => plainPdf(nurse, undefined, { userPassword: 'secret' }),
  ],
  ['a DOC with a password', 'encrypted', () => doc(nurse, '', 0x100)],
  ['a DOCX with a password', 'encrypted', () => compound({ EncryptedPackage: Buffer.alloc(64) })],
  ['a spreadsheet', 'unsupported_format', () => zip({ 'xl/workbook.xml': '<workbook/>' })],
  ['a web page', 'unsupported_format', () => Buffer.from('<!DOCTYPE html><p>Hello</p>')],
  ['half a TIFF', 'cut_off', () => half(tiff([sheet]))],
  [
    'a TIFF without its second page',
    'cut_off',
    () => tiff([sheet, sheet]).subarray(0, tiff([sheet]).length),
  ],
  ['a TIFF of 11 pages', 'too_many_pages', () => tiff(Array.from({ length: 11 }, () => sheet))],
  [
    'a TIFF of 2,500 megapixels',
    'too_many_pixels',
    () => tiff([sheet], { 256: 50_000, 257: 50_000 }),
  ],
  ['a TIFF in JPEG 2000', 'unsupported_picture', () => tiff([sheet], { 259: 34_712 })],
  ['a GIF', 'unsupported_picture', () => Buffer.from('GIF89a\x01\0\x01\0')],
  ['a Windows program', 'executable', () => Buffer.from('MZ\x90\0\x03\0', 'latin1')],
  ['a shell script', 'executable', () => Buffer.from('#!/bin/sh\necho hello')],
  ['a DOCX that holds a program', 'executable', () => zip({ ...word, 'word/setup.exe': 'MZ' })],
  ['a DOCX with macros', 'macros', () => zip({ ...word, 'word/vbaProject.bin': 'x' })],
  [
    'a DOC with macros',
    'macros',
    () => compound({ WordDocument: Buffer.alloc(8), 'Macros/VBA': Buffer.alloc(8) }),
  ],
  [
    'an archive bomb',
    'archive_bomb',
    () => zip({ 'word/document.xml': new Uint8Array(21 * 1024 * 1024) }),
  ],
  ['a blank PDF', 'no_text', () => pdf(() => {})],
  [
    'a PDF of 61 pages',
    'too_many_pages',
    () => pdf((page) => Array.from({ length: 60 }, () => page.addPage())),
  ],
  ['a book', 'too_much_text', () => Buffer.from('word '.repeat(100_000))],
  ['a million empty lines', 'too_much_text', () => Buffer.alloc(1_000_000, '\n')],
  ['a picture of 2,500 megapixels', 'too_many_pixels', hugePicture],
])('%s is refused as %s', async (_, code, build) => {
  expect(await parseCv(await build())).toEqual({ ok: false, code, message: expect.any(String) });
});

test('a phone’s HEIC photo is refused with how to send it instead', () => {
  expect(inspectFile(Buffer.from('\0\0\0\x18ftypheic\0\0\0\0mif1heic'))).toMatchObject({
    code: 'unsupported_picture',
    message: expect.stringContaining('Send it as a JPEG or PDF'),
  });
});

test('a file is typed by its content', async () => {
  const files = [
    await plainPdf(nurse),
    officeFormats.RTF(nurse),
    swatch('red'),
    Buffer.from('MZ Roe, Nurse'),
  ];
  expect(files.map((file) => inspectFile(file).mimeType)).toEqual([
    'application/pdf',
    'application/rtf',
    'image/png',
    'text/plain',
  ]);
});

test('a damaged file gets an answer, never an exception', async () => {
  const files = [
    await plainPdf(nurse),
    ...Object.values(officeFormats).map((build) => build(nurse)),
  ];
  const damage = fc.array(fc.tuple(fc.nat(), fc.nat(255)), { minLength: 1, maxLength: 6 });

  await fc.assert(
    fc.asyncProperty(fc.constantFrom(...files), damage, async (file, changes) => {
      const bytes = Buffer.from(file);
      for (const [at, value] of changes) bytes[at % bytes.length] = value;

      expect(await parseCv(bytes)).toHaveProperty('ok');
    }),
    { seed: 7, numRuns: 150 },
  );
});
