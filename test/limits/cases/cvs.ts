import { createCanvas } from '@napi-rs/canvas';
import { pdf } from '../../../subgraphs/talent/parsing/fixtures/pdfs.ts';
import { tiff } from '../../../subgraphs/talent/parsing/fixtures/scans.ts';
import { postFiles, readIntake, uploadCv } from '../../kit/intake.ts';
import { declaring, list, zipOf } from '../fixtures/values.ts';
import { heldBy, past, requesting, upTo } from '../kinds.ts';

const POOL = 'subgraphs/talent/parsing/pool/pool.unit.test.ts';

const screening = (fileOf) => requesting(({ admin }, amount) => postFiles(admin, [fileOf(amount)]));

const reading =
  (fileOf) =>
  async ({ admin }, amount) => {
    const intake = await uploadCv(admin, { cv: await fileOf(amount) });
    const read = await readIntake(admin, intake, 'latestParseAttempt { error { message } }');
    return read.latestParseAttempt.error?.message ?? null;
  };

const sheet = createCanvas(40, 40);

export const CVS = {
  fileBytes: past(screening((bytes) => Buffer.alloc(bytes, 'a'))),
  unpackedBytes: upTo(
    screening((bytes) => declaring('photo.png', bytes)),
    /unpacks to far more/,
  ),
  partBytes: upTo(
    screening((bytes) => declaring('word/styles.xml', bytes)),
    /unpacks to far more/,
  ),
  archiveEntries: upTo(screening(zipOf), /unpacks to far more/),
  nesting: past(
    reading((depth) => `{\\rtf1 ${'{'.repeat(depth)}Ann Lee${'}'.repeat(depth)}}`),
    /damaged/,
  ),
  pages: past(reading((pages) => pdf((file) => list(pages - 1, () => file.addPage())))),
  scannedPages: past(reading((pages) => tiff(list(pages, () => sheet)))),
  pixels: past(
    reading((pixels) => tiff([sheet], { 256: pixels, 257: 1 })),
    /120 megapixels/,
  ),
  characters: past(
    reading((length) => 'Ann Lee '.padEnd(length, 'word ')),
    /far more text/,
  ),
  lines: past(
    reading((lines) => list(lines, () => 'Ann').join('\n')),
    /far more text/,
  ),
  milliseconds: heldBy(POOL, 'a file that never ends is stopped'),
  millisecondsPerScan: heldBy(POOL, 'a scanned page has a time of its own'),
  memoryBytes: heldBy(POOL, 'out_of_memory'),
};
