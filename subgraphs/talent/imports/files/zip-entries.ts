import { isUtf8 } from 'node:buffer';
import { promisify } from 'node:util';
import { inflateRaw } from 'node:zlib';
import iconv from 'iconv-lite';
import yauzl, { type Entry } from 'yauzl';
import { LIMITS } from '../../../kit/limits.ts';
import type { CodePage } from '../../generated.ts';

/** A file in a ZIP file, and where it lies, so that it can be read without the rest. */
export interface ZipEntry {
  path: string;
  /** The path has letters that depend on a code page, and nobody has said which. */
  isGuess: boolean;
  start: number;
  packedSize: number;
  size: number;
  /** Null if it is encrypted, or packed in another way. */
  packing: 'stored' | 'deflated' | null;
}

const PACKINGS: Partial<Record<number, ZipEntry['packing']>> = { 0: 'stored', 8: 'deflated' };
const ENCODINGS: Record<CodePage, string> = {
  // It has every accented letter of the American one, in the same place.
  WESTERN: 'cp850',
  CENTRAL_EUROPEAN: 'cp852',
  BALTIC: 'cp775',
  TURKISH: 'cp857',
  GREEK: 'cp737',
  CYRILLIC: 'cp866',
  HEBREW: 'cp862',
  ARABIC: 'cp720',
  THAI: 'cp874',
  VIETNAMESE: 'cp1258',
  JAPANESE: 'cp932',
  KOREAN: 'cp949',
  SIMPLIFIED_CHINESE: 'cp936',
  TRADITIONAL_CHINESE: 'cp950',
};
const NAME_IS_UTF8 = 0x800;
const UNICODE_NAME_FIELD = 0x7075;

/** Nothing is unpacked. It throws if the ZIP file is damaged. */
export async function zipEntries(bytes: Buffer, codePage?: CodePage | null): Promise<ZipEntry[]> {
  const zip = await yauzl.fromBufferPromise(bytes, { decodeStrings: false });
  if (zip.entryCount > LIMITS.importArchive.archiveEntries) throw new Error('Too many entries');

  const entries: ZipEntry[] = [];
  for await (const entry of zip.eachEntry()) {
    const { fileDataStart } = await zip.readLocalFileHeaderPromise(entry, { minimal: true });

    entries.push({
      path: pathOf(entry, codePage ?? 'WESTERN'),
      isGuess: !codePage && !isUnicode(entry),
      start: fileDataStart,
      packedSize: entry.compressedSize,
      size: entry.uncompressedSize,
      packing: entry.isEncrypted() ? null : (PACKINGS[entry.compressionMethod] ?? null),
    });
  }
  return entries;
}

/** macOS writes names in UTF-8 without saying so. */
function isUnicode({ fileNameRaw, extraFields }: Entry): boolean {
  return isUtf8(fileNameRaw) || extraFields.some(({ id }) => id === UNICODE_NAME_FIELD);
}

/** Windows writes names in the DOS code page of its language, and does not say which that is. */
function pathOf(entry: Entry, codePage: CodePage): string {
  return isUnicode(entry)
    ? yauzl.getFileNameLowLevel(NAME_IS_UTF8, entry.fileNameRaw, entry.extraFields, false)
    : iconv.decode(entry.fileNameRaw, ENCODINGS[codePage]).replaceAll('\\', '/');
}

/** Null if it cannot be unpacked. It never grows much past the size that it declares. */
export async function unpackEntry(
  { packing, size }: ZipEntry,
  packed: Buffer,
): Promise<Buffer | null> {
  const bytes =
    packing === 'deflated'
      ? await promisify(inflateRaw)(packed, { maxOutputLength: size + 1 }).catch(() => null)
      : packed;

  return packing && bytes?.length === size ? bytes : null;
}
