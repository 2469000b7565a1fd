import {
  allOf,
  applicationInScope,
  contains,
  type Context,
  invalid,
  LIMITS,
  type Sql,
  sql,
} from '../../kit/index.ts';
import { heldOnCandidate } from '../candidates/entities.ts';
import { answersToCode } from '../duplicates/merges/survivor.ts';
import type { CandidateFilter } from '../generated.ts';

/** A condition on the table `candidate`. A row from which a filtered field is withheld fails it. */
export function filterBy(ctx: Context, filter: CandidateFilter): Sql {
  const { referenceCode, skills, hasActiveApplication, createdFrom, createdTo } = filter;

  return allOf(
    sql`candidate.erased_at is null`,
    referenceCode && answersToCode(referenceCode.trim()),
    ...hasAll(sql`talent.candidate_skill`, skills),
    profileMatches(ctx, filter),
    hasActiveApplication != null && sql`${isApplying(ctx)} = ${hasActiveApplication}`,
    createdFrom && sql`candidate.created_at >= ${createdFrom}`,
    createdTo && sql`candidate.created_at <= ${createdTo}`,
  );
}

function hasAll(table: Sql, labels: string[] | null | undefined): Sql[] {
  if (labels && labels.length > LIMITS.searchTerms) {
    throw invalid('search_too_long', `Filter by at most ${LIMITS.searchTerms} skills or tags.`);
  }
  return (labels ?? []).map(
    (label) => sql`candidate.id in (
      select candidate_id from ${table} where platform.fold(label) = platform.fold(${label.trim()}))`,
  );
}

function profileMatches(ctx: Context, filter: CandidateFilter): Sql | null {
  const { status, location, countryCode, experienceMonthsMin, experienceMonthsMax } = filter;
  const { tags, educationLevelKeys } = filter;
  const conditions = [
    ...hasAll(sql`talent.candidate_tag`, tags),
    status && sql`upper(candidate.status_key) = any(${status})`,
    educationLevelKeys && sql`candidate.education_level_key = any(${educationLevelKeys})`,
    location && contains(sql`candidate.location_text`, location),
    countryCode && sql`candidate.country_code = upper(${countryCode})`,
    experienceMonthsMin != null && sql`candidate.total_experience_months >= ${experienceMonthsMin}`,
    experienceMonthsMax != null && sql`candidate.total_experience_months <= ${experienceMonthsMax}`,
  ];
  if (!conditions.some(Boolean)) return null;

  return allOf(...conditions, heldOnCandidate(ctx, 'candidate.read_profile'));
}

function isApplying(ctx: Context): Sql {
  return sql`exists (
    select from talent.shared_application live
    where live.candidate_id = candidate.id and live.is_active
      and ${applicationInScope(ctx, 'application.read', { id: sql`live.id`, jobId: sql`live.job_id` })})`;
}
