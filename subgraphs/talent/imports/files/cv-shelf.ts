import { type Context, fileStore, LIMITS, refuse } from '../../../kit/index.ts';
import { inspectFile } from '../../parsing/inspect-file.ts';
import { keyOf } from '../columns.ts';
import type { CandidateImportRow } from '../entities.ts';
import { RefusedRow } from '../table.ts';
import { openUpload } from './uploads.ts';
import { unpackEntry, zipEntries, type ZipEntry } from './zip-entries.ts';

export interface ShelvedCv extends ZipEntry {
  archiveId: string;
}

export interface CvShelf {
  all: ShelvedCv[];
  /** The file that a cell names. */
  named(cell: string): ShelvedCv;
  /** The files that are called after an address or a name, as it is written. */
  calledAfter(text: string): ShelvedCv[];
  /** Also those with the surname at the other end, or with ae, oe and ue for umlauts. */
  calledLike(name: string): ShelvedCv[];
  open(cv: ShelvedCv): Promise<{ filename: string; mimeType: string; bytes: Uint8Array }>;
}

const NOT_A_CV = /\/$|(^|\/)(__MACOSX\/|\.)/;
const CV_WORD = /(?<!\p{L})(cv|r[eé]sum[eé]|lebenslauf)(?!\p{L})/giu;

const spelling = (path: string): string => path.normalize().toLowerCase().replaceAll('\\', '/');
const baseOf = (path: string): string => path.replace(/^.*[/\\]/s, '');
const stemOf = (path: string): string => baseOf(path).replace(/\.\w{2,4}$/, '');

const spelledOut = (text: string): string => spelling(text).replaceAll(/[äöü]/g, '$&e');

/** A surname may have several words, so the name is turned at each. */
function turnsOf(name: string): string[] {
  const words = name.split(/[\s,]+/);
  return words.map((_, at) => [...words.slice(at), ...words.slice(0, at)].join(' '));
}

/** The CVs of some ZIP files by name. Each archive is read whole once, and after that only a CV at a time. */
export async function cvShelf(
  ctx: Context,
  { archiveIds, codePage }: CandidateImportRow,
): Promise<CvShelf> {
  const index = new Map<string, ShelvedCv[]>();
  const all: ShelvedCv[] = [];

  for (const archiveId of archiveIds) {
    const { bytes } = await openUpload(ctx, archiveId);

    for (const entry of await zipEntries(bytes, codePage).catch(unreadable)) {
      if (NOT_A_CV.test(entry.path)) continue;

      const cv = { ...entry, archiveId };
      all.push(cv);

      const plain = spelling(entry.path);
      const person = stemOf(plain).replaceAll(CV_WORD, '');
      const keys = [`path ${plain}`, `base ${baseOf(plain)}`, `stem ${stemOf(plain)}`];
      for (const key of [
        ...keys,
        `person ${keyOf(person)}`,
        `spelled ${keyOf(spelledOut(person))}`,
      ]) {
        // Two are enough to know that a name is ambiguous.
        index.set(key, [...(index.get(key) ?? []).slice(0, 1), cv]);
      }
    }
  }

  const find = (kind: 'person' | 'spelled', text: string): ShelvedCv[] =>
    (keyOf(text) && index.get(`${kind} ${keyOf(text)}`)) || [];

  return {
    all,

    named(cell) {
      const [plain, base] = [spelling(cell), baseOf(spelling(cell))];
      const [cv, another] =
        index.get(`path ${plain}`) ?? index.get(`base ${base}`) ?? index.get(`stem ${base}`) ?? [];

      if (!cv) throw new RefusedRow('No ZIP file holds the CV that this row names.');
      if (another) throw new RefusedRow('Several CVs have this file name. Give its folder too.');
      return cv;
    },

    calledAfter: (text) => find('person', text),

    calledLike(name) {
      const found = turnsOf(name).flatMap((turn) => [
        ...find('person', turn),
        ...find('spelled', spelledOut(turn)),
      ]);
      return [...new Set(found)];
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
