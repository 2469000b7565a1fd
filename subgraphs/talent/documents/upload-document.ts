import { z } from 'zod';
import {
  claimFile,
  command,
  type Context,
  emit,
  optionalText,
  refuse,
  requireUploads,
  sql,
  unknownReference,
  userIdOf,
  validate,
} from '../../kit/index.ts';
import type { DocumentUploadInput } from '../generated.ts';
import { intakes } from '../intake/entities.ts';
import { queueParse } from '../intake/land-intake.ts';
import { reportingCvChanges } from './cv-changes.ts';
import { Document, type DocumentRow, documents } from './entities.ts';
import { documentQueued } from './parse-document.ts';
import { type Place, placeOf } from './place-of.ts';
import { documentFiled } from './scan-documents.ts';

export const uploadDocument = command(async (ctx, input: DocumentUploadInput) => {
  const place = await placeOf(ctx, input);
  const { label } = validate(
    z.object({ label: optionalText(200) }),
    input,
    await unknownReference(ctx, 'document_type', input.typeKey, 'typeKey'),
  );

  const [file] = await requireUploads(ctx, [input.uploadId], () => 'uploadId');
  if (!file || (place.typeKey === 'offer_letter' && file.mimeType !== 'application/pdf')) {
    refuse('unsupported_format', 'An offer letter must be a PDF.', 'uploadId');
  }
  if (place.typeKey === 'offer_letter' && !place.offerId) {
    const message =
      'Add this on the offer itself, where only those who may see its pay can open it.';
    refuse('offer_required', message, 'typeKey');
  }

  const receipt: { documentId?: string; asyncJobId?: string } = {};
  await reportingCvChanges(ctx, place.candidateId ?? null, async () => {
    receipt.documentId = await sameFileIn(ctx, place, file.sha256);
    if (receipt.documentId) return;

    await claimFile(ctx, file.id);
    const document = await ctx.db.insert(Document, {
      ...place,
      fileId: file.id,
      label: label ?? place.label,
      isCandidateVisible: input.isCandidateVisible,
      uploadedById: userIdOf(ctx),
    });
    Object.assign(receipt, { documentId: document.id, asyncJobId: await queueWork(ctx, document) });
  });
  return receipt;
});

/** Gives the id of the job that scans it and, if it is a CV, reads it. */
async function queueWork(
  ctx: Context,
  { id: documentId, candidateId, intakeId, typeKey }: DocumentRow,
): Promise<string | null | undefined> {
  if (typeKey !== 'cv')
    return (await emit(ctx, documentFiled, { documentId, candidateId })).document_scan;
  if (!intakeId)
    return (await emit(ctx, documentQueued, { documentId, candidateId })).document_parse;

  return (await queueParse(ctx, await intakes.require(ctx, intakeId, 'intakeId'))).parseJobId;
}

async function sameFileIn(ctx: Context, place: Place, sha256: string): Promise<string | undefined> {
  const [same] = await documents.list(ctx, {
    join: sql`join platform.file on file.id = document.file_id`,
    where: [
      sql`file.sha256 = ${sha256} and document.type_key = ${place.typeKey}`,
      place.candidateId && sql`document.candidate_id = ${place.candidateId}`,
      place.intakeId && sql`document.intake_id = ${place.intakeId}`,
      sql`document.offer_id is not distinct from ${place.offerId ?? null}::uuid`,
      place.applicationId && sql`document.application_id = ${place.applicationId}`,
      place.replacesDocumentId && sql`document.id = ${place.replacesDocumentId}`,
    ],
    orderBy: sql`document.id desc`,
  });
  return same?.id;
}
