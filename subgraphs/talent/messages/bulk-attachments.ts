import {
  claimFile,
  type Context,
  forbidden,
  LIMITS,
  refuse,
  requireUploads,
  scanFile,
  type StoredFile,
  userIdOf,
} from '../../kit/index.ts';
import { candidates } from '../candidates/entities.ts';
import { Document } from '../documents/entities.ts';
import type { MessageSendBulkInput } from '../generated.ts';
import {
  asAttachments,
  refuseIfTooMany,
  refuseUnlessOpen,
  requireSendable,
} from './attachments.ts';
import type { Attachment } from './entities.ts';

/**
 * Checks a bulk send's files, and gives the function that attaches them for one candidate. A mail
 * only ever carries its own candidate's documents, so a file for everyone is filed on each.
 */
export async function bulkAttachments(
  ctx: Context,
  candidateIds: string[],
  { documentIds = [], uploadIds = [] }: MessageSendBulkInput,
): Promise<(candidateId: string) => Promise<Attachment[]>> {
  if (documentIds.length > LIMITS.bulkMessages * LIMITS.messageAttachments) {
    refuse(
      'out_of_range',
      `Attach at most ${LIMITS.messageAttachments} files each.`,
      'documentIds',
    );
  }
  refuseIfTooMany(uploadIds.length, 'uploadIds');

  const own = await requireSendable(ctx, candidateIds, documentIds);
  const common = await requireUploads(ctx, [...new Set(uploadIds)], () => 'uploadIds');
  for (const file of common) refuseUnlessOpen(await scanFile(ctx, file), 'uploadIds');

  return async (candidateId) => {
    const files = own.filter((file) => file.candidateId === candidateId);
    for (const file of common) {
      files.push({ ...file, candidateId, documentId: await fileOn(ctx, candidateId, file) });
    }
    return asAttachments(files, common[0] ? 'uploadIds' : 'documentIds');
  };
}

async function fileOn(ctx: Context, candidateId: string, file: StoredFile): Promise<string> {
  if (!(await candidates.allows(ctx, 'document.upload', candidateId))) {
    throw forbidden('You may not add documents to all of these candidates.');
  }

  const filed = { candidateId, fileId: file.id, typeKey: 'other' };
  const [earlier] = await ctx.db.find(Document, { ...filed, deletedAt: null });
  if (earlier) return earlier.id;

  await claimFile(ctx, file.id);
  const origin = { isCandidateVisible: true, uploadedById: userIdOf(ctx) };
  return (await ctx.db.insert(Document, { ...filed, ...origin })).id;
}
