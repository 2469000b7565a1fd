import { type Feature, moneyOf, referenceValue, sharedJobs } from '../../kit/index.ts';
import type { Resolvers } from '../generated.ts';
import { stageOf } from '../pipeline/queries.ts';
import { addToJob } from './add-to-job.ts';
import { bulkMoves, bulkMoveStage } from './bulk-move.ts';
import {
  holdApplication,
  ONLY_A_PERSON,
  reactivateApplication,
  rejectApplication,
  withdrawApplication,
} from './change-status.ts';
import { eligibleFrom, statusReasonOf } from './cooling-off.ts';
import { ALREADY_APPLIED } from './create-application.ts';
import { applications } from './entities.ts';
import { historyResources, stageHistoryOf, statusHistoryOf } from './history.ts';
import { statusOf } from './lifecycle.ts';
import { moveStage } from './move-stage.ts';
import { applicationsOf, listApplications } from './queries.ts';
import { recruiterNameOf } from './recruiter-name.ts';
import { removeApplication, restoreApplication } from './remove-application.ts';
import { daysSince, slaOf } from './times.ts';
import { nextStatusesOf, transitionsOf } from './transitions.ts';
import { updateApplication } from './update-application.ts';

export const applicationsFeature: Feature<Resolvers> = {
  resources: [applications, ...historyResources],
  workers: [bulkMoves.worker],

  resolvers: {
    Query: {
      application: (_, { id }, ctx) => applications.load(ctx, id),
      applications: (_, args, ctx) => listApplications(ctx, args),
    },
    Mutation: {
      applicationCreate: addToJob,
      applicationUpdate: updateApplication,
      applicationMoveStage: moveStage,
      applicationBulkMoveStage: bulkMoveStage,
      applicationReject: rejectApplication,
      applicationWithdraw: withdrawApplication,
      applicationHold: holdApplication,
      applicationReactivate: reactivateApplication,
      applicationRemove: removeApplication,
      applicationRestore: restoreApplication,
    },
    Candidate: { applications: (candidate, _, ctx) => applicationsOf(ctx, candidate.id) },
    Application: {
      jobVersion: async ({ jobId, jobVersionId }, _, ctx) =>
        (await sharedJobs.load(ctx, jobId)) && { id: jobVersionId },
      stage: (row, _, ctx) => stageOf(ctx, row.stageKey),
      status: (row, _, ctx) => statusOf(ctx, row.statusKey),
      statusReason: (row, _, ctx) => statusReasonOf(ctx, row),
      source: (row, _, ctx) => referenceValue(ctx, 'source_channel', row.sourceKey),
      recruiterName: async ({ id }, _, ctx) => (await recruiterNameOf(ctx, id))?.displayName,
      expectedSalary: (row) => moneyOf(row.expectedSalaryAmount, row.expectedSalaryCurrencyCode),
      daysInStage: (row) => daysSince(row.stageEnteredAt, row),
      daysInPipeline: (row) => daysSince(row.appliedAt, row),
      sla: (row, _, ctx) => slaOf(ctx, row),
      reapplyFrom: (row, _, ctx) => eligibleFrom(ctx, row),
      allowedTransitions: (row, _, ctx) => transitionsOf(ctx, row),
      nextStatuses: async (row, _, ctx) =>
        (await nextStatusesOf(ctx, row)).map((key) => statusOf(ctx, key)),
      stageHistory: (row, _, ctx) => stageHistoryOf(ctx, row.id),
      statusHistory: (row, _, ctx) => statusHistoryOf(ctx, row.id),
    },
    StageTransition: {
      isAllowed: ({ obstacle }) => !obstacle,
      whyNot: ({ obstacle }) => obstacle?.message,
    },
    ApplicationStageInterval: {
      stage: ({ value }, _, ctx) => stageOf(ctx, value),
      fromStage: ({ previous }, _, ctx) => (previous ? stageOf(ctx, previous) : null),
    },
    ApplicationStatusInterval: {
      status: ({ value }, _, ctx) => statusOf(ctx, value),
      fromStatus: ({ previous }, _, ctx) => (previous ? statusOf(ctx, previous) : null),
    },
  },

  constraints: { one_live_application: ALREADY_APPLIED, only_a_person_rejects: ONLY_A_PERSON },
};
