import {
  ApiError,
  auditWithPurpose,
  type Context,
  forbidden,
  isOpen,
  isUuid,
  scanRefusal,
  type StoredFile,
} from '../../kit/index.ts';
import { documents } from './entities.ts';
import { fileOf } from './queries.ts';

/** The one check before a file's content is given out. It audits a denial; `record` audits the opening. */
export async function admitToDocument(
  ctx: Context,
  documentId: string,
  action: string,
  purpose: string | undefined,
): Promise<{ file: StoredFile; record: () => Promise<void> }> {
  const document = await documents.load(ctx, documentId);
  const row = document ?? { id: isUuid(documentId) ? documentId : null };
  const entry = { action, type: 'Document', row };

  async function deny(error: ApiError): Promise<never> {
    await auditWithPurpose(ctx, { ...entry, denialReason: error.code }, purpose);
    throw error;
  }

  if (!document) return deny(new ApiError('not_found', 'not_found', 'No such document was found.'));
  if (!(await documents.allows(ctx, 'document.download', document.id))) return deny(forbidden());

  const file = await fileOf(ctx, document);
  if (!isOpen(file.scanStatus)) return deny(scanRefusal(file.scanStatus));
  if (document.quarantinedAt) {
    return deny(
      new ApiError('permission_error', 'quarantined', 'A quarantined file is never opened.'),
    );
  }

  return { file, record: () => auditWithPurpose(ctx, entry, purpose) };
}
