// What a model is given. Nothing here may go beyond the `needs` of its kind.
import type { ParsedCv } from '../../../kit/contracts/cv.ts';
import {
  type Context,
  forbidden,
  LIMITS,
  refuse,
  sharedApplications,
  sharedJobs,
  sql,
} from '../../../kit/index.ts';
import { blackOut } from '../../cv-text/black-out.ts';
import type { AiSuggestionKind } from '../../generated.ts';
import { readInterview, readJob } from './ask-owner.ts';
import { courseOf } from './course.ts';
import { allowsAll, KINDS, type Subject } from './kinds.ts';

const PATH = 'subjectId';

interface Sources extends Subject {
  interviewId?: string;
  records: object;
}

export async function gatherSources(
  ctx: Context,
  kind: AiSuggestionKind,
  subjectId: string,
): Promise<Sources> {
  if (kind === 'JOB_DESCRIPTION') {
    const { id: jobId } = await sharedJobs.require(ctx, subjectId, PATH);
    await requireNeeds(ctx, kind, { jobId });

    const { newestVersionId } = await readJob(ctx, jobId);
    return { jobId, records: { job: await jobAsOf(ctx, newestVersionId) } };
  }
  if (kind !== 'INTERVIEW_QUESTIONS') return aboutApplicant(ctx, kind, subjectId);

  const interview = await readInterview(ctx, subjectId);
  if (!interview) refuse('not_found', 'No such interview was found.', PATH);

  const { records, ...subject } = await aboutApplicant(ctx, kind, interview.application.id);
  const facts = { type: interview.interviewType.label, minutes: interview.durationMinutes };
  return { ...subject, interviewId: subjectId, records: { interview: facts, ...records } };
}

async function requireNeeds(ctx: Context, kind: AiSuggestionKind, subject: Subject): Promise<void> {
  if (!(await allowsAll(ctx, ['ai.draft', ...KINDS[kind].needs], subject))) throw forbidden();
}

interface Applicant {
  name: string;
  stage: string;
  jobTitle: string;
  jobVersionId: string;
  company: string;
  sender: string;
  cv: ParsedCv | null;
  declinesScoring: boolean;
}

async function aboutApplicant(ctx: Context, kind: AiSuggestionKind, id: string): Promise<Sources> {
  const { id: applicationId, jobId, isActive } = await sharedApplications.require(ctx, id, PATH);
  const subject = { applicationId, jobId };
  await requireNeeds(ctx, kind, subject);

  const [applicant] = await ctx.db.query<Applicant>(sql`
    select candidate.display_name as name, stage.label as stage, job.title as job_title,
      job.current_version_id as job_version_id, cv.cv, application.declines_scoring,
      (select company_name from identity.shared_workspace) as company,
      (select display_name from identity.shared_user where id = ${ctx.actor.userId}) as sender
    from talent.shared_application application
    join talent.shared_candidate candidate on candidate.id = application.candidate_id
    join hiring.shared_job job on job.id = application.job_id
    join talent.shared_stage stage on stage.key = application.stage_key
    left join talent.shared_application_cv cv on cv.application_id = application.id
    where application.id = ${applicationId}
      and candidate.deleted_at is null and candidate.erased_at is null`);
  if (!applicant) refuse('not_found', 'No such application was found.', PATH);

  const { name, stage, jobTitle, company, sender, cv } = applicant;
  if (kind === 'MESSAGE_DRAFT') {
    return { ...subject, records: { applicant: name, jobTitle, stage, company, sender } };
  }

  if (kind === 'NEXT_STEP') {
    if (!isActive) refuse('application_not_active', 'This application has ended.', PATH);
    return { ...subject, records: { jobTitle, stage, ...(await courseOf(ctx, applicationId)) } };
  }

  if (applicant.declinesScoring) {
    refuse('applicant_declined', 'This applicant chose not to be assessed by software.', PATH);
  }
  if (!cv) refuse('cv_unreadable', 'This application has no CV that could be read.', PATH);

  const text = blackOut(cv, name).replaceAll(/█+(?: █+)*/g, '█');
  const job = await jobAsOf(ctx, applicant.jobVersionId);
  return { ...subject, records: { job, cv: text.slice(0, LIMITS.aiSourceCharacters) } };
}

async function jobAsOf({ db }: Context, versionId: string | undefined): Promise<unknown> {
  const [job] = await db.query(sql`
    select title, left(description, ${LIMITS.aiSourceCharacters}) as description, (
      select json_agg(json_build_object(
        'label', label, 'isMandatory', is_mandatory, 'atLeast', threshold_value, 'unit', unit) order by position)
      from hiring.shared_job_requirement where job_version_id = version.id) as requirements
    from hiring.shared_job_version version where id = ${versionId}`);
  return job;
}
