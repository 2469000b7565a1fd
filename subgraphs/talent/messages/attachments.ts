import {
  type Context,
  fileStore,
  isOpen,
  LIMITS,
  type Permission,
  refuse,
  scanRefusal,
  type StoredFile,
} from '../../kit/index.ts';
import type { Mail } from '../../kit/mail/compose.ts';
import { documents } from '../documents/entities.ts';
import { fileOf, isReadable } from '../documents/queries.ts';
import type { Attachment } from './entities.ts';
import type { Addressee } from './recipients.ts';

/** A mail with an offer's document is as closed as the offer, and so is the signed copy that comes back. */
export async function requireAttachments(
  ctx: Context,
  { candidate, application }: Addressee,
  documentIds: string[],
): Promise<{ attachments: Attachment[]; needsKey: Permission | null }> {
  refuseIfTooMany(documentIds.length, 'documentIds');
  const files = await requireSendable(ctx, [candidate.id], documentIds, application?.id);

  return {
    attachments: asAttachments(files, 'documentIds'),
    needsKey: files.some(({ offerId }) => offerId) ? 'offer.read_pay' : null,
  };
}

type Sendable = StoredFile & { documentId: string; candidateId: string; offerId?: string | null };

/** Sending a file is a way of taking it out, so it takes the permission to download it. */
export function requireSendable(
  ctx: Context,
  candidateIds: string[],
  documentIds: string[],
  applicationId?: string,
): Promise<Sendable[]> {
  return Promise.all(
    [...new Set(documentIds)].map(async (documentId) => {
      const path = `documentIds[${documentIds.indexOf(documentId)}]`;
      const document = await documents.load(ctx, documentId);
      if (
        !document?.candidateId ||
        !candidateIds.includes(document.candidateId) ||
        !(await documents.allows(ctx, 'document.download', documentId))
      ) {
        refuse('not_found', 'The candidate has no such document.', path);
      }
      if (document.quarantinedAt) refuse('quarantined', 'A quarantined file is never sent.', path);
      if (document.offerId && document.applicationId !== applicationId) {
        const message =
          'An offer’s document can be sent only from its own application, and not in bulk.';
        refuse('offer_document_out_of_place', message, path);
      }

      const file = await fileOf(ctx, document);
      refuseUnlessOpen(file.scanStatus, path);
      return { ...file, documentId, candidateId: document.candidateId, offerId: document.offerId };
    }),
  );
}

export function refuseUnlessOpen(status: StoredFile['scanStatus'], path: string): void {
  if (isOpen(status)) return;

  const { code, message } = scanRefusal(status);
  refuse(code, message, path);
}

export function refuseIfTooMany(count: number, path: string): void {
  if (count > LIMITS.messageAttachments) {
    refuse('out_of_range', `Attach at most ${LIMITS.messageAttachments} files.`, path);
  }
}

/** All the files of one message. */
export function asAttachments(files: Sendable[], path: string): Attachment[] {
  refuseIfTooMany(files.length, path);

  if (files.reduce((sum, { byteSize }) => sum + byteSize, 0) > LIMITS.messageAttachmentBytes) {
    const message = `Attachments may weigh ${LIMITS.messageAttachmentBytes / 2 ** 20} MB together.`;
    refuse('out_of_range', message, path);
  }
  return files.map(({ filename, documentId }) => ({ filename, documentId }));
}

/** Null if one of them has been removed or quarantined since the message was written. */
export async function readAttachments(
  ctx: Context,
  attachments: Attachment[],
): Promise<Mail['attachments'] | null> {
  const read = [];
  for (const { filename, documentId } of attachments) {
    const document = await documents.load(ctx, documentId ?? '');
    if (!document || !(await isReadable(ctx, document))) return null;

    const { id, mimeType } = await fileOf(ctx, document);
    read.push({ filename, contentType: mimeType, content: await fileStore(ctx.config).get(id) });
  }
  return read;
}
