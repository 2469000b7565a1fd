import { execFile } from 'node:child_process';
import { truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect } from '@jest/globals';
import { bareWorkbook } from '../../../subgraphs/talent/imports/fixtures/workbook.ts';
import { postForImport, uploadForImport } from '../../kit/imports.ts';
import { CLI } from '../../kit/server.ts';
import { declaring, ids, text, zipOf } from '../fixtures/values.ts';
import { expectRefusal, lowered, mutating, past, requesting, upTo } from '../kinds.ts';
import { HEAP_CAP } from '../world.ts';

const HEADER = 'name,email';
const ROW = '\nAnn,ann@example.test';
const UNPACKS = /unpacks to too much, or holds too many files/;

/** A preview reads the whole table. */
export const previewing =
  (fileOf) =>
  async ({ admin }, amount) => {
    const id = await uploadForImport(admin, fileOf(amount));
    return (await admin.query(`{ importTable(uploadId: "${id}") { problem } }`)).problem;
  };

const uploading = (fileOf) =>
  requesting(({ admin }, amount) => postForImport(admin, fileOf(amount)));

export const IMPORTS = {
  importRows: upTo(previewing((rows) => HEADER + ROW.repeat(rows))),
  importColumns: upTo(previewing((columns) => HEADER + ',more'.repeat(columns - 2) + ROW)),
  importHeaderLines: upTo(previewing((line) => 'Spring\n'.repeat(line - 1) + HEADER + ROW)),

  async importRowCharacters(world, limit) {
    const send = previewing((length) => HEADER + ROW.padEnd(length, ','));
    expect(await send(world, limit)).toBeNull();
    expectRefusal(await send(world, 20 * limit), limit);
  },

  importSheets: upTo(previewing((sheets) => bareWorkbook({ sheets }))),
  importSheetCharacters: past(
    previewing((length) =>
      bareWorkbook({
        texts: `<si><t>${text(100_000)}</t></si>`,
        rows: '<row><c t="s"><v>0</v></c></row>'.repeat(Math.ceil(length / 100_000)),
      }),
    ),
    /too many cells/,
  ),
  importNesting: upTo(
    previewing((depth) =>
      bareWorkbook({ rows: '<a>'.repeat(depth - 1) + '</a>'.repeat(depth - 1) }),
    ),
    /damaged/,
  ),
  importTexts: past(
    previewing((count) => bareWorkbook({ texts: '<si/>'.repeat(count) })),
    /too many cells/,
  ),
  importArchives: past(
    mutating('candidateImportStart', (_, count) => ({
      uploadId: '',
      archiveUploadIds: ids(count),
    })),
  ),
  partBytes: upTo(
    uploading((bytes) => declaring('sheet.xml', bytes)),
    UNPACKS,
  ),
  unpackedBytes: upTo(
    uploading((bytes) => declaring('cv.pdf', bytes)),
    UNPACKS,
  ),
  archiveEntries: upTo(uploading(zipOf), UNPACKS),

  dedupeFileBytes: past(({ folder }, bytes) => {
    const file = join(folder, 'people.csv');
    writeFileSync(file, HEADER);
    truncateSync(file, bytes);

    const options = { timeout: 100_000, killSignal: 'SIGKILL' };
    return promisify(execFile)(process.execPath, [HEAP_CAP, CLI, 'dedupe', file], options).then(
      () => null,
      ({ stderr }) => stderr,
    );
  }),

  exportRows: lowered(1, past(mutating('candidateExportCreate', () => ({ format: 'CSV' })))),
};
