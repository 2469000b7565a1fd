import { z } from 'zod';
import type { ParsedCv } from '../../kit/contracts/cv.ts';
import {
  ApiError,
  type Context,
  event,
  fileStore,
  isOpen,
  scanFile,
  sql,
  type StoredFile,
  worker,
} from '../../kit/index.ts';
import { findDoubts } from '../parsing/doubts.ts';
import type { Reading } from '../parsing/parse-cv.ts';
import { PARSER_NAME, PARSER_VERSION, readCv } from '../parsing/read-cv.ts';
import { correct, scoredFields } from './corrections.ts';
import { reportingCvChanges } from './cv-changes.ts';
import {
  Document,
  type DocumentRow,
  documents,
  ParseAttempt,
  type ParseAttemptRow,
} from './entities.ts';
import { fileOf } from './queries.ts';

export const documentQueued = event(
  'document.queued',
  z.object({ documentId: z.string(), candidateId: z.string().nullish() }),
);

export const GAVE_UP: Reading = {
  ok: false,
  code: 'gave_up',
  message: 'Reading the file failed several times over, through a fault on our side. Try again.',
};

/** For a CV that is filed on a candidate directly. One that arrives is read by `intake_parse`. */
export const parseDocument = worker({
  kind: 'document_parse',
  on: documentQueued,

  async run(ctx, { documentId }, attempt) {
    const document = await documents.load(ctx, documentId);
    if (!document) return 'SUCCEEDED';

    const reading = await readDocument(attempt.outside, document);
    if (!reading) return 'PARTIAL';

    const { status } = await recordAttempt(ctx, documentId, reading);
    return status === 'SUCCEEDED' ? status : 'PARTIAL';
  },

  async onGiveUp(ctx, { documentId }) {
    await recordAttempt(ctx, documentId, GAVE_UP);
  },
});

const UNSCANNABLE: Reading = {
  ok: false,
  code: 'scan_error',
  message: 'The virus scanner could not check this file, so it stays closed. Ask for another copy.',
};

/**
 * Null if the scanner is away or has found malware: `scan_documents` takes it from there. Call it
 * outside the job's transaction, so that a verdict stands whatever becomes of the attempt.
 */
export async function readDocument(ctx: Context, document: DocumentRow): Promise<Reading | null> {
  const file = await fileOf(ctx, document);
  const status = await scanOrWait(ctx, file);

  if (!isOpen(status)) {
    await ctx.db.update(Document, { id: document.id }, { awaitsScan: true });
    return status === 'ERROR' ? UNSCANNABLE : null;
  }

  const reading = await readCv(await fileStore(ctx.config).get(file.id));

  // The reader was killed from outside, which says nothing of the file: the job tries again.
  if (!reading.ok && reading.code === 'reader_stopped') throw new Error(reading.message);
  return JSON.parse(JSON.stringify(reading), storable);
}

/** While the scanner is away, the file keeps the status that it has. */
export function scanOrWait(ctx: Context, file: StoredFile): Promise<StoredFile['scanStatus']> {
  return scanFile(ctx, file).catch((error: unknown) => {
    if (!(error instanceof ApiError)) throw error;
    return file.scanStatus;
  });
}

/** PostgreSQL takes neither NUL nor half a surrogate pair. Each becomes one character, so spans hold. */
export function storable(_: string, value: unknown): unknown {
  return typeof value === 'string'
    ? value.replaceAll('\0', ' ').replaceAll(/\p{Cs}/gu, '\uFFFD')
    : value;
}

/** A failed attempt leaves the last good reading in use. */
export async function recordAttempt(
  ctx: Context,
  documentId: string,
  reading: Reading,
): Promise<ParseAttemptRow> {
  const [document] = await ctx.db.find(Document, { id: documentId });
  if (!document) throw new Error('A document that was being read has gone');

  const attempt = await ctx.db.insert(ParseAttempt, {
    documentId,
    intakeId: document.intakeId,
    parserName: PARSER_NAME,
    parserVersion: PARSER_VERSION,
    ...(reading.ok
      ? summaryOf(reading.cv)
      : { status: 'FAILED', error: { code: reading.code, message: reading.message } }),
  });
  if (!reading.ok) return attempt;

  await ctx.db.query(sql`
    insert into talent.parse_result values (${attempt.id}, ${JSON.stringify(reading.cv)})`);

  const { corrections } = document;
  const correctedFields = scoredFields(correct(reading.cv, corrections), corrections);
  await reportingCvChanges(ctx, document.candidateId, () =>
    ctx.db.update(Document, { id: documentId }, { parseAttemptId: attempt.id, correctedFields }),
  );
  return attempt;
}

function summaryOf(cv: ParsedCv): Pick<ParseAttemptRow, 'status' | 'confidence' | 'pageCount'> {
  const fields = [
    cv.name,
    cv.emails[0],
    cv.phones[0],
    ...cv.work.flatMap(({ title, employer }) => [title, employer]),
    ...cv.education.map(({ institution }) => institution),
  ].flatMap((field) => field ?? []);
  const sum = fields.reduce((total, { confidence }) => total + confidence, 0);

  return {
    status: findDoubts(cv).some(({ reason }) => reason === 'missing') ? 'PARTIAL' : 'SUCCEEDED',
    confidence: Math.round((100 * sum) / Math.max(1, fields.length)) / 100,
    pageCount: Math.max(1, cv.pageStarts.length),
  };
}
