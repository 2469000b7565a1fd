import { type Context, sql } from '../../../kit/index.ts';
import type { AssessmentRow } from '../entities.ts';

export interface Wording {
  name: string;
  candidateName: string;
  jobTitle: string;
  companyName: string;
  providerName: string | null;
}

/** The names in the candidate's mails and page. Null once the application has been removed. */
export async function wordingOf(
  { db }: Context,
  assessment: AssessmentRow,
): Promise<Wording | null> {
  const [wording] = await db.query<Wording>(sql`
    select template.name, candidate.display_name as candidate_name, job.title as job_title,
      company_name, provider.name as provider_name
    from talent.shared_application applied
    join talent.shared_candidate candidate on candidate.id = applied.candidate_id
    join hiring.shared_job job on job.id = applied.job_id
    join hiring.assessment_template_version pinned on pinned.id = ${assessment.templateVersionId}
    join hiring.assessment_template template on template.id = pinned.template_id
    left join hiring.assessment_provider provider on provider.id = pinned.provider_id
    cross join identity.shared_workspace
    where applied.id = ${assessment.applicationId}`);
  return wording ?? null;
}
