import { refuse, type Sql, sql } from '../../kit/index.ts';

export interface VocabularyRow {
  key: string;
  label: string;
  description: string;
  /** Keys that the code names. */
  required?: string[];
  isFixed?: boolean;
  /** The published view of a list that another subgraph keeps. */
  view?: Sql;
}

/** The lists that are edited under Settings → Lists. A migration gives each its first entries. */
const VOCABULARIES: VocabularyRow[] = [
  {
    key: 'rejection_reason',
    label: 'Rejection reasons',
    description: 'Why an application was rejected, and how soon the candidate may apply again.',
    required: ['role_filled'],
  },
  { key: 'hold_reason', label: 'Hold reasons', description: 'Why an application is on hold.' },
  {
    key: 'intake_rejection_reason',
    label: 'Discard reasons',
    description: 'Why something in the inbox could not be used.',
  },
  {
    key: 'source_channel',
    label: 'Sources',
    description: 'Where candidates come from.',
    required: ['upload', 'manual_ui', 'careers_site', 'referral', 'email', 'job_board', 'import'],
  },
  {
    key: 'application_status',
    label: 'Application statuses',
    description: 'Each has rules of its own, so they can only be renamed.',
    isFixed: true,
  },
  {
    key: 'pay_component',
    label: 'Kinds of pay',
    description: 'What an offer can add to a salary.',
  },
  {
    key: 'employment_type',
    label: 'Employment types',
    description: 'The terms on which a job is offered.',
    required: ['full_time'],
  },
  {
    key: 'job_family',
    label: 'Job families',
    description: 'The kinds of job that a stage can be meant for.',
  },
  { key: 'grade', label: 'Grades', description: 'Levels of seniority, lowest first.' },
  {
    key: 'education_level',
    label: 'Education levels',
    description: 'Levels of education, lowest first.',
  },
  {
    key: 'assignment_role',
    label: 'Assignment roles',
    description: 'What people do on a job or an application.',
    required: ['primary_recruiter', 'hiring_manager', 'interviewer'],
  },
  { key: 'interview_type', label: 'Interview types', description: 'The kinds of interview held.' },
  {
    key: 'document_type',
    label: 'Document types',
    description: 'The kinds of file kept for a candidate.',
    required: ['cv', 'offer_letter', 'other'],
  },
  { key: 'currency', label: 'Currencies', description: 'The currencies offered for pay.' },
  {
    key: 'jurisdiction',
    label: 'Jurisdictions',
    description: 'Whose rules on keeping data apply at a location.',
  },
];

/** Every list that can be read. */
export const BUNDLED: VocabularyRow[] = [
  ...VOCABULARIES,
  {
    key: 'pipeline_stage',
    label: 'Stages',
    description: 'The steps that pipelines are made of.',
    view: sql`talent.shared_stage`,
  },
  {
    key: 'skill',
    label: 'Skills',
    description: 'The skills that scoring knows.',
    view: sql`intelligence.shared_skill`,
  },
];

export function requireVocabulary(key: string, path: string): VocabularyRow {
  const vocabulary = VOCABULARIES.find((one) => one.key === key);
  return vocabulary ?? refuse('not_found', 'No such list was found.', path);
}

export function isRequired(entry: { vocabulary: string; key: string }): boolean {
  const vocabulary = VOCABULARIES.find(({ key }) => key === entry.vocabulary);
  return vocabulary?.isFixed ?? vocabulary?.required?.includes(entry.key) ?? false;
}
