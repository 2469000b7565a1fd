import { documentLink } from '../../kit/contracts/files.ts';
import { downloadLink, implement } from '../../kit/index.ts';
import { admitToDocument } from './open-document.ts';

export const issueLink = implement(documentLink, async (ctx, { documentId, purpose }) => {
  const { file, record } = await admitToDocument(ctx, documentId, 'document.downloaded', purpose);
  await record();
  return downloadLink(ctx, file.id);
});
