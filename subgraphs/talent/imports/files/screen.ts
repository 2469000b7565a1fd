import { CSV, XLSX } from '../../../kit/files/table-formats.ts';
import { LIMITS } from '../../../kit/limits.ts';
import { type Failure, failureOf } from '../../parsing/failure.ts';
import { listArchive } from '../../parsing/formats/office/archive.ts';
import { inspectFile, refuseActiveContent } from '../../parsing/inspect-file.ts';

export { CSV, XLSX };
export const ZIP = 'application/zip';

const NO_TABLE = 'This is not a CSV, XLSX or ZIP file. Save the table as CSV or XLSX.';
const MESSAGES: Partial<Record<string, string>> = {
  unsupported_format: NO_TABLE,
  macros: 'The file contains macros. Save it as a plain XLSX or as CSV.',
  archive_bomb: 'The file unpacks to too much, or holds too many files. Split it.',
  cut_off: 'The file is cut off or damaged. Save it again.',
  encrypted: 'The file is encrypted. Save a copy without a password.',
};

/** The screen that CVs pass, for the formats of an import. */
export function inspectImportFile(bytes: Buffer): { ok: true; mimeType: string } | Failure {
  if (bytes.toString('hex', 0, 4) !== '504b0304') {
    const inspected = inspectFile(bytes);
    if (!inspected.ok) return reworded(inspected);
    return inspected.format === 'txt'
      ? { ok: true, mimeType: CSV }
      : { ok: false, code: 'unsupported_format', message: NO_TABLE };
  }

  try {
    const names = listArchive(bytes, LIMITS.importArchive);
    refuseActiveContent(names);
    return { ok: true, mimeType: names.includes('xl/workbook.xml') ? XLSX : ZIP };
  } catch (error) {
    return reworded(failureOf(error));
  }
}

function reworded(failure: Failure): Failure {
  return { ...failure, message: MESSAGES[failure.code] ?? failure.message };
}
