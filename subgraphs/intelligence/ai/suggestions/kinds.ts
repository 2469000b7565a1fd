import {
  type Context,
  type Permission,
  sharedApplications,
  sharedJobs,
} from '../../../kit/index.ts';
import type { AiSuggestionKind } from '../../generated.ts';
import { availabilityOf } from '../capabilities/availability.ts';
import type { CapabilityKey } from '../capabilities/catalogue.ts';
import { usageOf } from '../capabilities/quota.ts';

interface Kind {
  capability: CapabilityKey;
  /** To ask for one, and for as long as it is shown: they cover all that the model is given. */
  needs: Permission[];
  acceptedBy: Permission;
}

const APPLICANT: Permission[] = ['job.read', 'application.read', 'candidate.read'];

export const KINDS: Record<AiSuggestionKind, Kind> = {
  CANDIDATE_SUMMARY: {
    capability: 'candidate_summary',
    needs: [...APPLICANT, 'document.read_extracted'],
    acceptedBy: 'candidate.note',
  },
  MESSAGE_DRAFT: {
    capability: 'message_draft',
    needs: [...APPLICANT, 'communication.send'],
    acceptedBy: 'communication.send',
  },
  INTERVIEW_QUESTIONS: {
    capability: 'interview_questions',
    needs: [...APPLICANT, 'document.read_extracted', 'interview.read'],
    acceptedBy: 'interview.schedule',
  },
  NEXT_STEP: {
    capability: 'next_step',
    needs: [
      ...APPLICANT,
      'interview.read_all',
      'assessment.read_results',
      'offer.read',
      'communication.read',
    ],
    acceptedBy: 'worklist.create',
  },
  JOB_DESCRIPTION: {
    capability: 'job_description',
    needs: ['job.read', 'job.edit'],
    acceptedBy: 'job.edit',
  },
};

export const APPLICATION_KINDS: AiSuggestionKind[] = [
  'CANDIDATE_SUMMARY',
  'MESSAGE_DRAFT',
  'INTERVIEW_QUESTIONS',
  'NEXT_STEP',
];

export interface Subject {
  jobId: string;
  applicationId?: string | null;
}

export async function allowsAll(
  ctx: Context,
  permissions: Permission[],
  { jobId, applicationId }: Subject,
): Promise<boolean> {
  const allowed = await Promise.all(
    permissions.map((permission) =>
      applicationId && !permission.startsWith('job.')
        ? sharedApplications.allows(ctx, permission, applicationId)
        : sharedJobs.allows(ctx, permission, jobId),
    ),
  );
  return allowed.every(Boolean);
}

/** Those of the kinds that the caller could have drafted now. */
export async function offeredKinds(
  ctx: Context,
  kinds: AiSuggestionKind[],
  subject: Subject,
): Promise<AiSuggestionKind[]> {
  const isOffered = await Promise.all(
    kinds.map(async (kind) => {
      const { capability, needs } = KINDS[kind];
      if ((await availabilityOf(ctx, capability)) !== 'AVAILABLE') return false;

      const { runsToday, dailyRunsPerPerson } = await usageOf(ctx);
      return runsToday < dailyRunsPerPerson && allowsAll(ctx, ['ai.draft', ...needs], subject);
    }),
  );
  return kinds.filter((_, index) => isOffered[index]);
}
