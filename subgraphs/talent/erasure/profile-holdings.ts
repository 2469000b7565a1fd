import type { DataSubject } from '../../kit/contracts/erasure.ts';
import {
  ERASED,
  type Holding,
  NOTHING,
  ofApplication,
  ofCandidate,
  type Sql,
  sql,
} from '../../kit/index.ts';

const LISTS = {
  email: 'E-mail addresses',
  phone: 'Phone numbers',
  link: 'Links',
  skill: 'Skills',
  tag: 'Tags',
  work: 'Jobs held',
  education: 'Education',
};

/** After a reversed merge, a row may be on one person's record and about the other's application. */
export function ofEither(subject: DataSubject): Sql {
  return sql`(${ofCandidate(subject)} or ${ofApplication(subject)})`;
}

function history(table: string, title: string, whose: 'candidateIds' | 'applicationIds'): Holding {
  return {
    table,
    title,
    rows: (subject) => sql`subject_id = any(${subject[whose]})`,
    blank: { reason: NOTHING },
    keeps: ['value', 'actor_kind'],
  };
}

const inMerge = ({ candidateIds }: DataSubject): Sql =>
  sql`(surviving_candidate_id = any(${candidateIds}) or merged_candidate_id = any(${candidateIds}))`;

/** The candidate and their applications stay as empty rows, so that past funnels still add up. */
export const PROFILE_HOLDINGS: Holding[] = [
  {
    table: 'talent.candidate',
    title: 'Candidate records',
    rows: ({ candidateIds }) => sql`id = any(${candidateIds})`,
    blank: {
      erased_at: sql`coalesce(erased_at, now())`,
      display_name: sql`'Erased candidate'`,
      full_name_original: sql`'Erased candidate'`,
      status_key: sql`'do_not_contact'`,
      origins: sql`'{}'`,
      dismissed_entries: sql`'{}'`,
      location_text: NOTHING,
      location_id: NOTHING,
      country_code: NOTHING,
      current_title: NOTHING,
      current_employer_name: NOTHING,
      total_experience_months: NOTHING,
      education_level_key: NOTHING,
      notice_period_days: NOTHING,
      willing_to_relocate: NOTHING,
      expected_salary_amount: NOTHING,
      expected_salary_currency_code: NOTHING,
      current_salary_amount: NOTHING,
      current_salary_currency_code: NOTHING,
    },
    keeps: ['reference_code'],
    withheld: ['search_keys', 'dismissed_entries'],
  },
  ...Object.entries(LISTS).map(([name, title]) => ({
    table: `talent.candidate_${name}`,
    title,
    rows: ofCandidate,
  })),
  { table: 'talent.consent', title: 'Consents', rows: ofCandidate },
  { table: 'talent.pool_member', title: 'Places in talent pools', rows: ofCandidate },
  {
    table: 'talent.candidate_export',
    title: 'Exports that listed them',
    rows: ({ candidateIds }) => sql`id in (
      select export_id from talent.candidate_export_page where candidate_ids && ${candidateIds}::uuid[])`,
    files: sql`array[file_id]`,
    withheld: 'all',
  },
  {
    table: 'talent.pending_decision',
    title: null,
    rows: ({ candidateIds }) => sql`candidate_ids && ${candidateIds}::uuid[]`,
  },
  { table: 'talent.note', title: 'Notes', rows: ofEither },
  history('talent.candidate_status_history', 'Changes of the candidate’s status', 'candidateIds'),

  {
    table: 'talent.application',
    title: 'Applications',
    rows: ofCandidate,
    blank: {
      // Only a person may end an application, so one that is still running is removed instead.
      deleted_at: sql`coalesce(deleted_at, case when is_active then now() end)`,
      source_note: NOTHING,
      cover_letter: NOTHING,
      expected_salary_amount: NOTHING,
      expected_salary_currency_code: NOTHING,
      cooling_off_override_reason: sql`case when cooling_off_override_by_id is not null then ${ERASED} end`,
    },
    keeps: ['reference_code'],
  },
  history('talent.application_stage_history', 'Changes of stage', 'applicationIds'),
  history(
    'talent.application_status_history',
    'Changes of an application’s status',
    'applicationIds',
  ),

  {
    table: 'talent.candidate_search',
    title: null,
    rows: ofCandidate,
    blank: { keys: sql`''`, is_stale: sql`true` },
  },
  {
    table: 'talent.blocking_key',
    title: 'Keys for finding duplicates',
    rows: ofCandidate,
    withheld: 'all',
  },
  {
    table: 'talent.duplicate_pair',
    title: 'Suspected duplicates',
    rows: ({ candidateIds }) =>
      sql`candidate_a_id = any(${candidateIds}) or candidate_b_id = any(${candidateIds})`,
    withheld: ['signals', 'note'],
  },
  {
    table: 'talent.merge_operation',
    title: 'Undo logs of merges',
    rows: (subject) =>
      sql`merge_id in (select id from talent.candidate_merge where ${inMerge(subject)})`,
    withheld: 'all',
  },
  {
    table: 'talent.candidate_merge',
    title: 'Merges',
    rows: inMerge,
    blank: { reason: ERASED, reversal_reason: NOTHING, survivor_rows: sql`'{}'` },
    keeps: ['operation_counts'],
    withheld: ['survivor_rows'],
  },
];
