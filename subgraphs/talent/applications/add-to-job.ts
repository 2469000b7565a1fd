import { z } from 'zod';
import {
  command,
  type Context,
  forbidden,
  isUuid,
  LIMITS,
  money,
  optionalText,
  type Permission,
  refuse,
  sharedJobs,
  sql,
  unknownReference,
  type UserError,
  validate,
} from '../../kit/index.ts';
import { type CandidateRow, candidates } from '../candidates/entities.ts';
import type { ApplicationCreateInput } from '../generated.ts';
import { backdate, misdated, takeEffectAt } from './backdate.ts';
import { createApplication } from './create-application.ts';

const fields = z.object({
  sourceKey: z.string(),
  sourceNote: optionalText(),
  coverLetter: optionalText(LIMITS.coverLetterCharacters),
  expectedSalary: money.nullish(),
  coolingOffOverrideReason: optionalText(),
});

export const addToJob = command(async (ctx, input: ApplicationCreateInput) => {
  const { appliedAt, publicationId } = input;
  const job = await sharedJobs.require(ctx, input.jobId, 'jobId');
  // The permission must hold on the candidate too: a new application shows them to the job's team,
  // so an interviewer could otherwise unlock a profile by adding it to a job of their own.
  const candidate = await candidates.require(ctx, input.candidateId, 'candidateId');
  const may = (permission: Permission) => sharedJobs.allows(ctx, permission, job.id);

  const values = validate(
    fields,
    input,
    await unknownReference(ctx, 'source_channel', input.sourceKey, 'sourceKey'),
    misdated(appliedAt, 'appliedAt'),
    await unknownPosting(ctx, job.id, publicationId),
  );
  if (values.coolingOffOverrideReason && !(await may('application.override_cooling_off'))) {
    throw forbidden('You may not let a candidate apply again early.');
  }

  if (appliedAt) await takeEffectAt(ctx, appliedAt);
  const { application, asyncJobId } = await createApplication(ctx, {
    ...values,
    candidateId: candidate.id,
    jobId: job.id,
    intakeId: await arrivalOf(ctx, candidate, input.intakeId),
    publicationId,
    chosenCvId: input.intakeId == null ? await newestCvOf(ctx, candidate.id) : null,
    appliedAt,
    evenIfNotOpen: await may('application.create_on_closed'),
  });
  await backdate(ctx, application, appliedAt);

  return { applicationId: application.id, asyncJobId };
});

async function arrivalOf(
  { db }: Context,
  candidate: CandidateRow,
  intakeId: string | null | undefined,
): Promise<string> {
  const resolved = await db.query<{ intakeId: string }>(sql`
    select intake_id from talent.intake_resolution where candidate_id = ${candidate.id} order by id desc`);
  const own = [...resolved.map((row) => row.intakeId), candidate.createdFromIntakeId];

  return (
    own.find((id) => intakeId == null || id === intakeId) ??
    refuse('not_found', 'This candidate has no such arrival.', 'intakeId')
  );
}

async function newestCvOf({ db }: Context, candidateId: string): Promise<string | undefined> {
  const [newest] = await db.query<{ id: string }>(sql`
    select coalesce(first_version_id, id) as id from talent.candidate_cv cv
    join talent.document on document.id = cv.document_id where cv.candidate_id = ${candidateId}`);
  return newest?.id;
}

async function unknownPosting(
  { db }: Context,
  jobId: string,
  id: string | null | undefined,
): Promise<UserError | null> {
  if (id == null) return null;

  const found = await db.query(sql`
    select from hiring.shared_publication where job_id = ${jobId} and id = ${isUuid(id) ? id : null}`);
  if (found.length > 0) return null;
  return { path: 'publicationId', code: 'not_found', message: 'This job has no such posting.' };
}
