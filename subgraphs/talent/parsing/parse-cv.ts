import type { ParsedCv } from '../../kit/contracts/cv.ts';
import { type Extraction, textOf } from './document.ts';
import { type Failure, failure, failureOf } from './failure.ts';
import { readFields } from './fields/read-fields.ts';
import { readDoc } from './formats/doc/doc.ts';
import { readDocx, readWordXml } from './formats/office/docx.ts';
import { readOdt } from './formats/office/odt.ts';
import { readRtf } from './formats/rtf/rtf.ts';
import { readText } from './formats/text.ts';
import { type Format, inspectFile } from './inspect-file.ts';
import { LIMITS } from './limits.ts';

export type Reading = { ok: true; cv: ParsedCv } | Failure;

/**
 * Reads a CV in this process, with no limit on time or memory: strangers' files go to `readCv`.
 * `onScan` is called before each page that needs OCR.
 */
export async function parseCv(bytes: Uint8Array, onScan: () => void = () => {}): Promise<Reading> {
  const file = inspectFile(bytes);
  if (!file.ok) return file;

  const extraction = await extract(file.format, bytes, onScan).catch(failureOf);
  if ('ok' in extraction) return extraction;

  const length = extraction.lines.reduce((sum, line) => sum + textOf(line).length, 0);
  if (length > LIMITS.characters || extraction.lines.length > LIMITS.lines)
    return failure('too_much_text');

  const cv = readFields(extraction);
  return /\p{L}{2}/u.test(cv.text) ? { ok: true, cv } : failure('no_text');
}

export async function extract(
  format: Format,
  bytes: Uint8Array,
  onScan: () => void,
): Promise<Extraction> {
  switch (format) {
    case 'pdf':
      return (await import('./formats/pdf/pdf.ts')).readPdf(bytes, onScan);
    case 'docx':
      return readDocx(bytes);
    case 'wordXml':
      return readWordXml(bytes);
    case 'txt':
      return readText(bytes);
    case 'odt':
      return readOdt(bytes);
    case 'doc':
      return readDoc(bytes);
    case 'rtf':
      return readRtf(bytes);
    default:
      return (await import('./formats/ocr/picture.ts')).readPicture(format, bytes, onScan);
  }
}
