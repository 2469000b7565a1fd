import { z } from 'zod';
import {
  because,
  command,
  type Context,
  optionalText,
  refuse,
  sharedApplications,
  validate,
} from '../../kit/index.ts';
import type { ApplicationAssignInput, JobAssignInput } from '../generated.ts';
import { jobs } from '../jobs/entities.ts';
import { newAssigneeProblem, refuseFarBackdating, refuseSelfWidening } from './eligibility.ts';
import type { Subject } from './entities.ts';
import { announceAssignment, lockTeam, startAssignment } from './intervals.ts';
import { KEEP_A_PRIMARY_RECRUITER, refuseSecondPrimary } from './primary-recruiter.ts';

const fields = z.object({ reason: optionalText(500) });

export const assignToJob = command(async (ctx, input: JobAssignInput) => {
  const job = await jobs.require(ctx, input.jobId, 'jobId');
  return { assignmentId: await assign(ctx, { jobId: job.id, applicationId: null }, input) };
});

export const assignToApplication = command(async (ctx, input: ApplicationAssignInput) => {
  const { id, jobId } = await sharedApplications.require(ctx, input.applicationId, 'applicationId');
  return { assignmentId: await assign(ctx, { jobId, applicationId: id }, input) };
});

async function assign(
  ctx: Context,
  subject: Subject,
  input: Omit<JobAssignInput, 'jobId'>,
): Promise<string> {
  const now = await lockTeam(ctx, subject.jobId);
  const { userId, roleKey, validTo } = input;
  const validFrom = input.validFrom ?? now;

  const { reason } = validate(
    fields,
    input,
    await newAssigneeProblem(ctx, input),
    validTo != null &&
      validTo <= validFrom && {
        path: 'validTo',
        code: 'end_before_start',
        message: 'The end must come after the start.',
      },
  );
  const assignment = { ...subject, userId, roleKey, validFrom, validTo, reason };

  await refuseFarBackdating(ctx, subject.jobId, validFrom);
  await refuseSelfWidening(ctx, assignment);
  if (roleKey === 'primary_recruiter') {
    await refuseSecondPrimary(ctx, assignment);

    // A term that runs out by itself would leave the job with nobody, and nobody would be told.
    if (!subject.applicationId && (validFrom > now || (validTo && validTo > now))) {
      const message = 'A job’s primary recruiter starts now and stays until it is transferred.';
      refuse(KEEP_A_PRIMARY_RECRUITER.code, message, validTo ? 'validTo' : 'validFrom');
    }
  }

  await because(ctx, reason);
  const assignmentId = await startAssignment(ctx, assignment);
  await announceAssignment(ctx, assignmentId, assignment);
  return assignmentId;
}
