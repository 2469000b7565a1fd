import { z } from 'zod';
import { applicationStatusChanged } from '../../kit/contracts/application-events.ts';
import {
  command,
  type Context,
  type Routine,
  sql,
  transaction,
  validate,
  worker,
} from '../../kit/index.ts';
import type { AssessmentCancelInput } from '../generated.ts';
import { mailAbout } from './candidate/mail.ts';
import { type AssessmentRow, assessments } from './entities.ts';
import { endAssessment, refuseUnlessNext, tellTeam } from './lifecycle.ts';

export const cancelAssessment = command(async (ctx, input: AssessmentCancelInput) => {
  const assessment = await assessments.lock(
    ctx,
    input.assessmentId,
    'assessmentId',
    input.expectedVersion,
  );
  refuseUnlessNext(assessment, 'CANCELLED');
  const { reason } = validate(z.object({ reason: z.string().trim().min(1).max(2000) }), input);

  await endAssessment(ctx, assessment, { status: 'CANCELLED', cancelReason: reason });

  const isTold = input.notifyCandidate && assessment.inviteSentAt && !assessment.submittedAt;
  const asyncJobId = isTold ? await mailAbout(ctx, assessment, 'cancellation') : null;
  return { assessmentId: assessment.id, asyncJobId };
});

/** It mails nothing: a rejection never writes to the candidate by itself. */
export const cancelWithApplication = worker({
  kind: 'cancel_assessments_of_ended_application',
  on: applicationStatusChanged,

  async run(ctx, { applicationId }) {
    const open = await ctx.db.query<AssessmentRow>(sql`
      select * from hiring.assessment
      where application_id = ${applicationId}
        and status in ('ASSIGNED', 'INVITED', 'IN_PROGRESS', 'SUBMITTED')
        and exists (select from talent.shared_application where id = application_id and not is_active)
      order by id for no key update`);

    const cancelReason = 'The application ended.';
    for (const assessment of open) {
      await endAssessment(ctx, assessment, { status: 'CANCELLED', cancelReason });
    }
  },
});

/** An answer is refused from the deadline on, whether or not this has run. */
export const watchDeadlines: Routine = {
  name: 'watch_assessment_deadlines',
  everySeconds: 10,

  run: (outside) =>
    transaction(outside, async (ctx) => {
      const due = await ctx.db.query<AssessmentRow & { isOver: boolean }>(sql`
        select *, closes_at <= now() as is_over from hiring.assessment
        where status in ('ASSIGNED', 'INVITED', 'IN_PROGRESS')
          and (closes_at <= now() or (remind_at <= now() and invite_sent_at is not null))
        for no key update skip locked`);

      for (const assessment of due) await (assessment.isOver ? expire : remind)(ctx, assessment);
    }),
};

async function expire(ctx: Context, assessment: AssessmentRow): Promise<void> {
  await endAssessment(ctx, assessment, { status: 'EXPIRED' });
  await tellTeam(ctx, assessment, 'assessment_expired');
}

async function remind(ctx: Context, assessment: AssessmentRow): Promise<void> {
  await ctx.db.query(
    sql`update hiring.assessment set remind_at = null where id = ${assessment.id}`,
  );
  await mailAbout(ctx, assessment, 'reminder');
}
