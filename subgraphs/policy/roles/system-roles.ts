import type { Capacity } from '../../kit/contracts/access.ts';
import { ALL_PERMISSIONS, isPermission, type Permission } from '../../kit/index.ts';

const OWN_TASKS: Permission[] = ['worklist.read', 'worklist.complete'];

const INTERVIEWER: Permission[] = [
  ...OWN_TASKS,
  'job.read',
  'candidate.read',
  'application.read',
  'document.download',
  'document.read_extracted',
  'ai.draft',
  'interview.read',
  'interview.join',
  'feedback.read',
  'assessment.read',
];

const REPORTS: Permission[] = ['analytics.read', 'analytics.manage_reports', 'analytics.export'];

const OVERSIGHT: Permission[] = ['analytics.read_team', 'analytics.read_compensation'];

const HIRING_MANAGER: Permission[] = [
  ...INTERVIEWER,
  'worklist.create',
  'worklist.reassign',
  ...REPORTS,
  'user.read',
  'job.read_compensation',
  'job.create',
  'job.edit',
  'job.approve',
  'offer.read',
  'offer.read_pay',
  'offer.approve',
  'publication.read',
  'assignment.read',
  'candidate.read_contact',
  'candidate.read_profile',
  'candidate.read_expected_pay',
  'candidate.note',
  'pool.read',
  'application.read_notes',
  'communication.read',
  'communication.send',
  'application.transition',
  'pipeline.read',
  'interview.read_all',
  'feedback.read_all',
  'feedback.read_summary',
  'assessment.read_results',
  'assessment.record',
  'scoring.read',
  'scoring.read_explanation',
  'scoring.review',
];

const RECRUITER: Permission[] = [
  ...HIRING_MANAGER.filter((name) => name !== 'offer.approve'),
  'offer.draft',
  'offer.issue',
  'offer.edit',
  'job.publish',
  'publication.manage',
  'assignment.manage',
  'interview.schedule',
  'assessment.assign',
  'intake.read',
  'intake.read_raw',
  'intake.create',
  'intake.resolve',
  'intake.manage',
  'document.upload',
  'document.manage',
  'document.delete',
  'candidate.read_current_pay',
  'candidate.edit',
  'candidate.import',
  'pool.manage',
  'duplicate.read',
  'duplicate.review',
  'application.create',
  'application.edit',
  'communication.send_bulk',
  'application.override_cooling_off',
  'scoring.run',
  'scoring.read_config',
];

const HR_ADMIN: Permission[] = [
  ...RECRUITER,
  'worklist.read_all',
  ...OVERSIGHT,
  'offer.approve',
  'offer.exceed_band',
  'scoring.run_on_terminal',
  'scoring.configure',
  'ai.read_config',
  'ai.read_usage',
  'fairness.read',
  'fairness.run',
  'application.create_on_closed',
  'application.backdate',
  'assignment.backdate',
  'publication.spend',
  'access.grant',
  'job.close_without_hire',
  'candidate.export',
  'pool.export',
  'candidate.delete',
  'candidate.read_deleted',
  'application.delete',
  'communication.manage',
  'privacy.read',
  'privacy.export',
  'duplicate.merge',
  'duplicate.manage',
  'pipeline.configure',
  'interview.manage',
  'feedback.unlock',
  'assessment.manage',
  'role.read',
  'config.manage',
];

const EXECUTIVE: Permission[] = ['job.read', ...REPORTS, 'analytics.read_compensation'];

const COMPLIANCE: Permission[] = [
  ...OWN_TASKS,
  'worklist.create',
  'scoring.read_config',
  'fairness.read',
  'fairness.run',
  'user.read',
  'role.read',
  'privacy.read',
  'privacy.hold',
  'ai.read_config',
  'ai.read_usage',
  'ai.read_runs',
  'privacy.export',
  'retention.manage',
  'candidate.erase',
  'audit.read',
  'audit.verify',
  'audit.export',
  'audit.redact',
];

const SYSTEM_ROLES: Partial<Record<string, Permission[]>> = {
  admin: ALL_PERMISSIONS,
  hr_admin: HR_ADMIN,
  recruiter: RECRUITER,
  hiring_manager: HIRING_MANAGER,
  department_head: [...HIRING_MANAGER, ...OVERSIGHT],
  interviewer: INTERVIEWER,
  executive: EXECUTIVE,
  compliance: COMPLIANCE,
};

/** In every system role. No assignment lends it, so a custom role can go without. */
const EVERYONE: Permission[] = ['assistant.use'];

const SHOWS_SCORES: Permission[] = ['scoring.read', 'scoring.read_explanation', 'scoring.review'];

export interface RoleFacts {
  key: string;
  /** Null for a system role. */
  permissions: string[] | null;
  hidesScores: boolean;
}

export function permissionsOfRole({ key, permissions, hidesScores }: RoleFacts): Permission[] {
  const listed = permissions?.filter(isPermission) ?? [
    ...new Set([...(SYSTEM_ROLES[key] ?? []), ...EVERYONE]),
  ];
  return listed.filter((name) => !hidesScores || !SHOWS_SCORES.includes(name));
}

/** The most that an assignment lends. */
export function permissionsOfCapacity(capacity: Capacity): Permission[] {
  return { RECRUITER, HIRING_MANAGER, INTERVIEWER }[capacity];
}
