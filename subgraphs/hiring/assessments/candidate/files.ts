import {
  addAssessmentFile,
  admitAssessmentFile,
  assessmentFileLink,
} from '../../../kit/contracts/assessments.ts';
import { Refusal } from '../../../kit/errors.ts';
import {
  admitToken,
  ApiError,
  audit,
  claimFile,
  type Context,
  downloadLink,
  implement,
  invalid,
  isOpen,
  isUuid,
  LIMITS,
  refuse,
  scanFile,
  scanRefusal,
  sql,
  type StoredFile,
  transaction,
} from '../../../kit/index.ts';
import type { PublicAssessmentRemoveFileInput } from '../../generated.ts';
import { type AssessmentRow, assessments } from '../entities.ts';
import { refuseInStatus } from '../lifecycle.ts';
import { filesOf } from '../results/queries.ts';
import { pinnedVersion } from '../templates/entities.ts';
import { byLink, openByLink } from './take-assessment.ts';

/** Runs work on the assessment of a link, if its section has room for another file. */
async function withRoom<Result>(
  stranger: Context,
  { token, position }: { token: string; position: number },
  work: (ctx: Context, assessment: AssessmentRow) => Promise<Result>,
): Promise<Result> {
  return transaction(stranger, async (ctx) => {
    const assessment = await openByLink(ctx, token);
    if (assessment.status !== 'IN_PROGRESS') refuseInStatus(assessment.status);

    const { sections } = await pinnedVersion(ctx, assessment);
    if (sections[position]?.kind !== 'FILE')
      refuse('field_invalid', 'This question takes no file.');

    const held = (await filesOf(ctx, assessment.id)).filter((file) => file.position === position);
    if (held.length >= LIMITS.assessmentFiles) {
      refuse('too_many_files', `A question takes at most ${LIMITS.assessmentFiles} files.`);
    }
    return work(ctx, assessment);
  }).catch((error: unknown) => {
    const [refused] = error instanceof Refusal ? error.userErrors : [];
    throw refused ? invalid(refused.code, refused.message) : error;
  });
}

export const admitFile = implement(admitAssessmentFile, async (ctx, place) => {
  await admitToken(ctx, place.token);

  const id = await withRoom(ctx, place, async (_, assessment) => assessment.id);
  await ctx.rateLimits.consume('further_files', id);
  return null;
});

export const addFile = implement(addAssessmentFile, (stranger, { fileId, ...place }) =>
  withRoom(stranger, place, async (ctx, { id, applicationId }) => {
    await claimFile(ctx, fileId);
    await ctx.db.query(sql`
      insert into hiring.assessment_file (assessment_id, application_id, position, file_id)
      values (${id}, ${applicationId}, ${place.position}, ${fileId})`);
    return null;
  }),
);

export const removeFile = byLink<PublicAssessmentRemoveFileInput>(
  async (ctx, { id }, { fileId }) => {
    const removed = await ctx.db.query(sql`
    update hiring.assessment_file set removed_at = now()
    where id = ${isUuid(fileId) ? fileId : null} and assessment_id = ${id} and removed_at is null returning id`);
    if (removed.length === 0) refuse('not_found', 'No such file was found.', 'fileId');
  },
);

export const linkToFile = implement(assessmentFileLink, async (ctx, { id }) => {
  const [file] = await ctx.db.query<StoredFile & { assessmentId: string }>(sql`
    select file.*, assessment_id from hiring.assessment_file handed join platform.file on file.id = file_id
    where handed.id = ${isUuid(id) ? id : null} and removed_at is null`);

  const assessment = file && (await assessments.load(ctx, file.assessmentId));
  if (
    !file ||
    !assessment?.submittedAt ||
    !(await assessments.allows(ctx, 'assessment.read_results', assessment.id))
  ) {
    throw new ApiError('not_found', 'not_found', 'No such file was found.');
  }

  const scanStatus = await scanFile(ctx, file);
  if (!isOpen(scanStatus)) throw scanRefusal(scanStatus);

  await audit(ctx, {
    action: 'assessment.file_downloaded',
    type: assessments.type,
    row: assessment,
  });
  return downloadLink(ctx, file.id);
});
