import { type Context, type Page, rowLoader, sql } from '../../kit/index.ts';
import type { QueryAssessmentsArgs } from '../generated.ts';
import { type AssessmentRow, assessments } from './entities.ts';

export function listAssessments(
  ctx: Context,
  args: QueryAssessmentsArgs,
): Promise<Page<AssessmentRow>> {
  const { applicationId, jobId, templateId, status, dueFrom, dueTo } = args.filter ?? {};

  return assessments.page(ctx, args, {
    where: [
      applicationId && sql`assessment.application_id = ${applicationId}`,
      jobId && sql`assessment.job_id = ${jobId}`,
      templateId && sql`assessment.template_id = ${templateId}`,
      status && sql`assessment.status = any(${status})`,
      dueFrom && sql`assessment.due_at >= ${dueFrom}`,
      dueTo && sql`assessment.due_at <= ${dueTo}`,
    ],
    sort: { by: [sql`assessment.created_at`], descending: true },
  });
}

export const assessmentsOf = assessments.listBy('applicationId', sql`created_at desc`);

const latestMails = rowLoader<{ id: string; status: string }>(
  ({ db }, ids) =>
    db.query(sql`
      select distinct on (assessment.id) assessment.id, message.status
      from hiring.assessment join talent.shared_message message using (application_id)
      where assessment.id = any(${ids}) and subject_id = assessment.id::text
      order by assessment.id, message.created_at desc`),
  (row) => row.id,
);

export async function mailStatusOf(
  ctx: Context,
  { id, inviteSentAt }: AssessmentRow,
): Promise<string | null> {
  return inviteSentAt && ((await latestMails(ctx, id))?.status ?? 'QUEUED');
}
