import { defineEntity } from '@mikro-orm/postgresql';
import { column, created, type Row, rowLoader, sql } from '../../kit/index.ts';
import type { ConfirmationMailStatus, ScreeningAnswer } from '../generated.ts';

/** Its id is its intake's. */
export const Submission = defineEntity({
  name: 'Submission',
  tableName: 'talent.submission',
  properties: {
    ...created,
    jobId: column.uuid(),
    publicationId: column.uuid(),
    jobVersionId: column.uuid(),
    addressKey: column.text(),
    answers: column.json<ScreeningAnswer[]>(),
    privacyNoticeId: column.uuid(),
    declinesScoring: column.boolean(),
    confirmedAt: column.datetime().nullable(),
    linkId: column.uuid(),
    linkExpiresAt: column.datetime(),
    mailStatus: column.text().$type<ConfirmationMailStatus>(),
    mailProblem: column.text().nullable(),
    mailFailures: column.integer().default(0),
  },
});
export type SubmissionRow = Row<typeof Submission>;

// Reached only through an intake or an application that the caller may see, so it needs no scope.
export const submissionOf = rowLoader(
  ({ db }, ids) => db.find(Submission, { id: { $in: ids } }),
  ({ id }) => id,
);

export const latestSubmissionOn = rowLoader(
  ({ db }, applicationIds) =>
    db.query<SubmissionRow & { applicationId: string }>(sql`
      select submission.*, application_id from talent.submission
      join talent.intake_resolution on intake_id = submission.id
      where application_id = any(${applicationIds}) order by submission.created_at desc`),
  ({ applicationId }) => applicationId,
);
