import { applicationCreated } from '../../kit/contracts/application-events.ts';
import { audit, type Context, emit, groupLoader, refuse, sql, userIdOf } from '../../kit/index.ts';
import { entryStageKey, holdPipelines, pipelineOf } from '../pipeline/queries.ts';
import { eligibleFrom } from './cooling-off.ts';
import { Application, type ApplicationRow } from './entities.ts';

interface NewApplication {
  candidateId: string;
  jobId: string;
  /** The version that the applicant read, where the form recorded it. Never a client's choice. */
  jobVersionId?: string;
  intakeId: string;
  publicationId?: string | null;
  chosenCvId?: string | null;
  sourceKey: string;
  sourceNote?: string | null;
  coverLetter?: string | null;
  expectedSalary?: { amount: string; currencyCode: string } | null;
  // Each of the rest takes a permission of its own, which the caller has checked.
  stageKey?: string;
  appliedAt?: Date | null;
  coolingOffOverrideReason?: string | null;
  evenIfNotOpen?: boolean;
}

/**
 * Checks no permission: the caller has. It refuses before it writes anything, with `job_not_open`,
 * `active_application_exists` or `cooling_off_active`. `asyncJobId` is the first scoring.
 */
export async function createApplication(
  ctx: Context,
  input: NewApplication,
): Promise<{ application: ApplicationRow; asyncJobId: string | undefined }> {
  const { candidateId, jobId, expectedSalary, coolingOffOverrideReason } = input;
  await holdPipelines(ctx);
  const versionAtTheTime = await versionToPin(ctx, input);

  // Two applications by one candidate take turns, so the second is refused in plain words.
  await ctx.db.query(sql`select from talent.candidate where id = ${candidateId} for no key update`);
  const earlier = await ctx.db.find(Application, { candidateId, jobId }, { terminalAt: 'desc' });
  const live = earlier.find(({ isActive, deletedAt }) => isActive && !deletedAt);
  if (live) {
    refuse(ALREADY_APPLIED.code, `${ALREADY_APPLIED.message} It is ${live.referenceCode}.`);
  }

  // A removed application still counts: removing it must not be a way round the wait.
  const lastEnded = earlier.find(
    (one) => one.terminalAt && one.statusKey !== 'superseded_by_merge',
  );
  const eligible = lastEnded && (await eligibleFrom(ctx, lastEnded));
  const isEarly = !!eligible && eligible > (input.appliedAt ?? new Date());
  if (isEarly && !coolingOffOverrideReason) {
    const day = eligible.toISOString().slice(0, 10);
    refuse('cooling_off_active', `This candidate may apply to this job again from ${day}.`);
  }

  const application = await ctx.db.insert(Application, {
    candidateId,
    jobId,
    jobVersionId: input.jobVersionId ?? versionAtTheTime,
    declinesScoring: await declinedLastTime(ctx, candidateId),
    intakeId: input.intakeId,
    publicationId: input.publicationId,
    chosenCvId: input.chosenCvId,
    sourceKey: input.sourceKey,
    sourceNote: input.sourceNote,
    coverLetter: input.coverLetter,
    expectedSalaryAmount: expectedSalary?.amount,
    expectedSalaryCurrencyCode: expectedSalary?.currencyCode,
    appliedAt: input.appliedAt ?? undefined,
    attemptNo: earlier.length + 1,
    stageKey: input.stageKey ?? entryStageKey(await pipelineOf(ctx, jobId)),
    ...(isEarly && { coolingOffOverrideReason, coolingOffOverrideById: userIdOf(ctx) }),
  });
  if (isEarly) {
    const action = 'application.cooling_off_overridden';
    await audit(ctx, { action, type: 'Application', row: application });
  }

  const queued = await emit(ctx, applicationCreated, { applicationId: application.id });
  return { application, asyncJobId: queued.score_application };
}

export const ALREADY_APPLIED = {
  path: null,
  code: 'active_application_exists',
  message: 'This candidate already has an active application to this job.',
};

/** A choice not to be scored follows the person to the next job, until they say otherwise. */
async function declinedLastTime({ db }: Context, candidateId: string): Promise<boolean> {
  const [last] = await db.find(Application, { candidateId }, { createdAt: 'desc' });
  return last?.declinesScoring ?? false;
}

async function versionToPin(
  ctx: Context,
  { jobId, appliedAt, evenIfNotOpen = false }: NewApplication,
): Promise<string> {
  const [job] = await ctx.db.query<{ id: string | null }>(
    sql`select hiring.hold_open_job(${jobId}) as id`,
  );
  if (!job?.id && !evenIfNotOpen) refuse('job_not_open', 'This job is not open.', 'jobId');
  return job?.id && !appliedAt ? job.id : versionAt(ctx, jobId, appliedAt);
}

const versionsOf = groupLoader(
  ({ db }, ids) =>
    db.query<{ jobId: string; jobVersionId: string; validFrom: Date }>(sql`
      select * from hiring.shared_job_version_history where job_id = any(${ids}) order by valid_from`),
  ({ jobId }) => jobId,
);

/** The version that was current when the candidate applied, or the first if there was none yet. */
export async function versionAt(
  ctx: Context,
  jobId: string,
  appliedAt: Date | null | undefined,
): Promise<string> {
  const versions = await versionsOf(ctx, jobId);
  const version = versions.findLast(({ validFrom }) => !appliedAt || validFrom <= appliedAt);
  return (version ?? versions[0])?.jobVersionId ?? refuse('not_found', 'No such job was found.');
}
