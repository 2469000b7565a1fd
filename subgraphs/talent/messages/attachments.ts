import {
  type Context,
  fileStore,
  isOpen,
  LIMITS,
  refuse,
  scanRefusal,
  type StoredFile,
} from '../../kit/index.ts';
import type { Mail } from '../../kit/mail/compose.ts';
import { documents } from '../documents/entities.ts';
import { fileOf, isReadable } from '../documents/queries.ts';
import type { Attachment } from './entities.ts';

export async function requireAttachments(
  ctx: Context,
  candidateId: string,
  documentIds: string[],
): Promise<Attachment[]> {
  refuseIfTooMany(documentIds.length, 'documentIds');
  return asAttachments(await requireSendable(ctx, [candidateId], documentIds), 'documentIds');
}

type Sendable = StoredFile & { documentId: string; candidateId: string };

/** Sending a file is a way of taking it out, so it takes the permission to download it. */
export function requireSendable(
  ctx: Context,
  candidateIds: string[],
  documentIds: string[],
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

      const file = await fileOf(ctx, document);
      refuseUnlessOpen(file.scanStatus, path);
      return { ...file, documentId, candidateId: document.candidateId };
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
