import { defineEntity } from '@mikro-orm/postgresql';
import {
  allOf,
  anyOf,
  applicationInScope,
  column,
  type Context,
  type Permission,
  resource,
  type Row,
  type Sql,
  sql,
  versioned,
} from '../../kit/index.ts';
import type { AssessmentStatus } from '../generated.ts';

export const Assessment = defineEntity({
  name: 'Assessment',
  tableName: 'hiring.assessment',
  properties: {
    ...versioned,
    applicationId: column.uuid(),
    jobId: column.uuid(),
    templateId: column.uuid(),
    templateVersionId: column.uuid(),
    status: column.text().$type<AssessmentStatus>().default('ASSIGNED'),
    attemptNo: column.integer(),
    extensionCount: column.integer().default(0),
    dueAt: column.datetime(),
    closesAt: column.datetime(),
    remindAt: column.datetime().nullable(),
    timeZone: column.text(),
    proctoringRequired: column.boolean(),
    note: column.text().nullable(),
    answers: column.json<Partial<Record<number, string>>>(),
    assignedById: column.uuid(),
    inviteSentAt: column.datetime().nullable(),
    startedAt: column.datetime().nullable(),
    submittedAt: column.datetime().nullable(),
    cancelReason: column.text().nullable(),
  },
});
export type AssessmentRow = Row<typeof Assessment>;

function assessmentInScope(ctx: Context, permission: Permission): Sql {
  const application = { id: sql`assessment.application_id`, jobId: sql`assessment.job_id` };
  return applicationInScope(ctx, permission, application);
}

/** Whoever neither runs assessments nor reads results must be interviewing the applicant. */
function isReadable(ctx: Context): Sql {
  return allOf(
    assessmentInScope(ctx, 'assessment.read'),
    sql`exists (select from talent.shared_application where id = assessment.application_id)`,
    anyOf(
      assessmentInScope(ctx, 'assessment.read_results'),
      assessmentInScope(ctx, 'assessment.assign'),
      assessmentInScope(ctx, 'assessment.record'),
      sql`assessment.application_id in (
        select seat.application_id from hiring.interview_participant seat
        join hiring.interview on interview.id = seat.interview_id
        where user_id = ${ctx.actor.userId} and removed_at is null and interview.status <> 'CANCELLED')`,
    ),
  );
}

export const assessments = resource({
  entity: Assessment,
  readBy: isReadable,
  scope: assessmentInScope,
});
