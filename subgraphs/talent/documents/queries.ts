import type { ParsedCv, ParsedField } from '../../kit/contracts/cv.ts';
import {
  allOf,
  type Context,
  File,
  groupLoader,
  isOpen,
  type Reference,
  rowLoader,
  sql,
  type StoredFile,
} from '../../kit/index.ts';
import {
  documentInScope,
  type DocumentRow,
  documents,
  type ParseAttemptRow,
  parseAttempts,
} from './entities.ts';

export type OfferRow = Reference;
export type ParsedCvRow = ParsedCv;
export type ParsedFieldRow = ParsedField;

// These three are reached only through rows that the caller may see, so they need no scope.
const loadFile = rowLoader(
  ({ db }, ids) => db.find(File, { id: { $in: ids } }),
  ({ id }) => id,
);

const loadResult = rowLoader(
  ({ db }, ids) =>
    db.query<{ parseAttemptId: string; cv: ParsedCv }>(sql`
      select * from talent.parse_result where parse_attempt_id = any(${ids})`),
  ({ parseAttemptId }) => parseAttemptId,
);

const loadApplicationCv = rowLoader(
  ({ db }, ids) =>
    db.query<{ applicationId: string; documentId: string }>(sql`
      select * from talent.application_cv where application_id = any(${ids})`),
  ({ applicationId }) => applicationId,
);

export async function fileOf(ctx: Context, { fileId }: DocumentRow): Promise<StoredFile> {
  const file = await loadFile(ctx, fileId);
  if (!file) throw new Error('A document has lost its file');
  return file;
}

/** Nothing is given of a file that is removed or quarantined, or has not passed a virus scan that it needs. */
export async function isReadable(ctx: Context, document: DocumentRow): Promise<boolean> {
  if (document.quarantinedAt || document.deletedAt) return false;
  return isOpen((await fileOf(ctx, document)).scanStatus);
}

/** What an attempt read, by default the last good one. */
export async function readingOf(
  ctx: Context,
  document: DocumentRow,
  attemptId = document.parseAttemptId,
): Promise<ParsedCv | null> {
  if (!attemptId || !(await isReadable(ctx, document))) return null;
  return (await loadResult(ctx, attemptId))?.cv ?? null;
}

export async function correctedReadingOf(
  ctx: Context,
  document: DocumentRow,
): Promise<ParsedCv | null> {
  const cv = await readingOf(ctx, document);
  return cv && { ...cv, ...document.correctedFields };
}

export async function parsedBy(ctx: Context, attempt: ParseAttemptRow): Promise<ParsedCv | null> {
  const document = await documents.load(ctx, attempt.documentId);
  return document && readingOf(ctx, document, attempt.id);
}

export async function cvOfApplication(ctx: Context, id: string): Promise<DocumentRow | null> {
  const found = await loadApplicationCv(ctx, id);
  return found && documents.load(ctx, found.documentId);
}

export const attemptsOfDocument = parseAttempts.listBy('documentId', sql`parse_attempt.id desc`);

export const seriesOf = ({ id, firstVersionId }: DocumentRow): string => firstVersionId ?? id;

export const versionsIn = groupLoader(
  (ctx, ids) =>
    documents.list(ctx, {
      where: [sql`coalesce(document.first_version_id, document.id) = any(${ids})`],
      orderBy: sql`document.revision_no desc`,
    }),
  seriesOf,
);

const allOfCandidate = documents.listBy('candidateId', sql`document.id desc`);
const allOfOffer = documents.listBy('offerId', sql`document.id desc`);

export async function documentsOf(ctx: Context, candidateId: string): Promise<DocumentRow[]> {
  return latestOf(await allOfCandidate(ctx, candidateId));
}

export async function documentsOfOffer(ctx: Context, offerId: string): Promise<DocumentRow[]> {
  return latestOf(await allOfOffer(ctx, offerId));
}

export const removedDocumentsOf = groupLoader(
  (ctx, ids) =>
    ctx.db.query<DocumentRow>(sql`
      select document.* from talent.document
      where document.candidate_id = any(${ids}) and document.deleted_at is not null
        and ${allOf(documentInScope(ctx), documentInScope(ctx, 'document.delete'))}
      order by document.deleted_at desc`),
  ({ candidateId }) => candidateId ?? '',
);

function latestOf(all: DocumentRow[]): DocumentRow[] {
  const series = all.map(seriesOf);
  return all.filter((document, index) => series.indexOf(seriesOf(document)) === index);
}
