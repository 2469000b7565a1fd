import { defineEntity } from '@mikro-orm/postgresql';
import type { ParsedCv } from '../../kit/contracts/cv.ts';
import {
  allOf,
  anyOf,
  applicationInScope,
  candidateInScope,
  column,
  type Context,
  created,
  type Permission,
  resource,
  type Row,
  type Sql,
  sql,
} from '../../kit/index.ts';
import type { ParseError, ParseStatus } from '../generated.ts';
import { intakeInScope } from '../intake/entities.ts';
import type { Corrections } from './corrections.ts';

export const Document = defineEntity({
  name: 'Document',
  tableName: 'talent.document',
  properties: {
    ...created,
    fileId: column.uuid(),
    typeKey: column.text(),
    intakeId: column.uuid().nullable(),
    candidateId: column.uuid().nullable(),
    applicationId: column.uuid().nullable(),
    offerId: column.uuid().nullable(),
    firstVersionId: column.uuid().nullable(),
    replacesDocumentId: column.uuid().nullable(),
    revisionNo: column.integer().default(1),
    label: column.text().nullable(),
    isCandidateVisible: column.boolean().default(false),
    parseAttemptId: column.uuid().nullable(),
    corrections: column.json<Corrections>().defaultRaw('default'),
    correctedFields: column.json<Partial<ParsedCv>>().defaultRaw('default'),
    uploadedById: column.uuid().nullable(),
    awaitsScan: column.boolean().default(false),
    quarantinedAt: column.datetime().nullable(),
    deletedAt: column.datetime().nullable(),
  },
});
export type DocumentRow = Row<typeof Document>;

/** Whoever may not read a profile, as an interviewer may not, gets their applications' CVs alone. */
function isOpenOnCandidate(ctx: Context): Sql {
  const application = { id: sql`applied.id`, jobId: sql`applied.job_id` };

  return anyOf(
    candidateInScope(ctx, 'candidate.read_profile', sql`document.candidate_id`),
    sql`exists (
      select from talent.shared_application applied
      join talent.application_cv on application_cv.application_id = applied.id
      where applied.candidate_id = document.candidate_id and application_cv.document_id = document.id
        and ${applicationInScope(ctx, 'application.read', application)})`,
  );
}

/** What is filed on an offer may state its pay. */
export function mayReadOfferFiles(ctx: Context, applicationId: Sql): Sql {
  const application = { id: sql`offered.id`, jobId: sql`offered.job_id` };

  return sql`exists (
    select from talent.shared_application offered
    where offered.id = ${applicationId} and ${applicationInScope(ctx, 'offer.read_pay', application)})`;
}

/** Access comes from what a document belongs to: its candidate, or the arrival that brought it. */
export function documentInScope(ctx: Context, permission?: Permission): Sql {
  return anyOf(
    allOf(
      sql`exists (
        select from talent.candidate holder where holder.id = document.candidate_id and holder.deleted_at is null)`,
      isOpenOnCandidate(ctx),
      anyOf(sql`document.offer_id is null`, mayReadOfferFiles(ctx, sql`document.application_id`)),
      candidateInScope(ctx, permission ?? 'candidate.read', sql`document.candidate_id`),
    ),
    sql`exists (
      select from talent.intake where intake.id = document.intake_id
        and ${allOf(intakeInScope(ctx, 'intake.read'), permission && intakeInScope(ctx, permission))})`,
  );
}

export const documents = resource({
  entity: Document,
  readBy: (ctx) => allOf(sql`document.deleted_at is null`, documentInScope(ctx)),
  scope: documentInScope,
});

export const ParseAttempt = defineEntity({
  name: 'ParseAttempt',
  tableName: 'talent.parse_attempt',
  properties: {
    ...created,
    documentId: column.uuid(),
    intakeId: column.uuid().nullable(),
    status: column.text().$type<ParseStatus>(),
    parserName: column.text(),
    parserVersion: column.text(),
    confidence: column.double().nullable(),
    pageCount: column.integer().nullable(),
    error: column.json<ParseError>().nullable(),
  },
});
export type ParseAttemptRow = Row<typeof ParseAttempt>;

const ofDocument = (where: Sql): Sql =>
  sql`exists (select from talent.document where document.id = parse_attempt.document_id and ${where})`;

export const parseAttempts = resource({
  entity: ParseAttempt,
  readBy: (ctx) => ofDocument(documents.visible(ctx)),
  scope: (ctx, permission) => ofDocument(documentInScope(ctx, permission)),
});
