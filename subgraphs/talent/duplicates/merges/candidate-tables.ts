// Every table that refers to a candidate, and what a merge does with it. A test holds this to the
// database's catalogue, so a new table cannot be forgotten.
import { type Sql, sql } from '../../../kit/index.ts';

export interface MovedTable {
  name: string;
  /** What a person calls one of its rows. */
  subject: string;
  /** Tells a row from the candidate's others. Without it, `id`. */
  key?: string;
  /** Shown in previews, so only what contact and profile permissions cover. */
  label?: Sql;
  /** Two rows say the same thing if this is equal. The merged record's then stays behind. */
  sameIf?: Sql;
  /** Its rows have a `position`, and go after the survivor's. */
  isOrdered?: boolean;
}

function profileList(name: string, subject: string, label: Sql, sameIf: Sql): MovedTable {
  return { name: `talent.candidate_${name}`, subject, label, sameIf, isOrdered: true };
}

/** Their `candidate_id` becomes the survivor's. */
export const MOVED_TABLES: MovedTable[] = [
  { name: 'talent.application', subject: 'Application', label: sql`reference_code` },
  {
    name: 'talent.document',
    subject: 'Document',
    label: sql`(select filename from platform.file where file.id = file_id)`,
  },
  { name: 'talent.note', subject: 'Note' },
  { name: 'talent.consent', subject: 'Consent' },
  { name: 'talent.pool_member', subject: 'Place in a pool', sameIf: sql`pool_id` },
  {
    name: 'talent.message',
    subject: 'Message',
    sameIf: sql`case when status = 'RECEIVED' then internet_message_id end`,
  },
  profileList('tag', 'Tag', sql`label`, sql`platform.fold(label)`),
  profileList('email', 'E-mail address', sql`address`, sql`lower(address)`),
  profileList(
    'phone',
    'Phone number',
    sql`number`,
    sql`talent.phone_ending(coalesce(e164, number))`,
  ),
  profileList(
    'link',
    'Link',
    sql`url`,
    sql`regexp_replace(lower(url), '^(https?://)?(www[.])?|/+$', '', 'g')`,
  ),
  profileList('skill', 'Skill', sql`label`, sql`platform.fold(label)`),
  profileList(
    'work',
    'Job held',
    sql`concat_ws(', ', title, employer)`,
    sql`platform.fold(concat_ws('|', employer, title, start_date, end_date))`,
  ),
  profileList(
    'education',
    'Education',
    sql`concat_ws(', ', degree, institution)`,
    sql`platform.fold(concat_ws('|', institution, degree, start_date, end_date))`,
  ),
];

/** References that a merge leaves as they are, and why that is right. */
export const UNMOVED_REFERENCES: Record<string, string> = {
  'talent.candidate.merged_into_id': 'The redirect itself.',
  'talent.candidate_status_history.subject_id': 'The history of that record.',
  'talent.intake_resolution.candidate_id': 'It never changes, and is read through the redirect.',
  'talent.candidate_search.candidate_id': 'Triggers make it anew for both.',
  'compliance.legal_hold.candidate_id': 'Read through the redirect.',
  'compliance.erasure.candidate_id': 'Read through the redirect.',
  'compliance.subject_access_package.candidate_id': 'It is of that record as it was.',
  'talent.blocking_key.candidate_id': 'Made anew for both.',
  'talent.duplicate_pair.candidate_a_id': 'Hidden while either record is merged away.',
  'talent.duplicate_pair.candidate_b_id': 'Hidden while either record is merged away.',
  'talent.candidate_merge.surviving_candidate_id': 'The record of a merge.',
  'talent.candidate_merge.merged_candidate_id': 'The record of a merge.',
};
