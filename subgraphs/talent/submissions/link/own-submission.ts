import { openLink, ownFileLink, type OwnSubmission } from '../../../kit/contracts/submissions.ts';
import {
  ApiError,
  audit,
  type Context,
  downloadLink,
  File,
  implement,
  isOpen,
  LIMITS,
  scanRefusal,
  sql,
} from '../../../kit/index.ts';
import { type Linked, requireLink } from './links.ts';

interface OwnFile {
  id: string;
  fileId: string;
  filename: string;
  sha256: string;
  isRemoved: boolean;
}

/** The CV, and then what was added. Of a colleague's files, only those marked for the candidate. */
export function filesOf({ db }: Context, submissionId: string): Promise<OwnFile[]> {
  return db.query(sql`
    select document.id, file_id, filename, sha256,
      deleted_at is not null or quarantined_at is not null as is_removed
    from talent.document join platform.file on file.id = file_id
    where intake_id = ${submissionId} and (document.uploaded_by_id is null or is_candidate_visible)
    order by document.id`);
}

export async function viewOf(ctx: Context, submission: Linked): Promise<OwnSubmission> {
  const { id, name, email, jobTitle, confirmedAt } = submission;
  const files = await filesOf(ctx, id);

  return {
    name,
    email,
    jobTitle,
    confirmedAt: confirmedAt?.toISOString() ?? null,
    files: files.filter(({ isRemoved }) => !isRemoved),
    takesFiles: !!confirmedAt && files.length <= LIMITS.furtherFiles,
  };
}

/** Changes nothing, since mail scanners open links. */
export const showOwnSubmission = implement(openLink, async (ctx, { token }) =>
  viewOf(ctx, await requireLink(ctx, token)),
);

export const linkToOwnFile = implement(ownFileLink, async (ctx, { token, documentId }) => {
  const submission = await requireLink(ctx, token);
  const files = await filesOf(ctx, submission.id);

  const file = files.find(({ id, isRemoved }) => id === documentId && !isRemoved);
  if (!file) throw new ApiError('not_found', 'not_found', 'No such file was found.');

  const [stored] = await ctx.db.find(File, { id: file.fileId });
  if (stored && !isOpen(stored.scanStatus)) throw scanRefusal(stored.scanStatus);

  const row = { id: file.id, intakeId: submission.id };
  await audit(ctx, { action: 'document.downloaded', type: 'Document', row });
  return downloadLink(ctx, file.fileId);
});
