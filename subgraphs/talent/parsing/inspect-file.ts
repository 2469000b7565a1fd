import { type Failure, failure, failureOf, Unreadable } from './failure.ts';
import { listArchive, unpack } from './formats/office/archive.ts';
import { LIMITS } from './limits.ts';

const MIME_TYPES = {
  pdf: 'application/pdf',
  docx: 'application/vnd.openxmlformats-officedocument.wordprocessingml.document',
  doc: 'application/msword',
  wordXml: 'application/msword',
  odt: 'application/vnd.oasis.opendocument.text',
  rtf: 'application/rtf',
  txt: 'text/plain',
  jpeg: 'image/jpeg',
  png: 'image/png',
  webp: 'image/webp',
  tiff: 'image/tiff',
};

export type Format = keyof typeof MIME_TYPES;

const PROGRAM_SIGNATURES = ['7f454c46', 'cafebabe', 'cffaedfe', 'cefaedfe', '0061736d', '4c000000'];
/** HEIC and AVIF from phones, GIF, BMP, BigTIFF and JPEG XL. */
const OTHER_PICTURE =
  /^(?:.{4}(?:ftyp(?:he[iv].|m[is]f1|avi[fs])|JXL )|GIF8[79]a|BM.{4}\0{4}|II\+\0|MM\0\+)/s;
const PROGRAM_NAME = /\.(exe|dll|scr|com|bat|cmd|ps1|vbs|js|jar|class|msi|lnk|hta)$/i;
const MACRO_NAME = /vbaProject\.bin$|^Basic\/.+\/|^Scripts\/.|^(Macros|_VBA_PROJECT(_CUR)?)$/i;

/**
 * Types a file by its content, and refuses programs, macros and archive bombs. It is a screen, not
 * a virus scan, and is cheap enough for the server's own process.
 */
export function inspectFile(
  bytes: Uint8Array,
): { ok: true; format: Format; mimeType: string } | Failure {
  if (bytes.length === 0) return failure('empty');
  if (bytes.length > LIMITS.fileBytes) return failure('too_large');

  try {
    const format = formatOf(Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length));
    return { ok: true, format, mimeType: MIME_TYPES[format] };
  } catch (error) {
    return failureOf(error);
  }
}

function formatOf(bytes: Buffer): Format {
  const signature = bytes.toString('hex', 0, 4);
  const head = bytes.toString('latin1', 0, 4096);

  const isWindowsProgram = head.startsWith('MZ') && head.includes('\0');
  if (isWindowsProgram || /^#! ?\//.test(head) || PROGRAM_SIGNATURES.includes(signature)) {
    throw new Unreadable('executable');
  }

  if (signature === '504b0304') return archiveFormat(bytes);
  if (signature === 'd0cf11e0') return compoundFormat(bytes);
  if (signature === '89504e47') return 'png';
  if (signature.startsWith('ffd8ff')) return 'jpeg';
  if (head.startsWith('RIFF') && head.startsWith('WEBP', 8)) return 'webp';
  if (signature === '49492a00' || signature === '4d4d002a') return 'tiff';
  if (OTHER_PICTURE.test(head)) throw new Unreadable('unsupported_picture');
  if (head.slice(0, 1024).includes('%PDF-')) return 'pdf';

  const start = head.replace(/^\xef\xbb\xbf/, '').trimStart();
  if (start.startsWith('{\\rtf')) return 'rtf';
  if (start.startsWith('<') && /<(w:wordDocument|pkg:package)\b/.test(head)) {
    if (/macrosPresent="yes"/.test(head)) throw new Unreadable('macros');
    return 'wordXml';
  }

  const isMarkup = /^<(\?xml|!doctype|html|svg|!--)/i.test(start);
  const isUtf16 = /^(fffe|feff)/.test(signature);
  const controls = bytes.subarray(0, 4096).filter((byte) => byte < 9 || (byte > 13 && byte < 26));
  if (isMarkup || (!isUtf16 && controls.length > head.length / 100)) {
    throw new Unreadable('unsupported_format');
  }
  return 'txt';
}

/** By the names in an archive. */
export function refuseActiveContent(names: string[]): void {
  if (names.some((name) => MACRO_NAME.test(name))) throw new Unreadable('macros');
  if (names.some((name) => PROGRAM_NAME.test(name))) throw new Unreadable('executable');
}

function archiveFormat(bytes: Buffer): Format {
  const names = listArchive(bytes);
  refuseActiveContent(names);
  if (names.some((name) => /^word\/document\d*\.xml$/.test(name))) return 'docx';

  const declaredType = unpack(bytes, /^mimetype$/, 200).get('mimetype');
  if (declaredType?.startsWith(MIME_TYPES.odt)) return 'odt';
  throw new Unreadable('unsupported_format');
}

function compoundFormat(bytes: Buffer): Format {
  const names = streamNames(bytes);
  if (names.some((name) => MACRO_NAME.test(name))) throw new Unreadable('macros');
  // Word wraps a DOCX that has a password in the older container.
  if (names.includes('EncryptedPackage')) throw new Unreadable('encrypted');
  if (names.includes('WordDocument')) return 'doc';
  throw new Unreadable(names.length > 0 ? 'unsupported_format' : 'cut_off');
}

/** Looks at every place where a directory entry can stand, since a file's own chains may loop. */
function streamNames(bytes: Buffer): string[] {
  const names = [];

  for (let at = 512; at + 128 <= bytes.length; at += 128) {
    const length = bytes.readUInt16LE(at + 64);
    const isEntry = length > 2 && length <= 64 && [1, 2, 5].includes(bytes.readUInt8(at + 66));
    if (isEntry) names.push(bytes.toString('utf16le', at, at + length - 2));
  }
  return names;
}
