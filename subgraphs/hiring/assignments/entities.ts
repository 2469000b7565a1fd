import { defineEntity } from '@mikro-orm/postgresql';
import {
  anyOf,
  applicationInScope,
  column,
  type Context,
  identified,
  type Permission,
  resource,
  type Row,
  type Sql,
  sql,
} from '../../kit/index.ts';

const Assignment = defineEntity({
  name: 'Assignment',
  tableName: 'hiring.assignment',
  properties: {
    ...identified,
    subjectId: column.uuid(),
    jobId: column.uuid(),
    applicationId: column.uuid().nullable(),
    userId: column.uuid(),
    roleKey: column.text(),
    capacity: column.text(),
    validFrom: column.datetime(),
    validTo: column.datetime().nullable(),
    assignedById: column.uuid().nullable(),
    reason: column.text().nullable(),
    endReason: column.text().nullable(),
    isCurrent: column.boolean(),
    hasEnded: column.boolean(),
    isLive: column.boolean(),
  },
});
export type AssignmentRow = Row<typeof Assignment>;

export function assignmentInScope(ctx: Context, permission: Permission): Sql {
  const subject = { id: sql`assignment.subject_id`, jobId: sql`assignment.job_id` };
  return applicationInScope(ctx, permission, subject);
}

export const assignments = resource({
  entity: Assignment,
  readBy: (ctx) => sql`
    ${anyOf(assignmentInScope(ctx, 'assignment.read'), sql`assignment.user_id = ${ctx.actor.userId}`)}
    and case when assignment.application_id is null then ${assignmentInScope(ctx, 'job.read')}
      else ${assignmentInScope(ctx, 'application.read')} end`,
  scope: assignmentInScope,
});

/** What someone is assigned to: a job, or one of its applications. */
export interface Subject {
  jobId: string;
  applicationId: string | null;
}

/** The two kinds have a table each, so that each has a real foreign key. */
export function storageOf({ jobId, applicationId }: Subject): {
  table: Sql;
  key: Sql;
  id: string;
} {
  return applicationId
    ? { table: sql`hiring.application_assignment`, key: sql`application_id`, id: applicationId }
    : { table: sql`hiring.job_assignment`, key: sql`job_id`, id: jobId };
}

export const HandOver = defineEntity({
  name: 'HandOver',
  tableName: 'hiring.hand_over',
  properties: {
    ...identified,
    fromUserId: column.uuid(),
    toUserId: column.uuid(),
    assignmentIds: column.array(),
    effectiveAt: column.datetime().nullable(),
    reason: column.text().nullable(),
  },
});
