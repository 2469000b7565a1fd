import type { Feature } from '../../kit/index.ts';
import type { Resolvers } from '../generated.ts';
import { assignToApplication, assignToJob } from './assign.ts';
import { assignmentRoleOf, listAssignmentRoles } from './assignment-roles.ts';
import { endApplicationAssignment, endJobAssignment } from './end-assignment.ts';
import { assignments } from './entities.ts';
import { handOverOnDeactivation, handOverWork } from './hand-over.ts';
import {
  assignablePeople,
  assignmentsOf,
  durationDaysOf,
  isEligible,
  myAssignments,
  peopleAs,
  recruiterOf,
} from './queries.ts';
import { requestHandOver } from './request-hand-over.ts';
import { transferAssignment } from './transfer-assignment.ts';
import { listWorkloads } from './workload.ts';

const OVERLAP = {
  path: 'userId',
  code: 'assignment_interval_overlap',
  message: 'This person already has that role here for some of that time.',
};

const SECOND_PRIMARY = {
  path: 'roleKey',
  code: 'primary_recruiter_already_assigned',
  message: 'There can be only one primary recruiter at a time. Transfer the assignment instead.',
};

export const assignmentsFeature: Feature<Resolvers> = {
  resources: [assignments],
  workers: [handOverWork, handOverOnDeactivation],

  resolvers: {
    Query: {
      assignmentRoles: (_, __, ctx) => listAssignmentRoles(ctx),
      assignablePeople: (_, args, ctx) => assignablePeople(ctx, args),
      workloads: (_, args, ctx) => listWorkloads(ctx, args),
      myAssignments: (_, args, ctx) => myAssignments(ctx, args),
    },
    Mutation: {
      jobAssign: assignToJob,
      jobAssignmentEnd: endJobAssignment,
      jobAssignmentTransfer: transferAssignment,
      applicationAssign: assignToApplication,
      applicationAssignmentEnd: endApplicationAssignment,
      assignmentsHandOver: requestHandOver,
    },
    Job: {
      assignments: (job, args, ctx) => assignmentsOf(ctx, job.id, args),
      primaryRecruiter: async ({ id }, _, ctx) => (await peopleAs(ctx, id, 'primary_recruiter'))[0],
      hiringManagers: (job, _, ctx) => peopleAs(ctx, job.id, 'hiring_manager'),
    },
    Application: {
      assignments: (application, args, ctx) => assignmentsOf(ctx, application.id, args),
      recruiter: (application, _, ctx) => recruiterOf(ctx, application.id),
    },
    RoleLoad: { role: (load, _, ctx) => assignmentRoleOf(ctx, load.roleKey) },
    Assignment: {
      role: (assignment, _, ctx) => assignmentRoleOf(ctx, assignment.roleKey),
      durationDays: durationDaysOf,
      isEligible: (assignment, _, ctx) => isEligible(ctx, assignment),
    },
  },

  constraints: {
    job_assignment_no_overlap: OVERLAP,
    application_assignment_no_overlap: OVERLAP,
    job_has_one_primary_recruiter: SECOND_PRIMARY,
    application_has_one_primary_recruiter: SECOND_PRIMARY,
  },
};
