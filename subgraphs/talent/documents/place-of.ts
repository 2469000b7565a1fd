import { type Context, isUuid, refuse, sql } from '../../kit/index.ts';
import { applications } from '../applications/entities.ts';
import { candidates } from '../candidates/entities.ts';
import type { DocumentUploadInput } from '../generated.ts';
import { intakes } from '../intake/entities.ts';
import { refuseUnlessWaiting } from '../intake/lifecycle.ts';
import { Document, type DocumentRow, mayReadOfferFiles } from './entities.ts';
import { lockFiled } from './lock-filed.ts';
import { seriesOf, versionsIn } from './queries.ts';

export type Place = Partial<DocumentRow> & { typeKey: string };

/** Where an upload is to be filed. It refuses unless the caller may add documents there. */
export async function placeOf(ctx: Context, input: DocumentUploadInput): Promise<Place> {
  const { candidateId, applicationId, offerId, intakeId, replacesDocumentId } = input;
  const { typeKey = 'cv' } = input;

  const named = [candidateId, applicationId, offerId, intakeId, replacesDocumentId];
  if (named.filter(Boolean).length !== 1) {
    const message = 'Name one candidate, application, offer, arrival or document to replace.';
    refuse('field_invalid', message);
  }

  if (replacesDocumentId) return placeAfter(ctx, replacesDocumentId);
  if (offerId) return placeOnOffer(ctx, offerId, typeKey);

  if (intakeId) {
    refuseUnlessWaiting(await intakes.lock(ctx, intakeId, 'intakeId'));
    return { intakeId, typeKey };
  }
  if (applicationId) {
    const application = await applications.require(ctx, applicationId, 'applicationId');
    return { candidateId: application.candidateId, applicationId, typeKey };
  }

  const candidate = await candidates.require(ctx, candidateId ?? '', 'candidateId');
  return { candidateId: candidate.id, typeKey };
}

async function placeOnOffer(ctx: Context, offerId: string, typeKey: string): Promise<Place> {
  const [offer] = await ctx.db.query<{ applicationId: string }>(sql`
    select application_id from hiring.shared_offer offer
    where id = ${isUuid(offerId) ? offerId : null}
      and ${mayReadOfferFiles(ctx, sql`offer.application_id`)}`);
  if (!offer) refuse('not_found', 'No such offer was found.', 'offerId');

  const { id, candidateId } = await applications.require(ctx, offer.applicationId, 'offerId');
  if (typeKey === 'cv') refuse('field_invalid', 'A CV belongs on the application.', 'typeKey');
  return { candidateId, applicationId: id, offerId, typeKey };
}

async function placeAfter(ctx: Context, id: string): Promise<Place> {
  const old = await lockFiled(ctx, id, 'replacesDocumentId');
  const [latest] = await versionsIn(ctx, seriesOf(old));
  if (latest?.id !== old.id) {
    refuse('document_already_replaced', 'This has a newer version already.', 'replacesDocumentId');
  }

  // Removed versions keep their numbers.
  const removed = await ctx.db.find(Document, { firstVersionId: seriesOf(old) });
  const revisionNo = Math.max(old.revisionNo, ...removed.map((one) => one.revisionNo)) + 1;

  const { candidateId, applicationId, offerId, typeKey, label } = old;
  const version = { firstVersionId: seriesOf(old), replacesDocumentId: old.id, revisionNo };
  return { candidateId, applicationId, offerId, typeKey, label, ...version };
}
