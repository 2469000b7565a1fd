import { z } from 'zod';
import {
  command,
  type Context,
  optionalText,
  refuse,
  sharedApplications,
  sql,
  userIdOf,
  validate,
} from '../../kit/index.ts';
import type { AssessmentAssignInput } from '../generated.ts';
import { unknownZone, zoneOf } from '../time-zones.ts';
import { mailAbout } from './candidate/mail.ts';
import { deadline, timesFor } from './deadline.ts';
import { Assessment } from './entities.ts';
import { refuseIfApplicationEnded } from './lifecycle.ts';
import { providers } from './providers/entities.ts';
import {
  type AssessmentTemplateVersionRow,
  templates,
  templateVersions,
} from './templates/entities.ts';

const assignment = z.object({ dueAt: deadline, note: optionalText() });

export const assignAssessment = command(async (ctx, input: AssessmentAssignInput) => {
  const { applicationId, timeZone } = input;
  const { jobId } = await sharedApplications.require(ctx, applicationId, 'applicationId');
  const version = await templateVersions.require(ctx, input.templateVersionId, 'templateVersionId');
  await refuseIfApplicationEnded(ctx, applicationId);
  await refuseUnlessAssignable(ctx, version, applicationId);

  const fields = validate(
    assignment,
    input,
    timeZone != null && (await unknownZone(ctx, timeZone)),
  );

  const { templateId } = version;
  const earlier = await ctx.db.find(Assessment, { applicationId, templateId });
  const assessment = await ctx.db.insert(Assessment, {
    ...timesFor(fields.dueAt, version.graceMinutes),
    applicationId,
    jobId,
    templateId,
    templateVersionId: version.id,
    attemptNo: earlier.length + 1,
    timeZone: timeZone ?? (await zoneOf(ctx)),
    proctoringRequired: input.proctoringRequired ?? false,
    note: fields.note,
    answers: {},
    assignedById: userIdOf(ctx),
  });

  const asyncJobId = input.notifyCandidate ? await mailAbout(ctx, assessment, 'invite') : null;
  return { assessmentId: assessment.id, asyncJobId };
});

async function refuseUnlessAssignable(
  ctx: Context,
  { templateId, providerId, stageKeys }: AssessmentTemplateVersionRow,
  applicationId: string,
): Promise<void> {
  const path = 'templateVersionId';
  if (!(await templates.load(ctx, templateId))?.isActive) {
    refuse('assessment_template_retired', 'This test has been retired.', path);
  }
  if (providerId && !(await providers.load(ctx, providerId))?.isEnabled) {
    refuse('provider_disabled', 'The provider of this test is switched off.', path);
  }

  const stages = await ctx.db.query<{ label: string; isPresent: boolean }>(sql`
    select label, key = (select stage_key from talent.shared_application where id = ${applicationId}) as is_present
    from talent.shared_stage where key = any(${stageKeys}) order by label`);
  if (stageKeys.length > 0 && !stages.some(({ isPresent }) => isPresent)) {
    const labels = stages.map(({ label }) => label).join(' or ');
    refuse(
      'assessment_not_permitted_in_stage',
      `Move the application to ${labels} to give this test.`,
      path,
    );
  }
}
