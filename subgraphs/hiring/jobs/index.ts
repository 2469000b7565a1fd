import { type Feature, moneyOf, referenceValue } from '../../kit/index.ts';
import { approvalsOfJob, standingApprovalOf } from '../approvals/queries.ts';
import type { Resolvers } from '../generated.ts';
import { changeJobStatus } from './change-job-status.ts';
import { compareVersions } from './compare-versions.ts';
import { copyJob } from './copy-job.ts';
import { createJobVersion } from './create-job-version.ts';
import { createJob } from './create-job.ts';
import { approveJobVersion, rejectJobVersion } from './decide-job-version.ts';
import { jobs, jobVersions } from './entities.ts';
import { statusOf } from './lifecycle.ts';
import { mayCreateJobsIn } from './places.ts';
import { publishJobVersion } from './publish-job-version.ts';
import {
  businessUnitOf,
  daysOpenOf,
  listJobs,
  nextStatusesOf,
  requirementsOf,
  statusHistoryOf,
  versionsOf,
} from './queries.ts';
import { overrideJobApproval, submitJobVersion, withdrawJobVersion } from './submit-job-version.ts';
import { updateJob } from './update-job.ts';
import { termOf, versionAt } from './version-history.ts';
import { hasChain, needsApproval, stateOf } from './version-state.ts';

export const jobsFeature: Feature<Resolvers> = {
  resources: [jobs, jobVersions],

  resolvers: {
    Query: {
      job: (_, { id }, ctx) => jobs.load(ctx, id),
      jobs: (_, args, ctx) => listJobs(ctx, args),
      jobVersionDiff: (_, args, ctx) => compareVersions(ctx, args),
    },
    Mutation: {
      jobCreate: createJob,
      jobCopy: copyJob,
      jobUpdate: updateJob,
      jobChangeStatus: changeJobStatus,
      jobVersionCreate: createJobVersion,
      jobVersionSubmit: submitJobVersion,
      jobVersionWithdraw: withdrawJobVersion,
      jobVersionApprove: approveJobVersion,
      jobVersionReject: rejectJobVersion,
      jobVersionOverrideApproval: overrideJobApproval,
      jobVersionPublish: publishJobVersion,
    },
    Job: {
      status: (job) => statusOf(job.statusKey),
      businessUnit: (job, _, ctx) => businessUnitOf(ctx, job.departmentId),
      nextStatuses: (job, _, ctx) => nextStatusesOf(ctx, job),
      statusHistory: (job, _, ctx) => statusHistoryOf(ctx, job.id),
      versions: (job, _, ctx) => versionsOf(ctx, job.id),
      versionCount: async (job, _, ctx) => (await versionsOf(ctx, job.id)).length,
      versionAt: (job, { at }, ctx) => versionAt(ctx, job, at),
      approvals: (job, _, ctx) => approvalsOfJob(ctx, job.id),
      hasApprovalChain: (job, _, ctx) => hasChain(ctx, job.id),
      daysOpen: daysOpenOf,
    },
    Department: { viewerCanCreateJobs: ({ id }, _, ctx) => mayCreateJobsIn(ctx, id) },
    Approval: { jobVersion: ({ subjectId }, _, ctx) => jobVersions.load(ctx, subjectId) },
    JobStatusInterval: { status: (interval) => statusOf(interval.value) },
    JobVersion: {
      state: (version, _, ctx) => stateOf(ctx, version),
      approval: ({ id }, _, ctx) => standingApprovalOf(ctx, id),
      needsApproval: (version, _, ctx) => needsApproval(ctx, version),
      publishedAt: async (version, _, ctx) => (await termOf(ctx, version))?.from,
      supersededAt: async (version, _, ctx) => (await termOf(ctx, version))?.to,
      grade: ({ gradeKey }, _, ctx) => (gradeKey ? referenceValue(ctx, 'grade', gradeKey) : null),
      employmentType: (version, _, ctx) =>
        referenceValue(ctx, 'employment_type', version.employmentTypeKey),
      salaryMin: (version) => moneyOf(version.salaryMin, version.salaryCurrencyCode),
      salaryMax: (version) => moneyOf(version.salaryMax, version.salaryCurrencyCode),
      requirements: (version, _, ctx) => requirementsOf(ctx, version.id),
    },
  },

  constraints: {
    weights_sum_to_one: {
      path: 'content.requirements',
      code: 'weights_must_sum_to_one',
      message: 'The weights must add up to 1.',
    },
  },
};
