import { audit, command, emit, refuse } from '../../kit/index.ts';
import type { DocumentReparseInput } from '../generated.ts';
import { lockFiled } from './lock-filed.ts';
import { documentQueued } from './parse-document.ts';

export const reparseDocument = command(async (ctx, input: DocumentReparseInput) => {
  const row = await lockFiled(ctx, input.documentId, 'documentId');
  const documentId = row.id;
  if (row.typeKey !== 'cv') refuse('no_cv', 'Only a CV can be parsed.');

  await audit(ctx, { action: 'document.reparse_requested', type: 'Document', row });
  const queued = await emit(ctx, documentQueued, { documentId, candidateId: row.candidateId });
  return { documentId, asyncJobId: queued.document_parse };
});
