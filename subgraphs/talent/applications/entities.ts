import { defineEntity } from '@mikro-orm/postgresql';
import {
  applicationInScope,
  column,
  type Context,
  type Permission,
  resource,
  type Row,
  type Sql,
  sql,
  versioned,
} from '../../kit/index.ts';
import type { StatusKey } from './lifecycle.ts';

export const Application = defineEntity({
  name: 'Application',
  tableName: 'talent.application',
  properties: {
    ...versioned,
    referenceCode: column.text().defaultRaw('default'),
    candidateId: column.uuid(),
    jobId: column.uuid(),
    jobVersionId: column.uuid(),
    intakeId: column.uuid(),
    publicationId: column.uuid().nullable(),
    chosenCvId: column.uuid().nullable(),
    sourceKey: column.text(),
    sourceNote: column.text().nullable(),
    coverLetter: column.text().nullable(),
    expectedSalaryAmount: column.decimal().nullable(),
    expectedSalaryCurrencyCode: column.text().nullable(),
    declinesScoring: column.boolean().default(false),
    attemptNo: column.integer(),
    coolingOffOverrideById: column.uuid().nullable(),
    coolingOffOverrideReason: column.text().nullable(),
    stageKey: column.text(),
    statusKey: column.text().$type<StatusKey>().default('active'),
    isActive: column.boolean().defaultRaw('default'),
    rejectionReasonKey: column.text().nullable(),
    holdReasonKey: column.text().nullable(),
    supersededById: column.uuid().nullable(),
    appliedAt: column.datetime().defaultRaw('now()'),
    stageEnteredAt: column.datetime().defaultRaw('default'),
    lastActivityAt: column.datetime().defaultRaw('default'),
    terminalAt: column.datetime().nullable(),
    deletedAt: column.datetime().nullable(),
  },
});
export type ApplicationRow = Row<typeof Application>;

/** The rows of the table `application` on which a permission holds, removed ones included. */
export function heldOn(ctx: Context, permission: Permission): Sql {
  return applicationInScope(ctx, permission, {
    id: sql`application.id`,
    jobId: sql`application.job_id`,
  });
}

export const applications = resource({
  entity: Application,
  readBy: 'application.read',
  scope: (ctx, permission) => sql`application.deleted_at is null and ${heldOn(ctx, permission)}`,
});
