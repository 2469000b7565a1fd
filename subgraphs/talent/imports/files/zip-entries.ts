import { isUtf8 } from 'node:buffer';
import { promisify } from 'node:util';
import { inflateRaw } from 'node:zlib';
import iconv from 'iconv-lite';
import yauzl, { type Entry } from 'yauzl';
import { LIMITS } from '../../../kit/limits.ts';

/** A file in a ZIP file, and where it lies, so that it can be read without the rest. */
export interface ZipEntry {
  path: string;
  start: number;
  packedSize: number;
  size: number;
  /** Null if it is encrypted, or packed in another way. */
  packing: 'stored' | 'deflated' | null;
}

const PACKINGS: Partial<Record<number, ZipEntry['packing']>> = { 0: 'stored', 8: 'deflated' };
const NAME_IS_UTF8 = 0x800;
const UNICODE_NAME_FIELD = 0x7075;

/** Nothing is unpacked. It throws if the ZIP file is damaged. */
export async function zipEntries(bytes: Buffer): Promise<ZipEntry[]> {
  const zip = await yauzl.fromBufferPromise(bytes, { decodeStrings: false });
  if (zip.entryCount > LIMITS.importArchive.archiveEntries) throw new Error('Too many entries');

  const entries: ZipEntry[] = [];
  for await (const entry of zip.eachEntry()) {
    const { fileDataStart } = await zip.readLocalFileHeaderPromise(entry, { minimal: true });

    entries.push({
      path: pathOf(entry),
      start: fileDataStart,
      packedSize: entry.compressedSize,
      size: entry.uncompressedSize,
      packing: entry.isEncrypted() ? null : (PACKINGS[entry.compressionMethod] ?? null),
    });
  }
  return entries;
}

/**
 * macOS writes names in UTF-8 without saying so. Windows writes them in its DOS code page, of which
 * Western Europe's has every accented letter of the American one, in the same place.
 */
function pathOf({ fileNameRaw, extraFields }: Entry): string {
  return isUtf8(fileNameRaw) || extraFields.some(({ id }) => id === UNICODE_NAME_FIELD)
    ? yauzl.getFileNameLowLevel(NAME_IS_UTF8, fileNameRaw, extraFields, false)
    : iconv.decode(fileNameRaw, 'cp850').replaceAll('\\', '/');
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
