import { type Context, fileStore, LIMITS, refuse } from '../../../kit/index.ts';
import { inspectFile } from '../../parsing/inspect-file.ts';
import { keyOf } from '../columns.ts';
import { RefusedRow } from '../table.ts';
import { openUpload } from './uploads.ts';
import { unpackEntry, zipEntries, type ZipEntry } from './zip-entries.ts';

export interface ShelvedCv extends ZipEntry {
  archiveId: string;
}

export interface CvShelf {
  /** The file that a cell names. */
  named(cell: string): ShelvedCv;
  /** The one file that is called after an address or a name, if there is just one. */
  calledAfter(text: string): ShelvedCv | undefined;
  open(cv: ShelvedCv): Promise<{ filename: string; mimeType: string; bytes: Uint8Array }>;
}

const NOT_A_CV = /\/$|(^|\/)(__MACOSX\/|\.)/;
const CV_WORD = /(?<!\p{L})(cv|r[eé]sum[eé]|lebenslauf)(?!\p{L})/giu;

const spelling = (path: string): string => path.normalize().toLowerCase().replaceAll('\\', '/');
const baseOf = (path: string): string => path.replace(/^.*[/\\]/s, '');
const stemOf = (path: string): string => baseOf(path).replace(/\.\w{2,4}$/, '');

/** The CVs of some ZIP files by name. Each archive is read whole once, and after that only a CV at a time. */
export async function cvShelf(ctx: Context, archiveIds: string[]): Promise<CvShelf> {
  const index = new Map<string, ShelvedCv[]>();

  for (const archiveId of archiveIds) {
    const { bytes } = await openUpload(ctx, archiveId);

    for (const entry of await zipEntries(bytes).catch(unreadable)) {
      if (NOT_A_CV.test(entry.path)) continue;

      const cv = { ...entry, archiveId };
      const plain = spelling(entry.path);
      const person = keyOf(stemOf(plain).replaceAll(CV_WORD, ''));
      const keys = [`path ${plain}`, `base ${baseOf(plain)}`, `stem ${stemOf(plain)}`];
      for (const key of [...keys, `person ${person}`]) {
        // Two are enough to know that a name is ambiguous.
        index.set(key, [...(index.get(key) ?? []).slice(0, 1), cv]);
      }
    }
  }

  return {
    named(cell) {
      const [plain, base] = [spelling(cell), baseOf(spelling(cell))];
      const [cv, another] =
        index.get(`path ${plain}`) ?? index.get(`base ${base}`) ?? index.get(`stem ${base}`) ?? [];

      if (!cv) throw new RefusedRow('No ZIP file holds the CV that this row names.');
      if (another) throw new RefusedRow('Several CVs have this file name. Give its folder too.');
      return cv;
    },

    calledAfter(text) {
      const [cv, another] = index.get(`person ${keyOf(text)}`) ?? [];
      return another || !keyOf(text) ? undefined : cv;
    },

    async open(cv) {
      const bytes = await unpack(ctx, cv);
      const inspected = inspectFile(bytes);
      if (!inspected.ok) throw new RefusedRow(`Its CV was refused. ${inspected.message}`);

      return { filename: baseOf(cv.path), mimeType: inspected.mimeType, bytes };
    },
  };
}

function unreadable(): never {
  return refuse(
    'unreadable_archive',
    'A ZIP file cannot be read. Make it again, without a password.',
  );
}

async function unpack({ config }: Context, cv: ShelvedCv): Promise<Buffer> {
  if (cv.size > LIMITS.fileBytes) throw new RefusedRow('Its CV is larger than 25 MB.');

  const packed = await fileStore(config).getPart(cv.archiveId, cv.start, cv.packedSize);
  const bytes = await unpackEntry(cv, packed);
  if (!bytes) {
    throw new RefusedRow('Its CV cannot be unpacked. Make the ZIP again, without a password.');
  }
  return bytes;
}
